// Keeps the result and the picture in step with the input. One job runs at a time, only the
// latest input is solved, and a result that is out of date when it arrives is dropped.

import { reason } from "../dom.js";
import { manifest } from "../manifest.js";
import { answer, drawnFrom, freshPicture, state, update, watch } from "../state.js";
import { call, restart, survived } from "./client.js";
import { launcher } from "./early.js";

const PAUSE_MS = 150; // between keystrokes, below which typing is still going on
const PATIENCE_MS = 3000; // with stale work, before its worker is replaced

let revision = 0; // of the input
let pause = 0;
let patience = 0;
let busy = false;

export function startSolver() {
  watch(["text", "file", "problem"], () => {
    // If the last input brought Python down, this one gets a fresh start. A failed download waits.
    if (state.python && "failed" in state.python && launcher.assets) restart();
    invalidate(state.isTyping ? PAUSE_MS : 0);
  });
  watch(["case"], work);
  let wasReady = !state.python;
  watch(["python"], () => {
    // A new Python knows nothing of the input, and the old one's answer cannot be asked about.
    if (wasReady && state.python && state.work !== "cancelled") invalidate(0);
    wasReady = !state.python;
    work();
  });
  work();
}

export function cancel() {
  revision++;
  update({ work: "cancelled", stale: true });
  restart();
}

export function retry() {
  if (state.python && "failed" in state.python) restart();
  invalidate(0);
}

/** @param {number} delay */
function invalidate(delay) {
  revision++;
  clearTimeout(pause);
  pause = window.setTimeout(() => {
    pause = 0;
    work();
  }, delay);
  if (busy && !state.python) patience ||= window.setTimeout(restart, PATIENCE_MS);
  update({ stale: true, work: null });
}

async function work() {
  if (busy || pause || state.python || state.work === "cancelled") return;
  const job = state.stale ? solve : answer()?.cases && !freshPicture() ? draw : null;
  if (!job) return;
  const mine = revision;
  busy = true;
  update({ work: { done: 0, total: 0 } });
  try {
    await job(() => mine === revision);
  } catch (error) {
    if (mine === revision && !state.python) {
      update({ python: { failed: `Gridwalk failed on this input: ${reason(error)}.` } });
    }
  }
  busy = false;
  clearTimeout(patience);
  patience = 0;
  if (/** @type {unknown} */ (state.work) !== "cancelled") update({ work: null });
  work();
}

/** @param {() => boolean} isCurrent */
async function solve(isCurrent) {
  // One byte past the limit is enough for Python to refuse a file.
  const bytes = await state.file?.slice(0, manifest.maxBytes + 1).arrayBuffer();
  if (!isCurrent()) return;
  const result = await call("solve", bytes ? new Uint8Array(bytes) : state.text, state.problem);
  if (!isCurrent()) return;
  if ("output" in result && result.cases) {
    update({ result, stale: false, case: Math.min(state.case, result.cases - 1) });
  } else {
    update({ result, stale: false, picture: null });
    survived();
  }
}

/** @param {() => boolean} isCurrent */
async function draw(isCurrent) {
  const solved = answer();
  if (!solved) return;
  const picture = await call("picture", Math.min(state.case, solved.cases - 1));
  if (!isCurrent()) return;
  drawnFrom.set(picture, solved);
  update({ picture, case: Math.min(state.case, solved.cases - 1) });
  survived();
}

/**
 * Ask Python about the picture on screen. Null if that is out of date, before or after.
 * @template T
 * @param {() => Promise<T>} question
 */
export async function aboutPicture(question) {
  const picture = freshPicture();
  if (!picture) return null;
  try {
    const reply = await question();
    return freshPicture() === picture ? reply : null;
  } catch (error) {
    if (freshPicture() === picture) throw error;
    return null;
  }
}
