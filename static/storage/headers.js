// The C and C++ headers that the user has brought, which every program may include.
// docs/interface.md gives the stored format.

import { model } from "../model.js";
import { recall, recallJson, remember } from "./remembered.js";

/** Texts by path. @typedef {Record<string, string>} Files */

const KEY = "gridwalk.headers.v1";

const [headers, set] = model({ files: read() });

export { headers };

addEventListener("storage", ({ key }) => key === KEY && set({ files: read() }));

/** The file or the outermost folder, by which a header is listed. @param {string} path */
export const topOf = (path) => path.replace(/\/.*/s, "/");

/** They replace any file or folder of the same name. False if they last only for this visit.
 * @param {Files} files */
export function addHeaders(files) {
  return write({ ...without(Object.keys(files).map(topOf)), ...files });
}

/** @param {string} top */
export const removeHeaders = (top) => write(without([top]));

/** @param {string[]} tops */
function without(tops) {
  const kept = Object.entries(headers.files).filter(([path]) => !tops.includes(topOf(path)));
  return Object.fromEntries(kept);
}

/** @param {Files} files */
function write(files) {
  set({ files });
  const stored = JSON.stringify({ files });
  remember("localStorage", KEY, stored);
  return recall("localStorage", KEY) === stored;
}

/** @returns {Files} */
function read() {
  const { files } = Object(recallJson("localStorage", KEY));
  return Object.fromEntries(Object.entries(files ?? {}).map(([path, text]) => [path, `${text}`]));
}
