// The baseline of start-up: stock Pyodide and micropip, in a module worker.

import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide({ indexURL: new URL(".", location.href).href });
await pyodide.loadPackage(new URL(location.search.slice(1), location.href).href);
pyodide.pyimport("micropip");
postMessage("ready");
