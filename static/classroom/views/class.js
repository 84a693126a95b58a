// A class's controls, and the row that is open: its code is in the editor, with its verdict.

import { showCode } from "../../judge/solution.js";
import { onPress } from "../../judge/views/press.js";
import { orSayWhy } from "../../judge/views/solution-files.js";
import { OWN } from "../../manifest.js";
import { _ } from "../../messages.js";
import { load } from "../../solve/document.js";
import { currentLabel, render, state, update, watch } from "../../state.js";
import { sampleOf } from "../../storage/draft.js";
import { latest } from "../../storage/latest.js";
import { byId, download, write } from "../../ui/dom.js";
import { classZip } from "../../ui/downloads.js";
import { closeClass, goOn, isCurrent, judgeClass, makeCurrent, NO_ROW } from "../marking.js";
import { rememberShown } from "../roster.js";
import { mountClassStudents } from "./students.js";
import { inOrder, mountClassTable } from "./table.js";

export function mountClass() {
  mountClassTable(openRow);
  mountClassStudents();
  onPress("class-again", async () => {
    const { roster } = state;
    if (!roster) return;
    const solutions = roster.rows.map(({ solution }) => solution);
    await orSayWhy(() => judgeClass(roster, solutions));
  });
  byId("class-go-on").onclick = () => orSayWhy(goOn);
  onPress("class-report", saveReport);
  byId("class-whole").onclick = () => update({ openRow: null });
  byId("class-close").onclick = closeClass;

  render(["roster", "judging", "problem", "understood"], () => {
    const { roster, judging } = state;
    byId("class").hidden = !roster;
    if (!roster) return;
    const isReady = state.problem.name !== OWN || (state.problem.own && state.understood);
    byId("class-again").hidden = Boolean(judging) || isCurrent(roster.problem) || !isReady;
    write(byId("class-again"), _("Judge all as {problem}", { problem: currentLabel() }));
  });
  render(["roster", "tool"], () => {
    const isWanted = state.tool === "run" || state.roster?.isRunning;
    rememberShown(isWanted ? state.roster?.id : undefined);
  });
  mountLayout();
  mountOffer();
  followOpenRow();
}

/** Gives a function that moves the element into `place`, or back to where it was.
 * @param {HTMLElement} element @param {HTMLElement} place */
function movable(element, place) {
  const home = new Comment();
  element.before(home);
  return (/** @type {boolean} */ isAway) => {
    if (isAway === place.contains(element)) return;
    if (isAway) place.append(element);
    else home.after(element);
  };
}

/** With no row open, the table has the page to itself. Recent and the Problem menu move above it. */
function mountLayout() {
  const menu = /** @type {HTMLElement} */ (byId("problem").parentElement);
  const moveMenu = movable(menu, byId("class-problem"));
  const moveRecent = movable(byId("recent"), byId("class-recent"));
  render(["roster", "tool", "openRow", "problem", "isOpeningOwn"], () => {
    const lacksProblem = state.problem.name === OWN && !state.problem.own && !state.isOpeningOwn;
    const view = state.openRow === null && !lacksProblem ? "table" : "row";
    const shown = state.roster && state.tool === "run" ? view : "";
    byId("app").dataset.class = shown;
    byId("class-whole").hidden = state.openRow === null;
    moveMenu(shown === "table");
    moveRecent(shown === "table");
  });
  // Code or an input that is brought meanwhile must be seen.
  watch(["code"], () => byId("app").dataset.class === "table" && update({ openRow: NO_ROW }));
  watch(["textId"], () => {
    const isUsers = ["typed", "file", "link"].includes(state.doc.origin.kind) && state.doc.text;
    if (isUsers && byId("app").dataset.class === "table") update({ tool: "" });
  });
}

/** Above the table, the summary of the own problem that "Judge all as" would use. It unfolds when
 * the problem comes, and not for a class that is opened afterwards. */
function mountOffer() {
  const offer = byId("class-offer", "details");
  const moveSummary = movable(byId("own-understood"), offer);
  render(["roster", "tool", "openRow", "problem", "isOpeningOwn", "understood"], () => {
    const { roster, problem, understood } = state;
    const isOther = roster && problem.own && understood && !isCurrent(roster.problem);
    offer.hidden = !isOther || byId("app").dataset.class !== "table";
    moveSummary(!offer.hidden);
    if (offer.hidden) offer.open = false;
    const title = _("Check {problem} before you judge the class on it", {
      problem: currentLabel(),
    });
    write(byId("class-offer-title"), title);
  });
  watch(["problem", "understood"], () => {
    offer.open = !offer.hidden;
    if (offer.open) byId("class-again").scrollIntoView({ block: "nearest" });
  });
}

/** @param {number} index */
async function openRow(index) {
  const { roster } = state;
  if (!roster) return;
  update({ openRow: index, dialect: "", judged: null });
  showCode(roster.rows[index].solution.text, roster.rows[index].solution.parts);
  await orSayWhy(() => makeCurrent(roster.problem, latest.code.time));
  showOpenRow();
}

/** A row that is opened before it is judged gets its verdict when that comes. */
function followOpenRow() {
  watch(["roster"], () => {
    const report = state.roster?.rows[state.openRow ?? NO_ROW]?.report;
    if (state.judging && report !== state.judged?.report) showOpenRow();
  });
}

function showOpenRow() {
  const { roster, openRow, code } = state;
  const { solution, report } = (openRow !== null && roster?.rows[openRow]) || {};
  if (!roster || solution?.text !== code) return;
  const asked = latest.code.time; // when the row was opened
  // One student's failing input must not stay beside another's code.
  if (state.doc.origin.kind === "failing" && !report?.failing)
    load(sampleOf(state.problem.name), asked);
  const problem = isCurrent(roster.problem) ? state.problem : { ...state.problem, name: "" };
  if (report) update({ judged: { report, problem, source: code, dialect: "", asked } });
}

async function saveReport() {
  if (!state.roster) return;
  const { rows, problem } = state.roster;
  const sorted = inOrder(rows).map((index) => rows[index]);
  download(`${problem.fileName}-marks.zip`, await classZip(sorted, problem, { withCode: false }));
}
