// Short notices, one for each topic. An error goes once the user has moved on to other input or code.

import { _ } from "../messages.js";
import { now, onEntry } from "../storage/latest.js";
import { button, byId, create, writeAttribute } from "./dom.js";

/** @import { Words } from "../messages.js" */

/** Each goes when an action later than `until` changes an editor.
 * @type {Map<string, {notice: HTMLElement, until: number}>} */
const shown = new Map();

onEntry((time) => {
  for (const [topic, { until }] of shown) if (time > until) dismiss(topic);
});

/**
 * @param {string} topic a newer notice on it replaces the older
 * @param {Words | Words[]} words one sentence, or several
 * @param {object} [options] with none, the notice goes after a few seconds
 * @param {boolean} [options.lasting] it stays until the user enters something
 * @param {boolean} [options.standing] it stays until it is dismissed
 * @param {[label: Words, run: () => unknown]} [options.action] makes it standing, unless it is lasting
 * @param {Node} [options.extra]
 */
export function notify(topic, words, { lasting, standing, action, extra } = {}) {
  dismiss(topic);
  const sentences = [words]
    .flat()
    .flatMap((sentence) => [" ", sentence])
    .slice(1);
  const notice = create("div", { className: "notice" }, create("span", {}, ...sentences));
  if (extra) notice.append(extra);
  if (action) {
    const [label, run] = action;
    notice.append(
      button(label, () => {
        dismiss(topic);
        run();
      }),
    );
  }
  if (lasting || standing || action) {
    const close = button("×", () => dismiss(topic));
    writeAttribute(close, "aria-label", _("Dismiss"));
    notice.append(close);
  } else {
    setTimeout(() => notice.remove(), 4000);
  }
  shown.set(topic, { notice, until: lasting ? now() : Infinity });
  byId("notices").append(notice);
}

/** @param {string} topic */
export function dismiss(topic) {
  shown.get(topic)?.notice.remove();
  shown.delete(topic);
}
