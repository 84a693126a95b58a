// What is said when the browser will not store something, or has not kept it.

import { _, ngettext, reasonOf } from "../messages.js";
import { onChange } from "../model.js";
import { drafts, saveDrafts, saveDraftsAgain } from "../storage/draft.js";
import { flushAgain, recent } from "../storage/recent.js";
import { byId } from "./dom.js";
import { dismiss, notify } from "./notices.js";

/** @param {() => unknown} openRecent */
export function mountStorageNotices(openRecent) {
  drafts.reopening.catch((error) => notify("reopening", reasonOf(error), { lasting: true }));
  onChange(
    () => recent.dropped,
    () => {
      const words = ngettext(
        "The browser's storage is full, so Recent has dropped its {count:,} oldest entry.",
        "The browser's storage is full, so Recent has dropped its {count:,} oldest entries.",
        recent.dropped,
      );
      notify("dropped", words, { standing: true });
    },
  );
  onChange(
    () => [recent.error, drafts.error, recent.unstoredNames],
    () => showStorageError(openRecent),
  );
  byId("recent-dialog").addEventListener(
    "close",
    () => recent.error && showStorageError(openRecent),
  );
  addEventListener("beforeunload", (event) => {
    saveDrafts();
    if (recent.error) event.preventDefault();
  });
}

/** @param {() => unknown} openRecent */
function showStorageError(openRecent) {
  const [{ error: recentError, unstoredNames: names }, { error: draftError }] = [recent, drafts];
  const lost = {
    full: names
      ? _("There is no room in Recent for {names}: the browser's storage is full.", { names })
      : _("Your text could not be kept in Recent: the browser's storage is full."),
    blocked: _("Your text could not be kept in Recent: the browser's storage is blocked."),
  };
  const notReopened = {
    full: _(
      "Your text is in Recent, but a new tab will not open it by itself: the browser's storage is full.",
    ),
    blocked: _(
      "Your text is in Recent, but will not reopen by itself: the browser's storage is blocked.",
    ),
  };
  const words = recentError ? lost[recentError] : draftError && notReopened[draftError];
  if (!words) return dismiss("storage");
  const again = () => {
    flushAgain();
    saveDraftsAgain();
  };
  const mustChoose = recentError === "full" && names;
  notify("storage", words, {
    action: mustChoose ? [_("Choose what to delete"), openRecent] : [_("Try again"), again],
  });
}
