// Asks the programs of the user's own problem about the input on screen: what its output is, and
// whether another output is right. This work gives way to a judging, and starts again after it.

import { OWN } from "../manifest.js";
import { _, reasonOf } from "../messages.js";
import { model, onChange } from "../model.js";
import { problem } from "../problem/current.js";
import { ownProblem } from "../problem/own-problem.js";
import { LINKED } from "../problem/pasted.js";
import { call } from "../python/client.js";
import { carryOut, slots } from "../sandbox/executor.js";
import { doc } from "../solve/document.js";
import { solving } from "../solve/solver.js";
import { headers } from "../storage/headers.js";
import { failedToJudge, runs } from "./runs.js";

/** @import { Own, Report } from "../bridge.js" */
/** @import { Message } from "../messages.js" */
/** @import { Progress } from "../sandbox/programs.js" */

/**
 * The output for the input on screen, with what there is to say of it, or why there is none yet.
 * @typedef {{output?: Uint8Array<ArrayBuffer>, words: Message[], isPending?: boolean}} Expected
 */

const [jury, set] = model({ expected: /** @type {Expected | null} */ (null) });

export { jury };

let interruption = new AbortController();
/** @type {Promise<unknown>} */
let lastQuestion = Promise.resolve();
let onJudgeFree = () => {};

export function startAnswering() {
  onChange(
    () => runs.isBusy,
    () => (runs.isBusy ? interruption.abort() : onJudgeFree()),
  );
  onChange(
    () => problem.own,
    () => interruption.abort(),
  );
  onChange(
    () => [solving.answer, problem.own, ownProblem.mayRunLinked, headers.files],
    showExpected,
  );
}

async function showExpected() {
  const [{ answer }, { own }] = [solving, problem];
  const isAsked = answer?.problem === OWN && (doc.file || doc.text.trim());
  if (!own || !isAsked) return set({ expected: null });
  const isWanted = () => solving.answer === answer && problem.own === own;
  /** @param {Message[]} words */
  const showProgress = (...words) => isWanted() && set({ expected: { words, isPending: true } });
  showProgress();
  const expected = await expectedFor(own, isWanted, showProgress).catch((error) => ({
    words: [noOutput(reasonOf(error))],
  }));
  if (isWanted()) set({ expected });
}

/**
 * @param {Own} own @param {() => boolean} isWanted @param {(words: Message) => void} showProgress
 * @returns {Promise<Expected | null>}
 */
async function expectedFor(own, isWanted, showProgress) {
  /** @param {string} text @param {Message[]} words */
  const found = (text, words = []) => ({ output: new TextEncoder().encode(text), words });
  const text = await inputText();
  const { report: judged, problem: judgedOn } = runs.judged ?? {};
  const failing = judgedOn?.own === own ? judged?.failing : undefined;
  if (failing?.input === text && failing.expected && !failing.is_expected_cut)
    return found(failing.expected);
  const known = await call("own_known_answer", own, text);
  if (known.answer !== undefined) return found(known.answer);
  if (known.unsupported_reason) return { words: [noOutput(known.unsupported_reason)] };
  if (own.id.startsWith(LINKED) && !ownProblem.mayRunLinked) {
    return { words: [_("The reference came in a link, so it waits for Run or “Try this input”.")] };
  }
  if (runs.isBusy) showProgress(_("The reference will run when the judge is free."));
  const report = await ask({ own, text }, isWanted, ({ progress }) => showProgress(progress));
  if (!report) return null;
  const answer = report.tried?.expected;
  return answer === undefined ? { words: [noOutput(report.cause)] } : found(answer, report.notes);
}

/** @param {import("../messages.js").Words} why */
const noOutput = (why) => _("No output: {why}.", { why });

const inputText = async () => doc.file?.text() ?? doc.text;

/** Is this a right output for the input on screen? Null once that is no longer wanted.
 * @param {Own} own @param {string} output @param {() => boolean} isWanted */
export async function checkOutput(own, output, isWanted) {
  return ask({ own, text: await inputText(), output }, isWanted, () => {});
}

/**
 * Questions take turns, and one that is out of date by its turn is not asked. One that is running
 * goes on, since stopping it would close the sandboxes that the next one needs.
 * @param {{own: Own, text: string, output?: string}} question
 * @param {() => boolean} isWanted @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Report | null>}
 */
function ask({ own, text, output }, isWanted, onProgress) {
  const asking = lastQuestion.then(async () => {
    while (isWanted()) {
      if (runs.isBusy) {
        await new Promise((resolve) => {
          onJudgeFree = () => resolve(null);
        });
        continue;
      }
      interruption = new AbortController();
      const { signal } = interruption;
      const report = await carryOut((python) => python("judge_input", slots, own, text, output), {
        signal,
        onProgress,
      }).catch((error) => failedToJudge(OWN, reasonOf(error)));
      if (!signal.aborted) return report;
    }
    return null;
  });
  lastQuestion = asking;
  return asking;
}
