// The editors of an own problem's sample, reference and generator, and the help with a generator.

import { undo } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { effect } from "@preact/signals-core";
import { openTool } from "../../judge/tools.js";
import { focusTool } from "../../judge/views/tools.js";
import { manifest, OWN } from "../../manifest.js";
import { _, say, thatFailed } from "../../messages.js";
import { onChange } from "../../model.js";
import { call } from "../../python/client.js";
import { latest, now } from "../../storage/latest.js";
import { byId, create, write } from "../../ui/dom.js";
import {
  commonExtensions,
  editable,
  placeholderOf,
  scrollEditorTo,
  showText,
} from "../../ui/editors.js";
import { notify } from "../../ui/notices.js";
import { problem } from "../current.js";
import { ownProblem, showSummary } from "../own-problem.js";
import { editPart, edits, putEditsAway, saveParts } from "../parts.js";

/** @import { Part } from "../parts.js" */
/** @import { Message, Words } from "../../messages.js" */

/** @type {[Part, label: Message, hint: Message][]} */
const EDITORS = [
  ["input", _("The sample"), _("Its input")],
  ["answer", _("The sample's answer"), _("Its answer")],
  ["reference", _("Reference solution"), _("A brute force, or a friend's accepted code")],
  ["generator", _("Generator"), _("A program that prints one random input")],
];

/** @type {Partial<Record<Part, EditorView>>} */
const views = {};
/** The id of the problem that the editors were filled from: empty for none, and null before that.
 * @type {string | null} */
let shownId = null;

export function mountParts() {
  byId("parts-draft").onclick = () =>
    draftGenerator().catch((error) => showNotes([thatFailed(error)]));
  byId("parts-judge").onclick = (event) => {
    goToJudge();
    focusTool(event);
  };
  // A grid in the sample must not bring the map up in place of what is being edited.
  byId("parts").addEventListener("focusin", () => showSummary(true));
  mountSnippets();
  showParts();
  onChange(
    () => [problem.name, ownProblem.given, ownProblem.understood, ownProblem.isOpening],
    showParts,
  );
  effect(() => void write(byId("parts-error"), edits.error ?? ""));
}

export function goToJudge() {
  openTool("run");
  byId("tools").scrollIntoView({ block: "nearest" });
}

/** Empty the editors. Text that never became a problem goes to Recent. */
export function clearParts() {
  putEditsAway();
  shownId = null;
  showParts();
}

function showParts() {
  const { given: own, understood } = ownProblem;
  const details = byId("parts", "details");
  details.hidden = Boolean(own) && !understood?.parts;
  if (problem.name !== OWN || (own ? !understood : ownProblem.isOpening)) return;
  const id = own?.id ?? "";
  const isShown = id === shownId || (id && id === edits.savedId);
  shownId = id;
  if (isShown) return;
  if (edits.id === id)
    saveParts(); // they came back with the tab
  else putEditsAway();
  showNotes([]);
  const files = understood?.parts?.files ?? {};
  details.open = !own || "input" in files || "generator" in files;
  for (const [part, label, hint] of EDITORS) {
    const file = files[part];
    const isInZip = Boolean(file) && !own?.files.some(({ path }) => path === file.path);
    const extensions = [
      commonExtensions(label),
      placeholderOf(hint),
      editable((text) => editPart(part, text)),
      EditorState.readOnly.of(isInZip),
    ];
    views[part]?.destroy();
    const doc = edits.texts[part] ?? file?.text;
    views[part] = new EditorView({ doc, parent: byId(`part-${part}`), extensions });
  }
  byId("parts-help").hidden = Boolean(views.generator?.state.readOnly);
  byId("parts-in-zip").hidden = !Object.values(views).some((view) => view.state.readOnly);
}

async function draftGenerator() {
  const asked = now();
  const sample = views.input?.state.doc.toString() || ownProblem.understood?.sample || "";
  if (!sample.trim()) return showNotes([_("Paste the sample first.")]);
  const { comments } = await call("own_draft", sample, []);
  const { source, notes } = await call("own_draft", sample, comments.map(say));
  const view = views.generator;
  if (!view || !latest.generator.admit(asked)) return;
  const old = view.state.doc.toString();
  showText(view, source);
  showNotes(notes);
  // The ranges are what the user must set, and they stand below the opening comment.
  const ranges = Math.max(0, source.search(/^[A-Z]/m));
  byId("parts-judge").scrollIntoView({ block: "nearest" });
  requestAnimationFrame(() => view.scrollDOM.scrollTo(0, view.lineBlockAt(ranges).top));
  if (old.trim() && old !== source) {
    const action = /** @type {[Words, () => unknown]} */ ([_("Undo"), () => undo(view)]);
    notify("draft", _("The draft has replaced your generator."), { action });
  }
}

/** @param {Words[]} notes */
function showNotes(notes) {
  byId("parts-notes").replaceChildren(...notes.map((note) => create("li", {}, note)));
}

/** A snippet goes under the cursor's line, or at the end if no cursor has been placed. */
function mountSnippets() {
  const menu = byId("parts-snippet", "select");
  menu.append(
    ...manifest.snippets.map(({ title, code }) => create("option", { value: code }, title)),
  );
  menu.onchange = () => {
    const [view, code] = [views.generator, menu.value];
    menu.value = "";
    if (!view) return;
    const { doc, selection } = view.state;
    const { to, text } = doc.lineAt(selection.main.head || doc.length);
    const indent = text.slice(0, text.length - text.trimStart().length);
    const insert = (text ? "\n" : "") + code.replace(/^(?=.)/gm, indent);
    view.dispatch({ changes: { from: to, insert }, selection: { anchor: to + insert.length } });
    scrollEditorTo(to + insert.length, view);
  };
}
