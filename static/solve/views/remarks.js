// Under the editor: what the user may have meant instead, and the error or the notes.

import { labelOf } from "../../manifest.js";
import { _ } from "../../messages.js";
import { render, state } from "../../state.js";
import { button, byId, create } from "../../ui/dom.js";
import { choose, load } from "../document.js";
import { goTo, markMessages } from "./editor.js";

/** @import { Words } from "../../messages.js" */
/** @import { Note, Refused, Solved } from "../../bridge.js" */

const LEVELS = { error: _("error"), doubt: _("warning"), note: _("note"), breach: _("breach") };

export function mountRemarks() {
  render(["result", "stale"], () => {
    const { result, stale, doc } = state;
    byId("remarks").inert = stale;
    if (stale && result) return; // the old ones stay, faded, to avoid flicker
    const notes = result && (doc.file || doc.text.trim()) ? notesOf(result) : [];
    const isError = Boolean(result && "error" in result);
    const levelOf = (/** @type {Note} */ note) => (note.isDoubt ? "doubt" : "note");
    byId("offers").replaceChildren(...(result ? offers(result) : []));
    byId("messages").replaceChildren(
      ...notes.map((note) => messageItem(note, isError ? "error" : levelOf(note))),
    );
    markMessages(doc.file ? [] : notes, isError);
  });
}

/** The error, or else the notes, with those first that may mean a wrong answer.
 * @param {Solved | Refused} result */
function notesOf(result) {
  if ("error" in result) return [result.error];
  const { notes } = result;
  return [...notes.filter((note) => note.isDoubt), ...notes.filter((note) => !note.isDoubt)];
}

/** @param {Solved | Refused} result */
function* offers({ second, otherProblem }) {
  if (second) {
    const { problem, line } = second;
    const words = _(
      "A second input, for {problem}, starts on line {line}. It is not solved here.",
      { problem: labelOf(problem), line },
    );
    const text = state.doc.text.slice(second.start);
    const readAs = state.doc.isChosen ? problem : "";
    yield offer(words, _("Use the second input"), () => load({ text, readAs }));
  } else if (otherProblem) {
    const words = _("This is read as {problem}, but it looks like {other}.", {
      problem: labelOf(state.problem.name),
      other: labelOf(otherProblem),
    });
    yield offer(words, _("Read it as {problem}", { problem: labelOf(otherProblem) }), () =>
      choose(""),
    );
  }
}

/** @param {Words} words @param {Words} label @param {() => void} act */
export function offer(words, label, act) {
  const accept = Object.assign(button(label, act), { className: "primary" });
  return create("div", { className: "offer" }, create("p", {}, words), accept);
}

/** @param {Omit<Note, "isDoubt">} note @param {keyof typeof LEVELS} level */
export function messageItem({ line, column, text, span }, level) {
  const link = button("", () => goTo(span));
  link.append(create("b", {}, `${line}:${column} `, LEVELS[level]), " ", create("span", {}, text));
  link.disabled = Boolean(state.doc.file);
  return create("li", { className: level }, link);
}
