// The document: the one value that says what is being solved. It changes only through `change`,
// which records each step for Undo, and each text of the user's in Recent.

import { batch } from "@preact/signals-core";
import { manifest, OWN } from "../manifest.js";
import { model } from "../model.js";
import { latest, now } from "../storage/latest.js";
import { between, difference } from "../storage/text.js";
import { Versions } from "../storage/versions.js";
import { History } from "./history.js";

/**
 * Where a text came from. Any edit makes it "typed", so every other kind is unedited.
 * An edited file keeps its name.
 * @typedef {{kind: "sample" | "generated"}
 *   | {kind: "failing", replacedUsersText?: boolean, encoding?: string}
 *   | {kind: "typed", name?: string}
 *   | {kind: "file", name: string, savedWith: string[]}
 *   | {kind: "link", fragment: string, isOpening?: boolean}} Origin
 */

/**
 * @typedef {object} Doc
 * @property {string} text with line feeds alone
 * @property {Blob | null} file in place of the text: not decoded yet, or too large for the editor
 * @property {string} readAs the problem to read it as; empty to detect that from the text
 * @property {boolean} isChosen is the menu fixed on `readAs`, so that the next input is read so too?
 * @property {number} case counted from 0
 * @property {Origin} origin
 * @property {string} textId stays the same through edits, and changes when another text is loaded
 * @property {Paste[]} pastes those that Python has yet to look at; till then the text gets no answer
 */

/**
 * Text that was inserted between `head` and `tail`. If it is a whole input, it is to replace them.
 * @typedef {object} Paste
 * @property {string} head
 * @property {string} text
 * @property {string} tail
 * @property {Doc} before
 * @property {import("../storage/recent.js").Item | null} itemBefore what Recent held of that
 */

/**
 * What changed the document. "choose" is the problem menu, "view" leaves the text as it is, "decode" turns
 * an opened file into text, and "history" is Undo or Redo. The last three add no step to Undo.
 * @typedef {"type" | "paste" | "paint" | "load" | "choose" | "view" | "decode" | "history"} Action
 */

export const EDITOR_BYTES = 5_000_000; // a larger file is solved without entering the editor

/** @type {Origin} */
export const TYPED = { kind: "typed" };

/** @type {Doc} */
const BLANK = {
  text: "",
  file: null,
  readAs: "",
  isChosen: false,
  case: 0,
  origin: TYPED,
  textId: "",
  pastes: [],
};

/** The document on screen, field by field. */
const [doc, setFields] = model(BLANK);

/**
 * @typedef {object} LastChange
 * @property {Doc} after the document on screen, as one value
 * @property {Action} action
 * @property {number | null} undoneAt the place in the text that Undo or Redo has changed
 * @property {Doc | null} hidden what the next change starts from, if that is not on screen
 */

/** @type {LastChange} */
const initial = {
  after: BLANK,
  action: "load",
  undoneAt: null,
  hidden: null,
};
const [lastChange, setChange] = model(initial);

export { doc, lastChange };

const history = new History();
const versions = new Versions();

/** @param {Doc} after @param {Partial<LastChange>} how */
function show(after, how = {}) {
  batch(() => {
    setChange({ after, ...how });
    setFields(after);
  });
}

/** The document, even while a link that is opening hides it. */
export const realDocument = () => lastChange.hidden ?? lastChange.after;

/** Did the user bring this text, so that it could not be made again? @param {Doc} doc */
export const isUsersText = (doc) => ["typed", "file", "link"].includes(doc.origin.kind);

/** The origin that the text has once it is edited. @returns {Origin} */
export function editedOrigin() {
  const { origin } = doc;
  if (origin.kind === "file") return { kind: "typed", name: origin.name };
  return origin.kind === "typed" ? origin : TYPED;
}

/** The fields of a new, empty document. Only the menu's choice passes from one to the next. */
export const newDocument = () => ({
  text: "",
  file: null,
  readAs: doc.isChosen ? doc.readAs : "",
  case: 0,
  origin: TYPED,
  textId: Math.random().toString(36).slice(2),
  pastes: [],
});

/**
 * False, with nothing changed, if the user has entered something since this was asked for.
 * @param {Action} action
 * @param {Partial<Doc>} patch
 * @param {object} [options]
 * @param {object} [options.stroke] changes that name the same stroke undo as one
 * @param {number} [options.asked] the time of the user's action, if the change had to wait
 */
