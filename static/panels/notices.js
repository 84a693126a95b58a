// Short notices, one for each topic.

import { button, byId, copy, create } from "../dom.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {string} topic a newer notice on it replaces the older
 * @param {string} words
 * @param {{lasting?: boolean, action?: [label: string, run: () => unknown], extra?: Node}} options
 */
export function notify(topic, words, { lasting = false, action, extra } = {}) {
  dismiss(topic);
  const notice = create("div", { className: "notice" }, create("span", {}, words));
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
  if (lasting || action) {
    const close = button("×", () => dismiss(topic));
    close.ariaLabel = "Dismiss";
    notice.append(close);
  } else {
    setTimeout(() => notice.remove(), 4000);
  }
  shown.set(topic, notice);
  byId("notices").append(notice);
}

/** @param {string} topic */
export function dismiss(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** Copy text, and say how that went. @param {string} text @param {string} what */
export async function copyAndTell(text, what) {
  if (await copy(text)) return notify("copy", `${what} copied.`);
  const extra = document.createElement("textarea");
  Object.assign(extra, { value: text, readOnly: true, rows: 1, ariaLabel: what });
  notify("copy", "The browser refused to copy. Copy it from here:", { lasting: true, extra });
  extra.select();
}
