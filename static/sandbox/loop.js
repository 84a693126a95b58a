// Carries the scheduler's orders from Python to the programs, and their replies back. It decides
// nothing. One piece of work is carried out at a time, and its signal is the one way to stop it.

/** @import { Build, Mark, Order, Reply, Report, Step } from "../bridge.js" */
/** @import { reasonOf } from "../messages.js" */
/** @import { call, session } from "../python/client.js" */
/** @import { Context, Programs } from "./programs.js" */

/** Makes the call that starts the work. @typedef {(python: typeof call) => Promise<Step>} Start */
/** @typedef {Context & {onMarks?: (marks: Mark[]) => void}} Watcher */

const MOST_RESTARTS = 2;
export const GRACE_MS = 500; // about what it costs to start a program's Python again

/**
 * @param {typeof session} currentPython @param {Programs} programs
 * @param {typeof reasonOf} explain
 */
export function createLoop(currentPython, programs, explain) {
  /** Settles once nothing of the earlier work runs, so that it slows no timed run.
   * @type {Promise<unknown>} */
  let quiet = Promise.resolve();

  /**
   * Work to the end, or until the signal aborts; the report then says what is known, if anything.
   * If the page's Python is replaced, as after a cancelled solve, the work starts over.
   * @param {Start} start @param {Watcher} watcher @returns {Promise<Report | null>}
   */
  return async function carryOut(start, watcher) {
    for (let restarts = 0; ; restarts++) {
      const running = new Running(programs, watcher, explain);
      const turn = quiet.then(currentPython);
      const report = turn.then(({ call }) => drive(call, start, running, watcher));
      quiet = report.catch(() => {}).then(() => running.end());
      try {
        return await report;
      } catch (error) {
        if (restarts === MOST_RESTARTS || (await turn).isCurrent()) throw error;
      }
    }
  };
}

/** @param {typeof call} python @param {Start} start @param {Running} running @param {Watcher} watcher */
async function drive(python, start, running, { signal, onProgress, onMarks }) {
  if (signal.aborted) return null;
  let step = await unlessStopped(signal, start(python));
  if (!step) return null;
  for (;;) {
    if (step.marks?.length) onMarks?.(step.marks);
    if (step.isDone || signal.aborted) break;
    onProgress({ progress: step.progress, share: step.share });
    for (const order of step.orders) running.start(order);
    const finished = await unlessStopped(signal, running.next());
    if (!finished) break;
    step = await python("work_reply", finished.number, finished.reply);
  }
  running.isWanted = false;
  return (await python("work_end", await running.printed())) ?? null;
}

/** The orders of one piece of work that have been started. */
class Running {
  isWanted = true;
  #life = new AbortController();
  /** By key. @type {Map<string, Build>} */
  #builds = new Map();
  /** @type {Map<Order, Promise<void>>} */
  #unfinished = new Map();
  /** @type {{number: number, reply: Reply}[]} */
  #finished = [];
  #onFinished = () => {};
  #programs;
  #context;
  #explain;

  /** @param {Programs} programs @param {Context} context @param {typeof reasonOf} explain */
  constructor(programs, { onProgress }, explain) {
    this.#programs = programs;
    this.#explain = explain;
    this.#context = /** @satisfies {Context} */ ({
      signal: this.#life.signal,
      onProgress: (progress) => this.isWanted && onProgress(progress),
    });
  }

  /** @param {Order} order */
  start(order) {
    if (order.build) this.#builds.set(order.key, order.build);
    const build = /** @type {Build} */ (this.#builds.get(order.key));
    const performing = this.#programs
      .perform(order, build, this.#context)
      .catch((error) => ({ failure: this.#explain(error) }))
      .then((reply) => {
        this.#unfinished.delete(order);
        this.#finished.push({ number: order.number, reply });
        this.#onFinished();
      });
    this.#unfinished.set(order, performing);
  }

  /** The reply of the next order to finish. */
  async next() {
    if (!this.#finished.length) {
      await new Promise((resolve) => {
        this.#onFinished = () => resolve(null);
      });
    }
    return this.#finished.shift();
  }

  printed() {
    const watched = [...this.#unfinished.keys()].find(({ job }) => job?.is_watched);
    return watched && this.#programs.printed(watched.key);
  }

  /** The jury's programs get a moment to finish what was begun ahead, and so keep their sandboxes. */
  async end() {
    this.isWanted = false;
    const jurys = [...this.#unfinished].filter(([{ isJurys }]) => isJurys);
    const late = new Promise((resolve) => setTimeout(resolve, GRACE_MS));
    await Promise.race([Promise.all(jurys.map(([, performing]) => performing)), late]);
    this.#life.abort();
    this.#programs.rest();
  }
}

/**
 * The work's result, or undefined as soon as the signal aborts. Racing against one long-lived
 * promise instead would keep the output of every run in memory.
 * @template T @param {AbortSignal} signal @param {Promise<T>} work @returns {Promise<T | undefined>}
 */
function unlessStopped(signal, work) {
  return new Promise((resolve, reject) => {
    const stop = () => resolve(undefined);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}
