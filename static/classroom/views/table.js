// A class's table, which fills as the judging goes. Python says what each cell holds.

import { effect, untracked } from "@preact/signals-core";
import { runs } from "../../judge/runs.js";
import { solution } from "../../judge/solution.js";
import { kindOf } from "../../judge/views/verdict.js";
import { _ } from "../../messages.js";
import { onChange } from "../../model.js";
import { questionView } from "../../problem/views/question.js";
import { call, python } from "../../python/client.js";
import { button, byId, create, write } from "../../ui/dom.js";
import { answerForClass, classroom } from "../marking.js";
import { classLabel } from "../roster.js";

/** @import { Marked, Table } from "../../bridge.js" */
/** @import { Roster } from "../roster.js" */
/** @import { Words } from "../../messages.js" */

const MOST_SKIPPED = 1000; // that are listed
const PAUSE_MS_PER_ROW = 20; // between two fillings, while the class is judged

/** Each row's element, by the row's index. It is filled in place, so that it keeps the focus.
 * @type {HTMLElement[]} */
let lines = [];
let isFilling = false;
let questionsShown = ""; // as JSON
/** The class as it was when Python last found a row in it to go on with. @type {Roster | null} */
let unfinished = null;

/** @param {(index: number) => unknown} openRow */
export function mountClassTable(openRow) {
  /** @type {Roster | null} */
  let listed = null;
  effect(() => {
    const { roster } = classroom;
    if (roster && !hasSameRows(roster, listed)) list(roster, openRow);
    listed = roster;
    if (python.isReady) untracked(refill);
  });
  effect(offerToGoOn);
  effect(markOpenRow);
  // The layout changes as a row opens or closes, and the row must stay in sight.
  let lastOpen = -1;
  onChange(
    () => classroom.openRow,
    () => {
      const line = lines[classroom.openRow ?? lastOpen];
      lastOpen = classroom.openRow ?? -1;
      requestAnimationFrame(() => line?.scrollIntoView({ block: "nearest" }));
    },
  );
  byId("class-rows").onkeydown = moveByArrow;
}

function offerToGoOn() {
  byId("class-go-on").hidden = runs.isBusy || classroom.roster !== unfinished;
}

/** Are its solutions the same, whatever their marks? @param {Roster} roster @param {Roster | null} other */
const hasSameRows = (roster, other) =>
  roster.id === other?.id && roster.rows[0].solution === other.rows[0].solution;

/** Rows that are in order are left alone, so that one keeps the focus. @param {number[]} order */
function sort(order) {
  const [body, sorted] = [byId("class-rows"), order.map((at) => lines[at])];
  if (sorted.some((line, at) => body.children[at] !== line)) body.replaceChildren(...sorted);
}

/** @param {Roster} roster @param {(index: number) => unknown} openRow */
function list({ rows, skipped, name }, openRow) {
  lines = rows.map(({ solution }, index) => {
    const { student = "", file } = solution;
    const head = create("th", { scope: "row", translate: false, title: file });
    head.append(button(student, () => {}));
    // A name alone would not tell apart the attempts of one student, or two students.
    if (rows.some((other, at) => at !== index && other.solution.student === student)) {
      head.append(" ", create("small", {}, solution.name));
    }
    return create("tr", { onclick: () => openRow(index) }, head);
  });
  byId("class-rows").replaceChildren(...lines);
  write(byId("class-title"), classLabel(name));
  byId("class-notes").replaceChildren();
  ask([]);
  byId("class-skipped").hidden = !skipped.length;
  const more = skipped.length > MOST_SKIPPED ? ["…"] : [];
  write(byId("class-skipped-list"), [...skipped.slice(0, MOST_SKIPPED), ...more].join("\n"));
}

/** Python is shared with the judging, so reports that come close together cost it one call. If it is
 * restarted meanwhile, the table is filled once it is ready again. */
async function refill() {
  const { roster } = classroom;
  if (!roster || isFilling) return;
  isFilling = true;
  const brief = roster.rows.map(({ solution, report }) => ({
    solution: { ...solution, text: "", parts: [] },
    report: report && { ...report, failing: undefined, log: "", notes: [], blames: [] },
  }));
  const { problem, skipped } = roster;
  const reply = await call("class_table", brief, problem.label, skipped.length).catch(() => null);
  if (reply && hasSameRows(roster, classroom.roster)) {
    fill(reply.table, roster.rows);
    unfinished = reply.isUnfinished ? roster : null;
    offerToGoOn();
  }
  if (classroom.roster?.id === roster.id && classroom.roster.isRunning) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS_PER_ROW * roster.rows.length));
  }
  isFilling = false;
  if (classroom.roster !== roster) refill();
}

/** @param {Table} table @param {Marked[]} rows */
function fill(table, rows) {
  const { heading, figures, verdict_at, lines: cells, notes, skipped, questions, order } = table;
  sort(order);
  ask(questions);
  write(byId("class-title"), heading);
  const titles = [
    _("Student"),
    ...figures.toSpliced(verdict_at, 0, _("Verdict")),
    _("Cause or hint"),
  ];
  byId("class-titles").replaceChildren(...titles.map((t) => create("th", { scope: "col" }, t)));
  byId("class-notes").replaceChildren(...notes.map((words) => create("li", {}, words)));
  write(byId("class-skipped-count"), skipped);
  for (const [index, line] of lines.entries()) {
    const [{ report }, { verdict, figures: values, remarks }] = [rows[index], cells[index]];
    if (report) Object.assign(line.dataset, { verdict: report.verdict, kind: kindOf(report) });
    else for (const name of ["verdict", "kind"]) delete line.dataset[name];
    while (line.children[1]) line.children[1].remove();
    const numbers = values.map((value, at) => figure(value, figures[at]));
    line.append(
      ...numbers.toSpliced(verdict_at, 0, create("td", { className: "outcome" }, verdict)),
      create("td", {}, ...remarks.flatMap((words, at) => (at ? ["; ", words] : [words]))),
    );
  }
}

/** A mark that comes must not wipe an answer that is being typed. @param {Table["questions"]} questions */
function ask(questions) {
  if (questionsShown === JSON.stringify(questions)) return;
  questionsShown = JSON.stringify(questions);
  byId("class-questions").replaceChildren(
    ...questions.map((question) => questionView(question, answerForClass)),
  );
}

/** On a phone, where the table has no heads, it shows its title. @param {Words} value @param {Words} title */
function figure(value, title) {
  const content = value ? [create("span", {}, title, " "), value] : [];
  return create("td", { className: "figure" }, ...content);
}

/** A row is marked only while the code and the verdict under the table are its own. */
function markOpenRow() {
  const { roster, openRow } = classroom;
  const row = roster?.rows[openRow ?? -1];
  const isShown = solution.code === row?.solution.text && runs.judged?.report === row.report;
  for (const [index, line] of lines.entries()) {
    line.classList.toggle("open", index === openRow);
    line.ariaCurrent = index === openRow && isShown ? "true" : null;
  }
}

/** @param {KeyboardEvent} event */
function moveByArrow(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const shown = [...byId("class-rows").querySelectorAll("button")].filter((b) => b.offsetParent);
  const next = shown[shown.findIndex((each) => each.matches(":focus")) + step];
  next?.focus();
  if (classroom.openRow !== null) next?.click();
}
