// Saves what is typed or pasted as a sample, a reference or a generator into the own problem.

import { classesNeeding } from "../classroom/roster.js";
import { OWN } from "../manifest.js";
import { _, explained, reasonOf } from "../messages.js";
import { call } from "../python/client.js";
import { load, realDocument } from "../solve/document.js";
import { state, update } from "../state.js";
import { sampleOf } from "../storage/draft.js";
import { latest } from "../storage/latest.js";
import { discard } from "../storage/recent.js";
import { Timer } from "../storage/timer.js";
import { putEditsAway } from "./edits.js";
import { adopt } from "./own-problem.js";
import { withTexts } from "./pasted.js";
import { isInUse } from "./stored.js";

/** @import { Part } from "./edits.js" */

const PAUSE_MS = 600; // in the typing, before it is saved
/** @type {Record<string, string>} */
const SUFFIXES = { python: "py", javascript: "js" }; // the other languages' are their names

const timer = new Timer();
let saving = Promise.resolve();

/** The id of the problem that the latest edit made. */
export let editedId = "";

/** @param {Part} part @param {string} text */
export function editPart(part, text) {
  if (part === "generator") latest.generator.admit();
  update({ edits: { ...state.edits, texts: { ...state.edits.texts, [part]: text } } });
  timer.start(PAUSE_MS, saveParts);
}

/** For when another problem has taken the edited one's place. */
export function forgetEdits() {
  putEditsAway();
  editedId = "";
  update({ partsError: null });
}

/** Never rejects: if the problem is refused, `state.partsError` says why. */
export function saveParts() {
  timer.stop();
  saving = saving.then(save).catch((error) => update({ partsError: reasonOf(error) }));
  return saving;
}

async function save() {
  const edits = /** @type {[Part, string][]} */ (Object.entries(state.edits.texts));
  const [before, earlierId] = [state.own, editedId];
  if (!edits.length || state.edits.id !== (before?.id ?? "")) return;
  if (before && !state.understood) return; // it has come back with the tab, and is being read
  const own = withTexts(before, await textsByPath(edits));
  if (state.own?.id !== before?.id) return;
  const [first, second] = own.files.filter(({ path }) => !path.startsWith("generator."));
  if (!first || (!second && first.path.startsWith("sample."))) {
    throw explained(_("Add the sample with its answer, or a reference solution."));
  }
  editedId = own.id;
  const isSaved = await adopt(own).catch((error) => {
    editedId = earlierId;
    throw error;
  });
  if (!isSaved) return;
  if (earlierId) discardUnlessNeeded(earlierId).catch(() => {}); // it then stays in Recent
  const texts = { ...state.edits.texts };
  for (const [part, text] of edits) if (texts[part] === text) delete texts[part];
  update({ edits: { id: own.id, texts }, partsError: null });
  const [doc, { problem }, sample] = [realDocument(), state, sampleOf(OWN)];
  const isReplaceable = doc.origin.kind === "sample" || !(doc.file || doc.text);
  if (problem.name === OWN && isReplaceable && doc.text !== sample.text)
    load(sample, latest.input.time);
}

/** Of a run of edits, Recent keeps the latest, and any that a class or a tab needs. @param {string} id */
async function discardUnlessNeeded(id) {
  if (!(await classesNeeding(id)).length && !(await isInUse(id))) discard(id);
}

/** A program's file is named by its language, so an edit may rename it.
 * @param {[Part, string][]} edits */
async function textsByPath(edits) {
  const { folder = "", files } = state.understood?.parts ?? {};
  /** @type {Record<string, string>} */
  const texts = {};
  for (const [part, text] of edits) {
    if (files?.[part]) texts[files[part].path] = "";
    texts[folder + (await fileName(part, text))] = text;
  }
  return texts;
}

/** @param {Part} part @param {string} text */
async function fileName(part, text) {
  if (part === "input") return "sample.in";
  if (part === "answer") return "sample.ans";
  return `${part}.${await suffixOf(text)}`;
}

/** The ending for a program's file, without the dot. @param {string} code */
export async function suffixOf(code) {
  const language = await call("language_of", code);
  return SUFFIXES[language] ?? language;
}
