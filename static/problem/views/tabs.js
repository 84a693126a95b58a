// The workspace's tabs, and the editors of the problem's samples and programs.

import { EditorView } from "@codemirror/view";
import { effect, untracked } from "@preact/signals-core";
import { classroom, showEditor } from "../../classroom/marking.js";
import { solution } from "../../judge/solution.js";
import { _ } from "../../messages.js";
import { onChange } from "../../model.js";
import { codeExtensions, colourAs } from "../../ui/code-editor.js";
import { button, byId, create, write, writeAttribute } from "../../ui/dom.js";
import {
  commonExtensions,
  editable,
  ignoreDroppedFiles,
  placeholderOf,
  showText,
} from "../../ui/editors.js";
import { ownProblem } from "../own-problem.js";
import { editPart, edits, lastSample, PROGRAMS, partText, sampleParts } from "../parts.js";
import { showSample, showTab, workspace } from "../workspace.js";
import { mountRules } from "./rules.js";

/** @import { Part } from "../parts.js" */
/** @import { Message } from "../../messages.js" */

/** @type {Record<string, [label: Message, hint: Message]>} */
const WORDS = {
  input: [_("The sample"), _("A sample input from the statement")],
  answer: [_("The sample's answer"), _("Its answer")],
  reference: [
    _("Reference solution"),
    _("A brute force, or a friend's accepted code. Without one, only crashes and time-outs show."),
  ],
  generator: [
    _("Generator"),
    _("A program that prints one random input. Leave it empty, and Run drafts one."),
  ],
  checker: [
    _("Checker"),
    _("Only for a problem with several right answers: a program that judges an output."),
  ],
  validator: [
    _("Validator"),
    _("Optional: a program that reads an input, and fails if the statement does not allow it."),
  ],
};

/** Each is made when it is first shown, and keeps its own Undo. @type {Map<Part, EditorView>} */
const editors = new Map();

export function mountTabs() {
  mountTabList();
  mountSampleList();
  mountRules();
  onChange(
    () => edits.starts,
    () => {
      showSample(1);
      for (const view of editors.values()) view.destroy();
      editors.clear();
      byId("part-editors").replaceChildren();
      showEditors();
    },
  );
  effect(showEditors);
  effect(() => void write(byId("parts-error"), edits.textsError ?? ""));
}

function mountTabList() {
  const tabs = [...byId("part-tabs").querySelectorAll("button")];
  for (const [at, tab] of tabs.entries()) {
    tab.onclick = () => showTab(tab.value);
    tab.onkeydown = (event) => {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      const next = tabs[(to + tabs.length) % tabs.length];
      showTab(next.value);
      next.focus();
    };
  }
  effect(() => {
    const isSolution = workspace.tab === "solution";
    byId("part-tabs").hidden = !workspace.hasTabs || (isSolution && Boolean(classroom.roster));
    byId("code-editor").hidden = !isSolution;
    byId("parts").hidden = isSolution;
    byId("parts").setAttribute("aria-labelledby", `tab-${workspace.tab}`);
    byId("parts").dataset.tab = workspace.tab;
    for (const tab of tabs) {
      tab.ariaSelected = String(tab.value === workspace.tab);
      tab.tabIndex = tab.value === workspace.tab ? 0 : -1;
      tab.classList.toggle("filled", isFilled(tab.value));
    }
  });
  onChange(
    () => solution.code,
    () => showTab("solution"),
  );
  onChange(
    () => workspace.chosen,
    () => classroom.view === "table" && workspace.tab !== "solution" && showEditor(),
  );
}

/** @param {string} tab */
function isFilled(tab) {
  if (tab === "samples") return lastSample() > 0;
  return Boolean((tab === "solution" ? solution.code : partText(tab)).trim());
}

function mountSampleList() {
  const list = byId("sample-list");
  byId("add-sample").onclick = () => {
    showSample(lastSample() + 1);
    editors.get(sampleParts(workspace.sample)[0])?.focus();
  };
  effect(() => {
    const count = Math.max(lastSample(), workspace.sample);
    while (list.children.length > count) list.lastChild?.remove();
    for (let number = list.children.length + 1; number <= count; number++) {
      const choice = button(String(number), () => showSample(number));
      writeAttribute(choice, "aria-label", _("Sample {number}", { number }));
      list.append(choice);
    }
    for (const [at, choice] of [...list.children].entries()) {
      choice.ariaPressed = String(at + 1 === workspace.sample);
    }
  });
}

function showEditors() {
  const { tab, sample } = workspace;
  const shown = tab === "samples" ? sampleParts(sample) : PROGRAMS.filter((part) => part === tab);
  for (const part of shown) {
    const text = partText(part);
    const path = ownProblem.understood?.parts?.files[part]?.path ?? ".py";
    untracked(() => {
      const view = editors.get(part) ?? newEditor(part, text);
      // A blank part has no file, and its first blanks must outlast the saving.
      if (text.trim() || view.state.doc.toString().trim()) showText(view, text);
      if (PROGRAMS.includes(part)) colourAs(view, /\.py3?$/.test(path) ? "python" : "cpp");
    });
  }
  for (const part of editors.keys()) byId(`part-${part}`).hidden = !shown.includes(part);
}

/** @param {Part} part @param {string} doc */
function newEditor(part, doc) {
  const [label, hint] = WORDS[part.replace(/\d+$/, "")];
  const parent = create("div", { id: `part-${part}`, className: "editor" });
  byId("part-editors").append(parent);
  const extensions = [
    commonExtensions(label),
    placeholderOf(hint),
    PROGRAMS.includes(part) ? codeExtensions : [],
    ignoreDroppedFiles,
    editable((text) => text !== partText(part) && editPart(part, text)),
  ];
  const view = new EditorView({ doc, parent, extensions });
  editors.set(part, view);
  return view;
}
