// Judges a class, row by row, and keeps the stored copy in step.

import { batch } from "@preact/signals-core";
import { runs, showJudged, stop, whileBusy } from "../judge/runs.js";
import { showCode, solution } from "../judge/solution.js";
import { openTool, tools } from "../judge/tools.js";
import { OWN } from "../manifest.js";
import { _, explained } from "../messages.js";
import { model } from "../model.js";
import { problem, sampleOf } from "../problem/current.js";
import { addSettings, adopt, allowLinked, ownProblem } from "../problem/own-problem.js";
import { saveParts } from "../problem/parts.js";
import { call } from "../python/client.js";
import { carryOut, slots } from "../sandbox/executor.js";
import { choose, doc, load } from "../solve/document.js";
import { latest, now } from "../storage/latest.js";
import { problemOfClass, storedRoster, storeRoster } from "./roster.js";

/** @import { Found, OwnSettings, Solution } from "../bridge.js" */
/** @import { MarkedOn, Roster } from "./roster.js" */

/** As the open row: the editor shows, and holds no student's code. */
const NO_ROW = -1;

/**
 * @typedef {object} Classroom
 * @property {Roster | null} roster the class on screen
 * @property {number | null} openRow the index of the row whose code was last put in the editor
 * @property {"table" | "row" | ""} view with no row open, the table has the page to itself
 */

/** @type {Classroom} */
const initial = {
  roster: null,
  openRow: null,
  get view() {
    if (!classroom.roster || tools.open !== "run") return "";
    const lacksProblem = problem.name === OWN && !problem.own && !ownProblem.isOpening;
    return classroom.openRow === null && !lacksProblem ? "table" : "row";
  },
};
const [classroom, set] = model(initial);

export { classroom };

/** Settles once the class that is being judged is done or has stopped. Null while none is.
 * @type {Promise<unknown> | null} */
let marking = null;

/** Start on a class, against the current problem.
 * @param {Pick<Roster, "name" | "skipped" | "by" | "files">} about @param {Solution[]} solutions */
