// Shows a report, and opens the output that it speaks of beside ours.

import { labelOf, manifest } from "../../manifest.js";
import { _ } from "../../messages.js";
import { offersView, questionView } from "../../problem/views/question.js";
import { button, byId, create } from "../../ui/dom.js";
import { openOutput } from "../output.js";

/** @import { Report } from "../../bridge.js" */

const LONGEST_QUOTED = 120; // characters

/** How a verdict is styled: as accepted, rejected or not judged.
 * @param {Report} report */
export const kindOf = ({ verdict }) =>
  ["accepted", "not-judged"].includes(verdict) ? verdict : "rejected";

/**
 * @param {HTMLElement} box
 * @param {Report | null} report
 * @param {object} [options]
 * @param {(line: number) => void} [options.goToLine] given where the code is on screen
 * @param {boolean} [options.isTrial] is the report about one input, and not about the tests?
 * @param {import("../../problem/views/question.js").OnAnswer} [options.onAnswer]
 */
export function showVerdict(box, report, { goToLine, isTrial = false, onAnswer } = {}) {
  // The answer that was pressed is about to go, and the next verdict comes here.
  if (box.querySelector(".question :focus")) box.focus({ preventScroll: true });
  box.replaceChildren();
  if (!report) return;
  const { verdict, problem, cause, hint, notes, blames, log } = report;
  box.dataset.kind = kindOf(report);
  const sentences = [{ words: cause, line: report.line }];
  if (hint) sentences.push({ words: _("Hint: {hint}", { hint: hint.words }), line: hint.line });
  sentences.push(...blames.filter(({ line }) => line !== report.line && line !== hint?.line));
  /** A sentence about a line of the code leads to that line. */
  const paragraphs = sentences.map(({ words, line }) =>
    create("p", {}, goToLine && line ? button(words, () => goToLine(line)) : words),
  );
  const named = report.found_nothing ? _("no difference found") : manifest.verdicts[verdict];
  const values = { verdict: named, problem: report.label || labelOf(problem) };
  let title = _("{verdict} ({problem})", values);
  if (isTrial && verdict === "accepted") title = _("right on this input ({problem})", values);
  else if (isTrial && report.tried) title = _("{verdict} on this input ({problem})", values);
  const score = outOf(report)
    ? [create("b", {}, _("Score: {score}", { score: outOf(report) }))]
    : [];
  const heading = [
    create("h3", {}, title),
    ...score,
    ...figures(report, isTrial),
    ...links(report),
  ];
  box.append(create("div", {}, ...heading), ...paragraphs);
  if (typeof report.score === "number") box.append(subtasks(report));
  if (report.question && report.failing) box.append(askedInput(report.failing.input));
  if (report.question && onAnswer) box.append(questionView(report.question, onAnswer));
  if (notes.length)
    box.append(create("p", { className: "muted" }, ...notes.flatMap((n) => [n, " "])));
  if (report.offers?.length && onAnswer) box.append(offersView(report.offers, onAnswer));
  if (log && report.tried) box.append(create("h4", {}, _("Standard error")));
  if (log) box.append(create("pre", { translate: false }, log));
  box.scrollTo(0, 0);
}

/** Empty where there is no score. @param {{score?: number, max_score?: number}} scored */
const outOf = ({ score, max_score = 0 }) =>
  typeof score === "number" ? `${score}/${Number(max_score.toFixed(6))}` : "";

/** @param {Report} report */
function subtasks({ scores }) {
  const rows = scores.map((group) => {
    const { title, passed, total } = group;
    return create(
      "tr",
      {},
      create("th", { scope: "row" }, title),
      create("td", {}, outOf(group)),
      create("td", { className: "muted" }, _("{passed} of {total} passed", { passed, total })),
    );
  });
  return create("table", { className: "subtasks" }, ...rows);
}

/** On a phone, the input that a question is about is off the screen. @param {string} input */
function askedInput(input) {
  const start = input.length > LONGEST_QUOTED ? `${input.slice(0, LONGEST_QUOTED)}…` : input;
  return create("pre", { className: "asked-input", translate: false }, start);
}

/** @param {Report} report @param {boolean} isTrial */
function figures({ passed = 0, total, scores, seconds, memory, found_nothing }, isTrial) {
  if (seconds === undefined || found_nothing) return [];
  const parts = [
    ...(scores.length ? [_("{passed} of {total} passed", { passed, total })] : []),
    isTrial ? _("{seconds:.2f} s", { seconds }) : _("slowest {seconds:.2f} s", { seconds }),
    ...(memory ? [_("{size:.0f} MB", { size: Math.ceil(memory / 2 ** 20) })] : []),
  ];
  return parts.map((words) => create("span", { className: "muted" }, words));
}

/** On a phone, the input and the output are off the screen. @param {Report} report */
function links(report) {
  if (report.tried) {
    const onclick = () => goToPanel("output-panel");
    return [create("button", { className: "to-output", onclick }, _("Show the output"))];
  }
  const onclick = () => {
    openOutput(report);
    goToPanel("input-panel");
  };
  return report.failing ? [button(_("Show the failing input"), onclick)] : [];
}

/** @param {string} id */
function goToPanel(id) {
  const panel = byId(id);
  panel.tabIndex = -1;
  panel.focus({ preventScroll: true });
  panel.scrollIntoView({ block: "nearest" });
}
