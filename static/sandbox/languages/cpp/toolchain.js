// C and C++: clang compiles a program to WebAssembly in one sandbox, and it runs in another.
// Python says which builds to try, and what a failure means.

import { manifest } from "../../../manifest.js";
import { _ } from "../../../messages.js";
import { call } from "../../../python/client.js";
import { asRun, openSandbox, printedIn, within } from "../../sandbox.js";
import { compile, loadCompiler } from "./compiler.js";
import { stackSize } from "./memory.js";

/** @import { BuildReply, Compiled, Language } from "../../../bridge.js" */
/** @import { Loader, Toolchain } from "../../programs.js" */
/** @import { Traits } from "./process.js" */

const GRACE_SECONDS = 0.3; // past the limit, for the job and its result to travel
const DIED = /** @type {const} */ ({ ending: "unsupported", detail: "died" });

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
    call("clang_step", language, program.source ?? "", others, defines, zeroed, tried);
  const stack = stackSize(memory);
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
  return built.succeeded ? loader(built, compiler.script, wasm, { catches, stack }) : failed(built);
}

/**
 * @param {BuildReply} built @param {Uint8Array<ArrayBuffer>} script the worker's
 * @param {Uint8Array<ArrayBuffer>} wasm @param {Traits} traits @returns {Loader}
 */
const loader = (built, script, wasm, traits) => async (signal) => {
  const frame = await openSandbox(signal);
  await frame.loadModule(script, [wasm], false);
  return {
    built,
    printed: () => printedIn(frame),
    async run(job) {
      const seconds = job.wall_seconds + GRACE_SECONDS;
      const run = await within(seconds, frame.runModule(job, traits)).catch(() => DIED);
      if (!run || run === DIED) await within(seconds, frame.replaceWorker());
      if (run) return asRun(run, job);
      const stderr = await within(seconds, frame.findings());
      return asRun({ ending: "time", seconds, stderr }, job);
    },
  };
};

/** @param {BuildReply} built @returns {Loader} */
const failed = (built) => async () => ({ built });
