// Keeps the user's own problem in Recent, and brings it back from there.

import { _, explained } from "../messages.js";
import { pack, unpack } from "../storage/problem-file.js";
import { contentOf, flush, keep, recent, undelete } from "../storage/recent.js";

/** @import { Own } from "../bridge.js" */

/**
 * Put a problem in Recent, and give the stored copy, which does not change with the files on disk.
 * If storage fails, Recent says so, and the problem is given back as it is.
 * @param {Own} own @param {string} title @param {number} tests how many it has
 */
export async function storeProblem(own, title, tests) {
  const { id } = own;
  /** @type {import("../storage/recent.js").Item} */
  const item = {
    kind: "problem",
    content: pack(own),
    family: id,
    about: { problem: title, tests },
  };
  undelete(item);
  keep(item);
  await flush();
  const stored = recent.error ? null : await readProblem(id).catch(() => null);
  return stored ?? own;
}

/** Bring a problem back. Rejects, in words for the user, if it is gone. @param {string} id */
export function storedProblem(id) {
  // The lock lasts as long as this tab, and tells the others that the problem is in use.
  navigator.locks?.request(id, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  return readProblem(id);
}

/** Has a tab that is still open brought this problem back? @param {string} id */
export async function isInUse(id) {
  const locks = await navigator.locks?.query();
  return Boolean(locks?.held?.some(({ name }) => name === id));
}

/** Rejects as `storedProblem` does. @param {string} id */
export async function readProblem(id) {
  const content = await contentOf({ id });
  if (!(content instanceof Blob)) throw explained(_("It is no longer in Recent."));
  return unpack(content);
}
