// Saves what is typed or pasted as a sample, a reference or a generator into the own problem.

import { classesNeeding } from "../classroom/roster.js";
import { OWN } from "../manifest.js";
import { _, explained, reasonOf } from "../messages.js";
import { model } from "../model.js";
import { call } from "../python/client.js";
import { asItem, load, newDocument, realDocument } from "../solve/document.js";
import { latest } from "../storage/latest.js";
import { discard, keep } from "../storage/recent.js";
import { Timer } from "../storage/timer.js";
import { problem } from "./current.js";
import { adopt, ownProblem, ownSample } from "./own-problem.js";
import { withTexts } from "./pasted.js";
import { isInUse } from "./stored.js";

/** @typedef {"input" | "answer" | "reference" | "generator"} Part */

/** @type {Part[]} */
const PARTS = ["input", "answer", "reference", "generator"];
const PAUSE_MS = 600; // in the typing, before it is saved
/** @type {Record<string, string>} */
const SUFFIXES = { python: "py", javascript: "js", rust: "rs" }; // the other languages' are their names

/**
 * What is not in the problem yet. It may never be: a sample alone, for one, makes no problem.
 * @typedef {object} Edits
 * @property {string} id of the problem that was edited, or empty for a new one
 * @property {Partial<Record<Part, string>>} texts
 * @property {string} savedId of the problem that the latest edit made
 * @property {Promise<void>} saving
 * @property {import("../messages.js").Words | null} error why they make no problem
 */

/** @type {Edits} */
const initial = {
  id: "",
  texts: {},
  savedId: "",
  saving: Promise.resolve(),
  error: null,
};
const [edits, set] = model(initial);

export { edits };

const timer = new Timer();

/** From a stored draft, which may be damaged. @param {string} id @param {unknown} texts */
export function startEdits(id, texts) {
  const known = PARTS.map((part) => [part, Object(texts)[part]]);
  set({ id, texts: Object.fromEntries(known.filter(([, text]) => typeof text === "string")) });
}

/** @param {Part} part @param {string} text */
export function editPart(part, text) {
  if (part === "generator") latest.generator.admit();
  set({ texts: { ...edits.texts, [part]: text } });
  timer.start(PAUSE_MS, saveParts);
}

/** Another problem has taken the edited one's place, so the edits go to Recent. */
export function putEditsAway() {
  for (const [part, text] of Object.entries(edits.texts)) {
    const item = asItem({ ...newDocument(), text, readAs: OWN, isChosen: false });
    const isCode = part === "reference" || part === "generator";
    if (item) keep(isCode ? { ...item, kind: "code", fields: undefined } : item);
  }
  set({ id: ownProblem.given?.id ?? "", texts: {}, savedId: "", error: null });
}

/** Never rejects: if the problem is refused, `edits.error` says why. */
export function saveParts() {
  timer.stop();
  set({ saving: edits.saving.then(save).catch((error) => set({ error: reasonOf(error) })) });
  return edits.saving;
}

async function save() {
  const edited = /** @type {[Part, string][]} */ (Object.entries(edits.texts));
  const [before, earlierId] = [ownProblem.given, edits.savedId];
  if (!edited.length || edits.id !== (before?.id ?? "")) return;
  if (before && !ownProblem.understood) return; // it has come back with the tab, and is being read
  const own = withTexts(before, await textsByPath(edited));
  if (ownProblem.given?.id !== before?.id) return;
  const [first, second] = own.files.filter(({ path }) => !path.startsWith("generator."));
  if (!first || (!second && first.path.startsWith("sample."))) {
    throw explained(_("Add the sample with its answer, or a reference solution."));
  }
  set({ savedId: own.id });
  const isSaved = await adopt(own).catch((error) => {
    set({ savedId: earlierId });
    throw error;
  });
  if (!isSaved) return;
  if (earlierId) discardUnlessNeeded(earlierId).catch(() => {}); // it then stays in Recent
  const texts = { ...edits.texts };
  for (const [part, text] of edited) if (texts[part] === text) delete texts[part];
  set({ id: own.id, texts, error: null });
  const [{ origin, file, text }, sample] = [realDocument(), ownSample()];
  const isReplaceable = origin.kind === "sample" || !(file || text);
  if (problem.name === OWN && isReplaceable && text !== sample.text)
    load(sample, latest.input.time);
}

/** Of a run of edits, Recent keeps the latest, and any that a class or a tab needs. @param {string} id */
async function discardUnlessNeeded(id) {
  if (!(await classesNeeding(id)).length && !(await isInUse(id))) discard(id);
}

/** A program's file is named by its language, so an edit may rename it.
 * @param {[Part, string][]} edited */
async function textsByPath(edited) {
  const { folder = "", files } = ownProblem.understood?.parts ?? {};
  /** @type {Record<string, string>} */
  const texts = {};
  for (const [part, text] of edited) {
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
