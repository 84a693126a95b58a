// "Judge code": Run, "Try this input" and Stop, and the verdict on the code on screen.

import { effect } from "@preact/signals-core";
import { answerForClass, classroom } from "../../classroom/marking.js";
import { mountClass } from "../../classroom/views/class.js";
import { OWN } from "../../manifest.js";
import { _ } from "../../messages.js";
import { onChange } from "../../model.js";
import { problem } from "../../problem/current.js";
import { addSettings, ownProblem } from "../../problem/own-problem.js";
import { addSample, editPart, partText } from "../../problem/parts.js";
import { downloadWork } from "../../problem/views/download.js";
import { mountTabs } from "../../problem/views/tabs.js";
import { workspace } from "../../problem/workspace.js";
import { doc } from "../../solve/document.js";
import { byId, write } from "../../ui/dom.js";
import { openOutput, stopComparing } from "../output.js";
import { judgeCode, runs, stop } from "../runs.js";
import { tools } from "../tools.js";
import { goToLine, mountCode } from "./code.js";
import { mountRoundTrip } from "./round-trip.js";
import { mountSolutionFiles } from "./solution-files.js";
import { showVerdict } from "./verdict.js";

export function mountRun() {
  mountCode();
  mountTabs();
  mountSolutionFiles();
  mountClass();
  mountRoundTrip();
  mountButtons();
  mountVerdict();
}

function mountButtons() {
  const [run, tryInput] = [byId("run", "button"), byId("try", "button")];
  let pressed = run;
  for (const button of [run, tryInput]) {
    button.disabled = false;
    button.onclick = () => {
      if (runs.isBusy) return;
      pressed = button;
      judgeCode(button === tryInput ? { text: doc.text, file: doc.file } : undefined);
    };
  }
  byId("stop").onclick = stop;
  byId("download-work").onclick = byId("trip-download").onclick = downloadWork;
  effect(() => {
    byId("download-work").hidden = problem.name !== OWN;
  });

  tryInput.dataset.key = /Mac|iP/.test(navigator.platform) ? "⌘↵" : "Ctrl+↵";
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isOurs = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (!isOurs || tools.open !== "run" || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation(); // an editor would insert a line
    if (!event.repeat) tryInput.click();
  }
  document.addEventListener("keydown", onKey, { capture: true });

  effect(() => {
    const judging = runs.progress;
    run.ariaDisabled = tryInput.ariaDisabled = String(Boolean(judging));
    if (!judging && document.activeElement === byId("stop")) pressed.focus({ preventScroll: true });
    byId("stop").hidden = byId("run-progress").hidden = !judging;
    byId("run-progress", "progress").value = judging?.share ?? 0;
    write(byId("run-status"), judging?.progress ?? whatRunDoes());
  });
}

function whatRunDoes() {
  if (workspace.hasTabs && !problem.own) return _("First paste a sample under “Samples”.");
  if (!problem.own || !ownProblem.understood?.canSearch) {
    return _("Judges it as {problem}.", { problem: problem.label });
  }
  return partText("reference").trim()
    ? _("Looks for an input on which it differs from the reference.")
    : _("With no reference, it looks only for crashes and time-outs.");
}

/** A student's verdict asks for the whole class.
 * @type {import("../../problem/views/question.js").OnAnswer} */
async function onAnswer({ search_seconds, ...settings }, { generator, adds_test }) {
  const { report, input } = runs.judged ?? {};
  if (classroom.roster?.rows.some((row) => row.report === report)) return answerForClass(settings);
  if (Object.keys(settings).length) await addSettings(settings);
  if (generator) editPart("generator", generator);
  if (adds_test && report?.failing) {
    const { input, expected, is_expected_cut } = report.failing;
    addSample(input, is_expected_cut ? "" : expected); // with none, the reference answers it
  }
  if (!runs.isBusy) await judgeCode(input, search_seconds);
}

function mountVerdict() {
  const box = byId("verdict");
  onChange(
    () => runs.judged,
    () => {
      const { report = null, input, asked } = runs.judged ?? {};
      showVerdict(box, report, { goToLine, isTrial: Boolean(input), onAnswer });
      stopComparing();
      if (report && runs.isFresh) openOutput(report, asked);
    },
  );
  effect(() => {
    const { judged } = runs;
    const isStale = Boolean(judged) && !runs.isFresh;
    // `data-verdict` is public, and speaks of all the tests. A trial has a name of its own.
    delete box.dataset[judged?.input ? "verdict" : "trial"];
    const name = judged?.input ? "trial" : "verdict";
    if (judged && !isStale) box.dataset[name] = judged.report.verdict;
    else delete box.dataset[name];
    box.classList.toggle("of-trial", Boolean(judged?.input));
    box.classList.toggle("stale", isStale);
    byId("stale").hidden = !isStale;
    write(
      byId("stale"),
      judged?.input
        ? _("Out of date: the code, the input or the problem has changed. Try it again.")
        : _("Out of date: the code or the problem has changed. Run it again."),
    );
  });
}
