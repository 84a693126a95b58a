// Keeps the result and the picture in step with the input. One job runs at a time, only the
// latest input is solved, and a result that is out of date when it arrives is dropped. Until
// Python is ready, a sample shows the answer that the build worked out.

import { computed } from "@preact/signals-core";
import { manifest, OWN, sampleName } from "../manifest.js";
import { _, reasonOf } from "../messages.js";
import { model, onChange } from "../model.js";
import { call, markFailed, markHealthy, python, restart } from "../python/client.js";
import { launcher } from "../python/early.js";
import { withLineFeeds } from "../storage/text.js";
import { Timer } from "../storage/timer.js";
import {
  change,
  describe,
  doc,
  EDITOR_BYTES,
  lastChange,
  settlePastes,
  showCase,
} from "./document.js";

/** @import { Picture, Refused, Solved } from "../bridge.js" */

const PAUSE_MS = 150; // solving waits for a pause this long in the typing
const OUTDATED_JOB_MS = 3000; // a job may run on this long after its input changed
const OLD_ANSWER_MS = 200; // the last document's answer stays this long, to avoid flicker

const [typingTimer, restartTimer, clearTimer] = [new Timer(), new Timer(), new Timer()];

/** Becomes a new value whenever the input has to be solved again. */
const input = computed(() => [doc.text, doc.file, doc.readAs, doc.textId]);

/** @typedef {Picture & {drawnFrom: Solved}} Drawn a picture, with the answer that it belongs to */

/**
 * @typedef {object} Solving
 * @property {Solved | Refused | null} result
 * @property {Drawn | null} picture what the map shows, which may be out of date
 * @property {unknown} solvedInput the input that they belong to
 * @property {boolean} stale is that an earlier one?
 * @property {boolean} isPrebuilt are they a sample's, made by the build? Python then knows nothing of them
 * @property {Solved | null} answer the result, unless that is stale or an error
 * @property {Drawn | null} currentPicture the picture, if it is of that answer and the chosen case
 * @property {{isOutdated: boolean} | null} job the one that Python is running
 * @property {{done: number, total: number} | null} progress the cases that it has solved so far
 * @property {boolean} isCancelled
 */

/** @type {Solving} */
const initial = {
  result: null,
  picture: null,
  solvedInput: null,
  get stale() {
    return solving.solvedInput !== input.value;
  },
  isPrebuilt: false,
  get answer() {
    const { stale, result } = solving;
    return !stale && result && "output" in result ? result : null;
  },
  get currentPicture() {
    const { picture, answer } = solving;
    return picture?.drawnFrom === answer && picture.case === doc.case ? picture : null;
  },
  job: null,
  progress: null,
  isCancelled: false,
};
const [solving, set] = model(initial);

export { solving };

export function startSolver() {
  launcher.onProgress = (done, total) => set({ progress: { done, total } });
  onChange(() => doc.textId, clearSoon);
  onChange(
    () => doc.readAs,
    () => solving.result?.problem === doc.readAs || clearSoon(),
  );
  onChange(() => input.value, followInput);
  onChange(
    () => doc.case,
    () => solving.stale || work(),
  );
  // A new Python must solve the input again before it can answer questions about it.
  onChange(
    () => python.isReady,
    () => (python.isReady || solving.isCancelled ? work() : invalidate(0)),
  );
  work();
}

function followInput() {
  // If the last input crashed Python, start it again. After a failed download, wait for Retry.
  if (python.failure && launcher.assets) restart();
  // An edited sample may wait long for Python, and its map must not stay meanwhile.
  if (solving.isPrebuilt) clearSoon();
  invalidate(lastChange.action === "type" ? PAUSE_MS : 0);
}

export function cancel() {
  if (solving.job) solving.job.isOutdated = true;
  set({ isCancelled: true, solvedInput: null, isPrebuilt: false, result: null, picture: null });
  restart();
}

export function retry() {
  if (python.failure) restart();
  invalidate(0);
}

