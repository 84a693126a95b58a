// Once the first answer is shown, fetches the rest of the site and keeps it for offline use, or says
// why not. Also serves the links "Offline copy" and "Licences".

import { effect } from "@preact/signals-core";
import { isSingleFile, manifest } from "../manifest.js";
import { _, reasonOf } from "../messages.js";
import { storeRelease } from "../offline/install.js";
import { python } from "../python/client.js";
import { launcher } from "../python/early.js";
import { solving } from "../solve/solver.js";
import { Timer } from "../storage/timer.js";
import { byId, create, download } from "./dom.js";
import { dismiss, notify } from "./notices.js";

/** @import { Words } from "../messages.js" */
/** @import { Failure } from "../offline/protocol.js" */

const IDLE_MS = 300; // once Python has been idle this long, the first answer counts as shown
const SERVER_SECONDS = 15;

export function mountOffline() {
  const [copy, licences] = [byId("get-app", "a"), byId("licenses", "a")];
  copy.hidden = isSingleFile;
  if (isSingleFile) {
    licences.onclick = (event) => {
      event.preventDefault();
      download("licenses.txt", manifest.licenses ?? "");
    };
    return;
  }
  copy.onclick = async (event) => {
    event.preventDefault();
    const offline = _("The offline copy is a separate download, and the site cannot be reached.");
    if (await checkLink(copy, offline)) create("a", { href: copy.href, download: "" }).click();
  };
  // The link opens at once, since a tab opened after the check would be blocked as a pop-up.
  licences.onclick = () => {
    checkLink(
      licences,
      _("This browser has not kept the licences, and the site cannot be reached."),
    );
  };
  afterFirstAnswer(() => {
    loadTheRest();
    addEventListener("online", loadTheRest);
  });
}

/** @param {() => void} act */
function afterFirstAnswer(act) {
  const idle = new Timer();
  const stopWaiting = effect(() => {
    idle.stop();
    if (!python.isReady || solving.progress || solving.isCancelled) return;
    idle.start(IDLE_MS, () => {
      stopWaiting();
      act();
    });
  });
}

async function loadTheRest() {
  launcher.onLateLoaded = () => {};
  try {
    await launcher.loadLate();
  } catch (error) {
    launcher.onLateLoaded = loadTheRest; // whatever needs the files also tries again
    document.documentElement.dataset.offline = "missing";
    const words = _("Solving works, but judging and offline use need one more download: {why}.", {
      why: reasonOf(error),
    });
    return notify("late", words, { action: [_("Try again"), loadTheRest] });
  }
  dismiss("late");
  if ("serviceWorker" in navigator) await storeForOffline();
}

async function storeForOffline() {
  const { isKept, failure } = await storeRelease();
  document.documentElement.dataset.offline = isKept ? "kept" : "missing";
  if (!failure) return dismiss("offline");
  const outcome = isKept
    ? _("Offline, you will get an earlier version of the site.")
    : _("The site will not work offline.");
  notify("offline", [outcome, explain(failure)], { action: [_("Try again"), storeForOffline] });
}

/** @param {Failure} failure */
function explain(failure) {
  switch (failure.cause) {
    case "unreachable":
      return _("The file {file} could not be downloaded.", { file: failure.file });
    case "refused":
      return _("The server answered {status} for {file}.", {
        status: failure.status,
        file: failure.file,
      });
    case "altered":
      return _("The host has altered {file}, or is in the middle of an update.", {
        file: failure.file,
      });
    case "browser":
      return _("The browser refused to store it: {why}", { why: failure.detail });
    case "interrupted":
      return _("Storing it was interrupted.");
  }
}

/**
 * Whether the link's file can be had. If not, the user is told why.
 * @param {HTMLAnchorElement} link
 * @param {Words} unreachableSentence
 */
async function checkLink(link, unreachableSentence) {
  dismiss(link.id);
  const signal = AbortSignal.timeout(SERVER_SECONDS * 1000);
  const response = await fetch(link.href, { cache: "no-store", signal }).catch(() => null);
  response?.body?.cancel().catch(() => {});
  if (response?.ok) return true;
  const file = link.getAttribute("href") ?? "";
  const words = response
    ? explain({ cause: "refused", file, status: response.status })
    : unreachableSentence;
  notify(link.id, words, { lasting: true });
  return false;
}
