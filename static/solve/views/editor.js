// The editor of the input: a view of the document, which has no history of its own.

import { EditorView } from "@codemirror/view";
import { OWN } from "../../manifest.js";
import { _ } from "../../messages.js";
import { onChange } from "../../model.js";
import { between, difference } from "../../storage/text.js";
import { byId } from "../../ui/dom.js";
import {
  commonExtensions,
  editOf,
  ignoreDroppedFiles,
  placeholderOf,
  scrollEditorTo,
  showMarks,
} from "../../ui/editors.js";
import {
  change,
  doc,
  editedOrigin,
  lastChange,
  load,
  newDocument,
  withPaste,
} from "../document.js";

/** @import { Transaction } from "@codemirror/state" */
/** @import { Note } from "../../bridge.js" */

/** @type {EditorView} */
export let editor;

/** The document that the editor shows. */
let shown = lastChange.after;

export function mountEditor() {
  shown = lastChange.after;
  editor = new EditorView({
    doc: shown.text,
    parent: byId("editor"),
    extensions: [
      commonExtensions(_("Input")),
      placeholderOf(_("Paste your input here.")),
      ignoreDroppedFiles,
    ],
    dispatchTransactions,
  });
  onChange(() => [doc.text, doc.textId], showDocument);
}

/** @param {readonly Transaction[]} transactions */
function dispatchTransactions(transactions) {
  const transaction = transactions.findLast(({ docChanged }) => docChanged);
  if (!transaction) return editor.update(transactions);
  const { action, isNew } = editOf(transaction);
  const paste = action === "paste" ? pasteOf(transaction) : null;
  // A lone value over a selection is meant for that place.
  const isValue = !transaction.startState.selection.main.empty && !/\s/.test(paste?.text ?? "");
  if (paste && !isValue && doc.origin.kind === "sample") return load({ text: paste.text });
  editor.update(transactions);
  const patch = {
    ...(isNew ? newDocument() : { origin: editedOrigin() }),
    ...(paste && doc.readAs !== OWN && { pastes: withPaste(paste) }),
    text: editor.state.doc.toString(),
  };
  shown = { ...doc, ...patch };
  change(action, patch);
}

/** What was pasted, and the old text round it. Null if either is blank.
 * @param {Transaction} transaction */
function pasteOf(transaction) {
  const { startState } = transaction;
  let { from, to } = startState.selection.main;
  // Of what is typed over a selection, the editor reports only the part that differs.
  if (!transaction.isUserEvent("input.type")) {
    transaction.changes.iterChangedRanges((start, end) => {
      [from, to] = [start, end];
    });
  }
  const [head, tail] = [startState.sliceDoc(0, from), startState.sliceDoc(to)];
  const text = between(head, transaction.newDoc.toString(), tail);
  return text?.trim() && (head + tail).trim() ? { head, text, tail } : null;
}

/** Show a change that came from elsewhere. This scrolls the editor, and never the page. */
function showDocument() {
  const [before, { text, textId }] = [shown, doc];
  shown = lastChange.after;
  if (textId !== before.textId) {
    const changes = { from: 0, to: editor.state.doc.length, insert: text };
    editor.update([editor.state.update({ changes, selection: { anchor: 0 } })]);
    editor.scrollDOM.scrollTo(0, 0);
  } else if (text !== before.text) {
    const { from, to, end } = difference(before.text, text);
    const selection = lastChange.undoneAt === null ? undefined : { anchor: end };
    const changes = { from, to, insert: text.slice(from, end) };
    editor.update([editor.state.update({ changes, selection })]);
    if (selection) scrollEditorTo(end, editor);
  }
}

/** @param {Note[]} messages @param {boolean} isError */
export function markMessages(messages, isError) {
  showMarks(
    editor,
    messages.map(({ span: [from, to], text, isDoubt }) => ({
      from,
      to,
      words: text,
      severity: isError ? "error" : isDoubt ? "warning" : "info",
    })),
  );
}

/** @param {Note["span"]} span */
export function goTo([anchor, head]) {
  editor.dispatch({ selection: { anchor, head } });
  scrollEditorTo(anchor, editor);
  editor.focus();
}