export async function judgeClass({ name, skipped, by, files }, solutions) {
  refuseIfBusy();
  if (problem.name === OWN) await saveParts();
  const { own } = problem;
  const markedOn = {
    name: problem.name,
    label: problem.label,
    fileName: problem.fileName,
    own: own ? { id: own.id, settings: own.settings } : undefined,
  };
  const rows = solutions.map((solution) => ({ solution, report: undefined }));
  show({
    id: `class.${Date.now()}.${Math.random()}`,
    name,
    problem: markedOn,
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
 * @param {string} id the class's @param {Found} found @returns {Promise<void>} */
export async function regroupClass(id, found) {
  const { solutions, skipped, by } = found;
  await stopMarking(id);
  const { roster } = classroom;
  if (roster?.id !== id) return;
  const judged = roster.rows.filter(({ report }) => report);
  const earlier = judged.map(({ solution }) => solution);
  const same = await call("class_same_programs", solutions, earlier);
  if (classroom.roster !== roster) return regroupClass(id, found); // it has changed meanwhile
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

/** Add settings to the class's problem, and judge again the rows that they could change. Rejects,
 * in words for the user, if they are refused. @param {OwnSettings} added */
export async function answerForClass(added) {
  if (!classroom.roster) return;
  const { id, problem: markedOn } = classroom.roster;
  if (!classroom.roster.isRunning) refuseIfBusy();
  await makeCurrent(markedOn);
  await addSettings(added);
  const standing = await call("class_standing_verdicts", added);
  await stopMarking(id);
  const { roster } = classroom;
  if (roster?.id !== id || !markedOn.own) return;
  const rows = roster.rows.map(({ solution, report }) => ({
    solution,
    report: report && standing.includes(report.verdict) ? report : undefined,
  }));
  const own = { ...markedOn.own, settings: { ...markedOn.own.settings, ...added } };
  const answered = { ...roster, problem: { ...markedOn, own }, rows };
  storeRoster(answered);
  set({ roster: answered });
  showJudged(null);
  showOpenRow();
  await goOn();
}

/** @param {string} id the class's */
async function stopMarking(id) {
  while (marking && classroom.roster?.id === id) {
    stop();
    await marking.catch(() => {});
  }
}

/** Bring a class back from Recent. One that a reload interrupted goes on.
 * @param {string} id @param {{mayGoOn: boolean}} options */
export async function openClass(id, { mayGoOn }) {
  refuseIfBusy();
  const roster = await storedRoster(id);
  show(roster);
  if (roster.isRunning && mayGoOn) return goOn();
  const { own, label } = roster.problem;
  if (own && own.id !== ownProblem.given?.id) await problemOfClass(own, label); // says so if it is gone
}

export function closeClass() {
  if (classroom.roster?.isRunning) stop();
  set({ roster: null, openRow: null });
}

function refuseIfBusy() {
  if (runs.isBusy) throw explained(_("The judge is busy. Stop it, or wait for it."));
}

/** @param {Roster} roster */
function show(roster) {
  batch(() => {
    set({ roster, openRow: null });
    openTool("run");
  });
}

export const showTable = () => set({ openRow: null });

/** Make room for code that is no student's. */
export function showEditor() {
  if (classroom.roster && classroom.openRow === null) set({ openRow: NO_ROW });
}

/** Put a student's code in the editor, with its verdict. Rejects, in words for the user, if the
 * class's problem is gone. @param {number} index */
export async function openRow(index) {
  const { roster } = classroom;
  if (!roster) return;
  const { text, parts, encoding } = roster.rows[index].solution;
  batch(() => {
    set({ openRow: index });
    showJudged(null);
    showCode(text, parts, encoding);
  });
  await makeCurrent(roster.problem, latest.code.time).finally(showOpenRow);
}

function showOpenRow() {
  const [{ roster, openRow }, source] = [classroom, solution.code];
  const row = roster?.rows[openRow ?? NO_ROW];
  if (!roster || row?.solution.text !== source) return;
  const [{ report }, asked] = [row, latest.code.time]; // when the row was opened
  // One student's failing input must not stay beside another's code.
  if (doc.origin.kind === "failing" && !report?.failing) load(sampleOf(problem.name), asked);
  const judgedOn = { name: isCurrent(roster.problem) ? problem.name : "", own: problem.own };
  if (report) showJudged({ report, problem: judgedOn, source, dialect: "", asked });
}

/** Judge the rows that are unfinished. */
export async function goOn() {
  const { roster } = classroom;
  if (!roster || runs.isBusy) return;
  const work = whileBusy(_("Preparing the problem"), (context) => judgeUnfinished(roster, context));
  marking = work.finally(() => {
    marking = null;
  });
  await marking;
}

/** @param {Roster} roster @param {import("../sandbox/programs.js").Context} context */
async function judgeUnfinished(roster, context) {
  /** @param {Partial<Roster>} fields */
  function change(fields) {
    roster = { ...roster, ...fields };
    storeRoster(roster);
    if (classroom.roster?.id === roster.id) set({ roster });
  }
  /** @param {import("../bridge.js").Mark[]} marks */
  function onMarks(marks) {
    const rows = [...roster.rows];
    for (const { row, report } of marks) rows[row] = { ...rows[row], report };
    change({ rows });
    // A row that was opened before it was judged gets its verdict now.
    if (classroom.roster === roster && marks.some(({ row }) => row === classroom.openRow))
      showOpenRow();
  }

  try {
    await makeCurrent(roster.problem);
    allowLinked(true);
    const { name, own } = problem;
    if (name === OWN && !own)
      throw explained(_("First paste your problem's sample, or open its folder or zip."));
    change({ isRunning: true });
    await carryOut(
      (python) => python("judge_class", slots, own ?? name, roster.name, roster.rows),
      { ...context, onMarks },
    );
  } finally {
    change({ isRunning: false });
  }
}

/** Is it the current problem, with the same files and settings? @param {MarkedOn} markedOn */
export function isCurrent({ name, own }) {
  const hasSameSettings = JSON.stringify(own?.settings) === JSON.stringify(problem.own?.settings);
  return name === problem.name && own?.id === problem.own?.id && hasSameSettings;
}

/** Rejects, in words for the user, if it is an own problem that is gone. @param {MarkedOn} wanted */
async function makeCurrent(wanted, asked = now()) {
  await ownProblem.restoring;
  if (isCurrent(wanted)) return;
  if (wanted.own) await adopt(await problemOfClass(wanted.own, wanted.label));
  if (!isCurrent(wanted) && !load(sampleOf(wanted.name), asked)) choose(wanted.name);
}
