// Judges a class, row by row, and keeps the state and the stored copy in step.

import { judgeOrExplain, newStopSignal, stop, unjudged } from "../judge/runs.js";
import { OWN } from "../manifest.js";
import { _, explained } from "../messages.js";
import { adopt } from "../problem/own-problem.js";
import { saveParts } from "../problem/parts.js";
import { restoring } from "../problem/stored.js";
import { lanes, toolchains } from "../sandbox/judge.js";
import { choose, load } from "../solve/document.js";
import { currentLabel, currentName, state, update } from "../state.js";
import { sampleOf } from "../storage/draft.js";
import { now } from "../storage/latest.js";
import { problemOfClass, storedRoster, storeRoster } from "./roster.js";

/** @import { Found, Marked, Report, Solution } from "../bridge.js" */
/** @import { Message } from "../messages.js" */
/** @import { MarkedOn, Roster } from "./roster.js" */

/** As the open row: the editor shows, and holds no student's code. */
export const NO_ROW = -1;

const LARGEST_KEPT = 1_000_000; // characters of a failing input and its outputs

/** Settles once the class that is being judged is done or has stopped. Null while none is.
 * @type {Promise<unknown> | null} */
let marking = null;

/** Start on a class, against the current problem.
 * @param {Pick<Roster, "name" | "skipped" | "by" | "files">} about @param {Solution[]} solutions */
export async function judgeClass({ name, skipped, by, files }, solutions) {
  refuseIfBusy();
  if (state.problem.name === OWN) await saveParts();
  const { own } = state.problem;
  const problem = {
    name: state.problem.name,
    label: currentLabel(),
    fileName: currentName(),
    own: own ? { id: own.id, settings: own.settings } : undefined,
  };
  const rows = solutions.map((solution) => ({ solution, report: undefined }));
  show({
    id: `class.${Date.now()}.${Math.random()}`,
    name,
    problem,
    by,
    files,
    rows,
    skipped,
    isRunning: true,
  });
  await goOn();
}

/** Give the class on screen the rows that its files make when students are told apart another way.
 * A program that was judged keeps its mark, and the others are judged.
 * @param {string} id the class's @param {Found} found */
export async function regroupClass(id, { solutions, skipped, by }) {
  while (marking && state.roster?.id === id) {
    stop();
    await marking;
  }
  const { roster } = state;
  if (roster?.id !== id) return;
  refuseIfBusy();
  const rows = solutions.map((solution) => ({
    solution,
    report: roster.rows.find((row) => row.report && isSame(row.solution, solution))?.report,
  }));
  const regrouped = { ...roster, by, rows, skipped };
  storeRoster(regrouped);
  show(regrouped);
  if (rows.some(isUnfinished)) await goOn();
}

/** Bring a class back from Recent. One that a reload interrupted goes on.
 * @param {string} id @param {{mayGoOn: boolean}} options */
export async function openClass(id, { mayGoOn }) {
  refuseIfBusy();
  const roster = await storedRoster(id);
  show(roster);
  if (roster.isRunning && mayGoOn) return goOn();
  const { own, label } = roster.problem;
  if (own && own.id !== state.own?.id) await problemOfClass(own, label); // says so if it is gone
}

export function closeClass() {
  if (state.roster?.isRunning) stop();
  update({ roster: null, openRow: null });
}

function refuseIfBusy() {
  if (state.judging) throw explained(_("The judge is busy. Stop it, or wait for it."));
}

/** @param {Roster} roster */
function show(roster) {
  update({ roster, openRow: null, tool: "run" });
}

/** Was it never reached, or kept from running by what may pass, such as a failed download?
 * @param {Marked} row */
export function isUnfinished({ solution, report }) {
  const canRun = !solution.obstacle && solution.language && solution.language in toolchains;
  return (
    !report || Boolean(canRun && report.verdict === "not-judged" && report.seconds === undefined)
  );
}

/** Judge the rows that are unfinished. */
export async function goOn() {
  if (!state.roster || state.judging) return;
  marking = judgeUnfinished(state.roster).finally(() => {
    marking = null;
  });
  await marking;
}

/** @param {Roster} roster */
async function judgeUnfinished(roster) {
  const signal = newStopSignal();
  /** @param {Partial<Roster>} fields */
  function change(fields) {
    roster = { ...roster, ...fields };
    storeRoster(roster);
    if (state.roster?.id === roster.id) update({ roster });
  }
  /** @param {Message} progress */
  function showProgress(progress) {
    const share = roster.rows.filter(({ report }) => report).length / roster.rows.length;
    update({ judging: { progress, share } });
  }

  showProgress(_("Preparing the problem"));
  try {
    await makeCurrent(roster.problem);
    update({ mayRunLinked: true });
    change({ isRunning: true });
    const { problem } = state;
    const waiting = roster.rows.filter(isUnfinished).map(({ solution }) => solution);
    const judgeWaiting = async () => {
      for (let next = waiting.shift(); next && !signal.aborted; next = waiting.shift()) {
        const { text: source, language, obstacle, parts, student: name = "" } = next;
        // A program that several students have handed in is judged once, so they get one mark.
        const same = [next, ...takeAll(waiting, (other) => isSame(other, next))];
        const entry = { source, language, parts, name: roster.name };
        const found = obstacle
          ? unjudged(problem.name, obstacle)
          : await judgeOrExplain(problem, entry, ({ progress }) =>
              showProgress(_("{name}: {progress}", { name, progress })),
            );
        if (signal.aborted || !found) return;
        const report = keepable({ ...found, label: roster.problem.label });
        change({
          rows: roster.rows.map((r) => (same.includes(r.solution) ? { ...r, report } : r)),
        });
      }
    };
    await Promise.all(Array.from({ length: lanes }, judgeWaiting));
  } finally {
    change({ isRunning: false });
    update({ judging: null });
  }
}

/** Removes them from the list. @template T @param {T[]} list @param {(item: T) => boolean} isWanted */
function takeAll(list, isWanted) {
  const taken = list.filter(isWanted);
  for (const item of taken) list.splice(list.indexOf(item), 1);
  return taken;
}

/** @param {Solution} one @param {Solution} other */
const isSame = (one, other) =>
  !one.obstacle &&
  !other.obstacle &&
  one.text === other.text &&
  one.language === other.language &&
  JSON.stringify(one.parts) === JSON.stringify(other.parts);

/** A whole class of huge failing inputs would fill the memory. @param {Report} report */
function keepable(report) {
  const { input = "", expected = "", actual = "" } = report.failing ?? {};
  if (input.length + expected.length + actual.length <= LARGEST_KEPT) return report;
  const note = _("Its input is too large to keep for a class. Run this solution alone to see it.");
  return { ...report, failing: undefined, notes: [...report.notes, note] };
}

/** Is it the current problem, with the same files and settings? @param {MarkedOn} problem */
export function isCurrent({ name, own }) {
  const now = state.problem;
  const hasSameSettings = JSON.stringify(own?.settings) === JSON.stringify(now.own?.settings);
  return name === now.name && own?.id === now.own?.id && hasSameSettings;
}

/** Rejects, in words for the user, if it is an own problem that is gone. @param {MarkedOn} problem */
export async function makeCurrent(problem, asked = now()) {
  await restoring;
  if (isCurrent(problem)) return;
  if (problem.own) await adopt(await problemOfClass(problem.own, problem.label));
  if (!isCurrent(problem) && !load(sampleOf(problem.name), asked)) choose(problem.name);
}
