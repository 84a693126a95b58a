// A place to run the user's code: workers inside a frame that has no origin, and so none of the
// page's storage, and whose policy allows no request of any kind.

import { wrap } from "comlink";
import { manifest } from "../manifest.js";
import { create } from "../ui/dom.js";

/** @import { Remote } from "comlink" */
/** @import { Job, RunReply } from "../bridge.js" */
/** @typedef {Remote<import("./frame.js").FrameApi>} Frame */

/** The frame lasts until the signal aborts. @param {AbortSignal} signal @returns {Promise<Frame>} */
export async function openSandbox(signal) {
  signal.throwIfAborted();
  const element = create("iframe", { hidden: true, srcdoc: manifest.sandbox });
  element.setAttribute("sandbox", "allow-scripts");
  signal.addEventListener("abort", () => element.remove());
  await new Promise((resolve) => {
    element.onload = resolve;
    document.body.append(element);
  });
  const { port1, port2 } = new MessageChannel();
  element.contentWindow?.postMessage(null, "*", [port2]);
  return wrap(port1);
}

/** The work's result, or undefined if it takes longer.
 * @template T @param {number} seconds @param {Promise<T>} work */
export function within(seconds, work) {
  let timer = 0;
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => {
    timer = window.setTimeout(resolve, seconds * 1000);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** What a watched run has printed so far. @param {Frame} frame */
export async function printedIn(frame) {
  const { output = "", stderr = "" } = (await within(1, frame.printed())) ?? {};
  return { output: String(output), stderr: String(stderr) };
}

/** @param {unknown} value */
const asBytes = (value) =>
  /** @type {Uint8Array<ArrayBuffer>} */ (value instanceof Uint8Array ? value : new Uint8Array());

/** The user's code could have forged the reply, so take only bytes, text, numbers and the files asked for.
 * @param {Partial<RunReply>} run @param {Job} job @returns {RunReply} */
export const asRun = ({ ending, output, files, stderr, seconds, memory, code, detail }, job) => ({
  ending: /** @type {RunReply["ending"]} */ (String(ending)),
  output: asBytes(output),
  files: Object.fromEntries(
    Object.entries(files ?? {})
      .filter(([path]) => Object.hasOwn(job.output_files, path))
      .map(([path, data]) => [path, asBytes(data)]),
  ),
  stderr: String(stderr ?? ""),
  seconds: Number(seconds) || 0,
  memory: Number(memory) || 0,
  code: Number(code) || 0,
  detail: String(detail ?? ""),
});
