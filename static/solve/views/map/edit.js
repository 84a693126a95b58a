// Editing on the map. A stroke asks Python for changes to the text, and applies them to the document.

import { effect } from "@preact/signals-core";
import { isBuiltIn, manifest } from "../../../manifest.js";
import { _, reasonOf } from "../../../messages.js";
import { problem } from "../../../problem/current.js";
import { call } from "../../../python/client.js";
import { now } from "../../../storage/latest.js";
import { byId, write } from "../../../ui/dom.js";
import { notify } from "../../../ui/notices.js";
import { change, doc, editedOrigin, load } from "../../document.js";
import { map, toggleEditing } from "../../map.js";
import { solving } from "../../solver.js";
import { cellAt, pointOf } from "./camera.js";
import { painters } from "./painters.js";

/** @typedef {[cell: number, direction: number | undefined]} Touch */

/**
 * @typedef {object} Stroke
 * @property {string} problem
 * @property {number} case
 * @property {number | undefined} brush the value to paint; if none is chosen, the first touch decides it
 * @property {Touch[]} waiting
 * @property {Set<string>} seen
 */

const brushes = byId("brush", "select");

/** The text as the last stroke left it. A stroke changes values and never the grid's size, so the
 * next one can start before the map is redrawn. @type {string | null} */
let painted = null;
let queue = Promise.resolve();

/** @param {number} [brush] @returns {Stroke | null} */
export function beginStroke(brush = brushes.value ? Number(brushes.value) : undefined) {
  const { picture } = solving;
  if (!picture || doc.file || !(solving.currentPicture || painted === doc.text)) return null;
  painted = doc.text;
  return { problem: picture.problem, case: picture.case, brush, waiting: [], seen: new Set() };
}

/** @param {Stroke | null} stroke @param {Touch | null} touch */
export function extend(stroke, touch) {
  if (!stroke || !touch || stroke.seen.has(touch.join())) return;
  stroke.seen.add(touch.join());
  stroke.waiting.push(touch);
  queue = queue.then(() => apply(stroke)).catch((error) => notify("edit", reasonOf(error)));
}

/** @param {Stroke} stroke */
async function apply(stroke) {
  const [touches, text] = [stroke.waiting.splice(0), doc.text];
  if (!touches.length || text !== painted) return;
  const edit = await call("edit", text, stroke.problem, stroke.case, touches, stroke.brush);
  if (doc.text !== text) return;
  stroke.brush = edit.brush;
  if (edit.refusal) notify("edit", edit.refusal);
  if (!edit.changes.length) return;
  const pieces = edit.changes.flatMap(([, to, value], index) => [
    value,
    text.slice(to, edit.changes[index + 1]?.[0]),
  ]);
  painted = text.slice(0, edit.changes[0][0]) + pieces.join("");
  // The new values must not make it look like another problem.
  change("paint", { text: painted, readAs: stroke.problem, origin: editedOrigin() }, { stroke });
}

export function mountEdit() {
  byId("edit").onclick = toggleEditing;
  effect(() => {
    byId("edit").ariaPressed = String(map.isEditing);
    byId("edit-bar").hidden = !map.isEditing;
    const name = problem.name;
    byId("edit").hidden = !isBuiltIn(name);
    if (!isBuiltIn(name)) return;
    const tooLarge = _("This file is too large to edit.");
    write(byId("edit-keys"), doc.file ? tooLarge : painters[name].editHint);
    write(byId("edit-touch"), doc.file ? tooLarge : painters[name].touchHint);
  });
  effect(() => {
    const values = manifest.problems[problem.name]?.brushes ?? [];
    brushes.replaceChildren(...values.map((value) => new Option(String(value))));
    byId("brush-label").hidden = !values.length;
  });

  const size = byId("blank-size", "input");
  size.max = String(manifest.maxSide);
  byId("blank").onclick = async () => {
    if (!size.reportValidity()) return;
    const [name, asked] = [problem.name, now()];
    const text = await call("blank", name, size.valueAsNumber).catch(() => null);
    if (text) load({ text, readAs: name, origin: { kind: "generated" } }, asked);
  };
  size.onkeydown = ({ key }) => {
    if (key === "Enter") byId("blank").click();
  };
  followPointer(byId("map", "canvas"));
}

/** @param {HTMLCanvasElement} canvas */
function followPointer(canvas) {
  /** @type {Stroke | null} */
  let stroke = null;
  let last = { x: 0, y: 0 };
  canvas.addEventListener("pointerdown", (event) => {
    // A second finger may follow and make it a pinch, so only a mouse paints at once.
    stroke = map.isEditing && event.isPrimary && event.button === 0 ? beginStroke() : null;
    if (!stroke) return;
    canvas.setPointerCapture(event.pointerId);
    last = pointOf(event);
    if (event.pointerType !== "touch") extend(stroke, touchAt(last, true));
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!stroke) return;
    const { x, y } = pointOf(event);
    if (!stroke.seen.size && Math.hypot(x - last.x, y - last.y) < 0.3) return; // too small a move to be a drag
    const steps = Math.ceil(5 * Math.hypot(x - last.x, y - last.y)) || 1;
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      extend(
        stroke,
        touchAt({ x: last.x + (x - last.x) * share, y: last.y + (y - last.y) * share }, true),
      );
    }
    last = { x, y };
  });
  canvas.addEventListener("pointerup", (event) => {
    if (!stroke?.seen.size) extend(stroke, touchAt(pointOf(event), false));
    stroke = null;
  });
  canvas.addEventListener("pointercancel", () => {
    stroke = null;
  });
}

/**
 * What a point touches: its cell, or that cell's nearest side.
 * @param {{x: number, y: number}} point
 * @param {boolean} isDrag then only the middle of a side counts, so that crossing walls are skipped
 * @returns {Touch | null}
 */
function touchAt(point, isDrag) {
  const cell = cellAt(point);
  if (cell === null || !solving.picture) return null;
  if (painters[solving.picture.problem].touches === "cell") return [cell, undefined];
  const [x, y] = [point.x % 1, point.y % 1];
  const distances = [y, 1 - x, 1 - y, x]; // north, east, south, west
  const direction = distances.indexOf(Math.min(...distances));
  const along = direction % 2 ? y : x;
  const isClear = distances[direction] < 0.25 && Math.abs(along - 0.5) < 0.22;
  return isClear || !isDrag ? [cell, direction] : null;
}
