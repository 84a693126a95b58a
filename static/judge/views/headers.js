// The list of the headers that the page keeps.

import { effect } from "@preact/signals-core";
import { _ } from "../../messages.js";
import { onChange } from "../../model.js";
import { headers, removeHeaders, topOf } from "../../storage/headers.js";
import { button, byId, create, writeAttribute } from "../../ui/dom.js";
import { showJudged } from "../runs.js";

export function mountHeaders() {
  effect(() => {
    const tops = [...new Set(Object.keys(headers.files).map(topOf))];
    const title = create("span", { className: "muted" }, _("Headers kept for C and C++:"));
    byId("headers").hidden = !tops.length;
    byId("headers").replaceChildren(title, ...tops.map(remover));
  });
  onChange(
    () => headers.files,
    () => showJudged(null),
  );
}

/** @param {string} name */
function remover(name) {
  const element = button(`${name} ×`, () => removeHeaders(name));
  writeAttribute(element, "aria-label", _("Remove {name}", { name }));
  return element;
}
