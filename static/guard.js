// Runs inline, before anything is fetched, so that the page never just hangs.

import { isSingleFile } from "./manifest.js";

if (location.protocol === "file:" && !isSingleFile) {
  location.replace(`gridwalk.html${location.hash}`);
}

/** @param {string} words */
function offerReload(words) {
  const [text, retry] = ["status-text", "retry"].map((id) => document.getElementById(id));
  if (!text || !retry || "started" in document.documentElement.dataset) return;
  text.textContent = words;
  retry.hidden = false;
  retry.onclick = () => location.reload();
}

addEventListener("load", () => offerReload("The page's script did not load or could not run."));
setTimeout(() => offerReload("The page's script is slow to arrive."), 20_000);
