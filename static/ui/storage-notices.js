// What is said when the browser will not store something, or has not kept it.

import { _, ngettext, reasonOf } from "../messages.js";
import { state, update, watch } from "../state.js";
import { reopening, saveDrafts } from "../storage/draft.js";
import { flush } from "../storage/recent.js";
import { byId } from "./dom.js";
import { dismiss, notify } from "./notices.js";

/** @param {() => unknown} openRecent */
export function mountStorageNotices(openRecent) {
  reopening.catch((error) => notify("reopening", reasonOf(error), { lasting: true }));
  watch(["recentDropped"], () => {
    const words = ngettext(
      "The browser's storage is full, so Recent has dropped its {count:,} oldest entry.",
      "The browser's storage is full, so Recent has dropped its {count:,} oldest entries.",
      state.recentDropped,
    );
    notify("dropped", words, { standing: true });
  });
  watch(["recentError", "draftError", "unstoredNames"], () => showStorageError(openRecent));
  byId("recent-dialog").addEventListener(
    "close",
    () => state.recentError && showStorageError(openRecent),
  );
  addEventListener("beforeunload", (event) => {
    saveDrafts();
    if (state.recentError) event.preventDefault();
  });
}

/** @param {() => unknown} openRecent */
function showStorageError(openRecent) {
  const { recentError, draftError, unstoredNames: names } = state;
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
    update({ recentError: null, draftError: null });
    saveDrafts();
    flush();
  };
  const mustChoose = recentError === "full" && names;
  notify("storage", words, {
    action: mustChoose ? [_("Choose what to delete"), openRecent] : [_("Try again"), again],
  });
}
