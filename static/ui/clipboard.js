// Copying to the clipboard, which Safari allows only while the click is being handled.

import { _ } from "../messages.js";
import { writeAttribute } from "./dom.js";
import { notify } from "./notices.js";

/** @import { Words } from "../messages.js" */

/**
 * Copy text, and say how that went. Call it in the click itself, before any `await`.
 * If the promise of the text fails, so does this.
 * @param {string | Promise<string | null>} source null means that there is nothing to copy
 * @param {Words} copiedSentence
 */
export async function copyAndTell(source, copiedSentence) {
  const writing = copy(source).catch(() => false);
  const text = await source;
  if (text === null) return;
  if (await writing) return notify("copy", copiedSentence);
  const extra = document.createElement("textarea");
  Object.assign(extra, { value: text, readOnly: true, rows: 1 });
  writeAttribute(extra, "aria-label", _("Text to copy"));
  notify("copy", _("The browser refused to copy. Copy it from here:"), { lasting: true, extra });
  extra.select();
}

/** Whether the text reached the clipboard. @param {string | Promise<string | null>} source */
export async function copy(source) {
  try {
    if (typeof source === "string") await navigator.clipboard.writeText(source);
    else await writePromised(source);
    return true;
  } catch {
    const text = typeof source === "string" ? source : await source;
    return text !== null && writeByCommand(text);
  }
}

/** Asks for the clipboard now, and fills it later. @param {Promise<string | null>} source */
function writePromised(source) {
  const blob = source.then((text) => {
    if (text === null) throw new TypeError("Nothing to copy"); // leaves the clipboard as it was
    return new Blob([text], { type: "text/plain" });
  });
  blob.catch(() => {}); // a browser that refuses never looks at it
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** The only way on a page served over plain HTTP, as in a classroom. @param {string} text */
function writeByCommand(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}
