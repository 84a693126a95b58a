// The choice of problem and case, and the statement of the problem in use.

import { byId, create } from "../dom.js";
import { manifest } from "../manifest.js";
import { render, state, update } from "../state.js";

/** The problem that was chosen, or else the one that the input was last read as. */
export function problemInUse() {
  return state.problem || state.result?.problem || Object.keys(manifest.problems)[0];
}

export function mountProblem() {
  const select = byId("problem", "select");
  select.append(...Object.keys(manifest.problems).map((name) => new Option(name, name)));
  select.onchange = () => update({ problem: select.value });
  render(["problem", "result"], () => {
    const name = problemInUse();
    const problem = manifest.problems[name];
    const isKnown = Boolean(state.problem || state.result?.problem);
    select.value = state.problem;
    select.options[0].text = isKnown && !state.problem ? `auto: ${name}` : "auto";
    byId("map-title").textContent = isKnown ? problem.title : "Map";
    byId("statement").hidden = !isKnown;
    const more = create("span", { className: "more" }, "Format");
    byId("statement-task").replaceChildren(problem.task, " ", more);
    for (const part of /** @type {const} */ (["input", "output", "credit"])) {
      byId(`statement-${part}`).textContent = problem[part];
    }
  });

  const field = byId("case", "input");
  const count = () => (state.result && "cases" in state.result ? state.result.cases : 0);
  /** @param {number} index */
  const show = (index) => update({ case: Math.max(0, Math.min(Math.floor(index), count() - 1)) });
  byId("previous-case").onclick = () => show(state.case - 1);
  byId("next-case").onclick = () => show(state.case + 1);
  field.oninput = () => field.value && show(field.valueAsNumber - 1);
  field.onblur = () => {
    field.valueAsNumber = state.case + 1;
  };
  render(["result", "case"], () => {
    byId("cases").hidden = count() < 2;
    byId("case-count").textContent = `of ${count().toLocaleString("en")}`;
    field.max = String(count());
    field.style.width = `${field.max.length + 5}ch`;
    field.valueAsNumber = state.case + 1;
    byId("previous-case").ariaDisabled = String(state.case === 0);
    byId("next-case").ariaDisabled = String(state.case >= count() - 1);
  });
}
