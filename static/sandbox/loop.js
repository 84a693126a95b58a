// Carries the judge's requests from Python to the toolchains, and their replies back.
//
// Several judgings may be under way, each in a lane with sandboxes of its own. Python says when one
// of them needs the machine to itself.

import { Turns } from "./turns.js";

/** @import { Build, BuildReply, Job, Language, Own, OtherFile, Report, RunReply, Step } from "../bridge.js" */
/** @import { Message } from "../messages.js" */
/** @import { session } from "../python/client.js" */
/** @import { BuildCache } from "./build-cache.js" */

/** With `text`, the program is run once on that input, and not on the tests.
 * @typedef {{problem: string | Own, source: string, language?: Language, name?: string, text?: string, parts?: OtherFile[]}} Entry */
/** For an own problem's programs: what is the output for `text`, or is `output` a right one?
 * @typedef {{own: Own, text: string, output?: string}} Question */
/** @typedef {{progress: Message, share: number}} Progress */

/**
 * @typedef {object} Context
 * @property {AbortSignal} signal aborts when the work is no longer wanted
 * @property {(progress: Progress) => void} onProgress
 */

/** A program in its sandbox. One that failed to build has no `run`.
 * @typedef {object} LoadedProgram
 * @property {BuildReply} built
 * @property {(job: Job) => Promise<RunReply>} [run]
 * @property {() => Promise<import("./printed.js").Printed>} [printed] so far, by a job that is watched
 */
/** Puts a program in a new sandbox, which lasts until the signal aborts.
 * @typedef {(signal: AbortSignal) => Promise<LoadedProgram>} Loader */
/** Does the work that can be kept, such as compiling.
 * @typedef {(build: Build, context: Context) => Promise<Loader>} Toolchain */

/**
 * @typedef {object} Lane
 * @property {number} number
 * @property {BuildCache} builds
 * @property {Turns} turns
 * @property {boolean} mayBuildAhead has the device the cores and the memory for it?
 */

const MOST_RESTARTS = 2;

/** @param {typeof session} currentPython @param {BuildCache} builds @param {number} lanes how many */
export function createJudge(currentPython, builds, lanes) {
  const turns = new Turns();
  /** The last to come free is taken first, since its sandboxes are open. */
  const free = Array.from({ length: lanes }, (_, number) => number);
  /** @type {((number: number) => void)[]} */
  const waiting = [];

  /**
   * Judge to the end, or until the signal aborts; the report then says what is known, if anything.
   * @param {Entry | Question} entry @param {Context} context @returns {Promise<Report | null>}
   */
  return async function judge(entry, context) {
    /** @type {number} */
    const number = free.pop() ?? (await new Promise((resolve) => waiting.push(resolve)));
    try {
      const lane = { number, builds, turns, mayBuildAhead: lanes > 1 };
      return await judgeWithRestarts(currentPython, lane, entry, context);
    } finally {
      if (waiting.length) waiting.shift()?.(number);
      else free.push(number);
    }
  };
}

/**
 * If the page's Python is replaced, as after a cancelled solve, the judging starts over.
 * @param {typeof session} currentPython @param {Lane} lane
 * @param {Entry | Question} entry @param {Context} context
 */
async function judgeWithRestarts(currentPython, lane, entry, context) {
  for (let restarts = 0; ; restarts++) {
    const python = currentPython();
    try {
      return await judgeOnce(python, lane, entry, context);
    } catch (error) {
      if (restarts === MOST_RESTARTS || python.isCurrent()) throw error;
      if (context.signal.aborted) return null;
    }
  }
}

/**
 * @param {ReturnType<typeof session>} python @param {Lane} lane
 * @param {Entry | Question} entry @param {Context} context
 */
async function judgeOnce({ call }, lane, entry, { signal, onProgress }) {
  const { number, builds, turns } = lane;
  const done = new AbortController();
  /** @type {Map<string, LoadedProgram>} */
  const programs = new Map();

  function start() {
    if ("own" in entry) return call("judge_ask", number, entry.own, entry.text, entry.output);
    const { problem, source, language, name, text, parts } = entry;
    return call("judge_start", number, problem, source, language, name, text, parts);
  }

  /** Gives the next step, if there is one and it is wanted. @param {Step} step */
  async function carryOut({ build, job, soon = [] }) {
    if (build) {
      const program = await unlessStopped(signal, load(build, lane.mayBuildAhead ? soon : []));
      if (program) programs.set(build.program.name, program);
      return program && call("judge_built", number, program.built);
    }
    const { run, printed } = (job && programs.get(job.program)) ?? {};
    if (!job || !run) throw new RangeError(job?.program);
    const result = await unlessStopped(signal, run(job));
    if (!result && job.is_watched && printed) {
      const { output, stderr } = await printed();
      await call("judge_stopped", number, output, stderr);
    }
    return result && call("judge_ran", number, result);
  }

  /** The others are only left in the cache. All are awaited, so that none slows a timed run.
   * @param {Build} build @param {Build[]} others */
  async function load(build, others) {
    const context = { signal: done.signal, onProgress };
    const all = [build, ...others].map((each) => builds.load(number, each, context));
    return (await Promise.all(all))[0];
  }

  let turn = turns.ask(false);
  let isFinished = false;
  try {
    await unlessStopped(signal, turn.begun);
    let step = signal.aborted ? undefined : await unlessStopped(signal, start());
    if (signal.aborted) return null;
    while (step && !signal.aborted) {
      if (!(turn.isAlone && step.isAlone)) {
        turn.end();
        turn = turns.ask(step.isAlone);
        await unlessStopped(signal, turn.begun);
        if (signal.aborted) break;
      }
      onProgress(step);
      step = await carryOut(step);
    }
    isFinished = !signal.aborted;
    return await call("judge_report", number);
  } finally {
    done.abort();
    if (isFinished) builds.rest(number);
    else builds.closeSandboxes(number); // any of them may still be running
    call("judge_leave", number).catch(() => {}); // a Python that has died holds no lane
    turn.end();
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
