// Solutions from files: chosen or dropped, one or many, in folders or in zips.

import {
  classroom,
  closeClass,
  judgeClass,
  openClass,
  regroupClass,
} from "../../classroom/marking.js";
import { LOOSE } from "../../classroom/roster.js";
import { _, explained, language, reasonOf } from "../../messages.js";
import { onChange } from "../../model.js";
import { fillTabs } from "../../problem/workspace.js";
import { call } from "../../python/client.js";
import { addHeaders } from "../../storage/headers.js";
import { now } from "../../storage/latest.js";
import { listed } from "../../storage/problem-file.js";
import { byId } from "../../ui/dom.js";
import { onChoice } from "../../ui/dropped.js";
import { dismiss, notify } from "../../ui/notices.js";
import { runs } from "../runs.js";
import { changeCode, chooseDialect } from "../solution.js";

/** @import { Found } from "../../bridge.js" */
/** @import { Brought } from "../../storage/problem-file.js" */

/** Was the judge at work when files were last refused? */
let wasBusy = false;

export function mountSolutionFiles() {
  for (const kind of ["sources", "folder"]) {
    onChoice(byId(`open-${kind}`), byId(`choose-${kind}`, "input"), async (files) => {
      const asked = now();
      if (!(await sendToTabs(files, asked))) bring(files, asked);
    });
  }
  onChange(
    () => runs.isBusy,
    () => runs.isBusy || (wasBusy && dismiss("sources")),
  );
}

/** Whether the workspace's tabs took the files. @param {Brought[]} files @param {number} asked */
export async function sendToTabs(files, asked) {
  let isTaken = true; // also if that fails, which is said
  await orSayWhy(async () => {
    const filled = classroom.roster ? null : await fillTabs(files, asked);
    isTaken = Boolean(filled);
    if (filled) byId("tools").scrollIntoView({ block: "nearest" });
    if (filled?.hasDisplaced) notify("replaced", _("Your earlier code is in Recent."));
  });
  return isTaken;
}

/** One loose source goes into the editor. Headers alone are kept. Anything else is a class.
 * @param {Brought[]} files */
export function bring(files, asked = now()) {
  return orSayWhy(async () => {
    if (await keepHeaders(files)) return;
    const { solutions, skipped, by } = await read(files);
    const [{ file: name, student, text, encoding, parts, unsupported_reason: why }] = solutions;
    const isPacked = files.some(([path]) => /\/|\.zip$/i.test(path));
    if (solutions.length > 1 || (student && (isPacked || parts.length || why))) {
      return judgeClass({ name: nameOf(files), skipped, by, files }, solutions);
    }
    if (why) throw explained(_("{name} cannot be judged: {why}.", { name, why }));
    if (!changeCode("load", text, { asked, encoding })) return;
    if (classroom.roster && !runs.isBusy) closeClass();
    chooseDialect("");
  });
}

/** Read the class's files again, and tell its students apart this way. @param {Found["by"]} by */
export function regroup(by) {
  return orSayWhy(async () => {
    const { roster } = classroom;
    if (!roster?.files) return;
    const found = await read(roster.files, by);
    if (found.by !== by) throw explained(_("No file here is named as a platform names them."));
    await regroupClass(roster.id, found);
  });
}

/** @type {typeof openClass} */
export const reopenClass = (id, options) => orSayWhy(() => openClass(id, options));

/** Shows a notice if the action fails. @param {() => Promise<void>} act */
export async function orSayWhy(act) {
  dismiss("sources");
  await act().catch((error) => {
    wasBusy = runs.isBusy;
    notify("sources", reasonOf(error), { lasting: true });
  });
}

/** The folder or the zip that they all came in, as a command would name it. @param {Brought[]} files */
function nameOf(files) {
  const tops = new Set(files.map(([path]) => path.split("/")[0]));
  return tops.size === 1 ? [...tops][0] : LOOSE;
}

/** False if the files are no library. @param {Brought[]} files */
async function keepHeaders(files) {
  const found = await call("headers_open", ...listed(files));
  if (found.refusal) throw explained(found.refusal);
  if (!Object.keys(found.files).length) return false;
  if (addHeaders(found.files)) return true;
  throw explained(_("The browser did not store the headers, so they last only for this visit."));
}

/** @param {Brought[]} files @param {Found["by"]} [by] if none, Python proposes it */
async function read(files, by) {
  const found = await call("class_open", ...listed(files), language, by);
  if (found.refusal) throw explained(found.refusal);
  return found;
}
