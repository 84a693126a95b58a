// Runs inside the sandboxed frame. It is handed a port, and starts the workers in which the user's
// code runs from the bytes that come through it.

import { expose } from "comlink";
import { startPython } from "../python/start.js";
import { supervisor } from "./languages/cpp/supervisor.js";
import { forgetPrinted, hearPrinted, printed } from "./printed.js";

/** @import { Assets, Interpreter } from "../python/start.js" */

/** @type {Interpreter | undefined} */
let python;

const api = {
  ...supervisor,

  /** Replaces any that is running. @param {Record<string, Uint8Array<ArrayBuffer>>} files */
  startPython(files) {
    python?.stop(new Error());
    const promised = Object.entries(files).map(([name, bytes]) => [name, Promise.resolve(bytes)]);
    python = startPython(
      /** @type {Assets} */ (Object.fromEntries(promised)),
      undefined,
      hearPrinted,
    );
    return python.ready;
  },

  /** @param {string} method @param {unknown[]} args */
  callPython(method, args) {
    forgetPrinted();
    return python?.call(method, args);
  },

  printed: () => printed,
};

/** @typedef {typeof api} FrameApi */

addEventListener("message", ({ ports: [port] }) => expose(api, port), { once: true });
