// What the page opens on. docs/interface.md gives the stored formats.
//
// Each tab keeps its own draft, so that a reload never shows another tab's text. A new tab
// opens the latest text that the user wrote or opened in any tab. Recent holds all the others.

import { codeItem, solution, startCode } from "../judge/solution.js";
import { isBuiltIn, OWN, sampleName } from "../manifest.js";
import { model, onChange } from "../model.js";
import { sampleOf } from "../problem/current.js";
import { ownProblem, restoreProblem } from "../problem/own-problem.js";
import { edits, startEdits } from "../problem/parts.js";
import {
  asItem,
  doc,
  isUsersText,
  lastChange,
  load,
  newDocument,
  start,
  TYPED,
} from "../solve/document.js";
import { LARGE_INPUT, rememberLargeInput, withContent } from "./large-input.js";
import { latest } from "./latest.js";
import { isLink } from "./link.js";
import { isDeleted, startRecent } from "./recent.js";
import { recallJson } from "./remembered.js";
import { storageErrorOf } from "./storage-error.js";
import { withLineFeeds } from "./text.js";
import { Timer } from "./timer.js";

/** @import { Doc, Origin } from "../solve/document.js" */
/** @typedef {Record<string, unknown>} Fields */

const DRAFT = "gridwalk.draft.v1"; // version 2 only adds fields, so it kept the key
const CODE = "gridwalk.code.v1"; // a key of its own, so it is saved even if the input is too large
const PROBLEM = "gridwalk.problem.v1"; // the own problem's id in Recent, and edits that it lacks
const SAVE_MS = 300;

/** @type {Map<string, {fields: Fields, isShared: boolean}>} */
const unsaved = new Map();
const saveTimer = new Timer();

/**
 * @typedef {object} Drafts
 * @property {boolean} fitsInTab did the latest draft fit in this tab's own storage?
 * @property {Doc | null} placeholder the empty document that stands for a large input until it is back
 * @property {Promise<void>} reopening rejects, in words for the user, if that cannot be shown again
 * @property {import("./storage-error.js").StorageError | null} error
 */

/** @type {Drafts} */
const initial = {
  fitsInTab: true,
  placeholder: null,
  reopening: Promise.resolve(),
  error: null,
};
const [drafts, set] = model(initial);

export { drafts };

const codeDraft = () => ({ code: solution.code, encoding: solution.encoding });

/** Open the drafts, or else a sample, and keep them from now on. @param {string} problem */
export function openDrafts(problem) {
  const [own, shared] = [stored("sessionStorage", DRAFT), stored("localStorage", DRAFT)];
  const docs = [own, shared].map(asDraft);
  // A shared draft with no version was written by an older release, after this tab opened.
  // It is preferred to this tab's own draft, if that is only a sample.
  const isOutdated = docs[0]?.origin.kind === "sample" && docs[1] && !shared.version;
  const draft = (isOutdated ? null : docs[0]) ?? (docs[1]?.text.trim() ? docs[1] : null);
  start(sampleOf(problem)); // even under a draft, so that the tools have a problem from the start
  if (draft) start(draft);
  const codes = [stored("sessionStorage", CODE), stored("localStorage", CODE)].filter(
    ({ code }) => typeof code === "string",
  );
  const { code = "", encoding } = codes[0] ?? {};
  startCode(String(code), typeof encoding === "string" ? encoding : undefined);
  const items = [
    ...docs.map((doc) => doc && asItem(doc)),
    ...codes.map((c) => codeItem(String(c.code))),
  ];
  startRecent(items.filter((item) => item !== null));
  openProblem();

  saveDocument(false);
  set({ reopening: reopenLargeInput() });
  if (solution.code) save(CODE, codeDraft(), false);
  onChange(
    () => lastChange.after,
    () => {
      const item = asItem(doc);
      const isUsers = isUsersText(doc) || doc.readAs === OWN;
      saveDocument(isUsers && !(item && isDeleted(item)));
    },
  );
  onChange(
    () => solution.code,
    () => save(CODE, codeDraft(), true),
  );
  addEventListener("pagehide", saveDrafts);
  document.addEventListener("visibilitychange", saveDrafts);
}

/** The draft is then of the input before it, so it is not shown, but Undo leads back to it. */
async function reopenLargeInput() {
  const fields = stored("sessionStorage", LARGE_INPUT);
  const [large, before] = [asDraft(fields), lastChange.after];
  if (!large || isLink(location.hash.slice(1))) return;
  start({ readAs: large.readAs, isChosen: large.isChosen });
  set({ placeholder: lastChange.after });
  const whole = await withContent(large, fields.key);
  if (lastChange.after !== drafts.placeholder) return; // the user has entered something since
  start(before);
  load(whole, latest.input.time);
}

