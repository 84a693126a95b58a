// "Your output": its editor and its verdict, with the faulty line marked.

import { EditorView } from "@codemirror/view";
import { effect, untracked } from "@preact/signals-core";
import { _ } from "../../messages.js";
import { onChange } from "../../model.js";
import { addSettings } from "../../problem/own-problem.js";
import { byId } from "../../ui/dom.js";
import {
  commonExtensions,
  editable,
  scrollEditorTo,
  showMarks,
  showText,
} from "../../ui/editors.js";
import { changeYours, yours } from "../output.js";
import { showVerdict } from "./verdict.js";

/** @type {EditorView | undefined} */
let view;

/** Made on first use, so that the page starts sooner. */
function yoursEditor() {
  view ??= new EditorView({
    parent: byId("yours-editor"),
    extensions: [commonExtensions(_("Your output")), editable(changeYours)],
  });
  return view;
}

export function mountCheck() {
  effect(() => {
    byId("yours").hidden = !yours.isShown;
    const { text, isShown } = yours;
    if (isShown || view) untracked(() => showText(yoursEditor(), text));
  });
  onChange(
    () => yours.checked,
    () => {
      markFault();
      showVerdict(byId("check-verdict"), yours.checked?.report ?? null, { onAnswer: addSettings });
    },
  );
}

function markFault() {
  const editor = yoursEditor();
  const { line, report } = yours.checked ?? {};
  const { doc } = editor.state;
  const place = line ? doc.line(Math.min(line, doc.lines)) : null;
  const marks = place ? [{ ...place, words: report?.cause ?? "" }] : [];
  // Not at once: this can be called from within an update of the same editor.
  queueMicrotask(() => {
    if (editor.state.doc !== doc) return;
    showMarks(editor, marks);
    if (place) scrollEditorTo(place.from, editor);
  });
}
