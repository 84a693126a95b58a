// What the page's editors share.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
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
import { _, say } from "../messages.js";
import { create, writeAttribute } from "./dom.js";

/** @import { Extension, Transaction } from "@codemirror/state" */
/** @import { Words } from "../messages.js" */

const LONG_TEXT = 10_000; // characters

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

/** The hint that an empty editor shows. @param {Words} words */
export const placeholderOf = (words) => placeholder(() => create("span", {}, words));

/** For an editor whose dropped files are decoded by Python. */
export const ignoreDroppedFiles = EditorView.domEventHandlers({
  drop: (event) => Boolean(event.dataTransfer?.files.length),
});

/** For an editor that keeps its own Undo.
 * @param {(text: string, transaction: Transaction) => void} onEdit @returns {Extension} */
export const editable = (onEdit) => [
  history(),
  keymap.of(historyKeymap),
  EditorView.updateListener.of(({ transactions, state }) => {
    const transaction = transactions.findLast(({ docChanged }) => docChanged);
    if (transaction) onEdit(state.doc.toString(), transaction);
  }),
];

/** Whether the text had to be replaced. @param {EditorView} view @param {string} text */
export function showText(view, text) {
  const { doc } = view.state;
  if (doc.toString() === text) return false;
  const change = view.state.update({ changes: { from: 0, to: doc.length, insert: text } });
  // After a mere update, an editor that has been out of view would lay out every line.
  if (text.length > LONG_TEXT) view.setState(change.state);
  else view.dispatch(change);
  return true;
}

/** These replace the editor's earlier marks. @param {EditorView} view
 * @param {{from: number, to: number, words: Words, severity?: "error" | "warning" | "info"}[]} marks */
export function showMarks(view, marks) {
  const diagnostics = marks.map(({ from, to, words, severity = "error" }) => ({
    from,
    to,
    severity,
    message: say(words),
    renderMessage: () => create("span", {}, words),
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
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

/** Bring a place into view within an editor, and leave the page still.
 * @param {number} position @param {EditorView} view */
export function scrollEditorTo(position, view) {
  const [pane, line] = [view.scrollDOM, view.lineBlockAt(position)];
  const left = (position - line.from) * view.defaultCharacterWidth;
  if (line.top < pane.scrollTop || line.bottom > pane.scrollTop + pane.clientHeight - 8) {
    pane.scrollTop = line.top - pane.clientHeight / 2;
  }
  if (left < pane.scrollLeft || left > pane.scrollLeft + pane.clientWidth - 80) {
    pane.scrollLeft = left - pane.clientWidth / 2;
  }
}
