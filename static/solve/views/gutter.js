// Line numbers for the output. They are kept out of its text, which must stay exact, and only
// those in view are written.

import { untracked } from "@preact/signals-core";
import { yours } from "../../judge/output.js";
import { onChange } from "../../model.js";
import { byId } from "../../ui/dom.js";

const LINE = 19; // pixels, as in text.css

const [pane, gutter, fault] = [byId("output-scroll"), byId("output-lines"), byId("output-fault")];
let [first, count] = [1, 0];

export function mountGutter() {
  pane.addEventListener("scroll", paint);
  new ResizeObserver(paint).observe(pane);
  onChange(() => yours.checked, markFault);
}

/** @param {number} firstLine the number of the pane's first line @param {number} lines in it */
export function numberLines(firstLine, lines) {
  [first, count] = [firstLine, lines];
  byId("output-box").style.setProperty("--digits", String(String(first + count - 1).length));
  paint();
  untracked(markFault);
}

function paint() {
  const from = Math.max(0, Math.floor(pane.scrollTop / LINE) - 1);
  const length = Math.min(count - from, Math.ceil(pane.clientHeight / LINE) + 2);
  gutter.textContent = Array.from({ length }, (_, at) => first + from + at).join("\n");
  gutter.style.top = `${from * LINE - pane.scrollTop}px`;
}

/** Mark the line on which the user's output first differs, and scroll the pane to it. */
function markFault() {
  const at = Math.min((yours.checked?.line ?? 0) - first, count - 1);
  fault.hidden = at < 0;
  if (at < 0) return;
  fault.style.top = `${at * LINE}px`;
  const top = at * LINE - pane.scrollTop;
  if (top < 0 || top + 2 * LINE > pane.clientHeight) {
    pane.scrollTop = at * LINE - pane.clientHeight / 2;
  }
}
