// The panel of tools under the output, and its tabs.

import { effect } from "@preact/signals-core";
import { shownId } from "../../classroom/roster.js";
import { OWN } from "../../manifest.js";
import { problem } from "../../problem/current.js";
import { byId } from "../../ui/dom.js";
import { startChecking } from "../output.js";
import { closeTool, openTool, tools } from "../tools.js";
import { mountCheck } from "./check.js";
import { mountHeaders } from "./headers.js";
import { reopenClass } from "./solution-files.js";
import { mountTests } from "./tests.js";

/** "Judge code" is loaded on first use, since its editor and grammars would slow the first visit down.
 * @type {Promise<void> | undefined} */
let runMounted;

export function mountTools() {
  const tabs = [...byId("tabs").querySelectorAll("button")];
  for (const tab of tabs) {
    tab.onclick = (event) => {
      openTool(tools.open === tab.value ? "" : tab.value);
      focusTool(event);
    };
  }
  effect(() => {
    for (const tab of tabs) {
      tab.ariaExpanded = String(tab.value === tools.open);
      byId(`tool-${tab.value}`).hidden = tab.value !== tools.open;
    }
    byId("app").dataset.tool = tools.open;
    if (tools.open !== "run" || runMounted) return;
    runMounted = import("./run.js").then(({ mountRun }) => mountRun());
  });
  // Only a built-in problem can make tests.
  effect(() => {
    const isOwn = problem.name === OWN;
    for (const tab of tabs) tab.hidden = isOwn && tab.value === "tests";
    if (isOwn && tools.open === "tests") closeTool();
  });
  startChecking();
  mountCheck();
  mountHeaders();
  mountTests();
  const id = shownId();
  if (id && !location.hash) reopenClass(id, { mayGoOn: true });
}

/** Focus the open tool's editor, ready for a paste. Not on touch, where that opens a keyboard.
 * @param {Pick<PointerEvent, "pointerType" | "currentTarget">} click on the button that opened it */
export async function focusTool({ pointerType, currentTarget }) {
  await runMounted;
  const editor = { run: "#code-editor", check: "#yours" }[tools.open];
  if (!editor || pointerType !== "mouse" || document.activeElement !== currentTarget) return;
  /** @type {HTMLElement | null} */
  const field = document.querySelector(`${editor} .cm-content`);
  field?.focus({ preventScroll: true });
}
