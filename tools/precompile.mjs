// Runs precompile.py in Pyodide, since only its own Python makes bytecode that it will load.
// Usage: node precompile.mjs library|wheel OUT_FOLDER STANDARD_LIBRARY WHEEL

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";

const [job, folder, library, wheel] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: library, env: { PYTHONHASHSEED: "0" } });
pyodide.FS.mkdirTree("/out");
pyodide.FS.writeFile("/library.zip", readFileSync(library));
pyodide.FS.writeFile(`/${basename(wheel)}`, readFileSync(wheel));
pyodide.FS.writeFile(
  "/sitecustomize.py",
  readFileSync(new URL("sitecustomize.py", import.meta.url)),
);
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
const name = pyodide.globals.get(job)("/library.zip", `/${basename(wheel)}`, "/out");
writeFileSync(join(folder, name), pyodide.FS.readFile(`/out/${name}`));