/** @param {Solved | Refused} result @param {Drawn | null} picture */
function showResult(result, picture, isPrebuilt = false) {
  set({ result, picture, isPrebuilt, solvedInput: input.value });
}

/** Take the old answer and map away, unless new ones replace them first. */
function clearSoon() {
  const { result, picture } = solving;
  clearTimer.start(OLD_ANSWER_MS, () => {
    if (solving.picture === picture) set({ picture: null });
    if (solving.result === result) set({ result: null });
  });
}

/** Mark the result as stale, and solve again after a delay. @param {number} delay */
function invalidate(delay) {
  typingTimer.start(delay, work);
  if (solving.job) {
    solving.job.isOutdated = true;
    if (python.isReady && !restartTimer.isRunning) restartTimer.start(OUTDATED_JOB_MS, restart);
  }
  set({ solvedInput: null, isPrebuilt: false, progress: null, isCancelled: false });
}

/** Run the next job that is needed, if any: first solving, then drawing. */
async function work() {
  if (typingTimer.isRunning || solving.isCancelled) return;
  if (!python.isReady) return showPrebuilt();
  const needsSolving = solving.stale || solving.isPrebuilt;
  const needsDrawing = solving.answer?.cases && !solving.currentPicture;
  if (solving.job || !(needsSolving || needsDrawing)) return;
  const job = { isOutdated: false };
  set({ job, progress: { done: 0, total: 0 } });
  try {
    await (needsSolving ? solve : draw)(() => !job.isOutdated);
  } catch (error) {
    if (!job.isOutdated && python.isReady) {
      markFailed(_("Gridwalk failed on this input: {why}.", { why: reasonOf(error) }));
    }
  }
  restartTimer.stop();
  set({ job: null, progress: null });
  work();
}

function showPrebuilt() {
  const { origin, readAs } = doc;
  if (origin.kind !== "sample" || sampleName(doc.text) !== readAs || solving.currentPicture) return;
  const { solved, pictures } = manifest.problems[readAs].sampleAnswer;
  const result = solving.answer ?? { ...solved, output: Uint8Array.from(solved.output) };
  const drawn = pictures[Math.min(doc.case, pictures.length - 1)];
  const picture = { ...drawn, values: Uint8Array.from(drawn.values), drawnFrom: result };
  showResult(result, picture, true);
  showCase(picture.case);
}

/** @param {() => boolean} isCurrent */
async function solve(isCurrent) {
  const [{ text, file, readAs, origin, pastes }, { undoneAt }] = [doc, lastChange];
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
    const picture = solving.isPrebuilt ? await call("picture", doc.case) : null;
    if (!isCurrent()) return;
    describe(problem === OWN ? { problem } : { problem, side, cases });
    showCase(changed ?? Math.min(doc.case, cases - 1));
    showResult(result, picture ? { ...picture, drawnFrom: result } : solving.picture);
    if (picture) markHealthy();
  } else {
    describe({ problem: result.problem });
    showResult(result, null);
    markHealthy();
  }
}

/** @param {() => boolean} isCurrent */
async function draw(isCurrent) {
  const solved = solving.answer;
  if (!solved) return;
  const picture = await call("picture", Math.min(doc.case, solved.cases - 1));
  if (!isCurrent()) return;
  showCase(Math.min(doc.case, solved.cases - 1));
  set({ picture: { ...picture, drawnFrom: solved } });
  markHealthy();
}

/**
 * Ask Python about the picture on screen. Gives null if the picture is prebuilt or out of date, or
 * changes before the reply comes.
 * @template T
 * @param {() => Promise<T>} question
 */
export async function aboutPicture(question) {
  const picture = solving.currentPicture;
  if (!picture || solving.isPrebuilt) return null;
  try {
    const reply = await question();
    return solving.currentPicture === picture ? reply : null;
  } catch (error) {
    if (solving.currentPicture === picture) throw error;
    return null;
  }
}
