// A place to run the user's Python: a worker inside a frame that has no origin, and so none of the
// page's storage, and whose policy allows no request of any kind.

import { wrap } from "comlink";
import { create, reason } from "../dom.js";
import { manifest } from "../manifest.js";
import { launcher } from "../python/early.js";

/** @import { Remote } from "comlink" */
/** @import { Job, Run } from "../types.js" */

/** @typedef {Remote<{ready: () => void, call: (method: string, args: unknown[]) => unknown}>} Frame */

const GRACE_SECONDS = 1.5; // past the limit, for Python to stop the code by itself

export class Sandbox {
  /** @type {HTMLIFrameElement | undefined} */
  #element;
  /** @type {Promise<Frame> | undefined} */
  #frame;

  /** Start it, unless it is running. Rejects if it cannot start. */
  ready() {
    this.#frame ??= this.#start();
    return this.#frame;
  }

  /**
   * A run that cannot be stopped, or that wrecks Python, costs the sandbox; the next gets a new one.
   * @param {string} source @param {Job} job @returns {Promise<Run | {lost: string}>}
   */
  async run(source, job) {
    const frame = await this.ready();
    let timer = 0;
    const late = new Promise((_, reject) => {
      timer = window.setTimeout(reject, (job.seconds + GRACE_SECONDS) * 1000, "timeout");
    });
    try {
      const run = /** @type {Run} */ (await Promise.race([frame.call("run", [source, job]), late]));
      // Whatever comes out of the sandbox is only ever text.
      const { verdict, cause, output, stderr } = run;
      return { verdict: `${verdict}`, cause: `${cause}`, output: `${output}`, stderr: `${stderr}` };
    } catch (error) {
      this.close();
      return { lost: reason(error) };
    } finally {
      clearTimeout(timer);
    }
  }

  close() {
    this.#element?.remove();
    this.#frame = undefined;
  }

  async #start() {
    const element = create("iframe", { hidden: true, title: "Sandbox", srcdoc: manifest.sandbox });
    element.setAttribute("sandbox", "allow-scripts");
    this.#element = element;
    await new Promise((resolve) => {
      element.onload = resolve;
      document.body.append(element);
    });
    const assets = Object.entries(launcher.assets ?? {});
    const files = Object.fromEntries(await Promise.all(assets.map(async ([k, v]) => [k, await v])));
    const { port1, port2 } = new MessageChannel();
    element.contentWindow?.postMessage({ files, wheelName: manifest.wheelName }, "*", [port2]);
    /** @type {Frame} */
    const frame = wrap(port1);
    await frame.ready();
    return frame;
  }
}
