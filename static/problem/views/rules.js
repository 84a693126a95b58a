// A draft's table of rules, beside the sample with its values named. It edits the generator's text.

import { effect, untracked } from "@preact/signals-core";
import { onPress } from "../../judge/views/press.js";
import { _, thatFailed } from "../../messages.js";
import { call } from "../../python/client.js";
import { button, byId, create, write, writeAttribute } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { draftGenerator, editPart, partText, replacePart, sampleInputs } from "../parts.js";
import { workspace } from "../workspace.js";

/** @import { DraftRules, RuleCell, RuleRow } from "../../bridge.js" */

const sample = create("div", { id: "rules-sample" });
const readings = document.createElement("select");
const readingRow = create("label", {}, _("Read the sample as"));
const rows = create("div", { id: "rules-rows" });
const status = create("p", { className: "muted", role: "status" });
const confirm = button(_("These are the statement's rules"), () => inTurn(confirmRules));

/** The rows are rebuilt only when this changes, so that the focus stays. */
let layout = "";
/** Each step starts from the text that the one before has left. @type {Promise<unknown>} */
let steps = Promise.resolve();

export function mountRules() {
  onPress("parts-draft", () => redraft(0));
  readingRow.append(readings);
  confirm.className = "primary";
  readings.onchange = () => inTurn(() => redraft(Number(readings.value)));
  const reading = create("div", { id: "rules-left" }, sample, readingRow);
  byId("rules").append(reading, rows, create("div", { className: "row" }, confirm, status));
  byId("rules").hidden = true;
  effect(() => {
    const isShown = workspace.tab === "generator";
    const [source, samples] = [partText("generator"), sampleInputs()];
    if (isShown) untracked(() => inTurn(() => refresh(source, samples)));
  });
}

/** @param {number} reading */
async function redraft(reading) {
  const drafted = await draftGenerator(reading);
  if (drafted && replacePart("generator", drafted.source)) {
    notify("replaced", _("Your earlier code is in Recent."));
  }
}

/** @param {() => Promise<unknown>} step */
function inTurn(step) {
  steps = steps.then(step).catch((error) => notify("rules", thatFailed(error)));
}

/** @param {string} source @param {string[]} samples */
async function refresh(source, samples) {
  if (source !== partText("generator")) return; // a later step will
  const rules = await call("draft_rules", source, samples);
  byId("rules").hidden = !rules.rows.length;
  showSample(rules);
  showRows(rules);
  confirm.hidden = rules.is_confirmed;
  write(
    status,
    rules.is_confirmed
      ? _("Confirmed: a failure on its inputs is a verdict.")
      : _("A dashed line marks what only the samples suggest."),
  );
}

/** @param {DraftRules} rules */
function showSample(rules) {
  const lines = rules.sample.map((line) =>
    line.map(({ text, name }) => create("span", {}, text, " ", create("var", {}, name), " ")),
  );
  sample.replaceChildren(...lines.map((values) => create("div", {}, ...values)));
  readings.replaceChildren(
    ...rules.readings.map((outline, at) => create("option", { value: String(at) }, outline)),
  );
  readings.selectedIndex = rules.reading ?? -1;
  readingRow.hidden = !rules.readings.length;
}

/** @param {DraftRules} rules */
function showRows(rules) {
  const cellsOf = (/** @type {RuleRow} */ row) => [...row.bounds, ...row.shapes];
  const wanted = JSON.stringify(
    rules.rows.map((row) => [row.name, row.what, cellsOf(row).map(({ column }) => column)]),
  );
  if (wanted !== layout) rows.replaceChildren(...rules.rows.map(rowView));
  layout = wanted;
  for (const [at, row] of rules.rows.entries()) {
    const view = rows.children[at];
    const inputs = view.querySelectorAll("input");
    for (const [number, cell] of cellsOf(row).entries()) {
      const input = inputs[number];
      input.parentElement?.classList.toggle("guess", cell.is_guess && !rules.is_confirmed);
      // What is being typed, or was refused, stays until the text has another value.
      if (cell.text === undefined) input.checked = cell.is_on;
      else if (input.defaultValue !== cell.text) {
        Object.assign(input, { defaultValue: cell.text, value: cell.text, ariaInvalid: null });
      }
    }
    if (!view.querySelector("[aria-invalid]")) write(errorOf(view), row.error ?? "");
  }
}

/** @param {Element} rowView */
const errorOf = (rowView) => /** @type {Element} */ (rowView.lastElementChild);

/** @param {RuleRow} row */
function rowView({ name, what, bounds, shapes }) {
  const view = create("div", { className: "rule", role: "group", ariaLabel: name });
  const cells = (/** @type {RuleCell[]} */ list) => list.map((cell) => cellView(view, name, cell));
  view.append(
    create("div", {}, create("var", {}, name), " ", what),
    create("div", { className: "bounds" }, ...cells(bounds)),
    create("div", { className: "shapes" }, ...cells(shapes)),
    create("p", { role: "alert" }),
  );
  return view;
}

/** @param {Element} view of its row @param {string} name @param {RuleCell} cell */
function cellView(view, name, { column, title, text }) {
  const isSwitch = text === undefined;
  const input = document.createElement("input");
  input.type = isSwitch ? "checkbox" : "text";
  Object.assign(input, { spellcheck: false, autocapitalize: "off" });
  writeAttribute(input, "aria-label", _("{name}: {words}", { name, words: title }));
  input.onchange = () => {
    const typed = isSwitch ? (input.checked ? "" : undefined) : input.value;
    inTurn(async () => {
      const before = partText("generator");
      const { source, refusal } = await call("draft_set", before, name, column, typed);
      input.ariaInvalid = refusal ? "true" : null;
      write(errorOf(view), refusal ?? "");
      if (!refusal && before === partText("generator")) editPart("generator", source);
    });
  };
  const label = create("label", {}, title);
  label.insertBefore(input, isSwitch ? label.firstChild : null);
  return label;
}

async function confirmRules() {
  const refused = rows.querySelector("[role=alert]:not(:empty)")?.parentElement;
  if (refused) {
    const input = refused.querySelector("[aria-invalid]") ?? refused.querySelector("input");
    return /** @type {HTMLElement | null} */ (input)?.focus();
  }
  const before = partText("generator");
  const source = await call("draft_confirm", before);
  if (before !== partText("generator")) return;
  editPart("generator", source);
  byId("tab-generator").focus(); // the button is about to go
}
