// The one way to start Python: hand over the assets, get a worker. The site fetches them, the
// single file unpacks them, and the judge's sandbox receives them by message.

import { proxy, wrap } from "comlink";
import { _, explained } from "../messages.js";

/** @import { Remote } from "comlink" */
/** @import { FileName, LateFiles, WorkerApi } from "./protocol.js" */

/** @typedef {Record<"worker" | "wasm" | "library" | "wheel", Promise<Uint8Array<ArrayBuffer>>>} Assets */

/**
 * What the page's own Python needs, and the sandbox's does not.
 * @typedef {object} Page
 * @property {string} wheelName
 * @property {() => Promise<LateFiles>} loadLate
 * @property {(done: number, total: number) => void} progress
 */

/**
 * @typedef {object} Interpreter
 * @property {Promise<void>} ready
 * @property {Promise<never>} ended rejects when it dies, fails to start or is stopped
 * @property {(method: string, args: unknown[]) => Promise<unknown>} call
 * @property {(why: Error) => void} stop
 */

const START_SECONDS = 90; // from when the assets are at hand

/**
 * @param {Assets} assets the sandbox's have the runner in the wheel's place, and `lateLibrary` too
 * @param {Page} [page]
 * @param {(event: MessageEvent) => void} [onMessage] hears all that the worker posts
 * @returns {Interpreter}
 */
export function startPython({ worker: script, ...files }, page, onMessage) {
  const life = new AbortController();
  const stop = (/** @type {unknown} */ why) => life.abort(why);
  /**
   * Settle as the promise does, or fail when the worker ends. Unlike Promise.race with a
   * long-lived promise, this keeps no result alive.
   * @template T @param {Promise<T>} promise @returns {Promise<T>}
   */
  const whileAlive = (promise) =>
    new Promise((resolve, reject) => {
      const abort = () => reject(life.signal.reason);
      if (life.signal.aborted) abort();
      life.signal.addEventListener("abort", abort);
      promise.then(resolve, reject).finally(() => life.signal.removeEventListener("abort", abort));
    });

  async function boot() {
    const arriving = Promise.all(Object.values(files));
    arriving.catch(stop);
    const code = new Blob([await whileAlive(script)], { type: "text/javascript" });
    const url = URL.createObjectURL(code);
    const worker = new Worker(url);
    if (onMessage) worker.addEventListener("message", onMessage);
    worker.onerror = (event) =>
      stop(event.message ? new Error(event.message) : explained(_("its worker failed")));
    life.signal.addEventListener("abort", () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    });
    /** @type {Remote<WorkerApi>} */
    const remote = wrap(worker);
    // Each file goes over as it arrives, and the worker gets on with what it has.
    const booting = remote.boot(page?.wheelName ?? null, proxy(page?.progress ?? (() => {})));
    booting.catch(stop);
    for (const [name, file] of Object.entries(files)) {
      file.then((bytes) => remote.receive(/** @type {FileName} */ (name), bytes), stop);
    }
    await whileAlive(arriving);
    const watchdog = setTimeout(() => stop(explained(_("it took too long"))), START_SECONDS * 1000);
    try {
      const lock = await whileAlive(booting);
      // A worker that is killed sends no event, but the lock that it holds comes free.
      if (lock) navigator.locks.request(lock, () => stop(explained(_("its worker was killed"))));
    } finally {
      clearTimeout(watchdog);
    }
    return remote;
  }

  const booted = boot();
  const ready = booted.then(() => {});
  ready.catch(stop);
  /** @type {Promise<never>} */
  const ended = whileAlive(new Promise(() => {}));
  ended.catch(() => {});
  return {
    ready,
    ended,
    stop,
    async call(method, args) {
      const remote = await booted;
      let reply = await whileAlive(remote.call(method, args));
      if (reply.needsLate && page) {
        await whileAlive(page.loadLate().then((late) => remote.installLate(late)));
        reply = await whileAlive(remote.call(method, args));
      }
      if (reply.fatal === undefined) return reply.value;
      stop(new Error(reply.fatal));
      throw life.signal.reason;
    },
  };
}
