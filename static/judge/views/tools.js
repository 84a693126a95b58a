// The panel of tools under the output, and its tabs.

import { shownId } from "../../classroom/roster.js";
import { OWN } from "../../manifest.js";
import { render, state, update } from "../../state.js";
import { byId } from "../../ui/dom.js";
import { mountCheck } from "./check.js";
import { reopenClass } from "./solution-files.js";
import { mountTests } from "./tests.js";

/** "Judge code" is loaded on first use, since its editor and grammars would slow the first visit down.
 * @type {Promise<void> | undefined} */
let runMounted;

export function mountTools() {
  const tabs = [...byId("tabs").querySelectorAll("button")];
  for (const tab of tabs) {
    tab.onclick = (event) => {
      update({ tool: state.tool === tab.value ? "" : tab.value });
      focusTool(event);
    };
  }
  render(["tool"], () => {
    for (const tab of tabs) {
      tab.ariaExpanded = String(tab.value === state.tool);
      byId(`tool-${tab.value}`).hidden = tab.value !== state.tool;
    }
    byId("app").dataset.tool = state.tool;
    if (state.tool !== "run" || runMounted) return;
    runMounted = import("./run.js").then(({ mountRun }) => mountRun());
  });
  // Only a built-in problem can make tests.
  render(["problem"], () => {
    const isOwn = state.problem.name === OWN;
    for (const tab of tabs) tab.hidden = isOwn && tab.value === "tests";
    if (isOwn && state.tool === "tests") update({ tool: "" });
  });
  mountCheck();
  mountTests();
  const id = shownId();
  if (id && !location.hash) reopenClass(id, { mayGoOn: true });
}

/** Focus the open tool's editor, ready for a paste. Not on touch, where that opens a keyboard.
 * @param {PointerEvent} click on the button that opened it */
export async function focusTool({ pointerType, currentTarget }) {
  await runMounted;
  const editor = { run: "#code-editor", check: "#yours" }[state.tool];
  if (!editor || pointerType !== "mouse" || document.activeElement !== currentTarget) return;
  /** @type {HTMLElement | null} */
  const field = document.querySelector(`${editor} .cm-content`);
  field?.focus({ preventScroll: true });
}
