// Under the editor: what the user may have meant instead, and the error or the notes.

import { effect } from "@preact/signals-core";
import { labelOf } from "../../manifest.js";
import { _ } from "../../messages.js";
import { problem } from "../../problem/current.js";
import { button, byId, create } from "../../ui/dom.js";
import { choose, doc, load } from "../document.js";
import { solving } from "../solver.js";
import { goTo, markMessages } from "./editor.js";

/** @import { Words } from "../../messages.js" */
/** @import { Note, Refused, Solved } from "../../bridge.js" */

const LEVELS = { error: _("error"), doubt: _("warning"), note: _("note"), breach: _("breach") };

export function mountRemarks() {
  effect(() => {
    const { result, stale } = solving;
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
    const { line } = second;
    const words = _(
      "A second input, for {problem}, starts on line {line}. It is not solved here.",
      { problem: labelOf(second.problem), line },
    );
    const text = doc.text.slice(second.start);
    const readAs = doc.isChosen ? second.problem : "";
    yield offer(words, _("Use the second input"), () => load({ text, readAs }));
  } else if (otherProblem) {
    const words = _("This is read as {problem}, but it looks like {other}.", {
      problem: labelOf(problem.name),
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
  link.disabled = Boolean(doc.file);
  return create("li", { className: level }, link);
}
