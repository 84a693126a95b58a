// Judges the code on screen, or tries it on the input on screen, and keeps the state in step. One
// of these runs at a time, or else the marking of a class.

import { OWN } from "../manifest.js";
import { _, reasonOf } from "../messages.js";
import { saveParts } from "../problem/parts.js";
import { judge } from "../sandbox/judge.js";
import { isCurrentProblem, state, update } from "../state.js";
import { now } from "../storage/latest.js";

/** @import { Language, Report } from "../bridge.js" */
/** @import { Doc } from "../solve/document.js" */
/** @import { Message, Words } from "../messages.js" */
/** @import { Problem } from "../state.js" */
/** @import { Entry, Progress } from "../sandbox/loop.js" */

/** Empty if no language is named. @typedef {Language | "other" | ""} Dialect */
/**
 * A report, with what it is about.
 * @typedef {object} Judged
 * @property {Report} report
 * @property {Problem} problem
 * @property {string} source
 * @property {Dialect} dialect
 * @property {number} asked when the user asked for it
 * @property {Doc} [input] for a trial, which is one run on the user's own input
 */

let stopper = new AbortController();

export const stop = () => stopper.abort();

/** Call before each piece of work that Stop should end. */
export function newStopSignal() {
  stopper = new AbortController();
  return stopper.signal;
}

export const languageOfCode = () => state.dialect || state.detected.language;

/** Is the report on screen that of the code, the language and the problem on screen? For a trial,
 * the input counts too. */
export function isFresh() {
  const { judged, code, dialect, doc } = state;
  if (judged?.source !== code || judged.dialect !== dialect) return false;
  const { text, file } = judged.input ?? doc;
  return isCurrentProblem(judged.problem) && text === doc.text && file === doc.file;
}

/** On all the tests, or else once on the input given. @param {Doc} [input] */
export async function judgeCode(input) {
  const asked = now();
  newStopSignal();
  update({ judged: null });
  if (state.problem.name === OWN) {
    update({ judging: { progress: _("Reading the problem…"), share: 0 }, mayRunLinked: true });
    await saveParts();
  }
  const { code: source, dialect, detected, problem, partsError } = state;
  let report;
  if (problem.name === OWN && partsError) {
    report = unjudged(OWN, _("the problem is not ready. {why}", { why: partsError }));
  } else if (dialect === "other" || (languageOfCode() === "other" && detected.source === source)) {
    report = unjudged(problem.name, _("the page cannot run this language"));
  } else if (input?.file) {
    report = unjudged(problem.name, _("the page can try only an input that its editor shows"));
  } else {
    const entry = {
      source,
      language: dialect || undefined,
      text: input?.text,
      parts: state.codeParts,
    };
    report = await judgeOrExplain(problem, entry, (judging) => update({ judging }));
  }
  update({ judging: null, judged: report && { report, problem, source, dialect, asked, input } });
}

/** If the judge itself fails, the report says why.
 * @param {Problem} problem @param {Omit<Entry, "problem">} entry
 * @param {(progress: Progress) => void} onProgress */
export async function judgeOrExplain({ name, own }, entry, onProgress) {
  if (name === OWN && !own) {
    return unjudged(name, _("first paste your problem's sample, or open its folder or zip"));
  }
  onProgress({ progress: _("Starting the sandbox…"), share: 0 });
  const context = { signal: stopper.signal, onProgress };
  return judge({ ...entry, problem: own ?? name }, context).catch((error) =>
    failedToJudge(name, reasonOf(error)),
  );
}

/** For when the judge itself could not go on. @param {string} problem @param {Words} reason */
export const failedToJudge = (problem, reason) =>
  unjudged(problem, _("the judge could not run: {reason}", { reason }));

/** @param {string} problem @param {Message} cause @returns {Report} */
export const unjudged = (problem, cause) => ({
  verdict: "not-judged",
  problem,
  cause,
  passed: undefined,
  total: 0,
  scores: [],
  seconds: undefined,
  memory: undefined,
  hint: undefined,
  notes: [],
  blames: [],
  line: undefined,
  failing: undefined,
  tried: undefined,
  log: "",
  label: "",
  written_for: "",
  found_nothing: false,
});
