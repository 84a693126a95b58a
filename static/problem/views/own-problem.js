// "Your own problem": opening one, what was understood of it, and its settings. This takes the
// map's place, unless the input holds a grid.

import { effect, untracked } from "@preact/signals-core";
import { changeCode, chooseDialect } from "../../judge/solution.js";
import { openTool } from "../../judge/tools.js";
import { focusTool } from "../../judge/views/tools.js";
import { OWN } from "../../manifest.js";
import { _ } from "../../messages.js";
import { onChange } from "../../model.js";
import { load } from "../../solve/document.js";
import { solving } from "../../solve/solver.js";
import { now } from "../../storage/latest.js";
import { NUMBER_SETTINGS } from "../../storage/linked-problem.js";
import { problemOf } from "../../storage/problem-file.js";
import { withLineFeeds } from "../../storage/text.js";
import { byId, create, write, writeAttribute } from "../../ui/dom.js";
import { onChoice } from "../../ui/dropped.js";
import { dismiss, notify } from "../../ui/notices.js";
import { goToJudge, replaceWork } from "../../ui/replace-work.js";
import { problem, sampleOf } from "../current.js";
import { workedExample } from "../example.js";
import { typedNumber } from "../numbers.js";
import {
  closeProblem,
  openProblem,
  ownProblem,
  showSummary,
  whyNotOpened,
} from "../own-problem.js";
import { editSettings, edits, followProblem, putEditsAway, saveParts } from "../parts.js";
import { showTab } from "../workspace.js";

/** @import { Own, Understood } from "../../bridge.js" */
/** @import { Brought } from "../../storage/problem-file.js" */
/** @import { Words } from "../../messages.js" */

const FILES = ["input-file", "output-file"];

/** @param {string} name */
const field = (name) => byId(`own-${name}`, "input");

const pointsFields = () => [...byId("own-points").querySelectorAll("input")];

export function mountOwnProblem() {
  for (const kind of ["folder", "files"]) {
    onChoice(byId(`own-open-${kind}`), field(`choose-${kind}`), bringProblem);
  }
  byId("own-details").onclick = () => showSummary(true);
  byId("own-to-map").onclick = () => showSummary(false);
  byId("own-example").onclick = openExample;
  byId("own-new").onclick = startAfresh;
  byId("to-workspace").onclick = openWorkspace;
  followProblem();
  if (problem.name === OWN && Object.keys(edits.texts).length) openTool("run"); // to go on with them
  mountSettings();
  effect(show);
  effect(() => {
    if (ownProblem.understood) fillSummary(ownProblem.understood);
  });
}

/** @param {PointerEvent} click */
function openWorkspace(click) {
  click.preventDefault();
  const menu = byId("problem", "select");
  menu.value = OWN;
  menu.dispatchEvent(new Event("change"));
  goToJudge();
  byId("tabs")
    .querySelector(/** @type {"button"} */ ("[value=run]"))
    ?.focus({ preventScroll: true });
  focusTool({ pointerType: click.pointerType, currentTarget: document.activeElement });
}

function openExample() {
  const example = workedExample();
  replaceWork(example, () => sampleOf(OWN)).catch((error) =>
    notify("problem", whyNotOpened(example.own.name, error), { lasting: true }),
  );
}

async function startAfresh() {
  const asked = now();
  await saveParts();
  if (ownProblem.given) notify("replaced", _("Your earlier problem is in Recent."));
  closeProblem();
  putEditsAway();
  load(sampleOf(OWN), asked);
  showTab("samples");
  goToJudge();
}

/** Whether the files were opened as a problem. If not, a notice says why. @param {Brought[]} files
 */
export async function bringProblem(files, asked = now()) {
  const own = problemOf(files);
  const isOpen = await showRefusal(own.name, openProblem(own, asked));
  const code = isOpen && ownProblem.understood?.solution;
  if (code && changeCode("load", withLineFeeds(code), { asked })) {
    chooseDialect("");
    openTool("run");
  }
  return isOpen;
}

/** Whether the problem was opened. @param {string} name @param {Promise<void>} opening */
export async function showRefusal(name, opening) {
  dismiss("problem");
  try {
    await opening;
    byId("map-panel").scrollIntoView({ block: "nearest" });
    return true;
  } catch (error) {
    notify("problem", whyNotOpened(name, error), { lasting: true });
    return false;
  }
}

