// What the build wrote into the page.

import { _ } from "./messages.js";

/** @import { Catalog } from "./bridge.js" */

/** @typedef {{url: string, size: number, sha256: string}} Download the hash is in base 64 */

/**
 * @typedef {object} Build
 * @property {string} sandbox the document of the judge's frame
 * @property {string} wheelName
 * @property {Record<string, {size: number, packed: boolean, url?: string}>} assets with no url in the single file
 * @property {string[]} late the assets that the first answer does without: the rest of the library, then wheels
 * @property {Download[]} [compiler] its worker's script, clang, and its archives; not in the single file
 * @property {string} [licenses] only in the single file
 */

/** @type {Catalog & Build} */
export const manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "");

export const isSingleFile = !manifest.assets.wasm.url;

/** Stands for the user's own problem, wherever the name of a built-in one may stand. */
export const OWN = "own";

/** A problem's name, to stand in a sentence. @param {string} problem */
export const labelOf = (problem) =>
  problem === OWN ? _("your own problem") : (manifest.problems[problem]?.statement.name ?? problem);

/** @param {string} problem */
export const isBuiltIn = (problem) => Object.hasOwn(manifest.problems, problem);

/** The problem whose sample this text is, if it is one. @param {string} text */
export const sampleName = (text) =>
  Object.keys(manifest.problems).find((name) => manifest.problems[name].sample === text);
