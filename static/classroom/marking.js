// Judges a class, row by row, and keeps the state and the stored copy in step.

import { newStopSignal, stop } from "../judge/runs.js";
import { OWN } from "../manifest.js";
import { _, explained } from "../messages.js";
import { adopt } from "../problem/own-problem.js";
import { saveParts } from "../problem/parts.js";
import { restoring } from "../problem/stored.js";
import { call } from "../python/client.js";
import { carryOut, slots } from "../sandbox/executor.js";
import { choose, load } from "../solve/document.js";
import { currentLabel, currentName, state, update } from "../state.js";
import { sampleOf } from "../storage/draft.js";
import { now } from "../storage/latest.js";
import { problemOfClass, storedRoster, storeRoster } from "./roster.js";

/** @import { Found, Solution } from "../bridge.js" */
/** @import { MarkedOn, Roster } from "./roster.js" */

/** As the open row: the editor shows, and holds no student's code. */
export const NO_ROW = -1;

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
  const judged = roster.rows.filter(({ report }) => report);
  const earlier = judged.map(({ solution }) => solution);
  const same = await call("class_same_programs", solutions, earlier);
  if (state.roster?.id !== id) return;
  refuseIfBusy();
  const rows = solutions.map((solution, at) => ({
    solution,
    report: judged[same[at] ?? -1]?.report,
  }));
  const regrouped = { ...roster, by, rows, skipped };
  storeRoster(regrouped);
  show(regrouped);
  if (rows.some(({ report }) => !report)) await goOn();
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
  /** @param {import("../bridge.js").Mark[]} marks */
  function onMarks(marks) {
    const rows = [...roster.rows];
    for (const { row, report } of marks) rows[row] = { ...rows[row], report };
    change({ rows });
  }

  update({ judging: { progress: _("Preparing the problem"), share: 0 } });
  try {
    await makeCurrent(roster.problem);
    update({ mayRunLinked: true });
    const { name, own } = state.problem;
    if (name === OWN && !own)
      throw explained(_("First paste your problem's sample, or open its folder or zip."));
    change({ isRunning: true });
    await carryOut(
      (python) => python("judge_class", slots, own ?? name, roster.name, roster.rows),
      {
        signal,
        onProgress: (judging) => update({ judging }),
        onMarks,
      },
    );
  } finally {
    change({ isRunning: false });
    update({ judging: null });
  }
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
