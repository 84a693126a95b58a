// The ways to bring input other than typing it: samples, and files opened or dropped.

import { button, byId, reason } from "../dom.js";
import { manifest } from "../manifest.js";
import { call } from "../python/client.js";
import { render, state, update } from "../state.js";
import { replaceText } from "./editor.js";
import { dismiss, notify } from "./notices.js";

export const EDITOR_BYTES = 5_000_000; // a larger file is solved without entering the editor

export function mountInput() {
  for (const [name, { sample }] of Object.entries(manifest.problems)) {
    byId("samples").append(button(name, () => replaceText(sample, `Loaded the ${name} sample.`)));
  }

  const chooser = byId("file", "input");
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => {
    if (chooser.files?.[0]) openFile(chooser.files[0]);
    chooser.value = "";
  };
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    const isForOtherEditor =
      event.target instanceof Element && event.target.closest("#yours, #code-editor");
    if (!file || isForOtherEditor) return;
    event.preventDefault();
    openFile(file);
  });

  byId("close-file").onclick = () => update({ file: null, case: 0 });
  render(["file"], () => {
    const { file } = state;
    byId("editor").hidden = Boolean(file);
    byId("big-file").hidden = !file;
    byId("big-file-text").textContent = file
      ? `${file.name} (${(file.size / 1e6).toFixed(1)} MB) is too large for the editor, so it is ` +
        "read as it is. Your text comes back when you close it."
      : "";
  });
}

/** @type {File | undefined} */
let latest;

/** @param {File} file */
async function openFile(file) {
  latest = file;
  dismiss("replaced");
  try {
    if (file.size > EDITOR_BYTES) return update({ file, hidden: [], problem: "", case: 0 });
    const { text, hidden } = await call("open", new Uint8Array(await file.arrayBuffer()));
    if (latest !== file) return;
    replaceText(text, `Opened ${file.name}.`);
    update({ hidden });
  } catch (error) {
    const words = `Could not open ${file.name}: ${reason(error)}.`;
    notify("replaced", words, { action: ["Try again", () => openFile(file)] });
  }
}
