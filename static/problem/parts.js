// Saves what is typed in the workspace into the own problem: its samples, programs and settings.

import { classesNeeding } from "../classroom/roster.js";
import { OWN } from "../manifest.js";
import { _, explained, reasonOf, say } from "../messages.js";
import { model, onChange } from "../model.js";
import { call } from "../python/client.js";
import { asItem, load, newDocument, realDocument } from "../solve/document.js";
import { latest, now } from "../storage/latest.js";
import { discard, keep } from "../storage/recent.js";
import { withLineFeeds } from "../storage/text.js";
import { Timer } from "../storage/timer.js";
import { problem } from "./current.js";
import { adopt, changeSettings, ownProblem, ownSample } from "./own-problem.js";
import { withTexts } from "./pasted.js";
import { isInUse } from "./stored.js";

/** @import { Own, OwnSettings } from "../bridge.js" */
/** @import { Words } from "../messages.js" */

/** One of the PROGRAMS, or half of a sample: "input", "answer", "input2", "answer2" and so on.
 * @typedef {string} Part */

export const PROGRAMS = ["reference", "generator", "checker", "validator"];
const HALF_OF_SAMPLE = /^(?:input|answer)([1-9]\d?)?$/;
const PAUSE_MS = 600; // in the typing, before it is saved

/**
 * What is not in the problem yet. It may never be: a sample's input alone makes no problem.
 * @typedef {object} Edits
 * @property {string} id of the problem that was edited, or empty for a new one
 * @property {Record<Part, string>} texts
 * @property {(() => OwnSettings) | null} readSettings gives those that were typed, or throws
 * @property {string} savedId of the problem that the latest edit made
 * @property {number} starts how often another problem has taken the edited one's place
 * @property {Promise<void>} saving
 * @property {Words | null} textsError why the texts make no problem
 * @property {Words | null} settingsError
 * @property {Words | null} error either of those
 */

/** @type {Edits} */
const initial = {
  id: "",
  texts: {},
  readSettings: null,
  savedId: "",
  starts: 0,
  saving: Promise.resolve(),
  textsError: null,
  settingsError: null,
  get error() {
    return edits.textsError ?? edits.settingsError;
  },
};
const [edits, set] = model(initial);

export { edits };

const timer = new Timer();

/** From a stored draft, which may be damaged. @param {string} id @param {unknown} texts */
export function startEdits(id, texts) {
  const known = Object.entries(Object(texts)).filter(
    ([part, text]) =>
      typeof text === "string" && (PROGRAMS.includes(part) || HALF_OF_SAMPLE.test(part)),
  );
  set({ id, texts: Object.fromEntries(known) });
}

/** As it stands, saved or not. An effect that reads it follows it. @param {Part} part */
export const partText = (part) =>
  withLineFeeds(edits.texts[part] ?? ownProblem.understood?.parts?.files[part]?.text ?? "");

/** @param {number} number from 1 @returns {[input: Part, answer: Part]} */
export const sampleParts = (number) =>
  number > 1 ? [`input${number}`, `answer${number}`] : ["input", "answer"];

/** The number of the last sample that has any text, or 0. */
export function lastSample() {
  const parts = Object.keys({ ...ownProblem.understood?.parts?.files, ...edits.texts });
  const halves = parts.filter((part) => HALF_OF_SAMPLE.test(part) && partText(part).trim());
  return Math.max(0, ...halves.map((part) => Number(HALF_OF_SAMPLE.exec(part)?.[1] ?? 1)));
}

/** With no samples, the smallest test stands in for them. */
export function sampleInputs() {
  const typed = Array.from({ length: lastSample() }, (_each, at) => sampleParts(at + 1)[0]);
  const inputs = typed.length ? typed.map(partText) : [ownProblem.understood?.sample ?? ""];
  return inputs.filter((text) => text.trim());
}

/** @param {Part} part @param {string} text */
export function editPart(part, text) {
  if (part === "generator") latest.generator.admit();
  set({ texts: { ...edits.texts, [part]: text } });
  timer.start(PAUSE_MS, saveParts);
}

/** Whether that displaced a text, which is then in Recent. @param {Part} part @param {string} text */
export function replacePart(part, text) {
  const old = partText(part);
  const displaces = Boolean(old.trim()) && old !== text;
  if (displaces) keepInRecent(part, old);
  editPart(part, text);
  return displaces;
}

/** @param {string} input @param {string} answer */
export function addSample(input, answer) {
  const parts = sampleParts(lastSample() + 1);
  editPart(parts[0], input);
  editPart(parts[1], answer);
}

/** A generator like the samples, or null if the user has edited the generator meanwhile.
 * @param {number} reading which of the formats that fit them, the likeliest first */
export async function draftGenerator(reading = 0) {
  const [asked, samples] = [now(), sampleInputs()];
  const { comments } = await call("own_draft", samples, reading, []);
  const drafted = await call("own_draft", samples, reading, comments.map(say));
  return latest.generator.admit(asked) ? drafted : null;
}

