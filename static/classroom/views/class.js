// A class's controls, and the layout round its table.

import { effect } from "@preact/signals-core";
import { runs } from "../../judge/runs.js";
import { solution } from "../../judge/solution.js";
import { closeTool, tools } from "../../judge/tools.js";
import { onPress } from "../../judge/views/press.js";
import { orSayWhy } from "../../judge/views/solution-files.js";
import { OWN } from "../../manifest.js";
import { _ } from "../../messages.js";
import { onChange } from "../../model.js";
import { problem } from "../../problem/current.js";
import { ownProblem } from "../../problem/own-problem.js";
import { doc, isUsersText } from "../../solve/document.js";
import { byId, download, write } from "../../ui/dom.js";
import { classZip } from "../../ui/downloads.js";
import {
  classroom,
  closeClass,
  goOn,
  isCurrent,
  judgeClass,
  openRow,
  showEditor,
  showTable,
} from "../marking.js";
import { rememberShown } from "../roster.js";
import { mountClassStudents } from "./students.js";
import { mountClassTable } from "./table.js";

export function mountClass() {
  mountClassTable((index) => orSayWhy(() => openRow(index)));
  mountClassStudents();
  onPress("class-again", async () => {
    const { roster } = classroom;
    if (!roster) return;
    const solutions = roster.rows.map(({ solution }) => solution);
    await orSayWhy(() => judgeClass(roster, solutions));
  });
  byId("class-go-on").onclick = () => orSayWhy(goOn);
  onPress("class-report", saveReport);
  byId("class-whole").onclick = showTable;
  byId("class-close").onclick = closeClass;

  effect(() => {
    const { roster } = classroom;
    byId("class").hidden = !roster;
    if (!roster) return;
    const isReady = problem.name !== OWN || (problem.own && ownProblem.understood);
    byId("class-again").hidden = runs.isBusy || isCurrent(roster.problem) || !isReady;
    write(byId("class-again"), _("Judge all as {problem}", { problem: problem.label }));
  });
  effect(() => {
    const isWanted = tools.open === "run" || classroom.roster?.isRunning;
    rememberShown(isWanted ? classroom.roster?.id : undefined);
  });
  mountLayout();
  mountOffer();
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

/** While the table has the page to itself, Recent and the Problem menu move above it. */
function mountLayout() {
  const menu = /** @type {HTMLElement} */ (byId("problem").parentElement);
  const moveMenu = movable(menu, byId("class-problem"));
  const moveRecent = movable(byId("recent"), byId("class-recent"));
  effect(() => {
    const { view } = classroom;
    byId("app").dataset.class = view;
    byId("class-whole").hidden = classroom.openRow === null;
    moveMenu(view === "table");
    moveRecent(view === "table");
  });
  // Code or an input that is brought meanwhile must be seen.
  onChange(
    () => solution.code,
    () => classroom.view === "table" && showEditor(),
  );
  onChange(
    () => doc.textId,
    () => {
      if (isUsersText(doc) && doc.text && classroom.view === "table") closeTool();
    },
  );
}

/** Above the table, the summary of the own problem that "Judge all as" would use. It unfolds when
 * the problem comes, and not for a class that is opened afterwards. */
function mountOffer() {
  const offer = byId("class-offer", "details");
  const moveSummary = movable(byId("own-understood"), offer);
  effect(() => {
    const { roster, view } = classroom;
    const isOther = roster && problem.own && ownProblem.understood && !isCurrent(roster.problem);
    offer.hidden = !isOther || view !== "table";
    moveSummary(!offer.hidden);
    if (offer.hidden) offer.open = false;
    const title = _("Check {problem} before you judge the class on it", {
      problem: problem.label,
    });
    write(byId("class-offer-title"), title);
  });
  const unfold = () => {
    offer.open = !offer.hidden;
    if (offer.open) byId("class-again").scrollIntoView({ block: "nearest" });
  };
  onChange(
    () => [problem.own, ownProblem.understood],
    () => queueMicrotask(unfold),
  );
}

async function saveReport() {
  if (!classroom.roster) return;
  const { rows, problem: markedOn } = classroom.roster;
  download(`${markedOn.fileName}-marks.zip`, await classZip(rows, markedOn, { withCode: false }));
}
