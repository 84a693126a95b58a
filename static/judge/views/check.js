// "Your output": checked against the input as either changes, with the fault marked on the map.

import { EditorView } from "@codemirror/view";
import { OWN } from "../../manifest.js";
import { _, reasonOf } from "../../messages.js";
import { call } from "../../python/client.js";
import { showCase } from "../../solve/document.js";
import { render, state, update, watch } from "../../state.js";
import { latest } from "../../storage/latest.js";
import { byId } from "../../ui/dom.js";
import {
  commonExtensions,
  editable,
  scrollEditorTo,
  showMarks,
  showText,
} from "../../ui/editors.js";
import { checkOutput } from "../jury.js";
import { failedToJudge } from "../runs.js";
import { outputOf, showVerdict } from "./verdict.js";

/** @type {EditorView | undefined} */
let view;

/** Made on first use, so that the page starts sooner. */
function yoursEditor() {
  view ??= new EditorView({
    parent: byId("yours-editor"),
    extensions: [
      commonExtensions(_("Your output")),
      editable((yours) => {
        if (yours === state.yours) return;
        latest.output.admit();
        update({ yours });
      }),
    ],
  });
  return view;
}

export function mountCheck() {
  render(["tool", "compared"], () => {
    byId("yours").hidden = !isShown();
    if (isShown()) yoursEditor();
  });
  let checkedText = "";
  let pause = 0;
  watch(["yours", "result", "stale", "tool", "compared", "own"], () => {
    update({ checked: null });
    clearTimeout(pause);
    pause = window.setTimeout(async () => {
      const [solved, text] = [state.answer, state.yours];
      if (!solved || state.isPrebuilt || !isShown() || !text.trim()) return;
      // The start of an output would be found wrong for ending early.
      if (state.compared?.failing?.is_actual_cut && text === outputOf(state.compared)) return;
      if (solved.problem === OWN) return checkOwn();
      const checked = await call("check", text).catch((error) => ({
        report: failedToJudge(solved.problem, reasonOf(error)),
        case: undefined,
      }));
      if (state.answer !== solved || state.yours !== text || !isShown()) return;
      // Go to the failing case for a new output, but do not pull the map away from an edit.
      const index = text === checkedText ? state.doc.case : (checked.case ?? state.doc.case);
      checkedText = text;
      showCase(index);
      update({ checked: withHintedPath(checked) });
    }, 100);
  });
  watch(["yours"], () => showText(yoursEditor(), state.yours));
  watch(["checked"], () => {
    markFault();
    showVerdict(byId("check-verdict"), state.checked?.report ?? null);
  });
  // What a program printed for one input says nothing about another.
  watch(["text", "textId"], () => {
    const isProgramsOutput = state.yours === outputOf(state.compared);
    update({ compared: null, yours: isProgramsOutput ? "" : state.yours });
  });
}

/** It may take the problem's programs to run, so it is done only where its verdict is shown. */
async function checkOwn() {
  const { answer, yours, problem } = state;
  const isWanted = () =>
    state.tool === "check" &&
    state.answer === answer &&
    state.yours === yours &&
    state.problem === problem;
  const report = problem.own && (await checkOutput(problem.own, yours, isWanted));
  if (report && isWanted()) update({ checked: { report } });
}

const isShown = () => state.tool === "check" || (state.compared !== null && state.tool !== "");

/** Checking one output cannot find the judge's hint again. So keep drawing the hint's path while
 * the input and the output are still those that the judge reported.
 * @param {import("../../bridge.js").Checked} checked */
function withHintedPath(checked) {
  const { hint, failing } = state.compared ?? {};
  const isSame = failing?.input === state.doc.text && outputOf(state.compared) === state.yours;
  if (!isSame || !hint || !checked.marks) return checked;
  return { ...checked, marks: { ...checked.marks, hinted: hint.route } };
}

function markFault() {
  const yours = yoursEditor();
  const { line, report } = state.checked ?? {};
  const { doc } = yours.state;
  const place = line ? doc.line(Math.min(line, doc.lines)) : null;
  const marks = place ? [{ ...place, words: report?.cause ?? "" }] : [];
  // Not at once: this can be called from within an update of the same editor.
  queueMicrotask(() => {
    if (yours.state.doc !== doc) return;
    showMarks(yours, marks);
    if (place) scrollEditorTo(place.from, yours);
  });
}
