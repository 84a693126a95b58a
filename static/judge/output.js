// The user's own output, or their program's. It is checked against the input as either changes.

import { OWN } from "../manifest.js";
import { reasonOf } from "../messages.js";
import { model, onChange } from "../model.js";
import { problem } from "../problem/current.js";
import { ownProblem, showSummary } from "../problem/own-problem.js";
import { call } from "../python/client.js";
import { asItem, doc, EDITOR_BYTES, load, showCase } from "../solve/document.js";
import { solving } from "../solve/solver.js";
import { latest, now } from "../storage/latest.js";
import { withLineFeeds } from "../storage/text.js";
import { checkOutput } from "./jury.js";
import { failedToJudge } from "./runs.js";
import { tools } from "./tools.js";

/** @import { Checked, Report } from "../bridge.js" */

/**
 * @typedef {object} Yours
 * @property {string} text
 * @property {Report | null} compared the report that the text was taken from
 * @property {Checked | null} checked what the checker says of it
 * @property {boolean} isShown
 */

const PAUSE_MS = 100; // in the typing, before it is checked

/** @type {Yours} */
const initial = {
  text: "",
  compared: null,
  checked: null,
  get isShown() {
    return tools.open === "check" || (yours.compared !== null && tools.open !== "");
  },
};
const [yours, set] = model(initial);

export { yours };

/** The input that the compared report is about. */
let comparedOn = { text: "", textId: "" };
let checkedText = "";

/** @param {string} text */
export function changeYours(text) {
  if (text === yours.text) return;
  latest.output.admit();
  set({ text });
}

export const stopComparing = () => set({ compared: null });

/** Put the program's output beside ours. A failing test takes the input's place, which Undo and
 * Recent keep; a trial leaves the input alone.
 * @param {Report} report @param {number} asked when the user asked for it */
export function openOutput(report, asked = now()) {
  if (report.failing && !report.tried) {
    const { input, encoding = "utf-8" } = report.failing;
    const hasItsBytes = encoding === "utf-8" || doc.origin.kind === "failing";
    const isOnScreen = input === doc.text && hasItsBytes && report.problem === problem.name;
    if (!isOnScreen && !loadFailing(report.failing, report.problem, asked)) return;
    showSummary(false);
  }
  if (!latest.output.admit(asked)) return;
  comparedOn = { text: doc.text, textId: doc.textId };
  const text = outputOf(report);
  if (text !== undefined) set({ text, compared: report });
  else if (report.verdict === "accepted") set({ text: "", compared: null });
}

/** @param {import("../bridge.js").Failing} failing @param {string} readAs @param {number} asked */
function loadFailing({ input, case: index, encoding }, readAs, asked) {
  const content = input.length > EDITOR_BYTES ? { file: new Blob([input]) } : { text: input };
  const replacedUsersText = Boolean(asItem(doc));
  return load(
    { ...content, readAs, case: index, origin: { kind: "failing", replacedUsersText, encoding } },
    asked,
  );
}

/** What the program printed, if the report has that. One that is cut ends in an ellipsis.
 * @param {Report | null} report */
function outputOf(report) {
  const output = report?.tried?.output ?? report?.failing?.actual;
  if (output === undefined) return undefined;
  return withLineFeeds(output) + (report?.failing?.is_actual_cut ? "…" : "");
}

const isProgramsOutput = () => yours.text === outputOf(yours.compared);

export function startChecking() {
  let pause = 0;
  onChange(
    () => [yours.text, yours.compared, solving.answer, tools.open, ownProblem.given],
    () => {
      set({ checked: null });
      clearTimeout(pause);
      pause = window.setTimeout(check, PAUSE_MS);
    },
  );
  // What a program printed for one input says nothing about another.
  onChange(
    () => [doc.text, doc.textId],
    () => {
      if (doc.text === comparedOn.text && doc.textId === comparedOn.textId) return;
      set({ compared: null, text: isProgramsOutput() ? "" : yours.text });
    },
  );
}

async function check() {
  const [solved, { text }] = [solving.answer, yours];
  if (!solved || solving.isPrebuilt || !yours.isShown || !text.trim()) return;
  // The start of an output would be found wrong for ending early.
  if (yours.compared?.failing?.is_actual_cut && isProgramsOutput()) return;
  const isCurrent = () => solving.answer === solved && yours.text === text && yours.isShown;
  if (solved.problem === OWN) return checkOwn(isCurrent);
  const checked = await call("check", text).catch((error) => ({
    report: failedToJudge(solved.problem, reasonOf(error)),
    case: undefined,
  }));
  if (!isCurrent()) return;
  // Go to the failing case for a new output, but do not pull the map away from an edit.
  showCase(text === checkedText ? doc.case : (checked.case ?? doc.case));
  checkedText = text;
  set({ checked: withHintedPath(checked) });
}

/** It may take the problem's programs to run, so it is done only where its verdict is shown.
 * @param {() => boolean} isCurrent */
async function checkOwn(isCurrent) {
  const { own } = problem;
  const isWanted = () => isCurrent() && tools.open === "check" && problem.own === own;
  const report = own && (await checkOutput(own, yours.text, isWanted));
  if (report && isWanted()) set({ checked: { report } });
}

/** Checking one output cannot find the judge's hint again. So keep drawing the hint's path while
 * the input and the output are still those that the judge reported. @param {Checked} checked */
function withHintedPath(checked) {
  const { hint, failing } = yours.compared ?? {};
  const isSame = failing?.input === doc.text && isProgramsOutput();
  if (!isSame || !hint || !checked.marks) return checked;
  return { ...checked, marks: { ...checked.marks, hinted: hint.route } };
}
