// The exact output, with the chosen case marked.

import { computed, effect, untracked } from "@preact/signals-core";
import { jury } from "../../judge/jury.js";
import { yours } from "../../judge/output.js";
import { OWN } from "../../manifest.js";
import { _ } from "../../messages.js";
import { copyAndTell } from "../../ui/clipboard.js";
import { byId, create, download, write } from "../../ui/dom.js";
import { outputName } from "../file-names.js";
import { solving } from "../solver.js";
import { mountGutter, numberLines } from "./gutter.js";

const SHOWN_BYTES = 2_000_000;
const BLOCK_BYTES = 20_000; // the browser lays out only the blocks that are in view
const LINE_FEED = 10;

const decoder = new TextDecoder();

/** The right output for the input, if it is known. */
const rightOutput = computed(
  () => (solving.answer?.problem === OWN ? jury.expected : solving.answer)?.output ?? null,
);

export function mountOutput() {
  const [output, old, scroller] = [byId("output"), byId("old-output"), byId("output-scroll")];
  const buttons = [byId("copy", "button"), byId("download", "button")];
  buttons[0].onclick = () =>
    copyAndTell(decoder.decode(rightOutput.value ?? undefined), _("Output copied."));
  buttons[1].onclick = () => {
    if (rightOutput.value) download(outputName(), rightOutput.value);
  };

  mountGutter();
  /** @type {Uint8Array | null} */
  let shown = null;
  let markedCase = -1;
  effect(() => {
    const [bytes, { answer }, { expected }] = [rightOutput.value, solving, jury];
    const picture = answer && answer.cases > 1 ? solving.currentPicture : null;
    for (const each of buttons) each.disabled = !bytes;
    output.ariaBusy = String(solving.stale || Boolean(expected?.isPending));
    output.toggleAttribute("data-prebuilt", solving.isPrebuilt);
    if (!solving.result) old.replaceChildren();
    if (bytes === shown && !picture && solving.stale) return;
    if (!bytes) {
      // The old answer leaves #output at once. A faded copy stays briefly, to avoid flicker.
      old.replaceChildren(...(solving.stale && solving.result ? output.childNodes : []));
      output.replaceChildren();
      numberLines(1, 0);
      byId("output-cut").hidden = true;
    } else if (bytes !== shown || picture) {
      old.replaceChildren();
      const mark = fill(output, bytes, picture?.outputSpan);
      if (
        mark &&
        picture &&
        picture.case !== markedCase &&
        untracked(() => yours.checked?.case) !== picture.case
      )
        reveal(scroller, mark);
      markedCase = picture?.case ?? markedCase;
    }
    shown = bytes;
  });
  effect(() => {
    const sentences = jury.expected?.words ?? [];
    byId("output-words").replaceChildren(...sentences.map((each) => create("span", {}, each, " ")));
  });
}

/**
 * @param {HTMLElement} output
 * @param {Uint8Array} bytes
 * @param {[number, number]} span the part to mark
 */
function fill(output, bytes, [from, to] = [0, 0]) {
  // The pane holds the start of the output, or else as much as fits from the marked case on.
  const start = to > SHOWN_BYTES ? from : 0;
  const isCut = bytes.length > start + SHOWN_BYTES;
  const lineEnd = bytes.lastIndexOf(LINE_FEED, start + SHOWN_BYTES) + 1;
  const cutAt = lineEnd > start ? lineEnd : start + SHOWN_BYTES; // one line may be longer than that
  const end = isCut ? cutAt : bytes.length;
  const part = (/** @type {number} */ a, /** @type {number} */ b) =>
    blocks(bytes.subarray(Math.min(a, end), Math.min(b, end)));
  const mark = from < to ? create("mark", {}, ...part(from, to)) : null;
  output.replaceChildren(...part(start, from), ...(mark ? [mark] : []), ...part(to, end));
  numberLines(1 + countLines(bytes.subarray(0, start)), countLines(bytes.subarray(start, end)));
  const cut = byId("output-cut");
  const [first, last, all] = [start, end, bytes.length].map((at) => at / 1e6);
  cut.hidden = bytes.length <= SHOWN_BYTES;
  write(
    cut,
    _(
      "Showing from {first:.1f} to {last:.1f} MB of {all:.1f} MB. Copy and Download give all of it.",
      { first, last, all },
    ),
  );
  return mark;
}

/** @param {Uint8Array} bytes */
function countLines(bytes) {
  let count = 0;
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) count++;
  return count;
}

/** Whole lines, in blocks. @param {Uint8Array} bytes */
function blocks(bytes) {
  const spans = [];
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(LINE_FEED, start + BLOCK_BYTES) + 1 || bytes.length;
    const text = decoder.decode(bytes.subarray(start, end));
    const span = create("span", {}, text);
    if (bytes.length > BLOCK_BYTES) {
      const lines = text.split("\n");
      span.style.contentVisibility = "auto";
      span.style.containIntrinsicSize = `auto ${lines[0].length}ch auto ${lines.length - 1}lh`; // untranslated: CSS
    }
    spans.push(span);
    start = end;
  }
  return spans;
}

/** Scroll the pane, and never the page. @param {HTMLElement} pane @param {HTMLElement} mark */
function reveal(pane, mark) {
  const top = mark.offsetTop - pane.scrollTop;
  if (top < 0 || top + mark.offsetHeight > pane.clientHeight) pane.scrollTop = mark.offsetTop - 8;
}
