// Keeps a class and its marks in Recent, and brings them back. docs/interface.md gives the format.

import { _, explained } from "../messages.js";
import { storedProblem } from "../problem/stored.js";
import { contentOf, keep, list, undelete } from "../storage/recent.js";

/** @import { Found, Marked, OwnSettings } from "../bridge.js" */
/** @import { Brought } from "../storage/problem-file.js" */
/** @import { Listed } from "../storage/recent.js" */
/** @import { Words } from "../messages.js" */

/**
 * A class, as far as it has been judged.
 * @typedef {object} Roster
 * @property {string} id of its entry in Recent
 * @property {string} name of its folder or zip, or else LOOSE
 * @property {MarkedOn} problem
 * @property {Found["by"]} by how its students were told apart; version 1 does not say
 * @property {Brought[]} [files] what it was read from, which is not stored
 * @property {Marked[]} rows
 * @property {string[]} skipped the paths of the files that are in no row
 * @property {boolean} isRunning was it being judged when it was stored?
 */

/**
 * The problem that a class is judged against.
 * @typedef {object} MarkedOn
 * @property {string} name a built-in problem's, or the one that stands for the user's own
 * @property {Words} label for people
 * @property {string} fileName for files and commands
 * @property {{id: string, settings: OwnSettings}} [own] names its entry in Recent
 */

/** The name of a class whose files came in no one folder or zip, as a command would give it. */
export const LOOSE = ".";

/** A class's name, for people. @param {string} name */
export const classLabel = (name) => (name === LOOSE ? _("loose files") : name);

const VERSION = 4;
const SHOWN = "gridwalk.class.v1"; // the id of the class that this tab shows

/** @param {Roster} roster */
export function storeRoster({ files: _files, ...roster }) {
  const content = new Blob([JSON.stringify({ version: VERSION, ...roster }, withPlainArrays)]);
  const about = { problem: roster.name, solutions: roster.rows.length, markedOn: roster.problem };
  const item = { kind: /** @type {const} */ ("class"), content, family: roster.id, about };
  if (roster.rows.every(({ report }) => !report)) undelete(item);
  keep(item);
}

/** @param {string} _key @param {unknown} value */
const withPlainArrays = (_key, value) =>
  ArrayBuffer.isView(value) ? [.../** @type {Int32Array} */ (value)] : value;

/** Rejects, in words for the user, if it is gone. @param {string} id @returns {Promise<Roster>} */
export async function storedRoster(id) {
  const content = await contentOf({ id });
  if (!(content instanceof Blob)) throw explained(_("It is no longer in Recent."));
  const { version, ...roster } = JSON.parse(await content.text());
  if (version > VERSION) throw explained(_("It was stored by a newer Gridwalk."));
  // Up to version 2, a solution's `unsupported_reason` had another name.
  for (const row of version < 3 ? roster.rows : []) {
    const { obstacle, ...solution } = row.solution;
    row.solution = { ...solution, unsupported_reason: obstacle };
  }
  return roster;
}

/** By the class's id, so that a class is read only once. @type {Map<string, MarkedOn | undefined>} */
const problemsRead = new Map();

/** Recent, with each class's problem. The entry of a class of version 1 does not name it.
 * @returns {Promise<Listed[]>} */
export async function listWithProblems() {
  const listed = await list();
  for (const entry of listed) {
    const { id, kind, about } = entry;
    if (kind !== "class" || about.markedOn) continue;
    if (!problemsRead.has(id)) {
      problemsRead.set(id, (await storedRoster(id).catch(() => null))?.problem);
    }
    entry.about = { ...about, markedOn: problemsRead.get(id) };
  }
  return listed;
}

/** The entries of the classes that were judged on a problem. @param {string} problemId */
export async function classesNeeding(problemId) {
  return (await listWithProblems()).filter(({ about }) => about.markedOn?.own?.id === problemId);
}

/** The own problem that a class was judged on, with the settings of that time. Rejects, in words for
 * the user, if it is gone. @param {NonNullable<MarkedOn["own"]>} own @param {Words} name */
export async function problemOfClass({ id, settings }, name) {
  if (await contentOf({ id })) return { ...(await storedProblem(id)), settings };
  throw explained(
    _(
      "This class needs the problem {name}, which is no longer in Recent. Its marks are safe. To judge it again, drop that problem's files on the page, then press “Judge all as {name}”.",
      { name },
    ),
  );
}

/** The class that this tab showed before a reload, if any. A new tab opens on the main job. */
export function shownId() {
  try {
    return sessionStorage.getItem(SHOWN);
  } catch {
    return null;
  }
}

/** @param {string | undefined} id */
export function rememberShown(id) {
  try {
    if (id) sessionStorage.setItem(SHOWN, id);
    else sessionStorage.removeItem(SHOWN);
  } catch {
    // The class is still in Recent.
  }
}
