// C and C++: clang compiles a program to WebAssembly in one sandbox, and it runs in another.
// Python says which builds to try, and what a failure means.

import { manifest } from "../../../manifest.js";
import { _ } from "../../../messages.js";
import { call } from "../../../python/client.js";
import { isHandheld } from "../../device.js";
import { asRun, openSandbox, printedIn, within } from "../../sandbox.js";
import { compile, loadCompiler } from "./compiler.js";
import { stackSize } from "./memory.js";

/** @import { BuildReply, Compiled, Job, Language, RunReply } from "../../../bridge.js" */
/** @import { Loader, Toolchain } from "../../programs.js" */
/** @import { Traits } from "./process.js" */

const GRACE_SECONDS = 0.3; // past the limit, for the job and its result to travel
const HANDHELD_STACK = 2 ** 28; // bytes; all of a stack is reserved before the program starts
const DIED = /** @type {const} */ ({ ending: "unsupported", detail: "died" });
const RESERVED = /** @type {const} */ ({ ending: "unsupported", detail: "reserved" });
// Without these words, whatever a program allocates it also fills.
const MAY_RESERVE = /\b(reserve|[mc]alloc|realloc|new)\b/;

/** @type {Toolchain} */
export async function clang({ program, memory, defines, zeroed }, context) {
  const { signal, onProgress } = context;
  if (!manifest.compiler) {
    const why = _("C and C++ need Gridwalk's site, since this single file holds no compiler");
    return failed({ succeeded: false, unsupported_reason: why });
  }
  const compiler = await loadCompiler(context);
  signal.throwIfAborted();
  onProgress({ progress: _("Compiling"), share: 0 });
  const language = /** @type {Language} */ (program.language);
  const others = Object.fromEntries(program.others.map(({ path, data }) => [path, data]));
  /** @type {Compiled[]} */
  const tried = [];
  const nextStep = () =>
    call(
      "clang_step",
      language,
      program.source ?? "",
      program.encoding ?? "utf-8",
      others,
      defines,
      zeroed,
      tried,
    );
  const stack = stackSize(isHandheld ? Math.min(memory, HANDHELD_STACK) : memory);
  let [wasm, catches] = [new Uint8Array(), false];
  let step = await nextStep();
  while (step.attempt) {
    const result = await compile(compiler, step.attempt, stack, signal);
    if ("unsupported_reason" in result) return failed({ succeeded: false, ...result });
    [wasm, catches] = [new Uint8Array(result.program ?? []), step.attempt.catches];
    tried.push({ succeeded: Boolean(result.program), log: String(result.log) });
    step = await nextStep();
  }
  const built = /** @type {BuildReply} */ (step.built);
  if (!built.succeeded) return failed(built);
  const texts = program.others.map(({ data }) => new TextDecoder().decode(data));
  const code = [program.source, ...texts].join("\n");
  return loader(built, compiler.script, wasm, { catches, stack }, code);
}

/**
 * @param {BuildReply} built @param {Uint8Array<ArrayBuffer>} script the worker's
 * @param {Uint8Array<ArrayBuffer>} wasm @param {Traits} traits @param {string} code
 * @returns {Loader}
 */
const loader = (built, script, wasm, traits, code) => async (signal) => {
  const frame = await openSandbox(signal);
  await frame.loadModule(script, [wasm], false);
  /** @type {RunOnce} */
  async function runOnce(job, heapMode) {
    const seconds = job.wall_seconds + GRACE_SECONDS;
    const running = frame.runModule(job, { ...traits, heapMode });
    const run = await within(seconds, running).catch(() => DIED);
    if (!run || run === DIED) await within(seconds, frame.replaceWorker());
    if (run) return asRun(run, job);
    const stderr = await within(seconds, frame.findings());
    return asRun({ ending: "time", seconds, stderr }, job);
  }
  return {
    built,
    printed: () => printedIn(frame),
    run: (job) => countingTouchedHeap(runOnce, job, code),
  };
};

/** @typedef {(job: Job, heapMode?: Traits["heapMode"]) => Promise<RunReply>} RunOnce */

/**
 * Linux does not count heap that is never touched. So a run that is over the limit is measured again
 * with marks in its heap. The program may read those, so its result comes from a third run.
 * @param {RunOnce} runOnce @param {Job} job @param {string} code
 */
async function countingTouchedHeap(runOnce, job, code) {
  const first = await runOnce(job);
  const isRefused = (/** @type {RunReply} */ run) =>
    run.ending === "memory" || (run.ending === "killed" && run.stderr.includes("std::bad_alloc"));
  if (!isRefused(first) && first.memory <= job.memory) return first;
  const unknown = { ...first, ...RESERVED, memory: 0 };
  const marked = await runOnce(job, "marked");
  // Here calloc writes its zeros, which on Linux it need not.
  if (marked.memory > job.memory) return /\bcalloc\b/.test(code) ? unknown : first;
  if (isRefused(marked)) return MAY_RESERVE.test(code) ? unknown : first;
  if (marked.ending === "time") return marked;
  if (marked.ending !== "exited") return unknown;
  return { ...(await runOnce(job, "unlimited")), memory: marked.memory };
}

/** @param {BuildReply} built @returns {Loader} */
const failed = (built) => async () => ({ built });