function show() {
  const { understood, given: own, error } = ownProblem;
  const [isOwn, hasMap] = [problem.name === OWN, solving.picture?.problem === OWN];
  const showsSummary = isOwn && (!hasMap || ownProblem.wantsSummary);
  const hadFocus = document.activeElement?.matches("#own-details, #own-to-map");
  const wasShown = !byId("own").hidden;
  byId("own").hidden = !showsSummary;
  byId("own-brief").hidden = !isOwn || showsSummary;
  byId("own-to-map").hidden = !hasMap;
  if (hadFocus && wasShown !== showsSummary) {
    byId(showsSummary ? "own-to-map" : "own-details").focus({ preventScroll: true });
  }
  const isReading = ownProblem.isOpening || Boolean(own && !understood);
  write(byId("own-status"), isReading ? _("Reading the problem…") : (error ?? ""));
  byId("own-help").hidden = Boolean(own) || isReading;
  byId("own-understood").hidden = !understood;
  byId("own-seed-label").hidden = !understood?.canSearch;
}

/** @param {Understood} understood */
function fillSummary({ rows, notes, unstatedLimits, groups }) {
  showPointsFields(groups);
  for (const name of ["seconds", "megabytes"]) {
    writeAttribute(field(name), "placeholder", unstatedLimits[name] ?? _("auto"));
  }
  /** @param {Words} words */
  const detail = (words) => create("dd", {}, words);
  byId("own-summary").replaceChildren(
    ...rows.map(({ title, words }) =>
      create("div", {}, create("dt", {}, title), ...words.map(detail)),
    ),
  );
  byId("own-notes").replaceChildren(...notes.map((note) => create("li", {}, note)));
  byId("own-brief-text").replaceChildren(
    ...rows.flatMap(({ title, words }) => [
      create("b", {}, title),
      create("span", {}, " ", ...words.flatMap((each) => [" · ", each]).slice(1), " "),
    ]),
  );
}

/** They are rebuilt only for other groups, so that the focus stays.
 * @param {Understood["groups"]} groups */
function showPointsFields(groups) {
  const names = groups.map(([name]) => name);
  if (JSON.stringify(names) !== JSON.stringify(pointsFields().map(({ name }) => name))) {
    const labels = names.map((name) => {
      const input = document.createElement("input");
      Object.assign(input, { type: "text", inputMode: "decimal", name });
      return create("label", {}, _("Points for {group}", { group: name }), " ", input);
    });
    byId("own-points").replaceChildren(...labels);
    untracked(fillPoints);
  }
  for (const [at, input] of pointsFields().entries()) {
    writeAttribute(input, "placeholder", groups[at][1]?.toString() ?? _("none"));
  }
}

function fillPoints() {
  const points = new Map(Object.entries(ownProblem.given?.settings.points ?? {}));
  for (const input of pointsFields()) input.value = String(points.get(input.name) ?? "");
}

/** What is typed stays as it was typed, until the settings change in some other way. */
function mountSettings() {
  const form = byId("own-settings");
  let [applied, typed] = ["", ""]; // as JSON
  const readSettings = () => {
    const settings = typedSettings();
    typed = JSON.stringify(settings);
    return settings;
  };
  form.oninput = () => editSettings(readSettings);
  form.onchange = () => edits.readSettings && saveParts();
  effect(() => {
    const json = JSON.stringify(ownProblem.given?.settings ?? {});
    if (json === applied) return;
    if (json !== typed) untracked(fillSettings);
    [applied, typed] = [json, ""];
  });
  onChange(() => edits.starts, fillSettings);
  effect(() => void write(byId("own-settings-error"), edits.settingsError ?? ""));
}

function fillSettings() {
  const settings = ownProblem.given?.settings ?? {};
  for (const name of NUMBER_SETTINGS) field(name).value = String(settings[name] ?? "");
  for (const [at, name] of FILES.entries()) field(name).value = settings.files?.[at] ?? "";
  byId("own-comparison", "select").value = settings.comparison ?? "";
  fillPoints();
  if (edits.readSettings) editSettings(typedSettings); // in place of those that were refused
}

/** An empty field is left out, so that what the problem's files say holds. */
function typedSettings() {
  /** @type {Own["settings"]} */
  const settings = {};
  for (const name of NUMBER_SETTINGS)
    if (field(name).value.trim()) settings[name] = typedNumber(field(name).value);
  const { value } = byId("own-comparison", "select");
  if (value) settings.comparison = /** @type {typeof settings.comparison} */ (value);
  const [input, output] = FILES.map((name) => field(name).value.trim());
  if (input || output) settings.files = [input, output];
  const points = pointsFields().filter(({ value }) => value.trim());
  if (points.length) {
    settings.points = Object.fromEntries(
      points.map(({ name, value }) => [name, typedNumber(value)]),
    );
  }
  return settings;
}
