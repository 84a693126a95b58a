// Bundles static/ into classic scripts, which run from file:// and from blobs as modules do not.
// Usage: node bundle.mjs OUT_FOLDER

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const folder = process.argv[2];
const { metafile } = await build({
  entryPoints: {
    main: "static/main.js",
    style: "static/style.css",
    guard: "static/guard.js",
    launcher: "static/python/launcher.js",
    frame: "static/sandbox/frame.js",
    worker: "static/python/worker.js",
    "cpp-worker": "static/sandbox/languages/cpp/worker.js",
    "service-worker": "static/service-worker.js",
  },
  outdir: folder,
  bundle: true,
  format: "iife",
  // The least versions of docs/browsers.md. They also decide which prefixes the CSS gets.
  target: ["es2022", "chrome112", "firefox121", "safari16.4", "ios16.4"],
  minify: true,
  metafile: true,
  legalComments: "none", // they are gathered in licenses.txt
  external: ["node:*", "ws"], // Pyodide imports them only under Node.js
  define: { "import.meta.url": '"https://pyodide.invalid/"' },
  logLevel: "error",
});
writeFileSync(join(folder, "inputs.json"), JSON.stringify(Object.keys(metafile.inputs)));
