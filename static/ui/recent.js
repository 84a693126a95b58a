// The list of recent inputs, solutions, problems and classes.

import { classroom, showEditor } from "../classroom/marking.js";
import { classesNeeding, classLabel, listWithProblems } from "../classroom/roster.js";
import { changeCode } from "../judge/solution.js";
import { closeTool, openTool } from "../judge/tools.js";
import { reopenClass } from "../judge/views/solution-files.js";
import { labelOf } from "../manifest.js";
import { _, locale, ngettext, say, thatFailed } from "../messages.js";
import { onChange } from "../model.js";
import { openProblem } from "../problem/own-problem.js";
import { storedProblem } from "../problem/stored.js";
import { showRefusal } from "../problem/views/own-problem.js";
import { doc, load } from "../solve/document.js";
import { forgetDeletedDrafts } from "../storage/draft.js";
import { now } from "../storage/latest.js";
import { contentOf, deleteEntries, isText, LIMITS, recent } from "../storage/recent.js";
import { button, byId, create, download, write, writeAttribute } from "./dom.js";
import { fileOf } from "./downloads.js";
import { mountStorageNotices } from "./storage-notices.js";

/** @import { Entry, Listed } from "../storage/recent.js" */
/** @import { Words } from "../messages.js" */

const dialog = byId("recent-dialog", "dialog");

/** The rows that say "Deleted", by key. Nothing leaves storage until the list is closed.
 * @type {Map<string, Listed>} */
const deleted = new Map();
/** What is said under a row, by key. @type {Map<string, Words>} */
const remarks = new Map();
/** @type {Listed[]} */
let listed = [];

