// The user's own problem as one Blob: a line of JSON that lists its files and settings, and then
// the files' bytes. docs/interface.md gives the format. No file is read to pack or to unpack it.

import { _, explained } from "../messages.js";
import { fingerprint } from "./text.js";

/** @import { Own } from "../bridge.js" */

/** A file, with its path within what was dropped or chosen. @typedef {[path: string, file: File]} Brought */

const VERSION = 2;
const LINE_FEED = 10;
const CHUNK_BYTES = 2 ** 20;

/** The problem that a folder, a zip or some loose files make. @param {Brought[]} all @returns {Own} */
export function problemOf(all) {
  const [[first]] = all;
  const brought = all.filter(([path]) => !path.endsWith("/"));
  const isZip = brought.length === 1 && /^[^/]+\.zip$/i.test(first);
  const folder = first.slice(0, first.indexOf("/") + 1);
  const prefix = brought.every(([path]) => path.startsWith(folder)) ? folder : "";
  const marks = brought.map(([path, { size, lastModified }]) => [path, size, lastModified]);
  return {
    id: `problem.${fingerprint(JSON.stringify(marks))}`,
    name: isZip ? first : prefix.slice(0, -1) || "tests",
    settings: {},
    files: brought.map(([path, { size }]) => ({ path: path.slice(prefix.length), size, isZip })),
    data: new Blob(brought.map(([, file]) => file)),
  };
}

/** As Python takes them. @param {Brought[]} files
 * @returns {[paths: string[], sizes: number[], data: Blob]} */
export const listed = (files) => [
  files.map(([path]) => path),
  files.map(([, file]) => file.size),
  new Blob(files.map(([, file]) => file)),
];

/** @param {Own} problem */
export const pack = ({ data, ...header }) =>
  new Blob([JSON.stringify({ version: VERSION, ...header }), "\n", data]);

/** Rejects if it cannot be opened. @param {Blob} packed @returns {Promise<Own>} */
export async function unpack(packed) {
  const end = await firstLineEnd(packed);
  const { version, id, name, settings, files } = JSON.parse(await packed.slice(0, end).text());
  if (version > VERSION) throw explained(_("It was stored by a newer Gridwalk."));
  return { id, name, settings, files, data: packed.slice(end + 1) };
}

/** @param {Blob} blob */
async function firstLineEnd(blob) {
  for (let start = 0; start < blob.size; start += CHUNK_BYTES) {
    const chunk = new Uint8Array(await blob.slice(start, start + CHUNK_BYTES).arrayBuffer());
    if (chunk.includes(LINE_FEED)) return start + chunk.indexOf(LINE_FEED);
  }
  return blob.size;
}
