// A question about a rule that nobody has stated, with a button for each answer.

import { reasonOf } from "../../messages.js";
import { byId, create, write, writeAttribute } from "../../ui/dom.js";
import { typedNumber } from "../numbers.js";
import { openProgram, workspace } from "../workspace.js";

/** @import { Answer, Question } from "../../bridge.js" */

/** Takes the settings to add, and the answer that has them. Rejects, in words for the user, if they
 * are refused. @typedef {(settings: Answer["settings"], answer: Answer) => Promise<unknown>} OnAnswer */

/** @param {Question} question @param {OnAnswer} onAnswer */
export function questionView({ words, answers }, onAnswer) {
  const view = create("fieldset", { className: "question" }, create("legend", {}, words));
  return withAnswers(view, answers, onAnswer);
}

/** What the user may want to do next. @param {Answer[]} offers @param {OnAnswer} onAnswer */
export const offersView = (offers, onAnswer) =>
  withAnswers(create("fieldset", { className: "question" }), offers, onAnswer);

/** @param {HTMLElement} view @param {Answer[]} answers @param {OnAnswer} onAnswer */
function withAnswers(view, answers, onAnswer) {
  const error = create("p", { role: "alert" });
  for (const answer of answers) {
    if (answer.opens && !workspace.hasTabs) continue;
    const { form, settings } = answerForm(answer);
    form.onsubmit = async (event) => {
      event.preventDefault();
      write(error, "");
      try {
        await (answer.opens ? edit(answer.opens) : onAnswer(settings(), answer));
      } catch (refusal) {
        write(error, reasonOf(refusal)).scrollIntoView({ block: "nearest" });
      }
    };
    view.append(form);
  }
  view.append(error);
  return view;
}

/** @param {string} part */
async function edit(part) {
  await openProgram(part);
  byId(`tab-${part}`).focus();
}

/** A number in an answer is only an example, so it stands in a field. @param {Answer} answer */
function answerForm({ words, settings }) {
  const form = create("form", {}, create("button", {}, words));
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  /** @type {[name: string, HTMLInputElement][]} */
  const fields = [];
  for (const [name, example] of given) {
    if (typeof example !== "number" || name === "search_seconds") continue;
    const value = example < 0.001 ? example.toExponential() : String(example);
    const field = document.createElement("input");
    Object.assign(field, { type: "text", value, required: true, spellcheck: false });
    writeAttribute(field, "aria-label", words);
    form.append(field);
    fields.push([name, field]);
  }
  const typed = () => fields.map(([name, { value }]) => [name, typedNumber(value)]);
  return { form, settings: () => Object.fromEntries([...given, ...typed()]) };
}
