// Makes a file of an entry of Recent. Python is needed only to make a zip.

import { LOOSE, storedRoster } from "../classroom/roster.js";
import { _, explained, language } from "../messages.js";
import { readProblem } from "../problem/stored.js";
import { call, python } from "../python/client.js";
import { contentOf } from "../storage/recent.js";
import { translationOf } from "./language.js";

/** @import { Code, Marked, Own } from "../bridge.js" */
/** @import { Entry } from "../storage/recent.js" */
/** @import { MarkedOn } from "../classroom/roster.js" */

/** @typedef {{name: string, content: BlobPart}} Download */

/** Rejects, in words for the user. @param {Entry} entry @returns {Promise<Download>} */
export async function fileOf(entry) {
  const { id, kind, fields, about } = entry;
  const content = await contentOf(entry);
  if (content === undefined) throw explained(_("it is no longer in Recent"));
  if (kind === "problem") return problemFile(await readProblem(id));
  if (kind === "class") {
    const { name, rows, problem } = await storedRoster(id);
    const zip = await classZip(rows, problem, { withCode: true });
    return { name: `${name === LOOSE ? problem.fileName : stemOf(name)}-marked.zip`, content: zip };
  }
  if (kind === "code") {
    const suffix = python.isReady ? await suffixOf(String(content)).catch(() => "txt") : "txt";
    return { name: `solution.${suffix}`, content };
  }
  const opened = fields && "name" in fields.origin && fields.origin.name;
  return { name: opened || `${about.problem || "input"}.in`, content };
}

/** The marks and the feedback.
 * @param {Marked[]} rows @param {MarkedOn} problem @param {{withCode: boolean}} options */
export function classZip(rows, { name, fileName }, { withCode }) {
  const sentences = translationOf(language) ?? undefined;
  return call("class_report", rows, name, fileName, language, sentences, withCode);
}

/** With its settings. @param {Own} own @param {Code} [code] @returns {Promise<Download>} */
export async function problemFile(own, code) {
  const isOneZip = own.files.length === 1 && own.files[0].isZip;
  const isWhole = isOneZip && !code && !Object.keys(own.settings).length;
  const content = isWhole ? own.data : await call("own_zip", own, code);
  if ("id" in content) throw explained(content);
  return { name: `${stemOf(own.name)}.zip`, content };
}

/** The ending for a program's file, without the dot. @param {string} code */
const suffixOf = async (code) => (await call("own_path", "solution", code, "")).split(".").pop();

/** @param {string} name */
const stemOf = (name) => name.replace(/\.zip$/i, "");
