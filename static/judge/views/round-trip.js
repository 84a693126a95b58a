// Judging by copy and paste, offered when the code is in a language that the page cannot run.
// The user runs a test of many cases elsewhere and pastes the output. If a case is wrong, they run
// that case in the same way: alone, and if it then passes, with the cases before it.

import { effect } from "@preact/signals-core";
import { classroom } from "../../classroom/marking.js";
import { manifest, OWN } from "../../manifest.js";
import { _ } from "../../messages.js";
import { onChange } from "../../model.js";
import { problem } from "../../problem/current.js";
import { call } from "../../python/client.js";
import { copyAndTell } from "../../ui/clipboard.js";
import { byId, download, write } from "../../ui/dom.js";
import { openOutput } from "../output.js";
import { solution } from "../solution.js";
import { openTool } from "../tools.js";
import { onPress } from "./press.js";
import { showVerdict } from "./verdict.js";

/** @import { Suspect, Trip } from "../../bridge.js" */

/** What the user is to run next. @type {Suspect | undefined} */
let suspect;

export function mountRoundTrip() {
  mountOffer();
  onPress("trip-copy", (name) => copyAndTell(inputOf(name), _("Test copied.")));
  onPress("trip-save", async (name) => download(`${name}-many.in`, await inputOf(name)));
  onPress("trip-check", async (name, asked) =>
    show(await call("round_trip_whole", name, byId("trip-output", "textarea").value), asked),
  );
  onPress("suspect-copy", (name) => copyAndTell(takeSuspect(name), _("Test copied.")));
  onPress("suspect-save", async (name) => download(`${name}-case.in`, await takeSuspect(name)));
  onPress("suspect-check", async (name, asked) => {
    if (!suspect) return;
    const output = byId("suspect-output", "textarea").value;
    const trip = await call("round_trip_confirm", name, suspect.case, suspect.with_earlier, output);
    show({ ...trip, suspect: trip.suspect ?? suspect }, asked);
  });
  byId("trip-output").oninput = () => show(null);
  onChange(
    () => solution.code,
    () => byId("trip-verdict").classList.add("stale"),
  );
  onChange(
    () => problem.name,
    () => show(null),
  );
}

function mountOffer() {
  for (const [id, tool] of Object.entries({
    "trip-tests": "tests",
    "trip-output-check": "check",
  })) {
    byId(id).onclick = () => {
      openTool(tool);
      byId("tabs")
        .querySelector(/** @type {"button"} */ (`[value=${tool}]`))
        ?.focus();
    };
  }
  effect(() => {
    const [{ name }, language] = [problem, solution.language];
    const file = manifest.commandLineFiles[language];
    const hasAdvice = file || (language === "other" && name !== OWN);
    byId("round-trip").hidden = Boolean(classroom.roster) || !hasAdvice;
    const several = manifest.problems[name]?.several;
    [byId("trip").hidden, byId("no-trip").hidden] = [!several, several || name === OWN];
    byId("trip-installed").hidden = !file;
    byId("trip-own").hidden = name !== OWN;
    const given = name === OWN ? `. solution.${file?.split(".").pop()}` : `${name} ${file}`;
    write(byId("trip-command"), `gridwalk judge ${given}`); // untranslated: a command
  });
}

/** @param {string} name @param {Suspect} [part] */
const inputOf = (name, part) =>
  call("round_trip_input", name, part?.case, part?.with_earlier ?? false);

/** @param {string} name */
function takeSuspect(name) {
  byId("suspect-check", "button").disabled = false;
  return inputOf(name, suspect);
}

/** @param {Trip | null} trip @param {number} [asked] */
function show(trip, asked) {
  const box = byId("trip-verdict");
  box.classList.remove("stale");
  showVerdict(box, trip?.report ?? null);
  if (trip?.suspect !== suspect) setSuspect(trip?.suspect);
  if (!trip) return;
  openOutput(trip.report, asked);
  const pane = byId("round-trip");
  pane.scrollTop += box.getBoundingClientRect().top - pane.getBoundingClientRect().top;
}

/** @param {Suspect | undefined} next */
function setSuspect(next) {
  suspect = next;
  const check = byId("suspect-check", "button");
  const hadFocus = document.activeElement === check;
  byId("suspect-output", "textarea").value = "";
  // Until the user has copied or saved the input, an empty output means nothing.
  check.disabled = true;
  byId("suspect").hidden = !next;
  if (!next) return;
  const values = { case: next.case + 1 };
  write(
    byId("suspect-words"),
    next.with_earlier
      ? _("Now run case {case} with the cases before it, and paste what that prints.", values)
      : _(
          "Case {case} may be to blame. To be sure, run it alone, and paste what that prints.",
          values,
        ),
  );
  if (hadFocus) byId("suspect-copy").focus({ preventScroll: true });
}
