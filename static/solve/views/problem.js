// The choice of problem and case.

import { labelOf, manifest, OWN } from "../../manifest.js";
import { _ } from "../../messages.js";
import { knownProblem, render, state } from "../../state.js";
import { sampleOf } from "../../storage/draft.js";
import { byId, create, write } from "../../ui/dom.js";
import { choose, load, showCase } from "../document.js";

export function mountProblem() {
  const select = byId("problem", "select");
  for (const [value, { statement }] of Object.entries(manifest.problems)) {
    const words = _("{problem} · {known}", { problem: statement.name, known: statement.known_as });
    select.append(create("option", { value }, words));
  }
  select.append(create("option", { value: OWN }, _("Your own problem")));
  select.onchange = () => {
    const chosen = select.value;
    // Beside a tool, the menu says what to judge, and a sample of another problem would be in the way.
    const isReplaceable = ["sample", "failing"].includes(state.doc.origin.kind);
    // Nor can a sample be read across the line between an own problem and the built-in ones.
    const crossesOwn = [chosen, state.problem.name].includes(OWN);
    const isInTheWay = crossesOwn || (chosen && state.tool);
    if (!isReplaceable || !isInTheWay || chosen === state.problem.name) choose(chosen);
    else load(chosen ? { ...sampleOf(chosen), isChosen: true } : { readAs: "" });
  };
  render(["problem", "origin", "understood"], () => {
    const [name, { source }] = [knownProblem(), state.problem];
    // A sample or a generated test knows its problem, yet shows as auto. A link's shows as chosen.
    const isFixed =
      source === "menu" || (source === "document" && state.doc.origin.kind === "link");
    select.value = isFixed ? name : "";
    const auto = name && !isFixed ? _("auto: {problem}", { problem: labelOf(name) }) : _("auto");
    write(select.options[0], auto);
    const ownTitle = state.understood?.title ?? _("Your own problem");
    const title = name === OWN ? ownTitle : manifest.problems[name]?.statement.title;
    write(byId("map-title"), title ?? _("Map"));
  });

  const field = byId("case", "input");
  const count = () => (state.result && "cases" in state.result ? state.result.cases : 0);
  /** @param {number} index */
  const show = (index) => showCase(Math.max(0, Math.min(Math.floor(index), count() - 1)));
  byId("previous-case").onclick = () => show(state.doc.case - 1);
  byId("next-case").onclick = () => show(state.doc.case + 1);
  field.oninput = () => field.value && show(field.valueAsNumber - 1);
  field.onblur = () => {
    field.valueAsNumber = state.doc.case + 1;
  };
  render(["result", "case"], () => {
    byId("cases").hidden = count() < 2;
    // Translators: this follows the field that holds the number of the case on screen.
    write(byId("case-count"), _("of {count:,}", { count: count() }));
    field.max = String(count());
    field.style.width = `${field.max.length + 5}ch`;
    field.valueAsNumber = state.doc.case + 1;
    byId("previous-case").ariaDisabled = String(state.doc.case === 0);
    byId("next-case").ariaDisabled = String(state.doc.case >= count() - 1);
  });
}
