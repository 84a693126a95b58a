// Makes an own problem from texts that were pasted, or that came in a link.

import { fingerprint } from "../storage/text.js";

/** @import { Own } from "../bridge.js" */
/** @typedef {{path: string, data: Blob, isZip: boolean}} OwnFile */

/** Starts the id of a problem whose programs came in a link. */
export const LINKED = "problem.link.";

/** @param {Own} own @returns {OwnFile[]} */
export function filesIn({ files, data }) {
  let end = 0;
  return files.map(({ path, size, isZip }) => {
    end += size;
    return { path, data: data.slice(end - size, end), isZip };
  });
}

/** @param {Omit<Own, "files" | "data">} header @param {OwnFile[]} files @returns {Own} */
export const problemWith = (header, files) => ({
  ...header,
  files: files.map(({ path, data, isZip }) => ({ path, size: data.size, isZip })),
  data: new Blob(files.map(({ data }) => data)),
});

/**
 * A problem with some files written, and a new id, since Python keeps its task by that.
 * @param {Own | null} own null to start from nothing
 * @param {Record<string, string>} texts by path; a blank one removes the file
 */
export function withTexts(own, texts) {
  const kept = own ? filesIn(own).filter(({ path }) => !Object.hasOwn(texts, path)) : [];
  const written = Object.entries(texts)
    .filter(([, text]) => text.trim())
    .map(([path, text]) => ({ path, data: new Blob([text]), isZip: false }));
  const start = own?.id.startsWith(LINKED) ? LINKED : "problem.";
  const id = start + fingerprint(JSON.stringify([own?.id, texts]));
  const { name = "my-problem", settings = {} } = own ?? {};
  return problemWith({ id, name, settings }, [...kept, ...written]);
}