export function change(action, patch, { stroke, asked = now() } = {}) {
  if (action !== "view" && action !== "decode" && !latest.input.admit(asked)) return false;
  const before = realDocument();
  const after = { ...before, ...patch };
  // An own problem cannot be detected, so it fixes the menu for as long as it is the current one.
  if (after.readAs === OWN) after.isChosen = true;
  else if (!after.readAs || (before.readAs === OWN && !patch.isChosen)) after.isChosen = false;
  if (action === "decode") history.amend(after);
  else if (action !== "view" && action !== "history") history.record(before, after, action, stroke);
  const isSameDocument = after.textId === before.textId;
  const isEdited = isSameDocument && after.text !== before.text;
  if (isEdited || !isSameDocument) versions.record(asItem(after), action, !isSameDocument);
  const undoneAt =
    action === "history" && isEdited ? difference(before.text, after.text).end : null;
  show(after, { action, undoneAt, hidden: null });
  return true;
}

/** Open on a document, with nothing to undo. @param {Partial<Doc>} fields */
export function start(fields) {
  show({ ...doc, ...newDocument(), ...fields });
  versions.adopt(asItem(doc));
}

/**
 * Replace the document. If the new one says how it is to be read, a fixed menu follows it.
 * @param {Partial<Doc>} fields @param {number} [asked] as for `change`, whose result this gives
 */
export function load(fields, asked) {
  return change("load", { ...newDocument(), ...fields }, { asked });
}

/** The document's undecided pastes, and one more. @param {Pick<Paste, "head" | "text" | "tail">} paste */
export const withPaste = (paste) => [
  ...doc.pastes,
  { ...paste, before: lastChange.after, itemBefore: versions.current },
];

/**
 * Take back the insertion of the pastes that are whole inputs, and load each instead. What has been
 * typed in the last one stays. If the text round it has been edited, the user has accepted the merger.
 * @param {Paste[]} wholeInputs
 */
export function settlePastes(wholeInputs) {
  const { text } = doc;
  const last = wholeInputs.at(-1);
  const edited = last ? between(last.head, text, last.tail) : null;
  if (edited === null) return void change("view", { pastes: [] });
  const [{ before, itemBefore }] = wholeInputs;
  history.forgetSince(before);
  versions.adopt(itemBefore);
  setChange({ hidden: before });
  for (const paste of wholeInputs) {
    load({ text: paste === last ? edited : paste.text }, latest.input.time);
  }
}

/**
 * Show an empty input until the next change. Undo and Recent know nothing of it.
 * @param {string} fragment of the link that is opening
 * @returns {() => void} brings the document back, if nothing has been loaded
 */
export function hideForLink(fragment) {
  const hidden = realDocument();
  /** @type {Origin} */
  const origin = { kind: "link", fragment, isOpening: true };
  show({ ...hidden, ...newDocument(), origin }, { action: "load", hidden });
  return () => doc.origin === origin && change("view", {});
}

/** Fix the problem menu, whatever the document says.
 * @param {string} problem empty to detect it from the input */
export function choose(problem) {
  change("choose", { readAs: problem, isChosen: true });
}

/** @param {number} index */
export function showCase(index) {
  if (index !== doc.case) change("view", { case: index });
}

export const canUndo = () => history.canUndo;
export const canRedo = () => history.canRedo;

export function undo() {
  if (history.canUndo) change("history", history.undo());
}

export function redo() {
  if (history.canRedo) change("history", history.redo());
}

/** Load the latest earlier document that passes a test, or else an empty one.
 * @param {(doc: Doc) => boolean} test */
export function goBack(test) {
  const { hidden } = lastChange;
  load({ ...(hidden && test(hidden) ? hidden : history.findLast(test)) });
}

/** Tell Recent the document's problem and size, once they are known. @param {import("../storage/recent.js").About} about */
export function describe(about) {
  if (!lastChange.hidden) versions.describe(about, storedFields(doc));
}

/** What Recent keeps of a document, if anything.
 * @param {Doc} doc @returns {import("../storage/recent.js").Item | null} */
export function asItem(doc) {
  const { text, file, readAs, textId } = doc;
  const canBeKept = file ? file.size <= manifest.maxBytes : text.trim();
  if (!isUsersText(doc) || !canBeKept) return null;
  const [content, about] = [file ?? text, { problem: readAs }];
  return { kind: "input", content, family: textId, about, fields: storedFields(doc) };
}

/** @param {Doc} doc */
const storedFields = ({ readAs, origin }) => ({ carried: readAs, origin });
