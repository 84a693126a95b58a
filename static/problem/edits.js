// What has been typed or pasted as a part of the own problem, and is not in that problem yet. It
// may never be: a sample alone, for one, makes no problem.

import { OWN } from "../manifest.js";
import { asItem, newDocument, TYPED } from "../solve/document.js";
import { state, update } from "../state.js";
import { keep } from "../storage/recent.js";

/** @typedef {"input" | "answer" | "reference" | "generator"} Part */
/** `id` is that of the problem that was edited, or empty for a new one.
 * @typedef {{id: string, texts: Partial<Record<Part, string>>}} Edits */

/** @type {Part[]} */
const PARTS = ["input", "answer", "reference", "generator"];

/** From a stored draft, which may be damaged. @param {string} id @param {unknown} texts */
export function startEdits(id, texts) {
  const known = PARTS.map((part) => [part, Object(texts)[part]]);
  const sound = known.filter(([, text]) => typeof text === "string");
  update({ edits: { id, texts: Object.fromEntries(sound) } });
}

/** Another problem has taken the edited one's place, so the edits go to Recent. */
export function putEditsAway() {
  for (const [part, text] of Object.entries(state.edits.texts)) {
    const item = asItem({ ...newDocument(), text, readAs: OWN, isChosen: false, origin: TYPED });
    const isCode = part === "reference" || part === "generator";
    if (item) keep(isCode ? { ...item, kind: "code", fields: undefined } : item);
  }
  update({ edits: { id: state.own?.id ?? "", texts: {} } });
}
