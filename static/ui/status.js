// The line in the header that says what Python is doing.

import { computed, effect, signal } from "@preact/signals-core";
import { _, ngettext } from "../messages.js";
import { python } from "../python/client.js";
import { cancel, retry, solving } from "../solve/solver.js";
import { byId, write } from "./dom.js";
import { dismiss, notify } from "./notices.js";

/** @import { Words } from "../messages.js" */

const LONG_MS = 250; // a shorter job is not shown, since it would only make the line flicker

export function mountStatus() {
  const [status, text] = [byId("status"), byId("status-text")];
  const bar = byId("progress", "progress");
  const [cancelButton, retryButton] = [byId("cancel"), byId("retry")];
  cancelButton.onclick = cancel;
  retryButton.onclick = retry;

  const isWorking = computed(() => python.isReady && Boolean(solving.progress));
  const isLong = signal(false);
  effect(() => {
    isLong.value = false;
    if (!isWorking.value) return undefined;
    const timeout = setTimeout(() => {
      isLong.value = true;
    }, LONG_MS);
    return () => clearTimeout(timeout);
  });
  effect(() => {
    const [{ loading, failure }, { progress, isCancelled }] = [python, solving];
    /** @type {[words: Words, fraction?: number]} */
    let line = [failure ?? (isCancelled ? _("Cancelled.") : "")];
    if (loading !== null && !isCancelled) {
      line = loading < 1 ? [_("Loading Python…"), loading] : [_("Starting Python…"), 0];
    } else if (progress && isLong.value) {
      const { done, total } = progress;
      const solved = ngettext(
        "Solved {done:,} of {count:,} case…",
        "Solved {done:,} of {count:,} cases…",
        total,
        { done },
      );
      const doing = solving.stale ? _("Solving…") : _("Drawing…");
      line = total ? [solved, done / total] : [doing, 0];
    }
    const [words, fraction] = line;
    write(text, words);
    bar.hidden = fraction === undefined;
    if (fraction) bar.value = fraction;
    else bar.removeAttribute("value");
    status.classList.toggle("failed", Boolean(failure));
    cancelButton.hidden = !isLong.value;
    retryButton.hidden = !failure && !isCancelled;
  });
  effect(() => {
    if (python.crashNotice) notify("python", python.crashNotice, { lasting: true });
    else dismiss("python");
  });
}
