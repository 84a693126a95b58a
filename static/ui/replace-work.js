// Opens a problem and code that are not the user's, from a link or the worked example.

import { changeCode, chooseDialect, solution } from "../judge/solution.js";
import { openTool } from "../judge/tools.js";
import { _ } from "../messages.js";
import { adopt, ownProblem, showSummary } from "../problem/own-problem.js";
import { saveParts } from "../problem/parts.js";
import { load, realDocument } from "../solve/document.js";
import { now } from "../storage/latest.js";
import { byId } from "./dom.js";
import { notify } from "./notices.js";

/** @import { Own } from "../bridge.js" */
/** @import { Doc } from "../solve/document.js" */
/** @import { Dialect } from "../judge/solution.js" */

export function goToJudge() {
  openTool("run");
  byId("tools").scrollIntoView({ block: "nearest" });
}

/**
 * If that displaces anything of the user's, a notice says so and offers it back.
 * Rejects, in words for the user, if the problem is refused; nothing has then changed.
 * @param {{own?: Own, code: string, dialect?: Dialect}} work
 * @param {() => Partial<Doc>} input gives the document, once the problem is open
 */
export async function replaceWork({ own, code, dialect = "" }, input, asked = now()) {
  await saveParts();
  if (own) await ownProblem.restoring;
  const before = {
    own: ownProblem.given,
    code: solution.code,
    encoding: solution.encoding,
    dialect: solution.dialect,
    doc: realDocument(),
  };
  if (own && !(await adopt(own))) return;
  const hasNewCode = code.trim() && changeCode("load", code, { asked });
  if (hasNewCode) chooseDialect(dialect);
  if (load(input(), asked)) {
    showSummary(false);
    goToJudge();
  }
  const hadProblem = before.own && before.own.id !== ownProblem.given?.id;
  const hadCode = hasNewCode && before.code.trim() && before.code !== solution.code;
  if (!hadProblem && !hadCode) return;
  async function putBack() {
    const asked = now();
    if (hadProblem && before.own) await adopt(before.own);
    if (changeCode("load", before.code, { asked, encoding: before.encoding }))
      chooseDialect(before.dialect);
    load(before.doc, asked);
  }
  const words = [
    ...(hadProblem ? [_("Your earlier problem is in Recent.")] : []),
    ...(hadCode ? [_("Your earlier code is in Recent.")] : []),
  ];
  notify("replaced", words, { action: [_("Go back to it"), putBack] });
}
