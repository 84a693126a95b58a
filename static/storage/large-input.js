// An input that is too large for the tab's draft comes back from Recent after a reload.
// docs/interface.md gives the stored format.

import { _, explained } from "../messages.js";
import { asItem } from "../solve/document.js";
import { contentOf, keyOf, list } from "./recent.js";
import { remember } from "./remembered.js";

/** @import { Doc } from "../solve/document.js" */

export const LARGE_INPUT = "gridwalk.large-input.v1";

/** Note which entry of Recent this tab shows.
 * @param {{doc: Doc, fields: object} | null} large `fields` are its draft's; null if the input is small */
export function rememberLargeInput(large) {
  const item = large && asItem(large.doc);
  const fields = large && { ...large.fields, text: "", key: item ? keyOf(item) : "" };
  remember("sessionStorage", LARGE_INPUT, fields && JSON.stringify(fields));
}

/** Rejects, in words for the user, if Recent lacks it.
 * @param {Doc} doc as remembered, with no text @param {unknown} key @returns {Promise<Doc>} */
export async function withContent(doc, key) {
  const entry = (await list().catch(() => [])).find((each) => each.key === key);
  const content = entry && (await contentOf(entry));
  if (content)
    return { ...doc, ...(typeof content === "string" ? { text: content } : { file: content }) };
  throw explained(
    doc.origin.kind === "file"
      ? _("{name} was open here, but it is not in Recent. Open the file again.", {
          name: doc.origin.name,
        })
      : _("The large input that was open here is not in Recent, so it cannot be shown again."),
  );
}
