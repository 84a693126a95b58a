// An own problem as JSON, for a link. docs/interface.md gives the format.

import { fromBase64, toUrlBase64 } from "../base64.js";
import { _, explained } from "../messages.js";
import { filesIn, LINKED, problemWith } from "../problem/pasted.js";
import { fingerprint } from "./text.js";

/** @import { Own } from "../bridge.js" */

export const NUMBER_SETTINGS = /** @type {const} */ (["tolerance", "seconds", "megabytes", "seed"]);

/** @param {Own} own */
export async function problemToJson(own) {
  const files = filesIn(own).map(async ({ path, data, isZip }) => {
    const bytes = new Uint8Array(await data.arrayBuffer());
    try {
      // Text compresses far better than its base 64 does.
      const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
      return { path, isZip, text };
    } catch {
      return { path, isZip, base64: toUrlBase64(bytes) };
    }
  });
  return { name: own.name, settings: own.settings, files: await Promise.all(files) };
}

/** Throws, in words for the user, if it is not a problem. @param {unknown} json @returns {Own} */
export function problemFromJson(json) {
  try {
    const { name, settings, files } = Object(json);
    const id = LINKED + fingerprint(JSON.stringify(json));
    const header = { id, name: String(name), settings: asSettings(Object(settings)) };
    return problemWith(header, files.map(asFile));
  } catch {
    throw explained(_("it is damaged, perhaps cut short on its way here"));
  }
}

/** @param {Record<string, unknown>} file */
const asFile = ({ path, isZip, text, base64 }) => ({
  path: String(path),
  isZip: Boolean(isZip),
  data: new Blob([typeof base64 === "string" ? fromBase64(base64) : String(text ?? "")]),
});

/** The other settings are left to Python, which refuses one that it does not know.
 * @param {Record<string, unknown>} given */
function asSettings({ files, ...others }) {
  /** @type {Own["settings"]} */
  const settings = others;
  for (const name of NUMBER_SETTINGS) {
    const value = others[name];
    if (typeof value !== "number" || value < 0) delete settings[name];
  }
  if (Array.isArray(files)) settings.files = [String(files[0]), String(files[1])];
  return settings;
}