/** A problem that was edited after this tab left it may be gone, so the shared one stands in. */
function openProblem() {
  const both = [stored("sessionStorage", PROBLEM), stored("localStorage", PROBLEM)];
  const [first, shared] = both.filter(({ id }) => typeof id === "string");
  if (first) {
    startEdits(String(first.id), first.edits);
    if (first.id) restoreProblem(String(first.id), String(shared?.id ?? ""));
    save(PROBLEM, first, false);
  }
  // One that has only come back with this tab is not yet understood, and is not for new tabs.
  onChange(
    () => ownProblem.given,
    () => ownProblem.given && ownProblem.understood && saveProblem(ownProblem.given.id),
  );
  onChange(
    () => edits.texts,
    () => saveProblem(edits.id),
  );
}

/** @param {string} id */
function saveProblem(id) {
  save(PROBLEM, { version: 2, id, edits: id === edits.id ? edits.texts : {} }, true);
}

/** The fields of a link, which a draft has too. */
export const inputFields = () => ({
  text: doc.text,
  problem: doc.readAs,
  case: doc.case + 1,
});

/** Read those fields, with a default for any that is missing or damaged. @param {Fields} fields */
export const asInput = ({ text, problem, case: number }) => ({
  text: withLineFeeds(typeof text === "string" ? text : ""),
  readAs: asProblem(problem),
  case: Number.isInteger(number) && Number(number) > 0 ? Number(number) - 1 : 0,
});

/** A text that the user deleted from Recent must not open in the next tab. */
export function forgetDeletedDrafts() {
  saveDrafts();
  const [doc, { code }] = [asDraft(stored("localStorage", DRAFT)), stored("localStorage", CODE)];
  const items = { [DRAFT]: doc && asItem(doc), [CODE]: codeItem(String(code ?? "")) };
  for (const [key, item] of Object.entries(items)) {
    if (item && isDeleted(item)) localStorage.removeItem(key);
  }
}

/** Write what is unsaved. A failure goes into `drafts.error`. */
export function saveDrafts() {
  saveTimer.stop();
  let draftError = null;
  for (const [key, { fields, isShared }] of unsaved) {
    const value = JSON.stringify(fields);
    if (key === DRAFT) set({ fitsInTab: true });
    try {
      sessionStorage.removeItem(key); // an old copy must not hide the new draft
      sessionStorage.setItem(key, value);
    } catch {
      if (key === DRAFT) set({ fitsInTab: false });
    }
    try {
      if (isShared) localStorage.setItem(key, value);
      unsaved.delete(key);
    } catch (error) {
      draftError = storageErrorOf(error);
    }
  }
  if (lastChange.after !== drafts.placeholder) {
    const isLarge = doc.origin.kind !== "link" && (doc.file || !drafts.fitsInTab);
    rememberLargeInput(isLarge ? { doc, fields: draftFields() } : null);
  }
  set({ error: draftError });
}

/** So that a failure is told again. */
export function saveDraftsAgain() {
  set({ error: null });
  saveDrafts();
}

/** @param {boolean} isShared should new tabs open on it too? */
function saveDocument(isShared) {
  const { file, origin } = doc;
  // A link reopens from the address bar, over the draft. A file reopens from Recent.
  if (file || origin.kind === "link") return saveTimer.start(SAVE_MS, saveDrafts);
  if (lastChange.action === "paste" && doc.pastes.length) return; // it may be two inputs, merged
  if (!isShared && unsaved.get(DRAFT)?.isShared) saveDrafts();
  save(DRAFT, draftFields(), isShared);
}

function draftFields() {
  const { origin, readAs, isChosen } = doc;
  const [carried, chosen] = isChosen ? ["", readAs] : [readAs, ""];
  return { ...inputFields(), version: 2, carried, chosen, origin };
}

/** @param {string} key @param {Fields} fields @param {boolean} isShared */
function save(key, fields, isShared) {
  unsaved.set(key, { fields, isShared });
  saveTimer.start(SAVE_MS, saveDrafts);
}

/** @param {import("./remembered.js").Place} place @param {string} key @returns {Fields} */
const stored = (place, key) => Object(recallJson(place, key));

/** @param {Fields} fields @returns {Doc | null} */
function asDraft(fields) {
  if (typeof fields.text !== "string") return null;
  const doc = { ...newDocument(), ...asInput(fields) };
  if (fields.version) {
    const [carried, chosen] = [fields.carried, fields.chosen].map((name) =>
      name === OWN ? OWN : asProblem(name),
    );
    const origin = asOrigin(fields.origin);
    return { ...doc, readAs: carried || chosen, isChosen: Boolean(chosen), origin };
  }
  // Version 1 stored the menu, and could not tell a sample from the user's text.
  const origin = sampleName(doc.text) ? asOrigin({ kind: "sample" }) : TYPED;
  return { ...doc, isChosen: Boolean(doc.readAs), origin };
}

/** @param {unknown} name */
const asProblem = (name) => (typeof name === "string" && isBuiltIn(name) ? name : "");

/** @param {unknown} origin @returns {Origin} */
function asOrigin(origin) {
  const { kind, name, savedWith } = Object(origin);
  if (kind === "file" && Array.isArray(savedWith)) {
    return { kind, name: String(name), savedWith: savedWith.map(String) };
  }
  if (kind === "typed" && typeof name === "string") return { kind, name };
  return ["sample", "generated", "failing"].includes(kind) ? { kind } : TYPED;
}
