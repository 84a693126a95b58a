// The error or the notes under the editor, and the line of the strict check.

import { button, byId, create, plural } from "../dom.js";
import { call } from "../python/client.js";
import { answer, render, state, update } from "../state.js";
import { goTo, markMessages, replaceText } from "./editor.js";

/** @import { Message } from "../types.js" */

export function mountMessages() {
  byId("tidy").onclick = async () => {
    const solved = answer();
    const text = solved && (await call("tidy").catch(() => null));
    if (!text || answer() !== solved) return;
    replaceText(text, "Tidied the text.", { problem: state.problem, case: state.case });
  };

  render(["result", "stale", "hidden"], () => {
    byId("remarks").inert = state.stale;
    const { result } = state;
    if (state.stale || !result) return;
    const messages = "error" in result ? [result.error] : result.notes;
    const level = "error" in result ? "error" : "note";
    byId("messages").replaceChildren(...messages.map((message) => item(message, level)));
    if (level === "error" && state.problem) {
      const words = `Read as ${state.problem}, as chosen. Tell the problem from the input instead?`;
      byId("messages").append(
        create(
          "li",
          {},
          button(words, () => update({ problem: "" })),
        ),
      );
    }
    markMessages(state.file ? [] : messages, level === "error" ? "error" : "info");
    showStrict();
  });
}

function showStrict() {
  const solved = answer();
  byId("strict").hidden = !solved;
  if (!solved) return;
  const saved = state.hidden.map((what) => ({
    line: 1,
    column: 1,
    span: /** @type {[number, number]} */ ([0, 0]),
    text: `the file was saved with ${what}, which the editor has dropped`,
  }));
  const breaches = [...saved, ...solved.breaches];
  const line = byId("strict-line");
  line.textContent = `Not to the letter of the statement: ${plural(breaches.length, "breach", "breaches")}`;
  line.parentElement?.toggleAttribute("hidden", !breaches.length);
  byId("breaches").replaceChildren(...breaches.map((breach) => item(breach, "breach")));
  byId("strict-valid").hidden = breaches.length > 0;
  byId("tidy").hidden = !solved.untidy;
}

/** @param {Message} message @param {string} level */
function item({ line, column, text, span }, level) {
  const link = button("", () => goTo(span));
  link.append(create("b", {}, `${line}:${column} ${level}`), ` ${text}`);
  link.disabled = Boolean(state.file);
  return create("li", { className: level }, link);
}