/** @param {() => OwnSettings} readSettings */
export function editSettings(readSettings) {
  set({ readSettings: () => readSettings() }); // a new function, by which a later edit is known
  timer.start(PAUSE_MS, saveParts);
}

/** Another problem has taken the edited one's place, so the edits go to Recent. */
export function putEditsAway() {
  for (const [part, text] of Object.entries(edits.texts)) keepInRecent(part, text);
  set({
    id: ownProblem.given?.id ?? "",
    texts: {},
    readSettings: null,
    savedId: "",
    starts: edits.starts + 1,
    textsError: null,
    settingsError: null,
  });
}

/** @param {Part} part @param {string} text */
function keepInRecent(part, text) {
  const item = asItem({ ...newDocument(), text, readAs: OWN, isChosen: false });
  if (item) keep(PROGRAMS.includes(part) ? { ...item, kind: "code", fields: undefined } : item);
}

/** From now on, the edits are those of whichever own problem is open. */
export function followProblem() {
  /** Empty for none, and null until one is known. @type {string | null} */
  let followedId = null;
  function follow() {
    const { given, understood, isOpening } = ownProblem;
    if (problem.name !== OWN || (given ? !understood : isOpening)) return;
    const id = given?.id ?? "";
    const isSame = id === followedId || (id && id === edits.savedId);
    followedId = id;
    if (isSame) return;
    if (edits.id === id)
      saveParts(); // they came back with the tab
    else putEditsAway();
  }
  follow();
  onChange(
    () => [problem.name, ownProblem.given, ownProblem.understood, ownProblem.isOpening],
    follow,
  );
}

/** Never rejects: if the problem is refused, `edits.error` says why. */
export function saveParts() {
  timer.stop();
  const saving = edits.saving
    .then(saveTexts)
    .catch((error) => set({ textsError: reasonOf(error) }))
    .then(saveSettings)
    .catch((error) => set({ settingsError: reasonOf(error) }));
  set({ saving });
  return saving;
}

async function saveSettings() {
  const { readSettings } = edits;
  if (!readSettings) return;
  await changeSettings(readSettings());
  if (edits.readSettings === readSettings) set({ readSettings: null, settingsError: null });
}

async function saveTexts() {
  const edited = Object.entries(edits.texts);
  const [before, earlierId] = [ownProblem.given, edits.savedId];
  if (!edited.length || edits.id !== (before?.id ?? "")) return;
  if (before && !ownProblem.understood) return; // it has come back with the tab, and is being read
  if (!before && !["answer", "reference", "generator"].some((part) => partText(part).trim())) {
    throw explained(_("Add the sample with its answer, or a reference solution."));
  }
  const byPath = await textsByPath(edited);
  const own = withTexts(before && (await unzippedFor(edited, before)), byPath);
  if (ownProblem.given?.id !== before?.id) return;
  set({ savedId: own.id });
  const isSaved = await adopt(own).catch((error) => {
    set({ savedId: earlierId });
    throw error;
  });
  if (!isSaved) return;
  if (earlierId) discardUnlessNeeded(earlierId).catch(() => {}); // it then stays in Recent
  const texts = { ...edits.texts };
  for (const [part, text] of edited) if (texts[part] === text) delete texts[part];
  set({ id: own.id, texts, textsError: null });
  const [{ origin, file, text }, sample] = [realDocument(), ownSample()];
  const isReplaceable = origin.kind === "sample" || !(file || text);
  if (problem.name === OWN && isReplaceable && text !== sample.text)
    load(sample, latest.input.time);
}

/** A zip is unpacked once a file in it is edited.
 * @param {[Part, string][]} edited @param {Own} own @returns {Promise<Own>} */
async function unzippedFor(edited, own) {
  const paths = edited.flatMap(([part]) => ownProblem.understood?.parts?.files[part]?.path ?? []);
  if (paths.every((path) => own.files.some((file) => file.path === path))) return own;
  const unzipped = await call("own_unzipped", own);
  if ("id" in unzipped) throw explained(unzipped);
  return { ...own, files: unzipped.files, data: new Blob([unzipped.data]) };
}

/** Of a run of edits, Recent keeps the latest, and any that a class or a tab needs. @param {string} id */
async function discardUnlessNeeded(id) {
  if (!(await classesNeeding(id)).length && !(await isInUse(id))) discard(id);
}

/** A program's file is named by its language, so an edit may rename it.
 * @param {[Part, string][]} edited */
async function textsByPath(edited) {
  const { folder = "", files } = ownProblem.understood?.parts ?? {};
  /** @type {Record<string, string>} */
  const texts = {};
  for (const [part, text] of edited) {
    const old = files?.[part]?.path;
    if (old) texts[old] = "";
    texts[await call("own_path", part, text, old ?? folder)] = text;
  }
  return texts;
}
