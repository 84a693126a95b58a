// Python: a program gets an interpreter in a sandbox, which holds only the package `runner`.

import { call } from "../../python/client.js";
import { launcher } from "../../python/early.js";
import { asRun, openSandbox, printedIn, within } from "../sandbox.js";

/** @import { BuildReply, Job, Program, RunReply } from "../../bridge.js" */
/** @import { LoadedProgram, Toolchain } from "../programs.js" */

const GRACE_SECONDS = 1.5; // past the limit, for Python to stop the code by itself

/** Nothing is compiled ahead, so loading is what finds a syntax error. @type {Toolchain} */
export async function python({ program }) {
  return async (signal) => (await openInterpreter(signal))(program);
}

/**
 * Opens a sandbox, and gives the function that loads a program into it, in place of any before.
 * @param {AbortSignal} signal @returns {Promise<(program: Program) => Promise<LoadedProgram>>}
 */
export async function openInterpreter(signal) {
  const [frame, files] = await Promise.all([openSandbox(signal), interpreterFiles()]);
  let isAlive = false;

  /** @param {Program} program */
  async function load({ source, others }) {
    if (!isAlive) await frame.startPython(files);
    isAlive = true;
    return /** @type {BuildReply} */ (await frame.callPython("load", [source, others]));
  }

  /**
   * After a run that cannot be stopped, or that crashes Python, the next gets a new interpreter.
   * @param {Program} program @param {Job} job
   */
  async function run(program, job) {
    if (!isAlive) await load(program);
    const started = performance.now();
    /** @param {Partial<RunReply>} run */
    const lost = (run) => ({ ...run, seconds: (performance.now() - started) / 1000, isLast: true });
    const running = within(job.wall_seconds + GRACE_SECONDS, frame.callPython("run", [job]));
    const reply = await running.then(
      (result) => Object(result ?? lost({ ending: "time" })),
      (error) => {
        const isOverflow = /call stack|too much recursion/.test(String(error));
        return lost({ ending: "unsupported", detail: isOverflow ? "stack" : "died" });
      },
    );
    if (reply.isLast) isAlive = false;
    return asRun(reply, job);
  }

  return async (program) => ({
    built: await load(program),
    run: (job) => run(program, job),
    printed: () => printedIn(frame),
  });
}

/** The files that the page's own Python starts from, with the runner in place of the wheel. */
async function interpreterFiles() {
  const lateLibrary = launcher.loadLate().then(([library]) => library.bytes);
  const assets = Object.entries({ ...launcher.assets, lateLibrary, wheel: call("runner") });
  const files = await Promise.all(assets.map(async ([name, bytes]) => [name, await bytes]));
  return /** @type {Record<string, Uint8Array<ArrayBuffer>>} */ (Object.fromEntries(files));
}
