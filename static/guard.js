// Runs inline, straight after the markup. It translates the markup, and offers a reload if the
// page's script does not start.

import { isSingleFile } from "./manifest.js";
import { _ } from "./messages.js";
import { write } from "./ui/dom.js";
import { adoptMarkup, chooseLanguage, followLanguage } from "./ui/language.js";

/** @import { Words } from "./messages.js" */

if (location.protocol === "file:" && !isSingleFile) {
  location.replace(`gridwalk.html${location.search}${location.hash}`);
}
chooseLanguage();
followLanguage();
adoptMarkup();
document.documentElement.dataset.worded = "";

/** @param {Words} words */
function offerReload(words) {
  const [text, retry] = ["status-text", "retry"].map((id) => document.getElementById(id));
  if (!text || !retry || "started" in document.documentElement.dataset) return;
  write(text, words);
  retry.hidden = false;
  retry.onclick = () => location.reload();
}

addEventListener("load", () => offerReload(_("The page's script did not load or could not run.")));
setTimeout(() => offerReload(_("The page's script is slow to arrive.")), 20_000);
