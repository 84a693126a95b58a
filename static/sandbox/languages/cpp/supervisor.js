// Runs inside the sandboxed frame, and starts and replaces its workers. Only ending a worker can
// stop WebAssembly, so the module and its machine code are kept here, for the next worker.

import { wrap } from "comlink";
import { forgetPrinted, hearPrinted } from "../../printed.js";

/** @import { Remote } from "comlink" */
/** @import { Attempt, Job } from "../../../bridge.js" */
/** @import { Traits } from "./process.js" */
/** @import { Loaded, WorkerApi } from "./worker.js" */
/** @typedef {{worker: Worker, remote: Remote<WorkerApi>}} Started */

let url = "";
/** @type {Loaded} */
let loaded;
/** A program has one worker. The compiler has as many as compile at once. @type {Started[]} */
const idle = [];
/** By the number of the task. @type {Map<number, Started>} */
const busy = new Map();
/** Those of the latest run, which a worker that is ended cannot return. @type {string[]} */
let findings = [];

/** @returns {Started} */
function start() {
  const worker = new Worker(url);
  worker.addEventListener("message", ({ data }) => data.finding && findings.push(data.finding));
  worker.addEventListener("message", hearPrinted);
  return { worker, remote: wrap(worker) };
}

/** A worker takes its messages in order, so the next call need not wait for this one. */
function startLoaded() {
  const started = start();
  started.remote.hold(loaded);
  return started;
}

/** A worker whose work fails is ended.
 * @template T @param {number} task @param {(remote: Remote<WorkerApi>) => Promise<T>} work */
async function perform(task, work) {
  const started = idle.pop() ?? startLoaded();
  busy.set(task, started);
  try {
    const result = await work(started.remote);
    if (busy.delete(task)) idle.push(started);
    return result;
  } finally {
    stopTask(task);
  }
}

/** The call that began the task is then never answered. @param {number} task */
function stopTask(task) {
  busy.get(task)?.worker.terminate();
  busy.delete(task);
}

export const supervisor = {
  /**
   * @param {Uint8Array<ArrayBuffer>} script the worker's
   * @param {Uint8Array<ArrayBuffer>[]} files @param {boolean} arePacked
   */
  async loadModule(script, files, arePacked) {
    url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const started = start();
    loaded = await started.remote.load(files, arePacked);
    idle.push(started);
  },

  stopTask,

  /** Ends the run that is under way, and waits until the next can start. */
  async replaceWorker() {
    stopTask(0);
    await perform(0, (remote) => remote.hold(loaded));
  },

  /** @param {number} task @param {Attempt} attempt @param {number} stack */
  compile: (task, attempt, stack) => perform(task, (remote) => remote.compile(attempt, stack)),

  /** @param {Job} job @param {Traits} traits */
  runModule(job, traits) {
    findings = [];
    forgetPrinted();
    return perform(0, (remote) => remote.run(job, traits));
  },

  findings: () => findings.join("\n"),
};
