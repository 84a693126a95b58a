// Judges the code on screen, or tries it on the input on screen, and keeps the state in step. One
// of these runs at a time, or else the marking of a class.

import { manifest, OWN } from "../manifest.js";
import { _, reasonOf } from "../messages.js";
import { saveParts } from "../problem/parts.js";
import { carryOut, slots } from "../sandbox/executor.js";
import { isCurrentProblem, state, update } from "../state.js";
import { now } from "../storage/latest.js";

/** @import { Language, Report } from "../bridge.js" */
/** @import { Doc } from "../solve/document.js" */
/** @import { Message, Words } from "../messages.js" */
/** @import { Problem } from "../state.js" */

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
  const signal = newStopSignal();
  update({ judged: null });
  if (state.problem.name === OWN) {
    update({ judging: { progress: _("Reading the problem…"), share: 0 }, mayRunLinked: true });
    await saveParts();
  }
  const { code: source, dialect, detected, problem, partsError } = state;
  let report;
  if (problem.name === OWN && partsError) {
    report = unjudged(OWN, _("the problem is not ready. {why}", { why: partsError }));
  } else if (problem.name === OWN && !problem.own) {
    report = unjudged(OWN, _("first paste your problem's sample, or open its folder or zip"));
  } else if (dialect === "other" || (languageOfCode() === "other" && detected.source === source)) {
    report = unjudged(problem.name, _("the page cannot run this language"));
  } else if (input?.file) {
    report = unjudged(problem.name, _("the page can try only an input that its editor shows"));
  } else {
    const code = { source, language: dialect || undefined, parts: state.codeParts };
    update({ judging: { progress: _("Starting the sandbox…"), share: 0 } });
    report = await carryOut(
      (python) => python("judge_code", slots, problem.own ?? problem.name, code, input?.text),
      { signal, onProgress: (judging) => update({ judging }) },
    ).catch((error) => failedToJudge(problem.name, reasonOf(error)));
  }
  update({ judging: null, judged: report && { report, problem, source, dialect, asked, input } });
}

/** For when the judge itself could not go on. @param {string} problem @param {Words} reason */
export const failedToJudge = (problem, reason) =>
  unjudged(problem, _("the judge could not run: {reason}", { reason }));

/** @param {string} problem @param {Message} cause @returns {Report} */
const unjudged = (problem, cause) => ({ ...manifest.unjudged, problem, cause });
