// The programs that have been built, and their sandboxes. Unchanged code is compiled once.
//
// Every build has a sandbox to itself, so none can tamper with another, and switching between them
// costs nothing. Those of the jury's programs stay open for a while after the work. Of a class's
// solutions only the latest are kept, and one that is needed again is built again.

/** @import { Build, BuildReply, Job, Language, Order, Printed, RunReply } from "../bridge.js" */

/** @typedef {{progress: import("../messages.js").Message, share: number}} Progress */
/**
 * @typedef {object} Context
 * @property {AbortSignal} signal aborts when the work is no longer wanted
 * @property {(progress: Progress) => void} onProgress
 */
/** A program in its sandbox. One that failed to build has no `run`.
 * @typedef {object} LoadedProgram
 * @property {BuildReply} built
 * @property {(job: Job) => Promise<RunReply>} [run]
 * @property {() => Promise<Printed>} [printed] so far, by a job that is watched
 */
/** Puts a program in a new sandbox, which lasts until the signal aborts.
 * @typedef {(signal: AbortSignal) => Promise<LoadedProgram>} Loader */
/** Does the work that can be kept, such as compiling.
 * @typedef {(build: Build, context: Context) => Promise<Loader>} Toolchain */

/**
 * @typedef {object} Kept
 * @property {Loader} load
 * @property {boolean} isJurys
 * @property {boolean} isBusy
 * @property {AbortSignal} usedBy the signal of the last work that asked for it
 * @property {{life: AbortController, program: Promise<LoadedProgram>}} [sandbox]
 */

export const MOST_KEPT = 8;
export const IDLE_MINUTES = 5;

export class Programs {
  /** By key, the least recently used first. @type {Map<string, Kept>} */
  #kept = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idleTimer;
  #toolchains;
  #slots;

  /** @param {Partial<Record<Language, Toolchain>>} toolchains @param {number} slots */
  constructor(toolchains, slots) {
    this.#toolchains = toolchains;
    this.#slots = slots;
  }

  /** Build the program, or run the order's job with it.
   * @param {Order} order @param {Build} build @param {Context} context */
  async perform({ key, isJurys, job }, build, context) {
    clearTimeout(this.#idleTimer);
    const toolchain = /** @type {Toolchain} */ (
      this.#toolchains[build.program.language ?? "shell"]
    );
    const earlier = this.#kept.get(key) ?? { load: await toolchain(build, context) };
    context.signal.throwIfAborted();
    /** @type {Kept} */
    const kept = { ...earlier, isJurys, isBusy: true, usedBy: context.signal };
    this.#kept.delete(key);
    this.#kept.set(key, kept);
    this.#makeRoom();
    kept.sandbox ??= open(kept.load);
    try {
      const { built, run } = await kept.sandbox.program;
      // Such as a compiler's time-out, which may not happen again.
      if (built.unsupported_reason) this.#drop(key);
      if (!job) return { built };
      return run ? { run: await run(job) } : { failure: built.unsupported_reason ?? built.log };
    } catch (error) {
      close(kept);
      throw error;
    } finally {
      kept.isBusy = false;
    }
  }

  /** What its watched job has printed so far. @param {string} key */
  async printed(key) {
    return (await this.#kept.get(key)?.sandbox?.program)?.printed?.();
  }

  /** Call when the work has ended. Closing a sandbox ends whatever still runs in it. */
  rest() {
    for (const kept of this.#kept.values()) {
      if (kept.isBusy || !kept.isJurys) close(kept);
      kept.isBusy = false;
    }
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#kept.forEach(close), IDLE_MINUTES * 60_000);
  }

  /** The scheduler works on one solution more than it has slots. */
  #makeRoom() {
    let [solutions, builds] = [0, 0];
    for (const [key, kept] of [...this.#kept].reverse()) {
      if (kept.isJurys && !kept.usedBy.aborted) continue;
      const hasSandboxRoom = kept.isJurys || ++solutions <= this.#slots + 1;
      const hasRoom = ++builds <= MOST_KEPT;
      if (kept.isBusy) continue;
      if (!hasSandboxRoom) close(kept);
      if (!hasRoom) this.#drop(key);
    }
  }

  /** @param {string} key */
  #drop(key) {
    this.#kept.get(key)?.sandbox?.life.abort();
    this.#kept.delete(key);
  }
}

/** @param {Loader} load */
function open(load) {
  const life = new AbortController();
  return { life, program: load(life.signal) };
}

/** @param {Kept} kept */
function close(kept) {
  kept.sandbox?.life.abort();
  kept.sandbox = undefined;
}
