// Judges the code on screen, or tries it on the input on screen. One of these runs at a time, or
// else the marking of a class.

import { manifest, OWN } from "../manifest.js";
import { _, reasonOf } from "../messages.js";
import { model } from "../model.js";
import { isCurrentProblem, problem } from "../problem/current.js";
import { allowLinked, ownProblem } from "../problem/own-problem.js";
import { draftGenerator, editPart, edits, saveParts } from "../problem/parts.js";
import { carryOut, slots } from "../sandbox/executor.js";
import { doc } from "../solve/document.js";
import { now } from "../storage/latest.js";
import { codeToJudge, solution } from "./solution.js";

/** @import { Own, Report } from "../bridge.js" */
/** @import { Message, Words } from "../messages.js" */
/** @import { Context, Progress } from "../sandbox/programs.js" */
/** @import { Doc } from "../solve/document.js" */

/**
 * A report, with what it is about.
 * @typedef {object} Judged
 * @property {Report} report
 * @property {{name: string, own: Own | null}} problem
 * @property {string} source
 * @property {import("./solution.js").Dialect} dialect
 * @property {number} asked when the user asked for it
 * @property {Pick<Doc, "text" | "file">} [input] for a trial, which is one run on the user's input
 */

/**
 * @typedef {object} Runs
 * @property {Progress | null} progress of the work that is under way
 * @property {boolean} isBusy
 * @property {Judged | null} judged the latest report on the solution
 * @property {boolean} isFresh is that about the code, the language and the problem on screen? For
 *   a trial, the input counts too
 */

/** @type {Runs} */
const initial = {
  progress: null,
  get isBusy() {
    return runs.progress !== null;
  },
  judged: null,
  get isFresh() {
    const { judged } = runs;
    if (judged?.source !== solution.code || judged.dialect !== solution.dialect) return false;
    const { text, file } = judged.input ?? doc;
    return isCurrentProblem(judged.problem) && text === doc.text && file === doc.file;
  },
};
const [runs, set] = model(initial);

export { runs };

let stopper = new AbortController();

export const stop = () => stopper.abort();

/** @param {Judged | null} judged */
export const showJudged = (judged) => set({ judged });

/** The judge is busy until the work ends, and Stop aborts its signal.
 * @param {Message} firstWords @param {(context: Context) => Promise<void>} work */
export async function whileBusy(firstWords, work) {
  stopper = new AbortController();
  set({ progress: { progress: firstWords, share: 0 } });
  try {
    await work({ signal: stopper.signal, onProgress: (progress) => set({ progress }) });
  } finally {
    set({ progress: null });
  }
}

/** On all the tests, or else once on the input given.
 * @param {Judged["input"]} [input] @param {number} [searchSeconds] in place of the usual time */
export function judgeCode(input, searchSeconds) {
  const [asked, isOwn] = [now(), problem.name === OWN];
  set({ judged: null });
  return whileBusy(
    isOwn ? _("Reading the problem…") : _("Starting the sandbox…"),
    async (context) => {
      if (isOwn) {
        allowLinked(true);
        await saveParts();
      }
      const notes = isOwn && !input ? await draftIfNeeded() : [];
      const [{ code: source, dialect }, { name, own }] = [solution, problem];
      const [code, refusal] = [codeToJudge(), whyNotJudged(input)];
      const found = refusal
        ? unjudged(name, refusal)
        : await carryOut(
            (call) => call("judge_code", slots, own ?? name, code, input?.text, searchSeconds),
            context,
          ).catch((error) => failedToJudge(name, reasonOf(error)));
      const report = found && { ...found, notes: [...found.notes, ...notes] };
      const judged = report && { report, problem: { name, own }, source, dialect, asked, input };
      set({ progress: null, judged });
    },
  );
}

/** Samples alone show little, so they get a generator. Gives notes on why they got none. */
async function draftIfNeeded() {
  if (!ownProblem.understood?.parts?.needsDraft || edits.error) return [];
  const drafted = await draftGenerator().catch(() => null);
  if (!drafted || drafted.isSkeleton) {
    return [_("No generator could be drafted from the samples. Write one to search further.")];
  }
  editPart("generator", drafted.source);
  await saveParts();
  return [];
}

/** @param {Judged["input"]} input */
function whyNotJudged(input) {
  const { code, dialect, language, detected } = solution;
  if (problem.name === OWN && edits.error) {
    return _("the problem is not ready. {why}", { why: edits.error });
  }
  if (language === "other" && (dialect || detected.source === code)) {
    return _("the page cannot run this language");
  }
  if (input?.file) return _("the page can try only an input that its editor shows");
  if (problem.name === OWN && !problem.own) {
    return _("first paste your problem's sample, or open its folder or zip");
  }
  return null;
}

/** For when the judge itself could not go on. @param {string} problem @param {Words} reason */
export const failedToJudge = (problem, reason) =>
  unjudged(problem, _("the judge could not run: {reason}", { reason }));

/** @param {string} problem @param {Message} cause @returns {Report} */
const unjudged = (problem, cause) => ({ ...manifest.unjudged, problem, cause });