export function mountRecent() {
  byId("recent").onclick = openList;
  onChange(
    () => recent.version,
    () => dialog.open && fillList(),
  );
  onChange(
    () => doc.textId,
    () => dialog.close(),
  );
  dialog.addEventListener("close", finishDeleting);
  addEventListener("pagehide", finishDeleting);
  // A press changes the row's buttons, so a double click or a held key must not press the new ones.
  const rows = byId("recent-list");
  rows.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  rows.onkeydown = (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
  mountStorageNotices(openList);
}

async function openList() {
  if (dialog.open) return;
  finishDeleting(); // the event of closing may be yet to come
  const version = recent.version;
  await fillList();
  if (!dialog.open) dialog.showModal();
  if (recent.version !== version) await fillList();
}

function finishDeleting() {
  remarks.clear();
  if (!deleted.size) return;
  deleteEntries([...deleted.values()]).catch(() => {}); // the next write tries again, and reports
  forgetDeletedDrafts();
  deleted.clear();
}

async function fillList() {
  const entries = await listWithProblems().catch(() => null);
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  listed = entries ?? [];
  showRows();
  const empty = byId("recent-empty");
  empty.hidden = Boolean(entries?.length);
  write(
    empty,
    entries
      ? _(
          "Nothing yet. Every input that you type, paste or open, and every solution, is kept here.",
        )
      : _("The browser's storage is blocked, so nothing can be kept here."),
  );
  const rule = _(
    "Problems and classes stay until you delete them. Of inputs and solutions, the latest {entries} stay, with up to {versions} versions of each. The oldest go sooner past {megabytes} MB, or if storage runs short.",
    { entries: LIMITS.entries, versions: LIMITS.versions, megabytes: LIMITS.bytes / 1e6 },
  );
  const risk = _("The browser itself may clear all this, so download what you cannot lose.");
  byId("recent-rule").replaceChildren(
    create("span", {}, rule, ...(isPersistent ? [] : [" ", risk])),
  );
}

/** Draws the rows again, and leaves the focus in its row. */
function showRows() {
  const rows = byId("recent-list");
  const focused = rows.querySelector(":focus");
  const before = focused?.closest("li");
  rows.replaceChildren(...listed.map(row));
  if (!focused || !before) return;
  const place = [...before.children].indexOf(focused);
  const after = rows.children[listed.findIndex(({ key }) => key === before.dataset.key)];
  const buttons = after?.querySelectorAll("button") ?? [];
  (buttons[place] ?? buttons[0] ?? byId("recent-close")).focus({ preventScroll: true });
}

/** A deleted row keeps its size, and has its button away from where the × was. @param {Listed} entry */
function row(entry) {
  const { key, about, fields, start, time, isStored } = entry;
  const name = fields?.origin.kind === "file" ? fields.origin.name : "";
  const problem = about.markedOn?.label;
  const when = new Date(time);
  const shownTime = when.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const heading = [
    create("b", {}, titleOf(entry)),
    " ",
    create("span", {}, sizeOf(entry)),
    " ",
    ...(problem ? [create("span", {}, _("judged on {problem}", { problem })), " "] : []),
    create("time", { dateTime: when.toISOString() }, shownTime),
    " ",
  ];
  const item = create("li");
  item.dataset.key = key;
  if (deleted.has(key)) {
    item.append(
      create("div", { className: "deleted" }, ...heading, create("strong", {}, _("Deleted"))),
      button(_("Restore"), () => undoDeletion(entry)),
    );
  } else {
    const preview = name || start.replace(/\s*\n\s*/g, " / ");
    const open = button("", () => reopen(entry));
    open.append(...heading, create("code", { ariaHidden: name ? null : "true" }, preview));
    const remove = button("×", () => deleteRow(entry));
    for (const each of ["aria-label", "title"]) writeAttribute(remove, each, _("Delete"));
    item.append(
      open,
      button(_("Download"), () => save(entry)),
      remove,
    );
  }
  const isAtRisk = !isStored && recent.error && !deleted.has(key);
  const remark =
    remarks.get(key) ?? (isAtRisk && _("Not stored: it will go when this tab closes."));
  if (remark) item.append(create("p", { role: "alert" }, remark));
  return item;
}

/** @param {Entry} entry @param {Words} [words] none removes the remark */
function remarkOn({ key }, words) {
  if (words) remarks.set(key, words);
  else remarks.delete(key);
  showRows();
}

/** @param {Listed} entry */
async function deleteRow(entry) {
  const classes = entry.kind === "problem" ? await classesNeeding(entry.id) : [];
  if (!dialog.open) return;
  deleted.set(entry.key, entry);
  const warning = ngettext(
    "The class {names} needs this problem. Without it, the marks stay, but nothing can be judged again.",
    "The classes {names} need this problem. Without it, the marks stay, but nothing can be judged again.",
    classes.length,
    { names: classes.map(({ about }) => say(classLabel(about.problem))).join(", ") },
  );
  remarkOn(entry, classes.length ? warning : undefined);
}

/** @param {Entry} entry */
function undoDeletion(entry) {
  deleted.delete(entry.key);
  remarkOn(entry);
}

/** @param {Entry} entry */
async function save(entry) {
  if (!isText(entry)) remarkOn(entry, _("Preparing the download…"));
  /** @type {Words | undefined} */
  let outcome;
  try {
    const { name, content } = await fileOf(entry);
    download(name, content);
  } catch (error) {
    outcome = thatFailed(error);
  }
  if (!deleted.has(entry.key)) remarkOn(entry, outcome);
}

/** @param {Entry} entry */
function titleOf({ kind, about: { problem } }) {
  if (kind === "problem") return _("Problem: {name}", { name: problem });
  if (kind === "class") return _("Class: {name}", { name: classLabel(problem) });
  if (kind !== "code") return problem ? labelOf(problem) : _("Input");
  return problem
    ? _("Solution for {problem}", { problem: labelOf(problem) })
    : _("Solution for any problem");
}

/** @param {Entry} entry */
function sizeOf({ about: { side, cases, tests, solutions }, size }) {
  if (solutions) return ngettext("{count:,} solution", "{count:,} solutions", solutions);
  if (tests !== undefined) return ngettext("{count:,} test", "{count:,} tests", tests);
  if (!side || !cases) return ngettext("{count:,} character", "{count:,} characters", size);
  if (cases === 1) return `${side} × ${side}`;
  return ngettext(
    "{count:,} case of up to {side} × {side}",
    "{count:,} cases of up to {side} × {side}",
    cases,
    { side },
  );
}

/** @param {Entry} entry */
async function reopen(entry) {
  const asked = now();
  const content = await contentOf(entry);
  if (content === undefined) return fillList();
  dialog.close();
  if (entry.kind === "problem") {
    showRefusal(
      entry.about.problem,
      storedProblem(entry.id).then((own) => openProblem(own, asked)),
    );
  } else if (entry.kind === "class") {
    reopenClass(entry.id, { mayGoOn: false });
  } else if (entry.kind === "code") {
    changeCode("load", String(content), { asked });
    showEditor();
    openTool("run");
  } else {
    if (classroom.view === "table") closeTool(); // which hides the input
    load(
      {
        ...(entry.fields && { readAs: entry.fields.carried, origin: entry.fields.origin }),
        ...(typeof content === "string" ? { text: content } : { file: content }),
      },
      asked,
    );
  }
}
