// The workspace's tabs: which one is shown, and which one gets a file.

import { changeCode, chooseDialect } from "../judge/solution.js";
import { openTool } from "../judge/tools.js";
import { OWN } from "../manifest.js";
import { say } from "../messages.js";
import { model } from "../model.js";
import { call } from "../python/client.js";
import { listed } from "../storage/problem-file.js";
import { problem } from "./current.js";
import { ownProblem } from "./own-problem.js";
import { addSample, editPart, lastSample, partText, replacePart, sampleParts } from "./parts.js";

/**
 * @typedef {object} Workspace
 * @property {boolean} hasTabs a built-in problem and a package have only the solution's editor
 * @property {string} chosen
 * @property {string} tab "solution", "samples" or a program of the problem's
 * @property {number} sample the one that its tab shows, from 1
 */

/** @type {Workspace} */
const initial = {
  get hasTabs() {
    return problem.name === OWN && (!ownProblem.given || Boolean(ownProblem.understood?.parts));
  },
  chosen: "solution",
  get tab() {
    return workspace.hasTabs ? workspace.chosen : "solution";
  },
  sample: 1,
};
const [workspace, set] = model(initial);

export { workspace };

/** @param {string} chosen */
export const showTab = (chosen) => set({ chosen });

/** @param {number} sample */
export const showSample = (sample) => set({ sample });

/** Show a program for the user to edit. An empty checker gets a template. @param {string} part */
export async function openProgram(part) {
  if (part === "checker" && !partText(part).trim()) {
    const { comments } = await call("own_checker", []);
    const { source } = await call("own_checker", comments.map(say));
    if (!partText(part).trim()) editPart(part, source);
  }
  openTool("run");
  showTab(part);
}

/** Null, with nothing changed, if the files are not for the tabs, as a class is not.
 * @param {import("../storage/problem-file.js").Brought[]} files @param {number} asked */
export async function fillTabs(files, asked) {
  if (!workspace.hasTabs) return null;
  const sorted = await call("own_sort_into_tabs", ...listed(files), workspace.tab);
  if (!sorted) return null;
  let hasDisplaced = false;
  for (const { tab, text, encoding } of sorted.programs) {
    if (tab !== "solution") hasDisplaced = replacePart(tab, text) || hasDisplaced;
    else if (changeCode("load", text, { asked, encoding })) chooseDialect("");
  }
  for (const [input, answer] of sorted.samples) {
    const awaited = sampleParts(lastSample())[1]; // an answer may come after its input
    if (!input && !partText(awaited).trim()) editPart(awaited, answer);
    else addSample(input, answer);
    showSample(lastSample() || 1);
  }
  openTool("run");
  showTab(sorted.programs[0]?.tab ?? "samples");
  return { hasDisplaced };
}
