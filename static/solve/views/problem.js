// The choice of problem and case.

import { effect } from "@preact/signals-core";
import { openTool, tools } from "../../judge/tools.js";
import { labelOf, manifest, OWN } from "../../manifest.js";
import { _ } from "../../messages.js";
import { problem, sampleOf } from "../../problem/current.js";
import { ownProblem } from "../../problem/own-problem.js";
import { byId, create, write } from "../../ui/dom.js";
import { choose, doc, load, showCase } from "../document.js";
import { solving } from "../solver.js";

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
    const isReplaceable = ["sample", "failing"].includes(doc.origin.kind);
    // Nor can a sample be read across the line between an own problem and the built-in ones.
    const crossesOwn = [chosen, problem.name].includes(OWN);
    const isInTheWay = crossesOwn || (chosen && tools.open);
    if (!isReplaceable || !isInTheWay || chosen === problem.name) choose(chosen);
    else load(chosen ? { ...sampleOf(chosen), isChosen: true } : { readAs: "" });
    if (chosen === OWN && !ownProblem.given) openTool("run");
  };
  effect(() => {
    const name = problem.ofInput;
    // A sample or a generated test knows its problem, yet shows as auto. A link's shows as chosen.
    const isFixed = doc.readAs && (doc.isChosen || doc.origin.kind === "link");
    select.value = isFixed ? name : "";
    const auto = name && !isFixed ? _("auto: {problem}", { problem: labelOf(name) }) : _("auto");
    write(select.options[0], auto);
    const ownTitle = ownProblem.understood?.title ?? _("Your own problem");
    const title = name === OWN ? ownTitle : manifest.problems[name]?.statement.title;
    write(byId("map-title"), title ?? _("Map"));
  });

  const field = byId("case", "input");
  const count = () => (solving.result && "cases" in solving.result ? solving.result.cases : 0);
  /** @param {number} index */
  const show = (index) => showCase(Math.max(0, Math.min(Math.floor(index), count() - 1)));
  byId("previous-case").onclick = () => show(doc.case - 1);
  byId("next-case").onclick = () => show(doc.case + 1);
  field.oninput = () => field.value && show(field.valueAsNumber - 1);
  field.onblur = () => {
    field.valueAsNumber = doc.case + 1;
  };
  effect(() => {
    byId("cases").hidden = count() < 2;
    // Translators: this follows the field that holds the number of the case on screen.
    write(byId("case-count"), _("of {count:,}", { count: count() }));
    field.max = String(count());
    field.style.width = `${field.max.length + 5}ch`;
    field.valueAsNumber = doc.case + 1;
    byId("previous-case").ariaDisabled = String(doc.case === 0);
    byId("next-case").ariaDisabled = String(doc.case >= count() - 1);
  });
}
