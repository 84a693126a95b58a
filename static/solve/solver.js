// Keeps the result and the picture in step with the input. One job runs at a time, only the
// latest input is solved, and a result that is out of date when it arrives is dropped. Until
// Python is ready, a sample shows the answer that the build worked out.

import { manifest, OWN } from "../manifest.js";
import { _, reasonOf } from "../messages.js";
import { call, markHealthy, restart } from "../python/client.js";
import { launcher } from "../python/early.js";
import { state, update, watch } from "../state.js";
import { sampleName } from "../storage/draft.js";
import { withLineFeeds } from "../storage/text.js";
import { Timer } from "../storage/timer.js";
import { change, describe, EDITOR_BYTES, settlePastes, showCase } from "./document.js";

const PAUSE_MS = 150; // solving waits for a pause this long in the typing
const OUTDATED_JOB_MS = 3000; // a job may run on this long after its input changed
const OLD_ANSWER_MS = 200; // the last document's answer stays this long, to avoid flicker

const [typingTimer, restartTimer, clearTimer] = [new Timer(), new Timer(), new Timer()];

/** The job that Python is running. @type {{isOutdated: boolean} | null} */
let running = null;

export function startSolver() {
  watch(["textId"], clearSoon);
  watch(["readAs"], () => state.result?.problem === state.doc.readAs || clearSoon());
  watch(["text", "file", "readAs", "textId"], () => {
    // If the last input crashed Python, start it again. After a failed download, wait for Retry.
    if (state.python && "failed" in state.python && launcher.assets) restart();
    // An edited sample may wait long for Python, and its map must not stay meanwhile.
    if (state.isPrebuilt) clearSoon();
    invalidate(state.action === "type" ? PAUSE_MS : 0);
  });
  watch(["case"], work);
  let wasReady = !state.python;
  watch(["python"], () => {
    // A new Python must solve the input again before it can answer questions about it.
    if (wasReady && state.python && state.work !== "cancelled") invalidate(0);
    wasReady = !state.python;
    work();
  });
  work();
}

export function cancel() {
  if (running) running.isOutdated = true;
  update({ work: "cancelled", stale: true, isPrebuilt: false, result: null, picture: null });
  restart();
}

export function retry() {
  if (state.python && "failed" in state.python) restart();
  invalidate(0);
}

/** Take the old answer and map away, unless new ones replace them first. */
function clearSoon() {
  const { result, picture } = state;
  clearTimer.start(OLD_ANSWER_MS, () => {
    if (state.picture === picture) update({ picture: null });
    if (state.result === result) update({ result: null });
  });
}

/** Mark the result as stale, and solve again after a delay. @param {number} delay */
function invalidate(delay) {
  typingTimer.start(delay, work);
  if (running) {
    running.isOutdated = true;
    if (!state.python && !restartTimer.isRunning) restartTimer.start(OUTDATED_JOB_MS, restart);
  }
  update({ stale: true, isPrebuilt: false, work: null });
}

/** Run the next job that is needed, if any: first solving, then drawing. */
async function work() {
  if (typingTimer.isRunning || state.work === "cancelled") return;
  if (state.python) return showPrebuilt();
  const needsSolving = state.stale || state.isPrebuilt;
  const needsDrawing = state.answer?.cases && !state.currentPicture;
  if (running || !(needsSolving || needsDrawing)) return;
  const job = { isOutdated: false };
  running = job;
  update({ work: { done: 0, total: 0 } });
  try {
    await (needsSolving ? solve : draw)(() => !job.isOutdated);
  } catch (error) {
    if (!job.isOutdated && !state.python) {
      update({
        python: { failed: _("Gridwalk failed on this input: {why}.", { why: reasonOf(error) }) },
      });
    }
  }
  running = null;
  restartTimer.stop();
  if (/** @type {unknown} */ (state.work) !== "cancelled") update({ work: null });
  work();
}

function showPrebuilt() {
  const { origin, readAs } = state.doc;
  if (origin.kind !== "sample" || sampleName() !== readAs || state.currentPicture) return;
  const { solved, pictures } = manifest.problems[readAs].sampleAnswer;
  const result = state.answer ?? { ...solved, output: Uint8Array.from(solved.output) };
  const drawn = pictures[Math.min(state.doc.case, pictures.length - 1)];
  const picture = { ...drawn, values: Uint8Array.from(drawn.values), drawnFrom: result };
  update({ result, picture, stale: false, isPrebuilt: true });
  showCase(picture.case);
}

/** @param {() => boolean} isCurrent */
async function solve(isCurrent) {
  const [{ text, file, readAs, origin, pastes }, { undoneAt }] = [state.doc, state];
  if (pastes.length) {
    const questions = pastes.map((paste) => call("is_whole_input", paste.text, paste.before.text));
    const areWhole = await Promise.all(questions);
    if (isCurrent()) settlePastes(pastes.filter((_paste, at) => areWhole[at]));
    return;
  }
  // One byte past the limit is enough for Python to refuse a file.
  const bytes = file && new Uint8Array(await file.slice(0, manifest.maxBytes + 1).arrayBuffer());
  if (!isCurrent()) return;
  if (bytes && bytes.length <= EDITOR_BYTES && origin.kind === "file") {
    const { text, savedWith } = await call("open", bytes);
    const decoded = { text: withLineFeeds(text), file: null, origin: { ...origin, savedWith } };
    if (isCurrent()) change("decode", decoded);
    return;
  }
  const data = bytes ?? text;
  const result = await (readAs === OWN ? call("find_grids", data) : call("solve", data, readAs));
  if (!isCurrent()) return;
  if ("output" in result && result.cases) {
    const { problem, side, cases } = result;
    const changed = undoneAt === null ? null : await call("case_at", undoneAt);
    if (!isCurrent()) return;
    // A prebuilt picture is replaced together with its result, so that nothing flickers.
    const picture = state.isPrebuilt ? await call("picture", state.doc.case) : null;
    if (!isCurrent()) return;
    describe(problem === OWN ? { problem } : { problem, side, cases });
    showCase(changed ?? Math.min(state.doc.case, cases - 1));
    const shown = picture ? { ...picture, drawnFrom: result } : state.picture;
    update({ result, stale: false, isPrebuilt: false, picture: shown });
    if (picture) markHealthy();
  } else {
    describe({ problem: result.problem });
    update({ result, stale: false, isPrebuilt: false, picture: null });
    markHealthy();
  }
}

/** @param {() => boolean} isCurrent */
async function draw(isCurrent) {
  const solved = state.answer;
  if (!solved) return;
  const picture = await call("picture", Math.min(state.doc.case, solved.cases - 1));
  if (!isCurrent()) return;
  showCase(Math.min(state.doc.case, solved.cases - 1));
  update({ picture: { ...picture, drawnFrom: solved } });
  markHealthy();
}

/**
 * Ask Python about the picture on screen. Gives null if the picture is prebuilt or out of date, or
 * changes before the reply comes.
 * @template T
 * @param {() => Promise<T>} question
 */
export async function aboutPicture(question) {
  const picture = state.currentPicture;
  if (!picture || state.isPrebuilt) return null;
  try {
    const reply = await question();
    return state.currentPicture === picture ? reply : null;
  } catch (error) {
    if (state.currentPicture === picture) throw error;
    return null;
  }
}
