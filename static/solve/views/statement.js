// The current problem: its task above the map, and dialogs for its statement and a model solution.

import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { effect } from "@preact/signals-core";
import { manifest, OWN } from "../../manifest.js";
import { _, say } from "../../messages.js";
import { problem } from "../../problem/current.js";
import { copy } from "../../ui/clipboard.js";
import { byId, create, write } from "../../ui/dom.js";

/** @import { Listing, Section } from "../../bridge.js" */
/** @import { Words } from "../../messages.js" */

export function mountStatement() {
  effect(() => {
    const isOwn = problem.name === OWN;
    byId("statement").hidden = isOwn || !problem.ofInput;
    byId("model").hidden = isOwn;
    if (isOwn) return;
    const { known_as, task } = manifest.problems[problem.name].statement;
    write(byId("known-as"), known_as);
    write(byId("statement-task"), task);
  });
  byId("read-statement").onclick = () => showStatement(problem.name);
  byId("model").onclick = () => showModel(problem.name);
}

/** @param {string} name */
function showStatement(name) {
  const problem = manifest.problems[name];
  const { title, known_as, sections, credit } = problem.statement;
  write(byId("statement-title"), title);
  write(byId("statement-known-as"), known_as);
  byId("statement-text").replaceChildren(
    ...sections.flatMap((section) => sectionOf(section, problem)),
    create("h3", {}, _("Source")),
    create("p", {}, credit),
  );
  byId("statement-model").onclick = () => {
    byId("statement-dialog", "dialog").close();
    showModel(name);
  };
  byId("statement-dialog", "dialog").showModal();
  byId("statement-text").scrollTo(0, 0);
}

/** @param {Section} section @param {Listing} problem */
function sectionOf({ part, heading, paragraphs }, problem) {
  return [
    create("h3", {}, heading),
    ...(part === "sample" ? [sampleFigures(problem)] : []),
    ...paragraphs.map((paragraph) => create("p", {}, paragraph)),
  ];
}

/** @param {Listing} problem */
function sampleFigures({ sample, sampleOutput, statement: { files } }) {
  /** @param {Words} caption @param {string} text */
  const figure = (caption, text) =>
    create("figure", {}, create("figcaption", {}, caption), create("pre", {}, text));
  return create(
    "div",
    { className: "sample" },
    figure(files?.[0] ?? _("Input"), sample),
    figure(files?.[1] ?? _("Output"), sampleOutput),
  );
}

/** @param {string} name */
function showModel(name) {
  const { modelSolution: pieces, statement } = manifest.problems[name];
  const modelSolution = pieces.map(say).join("");
  const [code, status] = [byId("model-code"), byId("model-status")];
  write(byId("model-problem"), statement.title);
  write(status, "");
  code.replaceChildren();
  highlightCode(
    modelSolution,
    pythonLanguage.parser.parse(modelSolution),
    classHighlighter,
    (text, className) => code.append(className ? create("span", { className }, text) : text),
    () => code.append("\n"),
  );
  // The page's notices lie under a modal dialog, so this one has a line of its own.
  byId("model-copy").onclick = async () => {
    if (await copy(modelSolution)) return write(status, _("Solution copied."));
    getSelection()?.selectAllChildren(code);
    write(status, _("The browser refused to copy. The code is selected: copy it by hand."));
  };
  byId("model-dialog", "dialog").showModal();
  code.scrollTo(0, 0);
}
