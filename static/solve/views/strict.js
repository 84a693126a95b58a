// The line that says whether the input obeys the statement to the letter, and Tidy.

import { effect } from "@preact/signals-core";
import { OWN } from "../../manifest.js";
import { _, ngettext } from "../../messages.js";
import { call } from "../../python/client.js";
import { now } from "../../storage/latest.js";
import { button, byId, write } from "../../ui/dom.js";
import { doc, editedOrigin, load } from "../document.js";
import { solving } from "../solver.js";
import { messageItem, offer } from "./remarks.js";

export function mountStrict() {
  byId("tidy").onclick = tidy;
  effect(() => {
    byId("tidy-question").replaceChildren();
    if (solving.stale && solving.result) return;
    const [solved, { origin, file }] = [solving.answer, doc];
    const hasStatement = solved && solved.problem !== OWN;
    byId("strict").hidden = !hasStatement;
    if (!hasStatement) return;
    // The verdict is about the file for as long as its text is untouched, and then about the text.
    const name = origin.kind === "file" ? origin.name : "";
    const invisible = origin.kind === "file" ? origin.savedWith.map(invisibleBreach) : [];
    const breaches = [...invisible, ...solved.breaches.map((each) => messageItem(each, "breach"))];
    const count = breaches.length;
    const line = byId("strict-line");
    write(
      line,
      name
        ? ngettext(
            "The file {name} is not to the letter of the statement: {count:,} breach",
            "The file {name} is not to the letter of the statement: {count:,} breaches",
            count,
            { name },
          )
        : ngettext(
            "This text is not to the letter of the statement: {count:,} breach",
            "This text is not to the letter of the statement: {count:,} breaches",
            count,
          ),
    );
    line.parentElement?.toggleAttribute("hidden", !breaches.length);
    byId("breaches").replaceChildren(...breaches);
    byId("strict-valid").hidden = breaches.length > 0;
    write(
      byId("strict-valid"),
      name
        ? _("✓ Valid: the file {name} obeys the statement to the letter.", { name })
        : _("✓ Valid: this text obeys the statement to the letter."),
    );
    byId("tidy").hidden = Boolean(file) || !(solved.untidy || invisible.length);
  });
}

/** A breach in a file's bytes, which the editor cannot show.
 * @param {string} sign "bom", "cr" or the name of an encoding */
function invisibleBreach(sign) {
  const words =
    {
      bom: _("the file starts with a byte order mark, which the editor does not show"),
      cr: _("the file has carriage returns, which the editor does not show"),
    }[sign] ??
    _("the file is saved as {encoding}, expected ASCII", { encoding: sign.toUpperCase() });
  return messageItem({ line: 1, column: 1, span: [0, 0], text: words }, "breach");
}

async function tidy() {
  const [solved, asked] = [solving.answer, now()];
  const tidied = solved && (await call("tidy").catch(() => null));
  if (!tidied || solving.answer !== solved) return;
  const { text, dropped, line } = tidied;
  const apply = () =>
    load({ text, readAs: solved.problem, case: doc.case, origin: editedOrigin() }, asked);
  if (!dropped) return apply();
  const words = ngettext(
    "Tidy will drop {count:,} number that no case holds, the first on line {line}.",
    "Tidy will drop {count:,} numbers that no case holds, the first on line {line}.",
    dropped,
    { line },
  );
  const question = offer(words, _("Tidy anyway"), apply);
  question.append(button(_("Keep them"), () => question.remove()));
  byId("tidy-question").replaceChildren(question);
  question.querySelector("button")?.focus({ preventScroll: true });
  byId("remarks").scrollTop = byId("remarks").scrollHeight;
}
