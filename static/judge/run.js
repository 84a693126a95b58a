// "Run Python": carries jobs from the judge to the sandbox, and the runs back.

import { indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { byId, reason } from "../dom.js";
import { manifest } from "../manifest.js";
import { basics } from "../panels/editor.js";
import { call } from "../python/client.js";
import { render, state, update } from "../state.js";
import { Sandbox } from "./sandbox.js";
import { openFailure, showVerdict } from "./verdict.js";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.string, color: "var(--alarm)" },
]);

/** @param {() => string} chosenProblem */
export function mountRun(chosenProblem) {
  new EditorView({
    doc: state.code,
    parent: byId("code-editor"),
    extensions: [
      basics("Your Python solution"),
      pythonLanguage,
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      syntaxHighlighting(colours),
      EditorView.updateListener.of(({ docChanged, state: { doc } }) => {
        if (docChanged) update({ code: doc.toString() });
      }),
    ],
  });
  const { seconds, slowdown } = manifest.timeLimit;
  byId("run-limit").textContent =
    `${seconds * slowdown} s a test: ${seconds} s × ${slowdown}, as Python is slower in a browser.`;
  byId("run").onclick = () => state.judging || judge(chosenProblem(), state.code);
  render(["judging", "code"], () => {
    const { judging } = state;
    byId("run").ariaDisabled = String(Boolean(judging));
    byId("stop").hidden = byId("run-progress").hidden = !judging;
    byId("run-limit").hidden = Boolean(judging);
    byId("run-status").textContent = judging?.progress ?? "";
    byId("run-progress", "progress").value = judging?.share ?? 0;
  });
}

/** @param {string} problem @param {string} source */
async function judge(problem, source) {
  const box = byId("run-verdict");
  const sandbox = new Sandbox(); // a new one each time, so that nothing is left from other code
  /** @type {Promise<null>} */
  const stopped = new Promise((resolve) => {
    byId("stop").onclick = () => resolve(null);
  });
  showVerdict(box, null);
  update({ judging: { progress: "Starting the sandbox…", share: 0 }, isComparing: false });
  try {
    let job = await Promise.race([call("judge_start", problem), stopped]);
    if (!job) return;
    while (job && (await Promise.race([sandbox.ready(), stopped]))) {
      update({ judging: job });
      /** @type {Awaited<ReturnType<Sandbox["run"]>> | null} */
      const run = await Promise.race([sandbox.run(source, job), stopped]);
      job = (run && (await call("judge_next", run))) ?? null;
    }
    const report = await call("judge_report");
    showVerdict(box, report);
    openFailure(problem, report, report.case ?? 0);
  } catch (error) {
    showVerdict(box, { verdict: "not judged", cause: `${reason(error)}. Press Run to try again` });
  } finally {
    sandbox.close();
    update({ judging: null });
  }
}
