// The line in the header that says what Python is doing.

import { _, ngettext } from "../messages.js";
import { cancel, retry } from "../solve/solver.js";
import { render, state, watch } from "../state.js";
import { Timer } from "../storage/timer.js";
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

  let isLong = false;
  const untilLong = new Timer();
  function show() {
    const { python, work } = state;
    const failed = python && "failed" in python ? python.failed : "";
    const job = work && work !== "cancelled" && !python ? work : null;
    if (!job) {
      untilLong.stop();
      isLong = false;
    } else if (!isLong && !untilLong.isRunning) {
      untilLong.start(LONG_MS, () => {
        isLong = true;
        show();
      });
    }
    /** @type {[words: Words, fraction?: number]} */
    let line = [failed || (work === "cancelled" ? _("Cancelled.") : "")];
    if (python && "loading" in python && work !== "cancelled") {
      line =
        python.loading < 1 ? [_("Loading Python…"), python.loading] : [_("Starting Python…"), 0];
    } else if (job && isLong) {
      const { done, total } = job;
      const solved = ngettext(
        "Solved {done:,} of {count:,} case…",
        "Solved {done:,} of {count:,} cases…",
        total,
        { done },
      );
      const doing = state.stale ? _("Solving…") : _("Drawing…");
      line = total ? [solved, done / total] : [doing, 0];
    }
    const [words, fraction] = line;
    write(text, words);
    bar.hidden = fraction === undefined;
    if (fraction) bar.value = fraction;
    else bar.removeAttribute("value");
    status.classList.toggle("failed", Boolean(failed));
    cancelButton.hidden = !(job && isLong);
    retryButton.hidden = !failed && work !== "cancelled";
  }
  render(["python", "work"], show);
  watch(["crashNotice"], () =>
    state.crashNotice ? notify("python", state.crashNotice, { lasting: true }) : dismiss("python"),
  );
}
