// Solutions from files: chosen or dropped, one or many, in folders or in zips.

import { now } from "../../document/latest.js";
import { LOOSE } from "../../document/roster.js";
import { changeCode } from "../../document/solution.js";
import { byId } from "../../dom.js";
import { closeClass, judgeClass, openClass } from "../../judge/marking.js";
import { _, explained, language, reasonOf } from "../../messages.js";
import { call } from "../../python/client.js";
import { state, update, watch } from "../../state.js";
import { onChoice } from "../dropped.js";
import { dismiss, notify } from "../notices.js";

/** @import { Brought } from "../../document/problem-file.js" */

/** Was the judge at work when files were last refused? */
let wasBusy = false;

export function mountSolutionFiles() {
  for (const kind of ["sources", "folder"]) {
    onChoice(byId(`open-${kind}`), byId(`choose-${kind}`, "input"), bring);
  }
  watch(["judging"], () => state.judging || (wasBusy && dismiss("sources")));
}

/** One source goes into the editor, and anything more is judged as a class.
 * @param {Brought[]} files */
export function bring(files, asked = now()) {
  return orSayWhy(async () => {
    const { solutions, skipped } = await read(files);
    const [{ file: name, student, text, parts, obstacle }] = solutions;
    if (solutions.length > 1 || (student && (parts.length || obstacle))) {
      return judgeClass({ name: nameOf(files), skipped }, solutions);
    }
    if (obstacle) throw explained(_("{name} cannot be judged: {why}.", { name, why: obstacle }));
    if (!changeCode("load", text, { asked })) return;
    if (state.roster && !state.judging) closeClass();
    update({ dialect: "" });
  });
}

/** @type {typeof openClass} */
export const reopenClass = (id, options) => orSayWhy(() => openClass(id, options));

/** Shows a notice if the action fails. @param {() => Promise<void>} act */
export async function orSayWhy(act) {
  dismiss("sources");
  await act().catch((error) => {
    wasBusy = Boolean(state.judging);
    notify("sources", reasonOf(error), { lasting: true });
  });
}

/** The folder or the zip that they all came in, as a command would name it. @param {Brought[]} files */
function nameOf(files) {
  const tops = new Set(files.map(([path]) => path.split("/")[0]));
  return tops.size === 1 ? [...tops][0] : LOOSE;
}

/** @param {Brought[]} files */
async function read(files) {
  const [paths, sizes] = [files.map(([path]) => path), files.map(([, file]) => file.size)];
  const data = new Blob(files.map(([, file]) => file));
  const found = await call("class_open", paths, sizes, data, language, undefined);
  if (found.refusal) throw explained(found.refusal);
  return found;
}
