// Keeps recent builds by their contents, so that unchanged code is compiled once.
//
// Every program has a sandbox to itself, so none can tamper with another, and switching between
// them costs nothing. A solution's sandbox is closed after its judging. Those of the jury's
// programs stay open for a while, since the next student of a class needs them too.
//
// The lanes share the builds but no sandbox, so no lane waits for another's run.

/** @import { Build, Language } from "../bridge.js" */
/** @import { Context, LoadedProgram, Loader, Toolchain } from "./loop.js" */

/**
 * @typedef {object} KeptBuild
 * @property {string} name the program's
 * @property {Loader} load
 * @property {Map<number, Sandbox>} sandboxes those that are open, by lane
 */

/**
 * @typedef {object} Sandbox
 * @property {AbortController} life
 * @property {Promise<LoadedProgram>} program
 * @property {AbortSignal} usedBy the signal of the last judging that asked for it
 */

export const MOST_KEPT = 8;
export const IDLE_MINUTES = 5;

/** Serves one judging at a time in each lane. */
export class BuildCache {
  /** By contents, the least recently used first. @type {Map<string, KeptBuild>} */
  #builds = new Map();
  /** By lane. @type {ReturnType<typeof setTimeout>[]} */
  #idleTimers = [];
  #toolchains;

  /** @param {Partial<Record<Language, Toolchain>>} toolchains */
  constructor(toolchains) {
    this.#toolchains = toolchains;
  }

  /**
   * @param {number} lane @param {Build} build
   * @param {Context} context its signal aborts when the judging ends
   */
  async load(lane, build, context) {
    clearTimeout(this.#idleTimers[lane]);
    const { name, language } = build.program;
    const [key, usedBy] = [contentsOf(build), context.signal];
    const toolchain = /** @type {Toolchain} */ (language && this.#toolchains[language]);
    const load = this.#builds.get(key)?.load ?? (await toolchain(build, context));
    usedBy.throwIfAborted();
    // Another lane may have built the same meanwhile.
    /** @type {KeptBuild} */
    const kept = this.#builds.get(key) ?? { name, load, sandboxes: new Map() };
    const sandbox = kept.sandboxes.get(lane) ?? open(kept);
    kept.sandboxes.set(lane, { ...sandbox, usedBy });
    this.#builds.delete(key);
    this.#builds.set(key, kept);
    this.#dropOldest();
    const program = await sandbox.program;
    if (program.built.obstacle) this.#drop(key); // such as a time-out, which may not happen again
    return program;
  }

  /** Call when a judging has run to its end. @param {number} lane */
  rest(lane) {
    for (const kept of this.#builds.values()) if (isSolution(kept.name)) close(kept, lane);
    clearTimeout(this.#idleTimers[lane]);
    this.#idleTimers[lane] = setTimeout(() => this.closeSandboxes(lane), IDLE_MINUTES * 60_000);
  }

  /** This ends whatever runs in them. The builds are kept. @param {number} lane */
  closeSandboxes(lane) {
    for (const kept of this.#builds.values()) close(kept, lane);
  }

  #dropOldest() {
    for (const [key, { sandboxes }] of this.#builds) {
      const isUnused = [...sandboxes.values()].every(({ usedBy }) => usedBy.aborted);
      if (this.#builds.size > MOST_KEPT && isUnused) this.#drop(key);
    }
  }

  /** @param {string} key */
  #drop(key) {
    for (const { life } of this.#builds.get(key)?.sandboxes.values() ?? []) life.abort();
    this.#builds.delete(key);
  }
}

/** Or a variant of it, which the judge builds to find a cause. @param {string} name */
const isSolution = (name) => name.startsWith("solution");

/** @param {KeptBuild} kept */
function open(kept) {
  const life = new AbortController();
  return { life, program: kept.load(life.signal) };
}

/** @param {KeptBuild} kept @param {number} lane */
function close({ sandboxes }, lane) {
  sandboxes.get(lane)?.life.abort();
  sandboxes.delete(lane);
}

/** `sanitized` is left out, since every build on the page is a checked one. @param {Build} build */
function contentsOf({ program: { name, language, source, others }, memory, defines, zeroed }) {
  const byteByByte = new TextDecoder("latin1");
  const files = others.map(({ path, data }) => [path, byteByByte.decode(data)]);
  return JSON.stringify([name, language, source, files, memory, defines, zeroed]);
}
