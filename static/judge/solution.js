// The user's solution. Its versions go into Recent, as the input's do.

import { newDocument } from "../solve/document.js";
import { state, update } from "../state.js";
import { latest } from "../storage/latest.js";
import { Versions } from "../storage/versions.js";

const versions = new Versions();
let family = newDocument().textId;

/** Open on a solution that was kept before. @param {string} code */
export function startCode(code) {
  update({ code });
  versions.adopt(codeItem(code));
}

/**
 * False, with nothing changed, if the user has entered other code since this was asked for.
 * @param {import("../solve/document.js").Action} action @param {string} code
 * @param {{isNew?: boolean, asked?: number}} options
 */
export function changeCode(action, code, { isNew = action === "load", asked } = {}) {
  if (!latest.code.admit(asked)) return false;
  if (isNew) family = newDocument().textId;
  versions.record(codeItem(code), action, isNew);
  update(isNew ? { code, codeParts: [] } : { code });
  return true;
}

/** Show a student's code. It enters Recent only once it is edited, as its class is there already.
 * @param {string} code @param {import("../bridge.js").OtherFile[]} codeParts */
export function showCode(code, codeParts) {
  latest.code.admit();
  family = newDocument().textId;
  versions.record(null, "load", true);
  update({ code, codeParts });
}

/** @param {string} code @returns {import("../storage/recent.js").Item | null} */
export function codeItem(code) {
  const about = { problem: state.problem.name };
  return code.trim() ? { kind: "code", content: code, family, about } : null;
}
