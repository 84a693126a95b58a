// The editor of the solution: a view of the code, marked on the lines that its report blames.

import { lintGutter } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import { effect } from "@preact/signals-core";
import { manifest } from "../../manifest.js";
import { _ } from "../../messages.js";
import { onChange } from "../../model.js";
import { showTab } from "../../problem/workspace.js";
import { codeExtensions, colourAs } from "../../ui/code-editor.js";
import { byId, write } from "../../ui/dom.js";
import {
  commonExtensions,
  editable,
  editOf,
  ignoreDroppedFiles,
  placeholderOf,
  scrollEditorTo,
  showMarks,
  showText,
} from "../../ui/editors.js";
import { runs } from "../runs.js";
import { changeCode, chooseDialect, detectLanguage, solution } from "../solution.js";

/** @import { Dialect } from "../solution.js" */

const PAUSE_MS = 200; // in the typing, before the language is detected again

/** @type {EditorView} */
let view;

export function mountCode() {
  view = new EditorView({
    doc: solution.code,
    parent: byId("code-editor"),
    extensions: [
      commonExtensions(_("Your solution")),
      placeholderOf(_("Paste or drop your code here. For a class, drop a folder or a zip.")),
      codeExtensions,
      lintGutter(),
      ignoreDroppedFiles,
      editable((code, transaction) => {
        if (code === solution.code) return;
        const { action, isNew } = editOf(transaction);
        changeCode(action, code, { isNew });
      }),
    ],
  });
  onChange(
    () => solution.code,
    () => showText(view, solution.code) && view.scrollDOM.scrollTo(0, 0),
  );
  // A touch screen shows how to leave the editor only once it turns out to have a Tab key.
  document.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") byId("code-keys").classList.add("needed");
  });
  onChange(() => runs.judged, markBlames);
  mountLanguageMenu();
}

/** @param {number} number */
export function goToLine(number) {
  const { from, text } = lineAt(number);
  showTab("solution");
  scrollEditorTo(from, view);
  view.dispatch({ selection: { anchor: from + text.length - text.trimStart().length } });
  view.focus();
}

/** @param {number} number */
const lineAt = (number) => view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines)));

/** The marks then follow the edits, until the next report. */
function markBlames() {
  const blames = runs.isFresh ? (runs.judged?.report.blames ?? []) : [];
  const marks = blames.map(({ line, words }) => {
    const { from, to, text } = lineAt(line);
    return { from: from + text.length - text.trimStart().length, to, words };
  });
  showMarks(view, marks);
  // Not at once: the verdict is about to take some of the editor's room.
  if (blames.length) requestAnimationFrame(() => scrollEditorTo(lineAt(blames[0].line).from, view));
}

function mountLanguageMenu() {
  const select = byId("dialect", "select");
  select.onchange = () => chooseDialect(/** @type {Dialect} */ (select.value));
  effect(() => {
    void solution.code;
    const pause = setTimeout(detectLanguage, PAUSE_MS);
    return () => clearTimeout(pause);
  });
  effect(() => {
    select.value = solution.dialect;
    const detected = solution.detected.language;
    const language = detected === "other" ? _("another language") : manifest.languages[detected];
    write(select.options[0], language ? _("auto: {language}", { language }) : _("auto"));
    colourAs(view, solution.language);
  });
}
