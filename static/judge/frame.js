// Runs inside the sandboxed frame. It is handed the assets and a port, starts Python from them,
// and answers on the port. The user's code runs in that Python's worker.

import { expose } from "comlink";
import { startPython } from "../python/start.js";

/** @import { Assets } from "../python/start.js" */

addEventListener(
  "message",
  ({ data: { files, wheelName }, ports: [port] }) => {
    const promised = Object.entries(files).map(([name, bytes]) => [name, Promise.resolve(bytes)]);
    const assets = /** @type {Assets} */ (Object.fromEntries(promised));
    const python = startPython(assets, wheelName, "sandbox");
    expose({ ready: () => python.ready, call: python.call }, port);
  },
  { once: true },
);
