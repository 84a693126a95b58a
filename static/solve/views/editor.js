// The editor of the input: a view of the document, which has no history of its own.

import { defaultKeymap } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  ViewPlugin,
} from "@codemirror/view";
import { OWN } from "../../manifest.js";
import { _, say } from "../../messages.js";
import { onChange } from "../../model.js";
import { between, difference } from "../../storage/text.js";
import { byId, create, writeAttribute } from "../../ui/dom.js";
import {
  change,
  doc,
  editedOrigin,
  lastChange,
  load,
  newDocument,
  withPaste,
} from "../document.js";

/** @import { Words } from "../../messages.js" */
/** @import { Extension, Transaction } from "@codemirror/state" */
/** @import { Note } from "../../bridge.js" */

/** @type {EditorView} */
export let editor;

/** The document that the editor shows. */
let shown = lastChange.after;

/** What every editor on the page has. @param {Words} label @returns {Extension} */
export function commonExtensions(label) {
  return [
    lineNumbers(),
    highlightSpecialChars({ render: specialCharacter }),
    EditorState.phrases.of({
      // untranslated: the key by which CodeMirror asks
      get "Selection deleted"() {
        return say(_("Selection deleted"));
      },
    }),
    keymap.of(defaultKeymap),
    EditorView.contentAttributes.of({ tabindex: "0" }),
    ViewPlugin.define(({ contentDOM }) => {
      writeAttribute(contentDOM, "aria-label", label);
      return {};
    }),
  ];
}

/** @param {number} code @param {string | null} _english @param {string} symbol */
function specialCharacter(code, _english, symbol) {
  const mark = create("span", { className: "cm-specialChar" }, symbol);
  const words = _("Control character U+{code}", {
    code: code.toString(16).toUpperCase().padStart(4, "0"),
  });
  for (const name of ["title", "aria-label"]) writeAttribute(mark, name, words);
  return mark;
}

/** The hint that an empty editor shows. @param {import("../../messages.js").Message} words */
export const placeholderOf = (words) => placeholder(() => create("span", {}, words));

export function mountEditor() {
  shown = lastChange.after;
  editor = new EditorView({
    doc: shown.text,
    parent: byId("editor"),
    extensions: [
      commonExtensions(_("Input")),
      placeholderOf(_("Paste your input here.")),
      // A dropped file is decoded by Python, not by the editor.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ],
    dispatchTransactions,
  });
  onChange(() => [doc.text, doc.textId], showDocument);
}

/**
 * What the user did in an editor. `isNew` means that a different text has taken the old one's place.
 * @param {Transaction} transaction
 */
export function editOf(transaction) {
  let [inserted, removed] = ["", ""];
  transaction.changes.iterChanges((from, to, _from, _to, text) => {
    removed += transaction.startState.sliceDoc(from, to);
    inserted += text.toString();
  });
  // A phone's keyboard pastes by typing everything at once.
  const isPaste =
    ["input.paste", "input.drop"].some((event) => transaction.isUserEvent(event)) ||
    (transaction.isUserEvent("input.type") && /\S\s*\n\s*\S/.test(inserted));
  const before = transaction.startState.doc.toString().trim().length;
  const isNew = removed.trim().length >= (isPaste ? before / 2 : before);
  return { action: /** @type {"paste" | "type"} */ (isPaste ? "paste" : "type"), isNew };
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
    if (selection) scrollEditorTo(end);
  }
}

/** Bring a place into view within an editor, and leave the page still. @param {number} position */
export function scrollEditorTo(position, view = editor) {
  const [pane, line] = [view.scrollDOM, view.lineBlockAt(position)];
  const left = (position - line.from) * view.defaultCharacterWidth;
  if (line.top < pane.scrollTop || line.bottom > pane.scrollTop + pane.clientHeight - 8) {
    pane.scrollTop = line.top - pane.clientHeight / 2;
  }
  if (left < pane.scrollLeft || left > pane.scrollLeft + pane.clientWidth - 80) {
    pane.scrollLeft = left - pane.clientWidth / 2;
  }
}

/** @param {Note[]} messages @param {boolean} isError */
export function markMessages(messages, isError) {
  /** @type {import("@codemirror/lint").Diagnostic[]} */
  const marks = messages.map(({ span: [from, to], text, isDoubt }) => ({
    from,
    to,
    severity: isError ? "error" : isDoubt ? "warning" : "info",
    message: say(text),
    renderMessage: () => create("span", {}, text),
  }));
  editor.dispatch(setDiagnostics(editor.state, marks));
}

/** @param {Note["span"]} span */
export function goTo([anchor, head]) {
  editor.dispatch({ selection: { anchor, head } });
  scrollEditorTo(anchor);
  editor.focus();
}
