// The compiler, in a sandbox of its own that lasts from one program to the next.

import { manifest } from "../../../manifest.js";
import { _, explained, reasonOf } from "../../../messages.js";
import { openSandbox, within } from "../../sandbox.js";
import { download } from "./download.js";

/** @import { Attempt } from "../../../bridge.js" */
/** @import { Message } from "../../../messages.js" */
/** @import { Context } from "../../programs.js" */
/** @import { Frame } from "../../sandbox.js" */

const IDLE_MINUTES = 5;
const LOAD_SECONDS = 120;
const COMPILE_SECONDS = 60;
const STOP_SECONDS = 5;

/** @typedef {{frame: Frame, script: Uint8Array<ArrayBuffer>, life: AbortController}} Compiler */

/** @type {Promise<Compiler> | undefined} */
let compiler;
let idle = 0;
let tasks = 0;
/** @type {Promise<unknown>} */
let lastLoad = Promise.resolve();

/** Builds take turns, so that only the first downloads it. @param {Context} context */
export function loadCompiler(context) {
  const loading = lastLoad.then(() => load(context));
  lastLoad = loading.catch(() => {}).then(() => {});
  return loading;
}

/** @param {Context} context */
async function load(context) {
  context.signal.throwIfAborted();
  clearTimeout(idle);
  context.signal.addEventListener("abort", releaseWhenIdle);
  if (!compiler) {
    const [script, ...files] = await download(manifest.compiler ?? [], context);
    context.signal.throwIfAborted();
    context.onProgress({ progress: _("Starting the compiler"), share: 0 });
    compiler ??= start(script, files);
  }
  return compiler;
}

/** @param {Uint8Array<ArrayBuffer>} script @param {Uint8Array<ArrayBuffer>[]} files */
async function start(script, files) {
  const life = new AbortController();
  try {
    const frame = await openSandbox(life.signal);
    const loading = frame.loadModule(script, files, true).then(() => true);
    if (!(await within(LOAD_SECONDS, loading))) throw explained(_("it took too long"));
    return { frame, script, life };
  } catch (error) {
    life.abort();
    compiler = undefined;
    const why = reasonOf(error);
    throw explained(_("the compiler did not start ({why}); press Run to try again", { why }));
  }
}

function releaseWhenIdle() {
  clearTimeout(idle);
  idle = window.setTimeout(release, IDLE_MINUTES * 60_000);
}

function release() {
  compiler?.then(({ life }) => life.abort()).catch(() => {});
  compiler = undefined;
}

/**
 * @param {Compiler} loaded @param {Attempt} attempt @param {number} stack @param {AbortSignal} signal
 * @returns {Promise<{log: string, program?: Uint8Array} | {unsupported_reason: Message}>}
 */
export async function compile({ frame }, attempt, stack, signal) {
  signal.throwIfAborted();
  const task = ++tasks;
  const stop = () => frame.stopTask(task).then(() => true);
  signal.addEventListener("abort", stop);
  try {
    const result = await within(COMPILE_SECONDS, frame.compile(task, attempt, stack));
    signal.throwIfAborted();
    if (result) return result;
    if (!(await within(STOP_SECONDS, stop()))) release(); // the frame itself has died
    const seconds = COMPILE_SECONDS;
    return { unsupported_reason: _("it was still compiling after {seconds} s", { seconds }) };
  } catch {
    signal.throwIfAborted();
    return { unsupported_reason: _("the browser's compiler ran out of memory or stack on it") };
  } finally {
    signal.removeEventListener("abort", stop);
  }
}
