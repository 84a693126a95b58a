// "Download": the own problem with its settings and the solution, as the command line reads them.

import { codeToJudge } from "../../judge/solution.js";
import { _, explained, thatFailed } from "../../messages.js";
import { download } from "../../ui/dom.js";
import { problemFile } from "../../ui/downloads.js";
import { dismiss, notify } from "../../ui/notices.js";
import { problem } from "../current.js";
import { edits, saveParts } from "../parts.js";

export async function downloadWork() {
  dismiss("download");
  await saveParts();
  try {
    if (!problem.own || edits.error) {
      const why = edits.error ?? _("Add the sample with its answer, or a reference solution.");
      throw explained(_("the problem is not ready. {why}", { why }));
    }
    const { name, content } = await problemFile(problem.own, codeToJudge());
    download(name, content);
  } catch (error) {
    notify("download", thatFailed(error), { lasting: true });
  }
}
