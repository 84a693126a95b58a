// The list of recent inputs, solutions, problems and classes, and what is said when the browser will not store them.

import { load } from "../document/document.js";
import { deleteDraft, saveDrafts } from "../document/draft.js";
import { now } from "../document/latest.js";
import { storedProblem } from "../document/own-problem.js";
import { contentOf, deleteText, flush, LIMITS, list } from "../document/recent.js";
import { changeCode } from "../document/solution.js";
import { button, byId, create, write, writeAttribute } from "../dom.js";
import { labelOf } from "../manifest.js";
import { _, locale, ngettext } from "../messages.js";
import { openProblem } from "../python/own-problem.js";
import { state, update, watch } from "../state.js";
import { reopenClass } from "./judge/solution-files.js";
import { dismiss, notify } from "./notices.js";
import { showRefusal } from "./own-problem.js";

/** @import { Entry } from "../document/recent.js" */

const dialog = byId("recent-dialog", "dialog");

export function mountRecent() {
  byId("recent").onclick = async () => {
    await fillList();
    if (!dialog.open) dialog.showModal();
  };
  watch(["recentVersion"], () => dialog.open && fillList());
  watch(["textId"], () => dialog.close());

  watch(["recentDropped"], () => {
    const words = ngettext(
      "The browser's storage is full, so Recent has dropped its {count:,} oldest entry.",
      "The browser's storage is full, so Recent has dropped its {count:,} oldest entries.",
      state.recentDropped,
    );
    notify("dropped", words, { standing: true });
  });
  watch(["recentError", "draftError"], showStorageError);
  addEventListener("beforeunload", (event) => {
    saveDrafts();
    if (state.recentError) event.preventDefault();
  });
}

function showStorageError() {
  const { recentError, draftError } = state;
  const lost = {
    full: _("Your text could not be kept in Recent: the browser's storage is full."),
    blocked: _("Your text could not be kept in Recent: the browser's storage is blocked."),
  };
  const notReopened = {
    full: _(
      "Your text is in Recent, but will not reopen by itself: the browser's storage is full.",
    ),
    blocked: _(
      "Your text is in Recent, but will not reopen by itself: the browser's storage is blocked.",
    ),
  };
  const words = recentError ? lost[recentError] : draftError && notReopened[draftError];
  if (!words) return dismiss("storage");
  const again = () => {
    update({ recentError: null, draftError: null });
    saveDrafts();
    flush();
  };
  notify("storage", words, { action: [_("Try again"), again] });
}

async function fillList() {
  const entries = await list().catch(() => null);
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  const rows = byId("recent-list");
  const focused = [...rows.querySelectorAll("button")].findIndex((b) => b.matches(":focus"));
  rows.replaceChildren(...(entries ?? []).map(row));
  const buttons = [...rows.querySelectorAll("button")];
  if (focused >= 0) (buttons[focused] ?? buttons.at(-1) ?? byId("recent-close")).focus();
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
  const rule = ngettext(
    "This browser keeps your latest text. If its storage runs short, that may go.",
    "This browser keeps your latest {count} texts. If its storage runs short, the oldest go first.",
    LIMITS.entries,
  );
  const risk = _("It has not promised to keep them for good, so download what you cannot lose.");
  byId("recent-rule").replaceChildren(
    create("span", {}, rule, ...(isPersistent ? [] : [" ", risk])),
  );
}

/** @param {Entry} entry */
function row(entry) {
  const { fields, start, time } = entry;
  const name = fields?.origin.kind === "file" ? fields.origin.name : "";
  const when = new Date(time);
  const shownTime = when.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const open = button("", () => reopen(entry));
  open.append(
    create("b", {}, titleOf(entry)),
    " ",
    create("span", {}, sizeOf(entry)),
    " ",
    create("time", { dateTime: when.toISOString() }, shownTime),
    " ",
    create("code", { ariaHidden: name ? null : "true" }, name || start.replace(/\s*\n\s*/g, " / ")),
  );
  const remove = button("×", async () => {
    const content = await contentOf(entry);
    if (typeof content === "string") deleteDraft(content);
    await deleteText(entry);
  });
  for (const each of ["aria-label", "title"]) writeAttribute(remove, each, _("Delete"));
  return create("li", {}, open, remove);
}

/** @param {Entry} entry */
function titleOf({ kind, about: { problem } }) {
  if (kind === "problem") return _("Problem: {name}", { name: problem });
  if (kind === "class") return _("Class: {name}", { name: problem });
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
    update({ tool: "run" });
  } else {
    load(
      {
        ...(entry.fields && { readAs: entry.fields.carried, origin: entry.fields.origin }),
        ...(typeof content === "string" ? { text: content } : { file: content }),
      },
      asked,
    );
  }
}
