// The user's solution. Its versions go into Recent, as the input's do.

import { model } from "../model.js";
import { problem } from "../problem/current.js";
import { call } from "../python/client.js";
import { newDocument } from "../solve/document.js";
import { latest } from "../storage/latest.js";
import { Versions } from "../storage/versions.js";

/** Empty if no language is named. @typedef {import("../bridge.js").Language | "other" | ""} Dialect */

/**
 * @typedef {object} Solution
 * @property {string} code
 * @property {import("../bridge.js").OtherFile[]} parts its other files, if it is a student's project
 * @property {string} encoding in which its file was saved
 * @property {Dialect} dialect the language that the user gave it, if any
 * @property {{source: string, language: Dialect}} detected the language that it seemed to be in, at
 *   the last pause in the typing
 * @property {Dialect} language
 */

const UTF8 = "utf-8";

/** @type {Solution} */
const initial = {
  code: "",
  parts: [],
  encoding: UTF8,
  dialect: "",
  detected: { source: "", language: "" },
  get language() {
    return solution.dialect || solution.detected.language;
  },
};
const [solution, set] = model(initial);

export { solution };

const versions = new Versions();
let family = newDocument().textId;

/** Open on a solution that was kept before. @param {string} code */
export function startCode(code, encoding = UTF8) {
  set({ code, encoding });
  versions.adopt(codeItem(code));
}

/**
 * False, with nothing changed, if the user has entered other code since this was asked for.
 * @param {import("../solve/document.js").Action} action @param {string} code
 * @param {{isNew?: boolean, asked?: number, encoding?: string}} options
 */
export function changeCode(
  action,
  code,
  { isNew = action === "load", asked, encoding = UTF8 } = {},
) {
  if (!latest.code.admit(asked)) return false;
  if (isNew) family = newDocument().textId;
  versions.record(codeItem(code), action, isNew);
  set(isNew ? { code, parts: [], encoding } : { code });
  return true;
}

/** Show a student's code. It enters Recent only once it is edited, as its class is there already.
 * @param {string} code @param {import("../bridge.js").OtherFile[]} parts */
export function showCode(code, parts, encoding = UTF8) {
  latest.code.admit();
  family = newDocument().textId;
  versions.record(null, "load", true);
  set({ code, parts, encoding, dialect: "" });
}

/** @returns {import("../bridge.js").Code} */
export function codeToJudge() {
  const { code: source, dialect, parts, encoding } = solution;
  return {
    source,
    language: dialect === "other" ? undefined : dialect || undefined,
    parts,
    encoding,
  };
}

/** @param {Dialect} dialect */
export const chooseDialect = (dialect) => set({ dialect });

export async function detectLanguage() {
  const source = solution.code;
  const language = await languageOf(source).catch(() => /** @type {const} */ (""));
  if (source === solution.code) set({ detected: { source, language } });
}

/** @param {string} source @returns {Promise<Dialect>} */
async function languageOf(source) {
  if (!source.trim()) return "";
  return (await call("is_unknown_language", source)) ? "other" : call("language_of", source);
}

/** @param {string} code @returns {import("../storage/recent.js").Item | null} */
export function codeItem(code) {
  const about = { problem: problem.name };
  return code.trim() ? { kind: "code", content: code, family, about } : null;
}
