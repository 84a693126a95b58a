// What is drawn over the answer: the user's faults, the cell under the cursor, a replay's mask.

import { _ } from "../../../messages.js";
import { bitmap } from "./scene.js";

/** @import { Detail, Marks, Replay } from "../../../bridge.js" */
/** @import { Key } from "./painters.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Marks} marks @param {Palette} palette @returns {Key[]} */
export function marksLegend({ route, cells, sides, hinted }, { alarm }) {
  /** @type {[unknown, Key][]} */
  const keys = [
    [route.length, ["dashed", alarm, _("your path")]],
    [hinted.length, ["dashed", alarm, _("path that the hint describes")]],
    [cells.length, ["cross", alarm, _("where it goes wrong")]],
    [sides.some((side) => side[3]), ["line", alarm, _("wall that you add")]],
    [sides.some((side) => !side[3]), ["hollow", alarm, _("wall that you miss")]],
  ];
  return keys.flatMap(([isUsed, key]) => (isUsed ? [key] : []));
}

/** @param {Scene} scene @param {Marks} marks */
export function drawMarks(scene, { route, cells, sides, hinted }) {
  const { context, palette, scale } = scene;
  const width = Math.max(1.5, scene.pathWidth * 0.55);
  const dashed = { width, dash: [width * 2, width * 1.2] };
  scene.line(route, palette.alarm, dashed);
  // Off the centres, so that it hides neither the right path nor the numbers.
  context.save();
  context.translate(scale * 0.32, scale * 0.32);
  scene.line(hinted, palette.alarm, dashed);
  context.restore();
  for (const cell of cells)
    scene.cross(...scene.centre(cell), Math.max(5, Math.min(scale * 0.25, 16)));
  const thick = Math.max(3, Math.min(scale * 0.2, 11));
  context.fillStyle = context.strokeStyle = palette.alarm;
  context.lineWidth = Math.max(1, thick / 4);
  for (const [row, column, isWest, isExtra] of sides) {
    const [x, y] = [scene.x(column), scene.y(row)];
    /** @type {[number, number, number, number]} */
    const box = isWest ? [x - thick / 2, y, thick, scale] : [x, y - thick / 2, scale, thick];
    if (isExtra) context.fillRect(...box);
    else context.strokeRect(...box);
  }
}

/**
 * The best route to a cell.
 * @param {Scene} scene @param {Detail} detail @param {boolean} hasNumbers
 */
export function drawRoute(scene, { route }, hasNumbers) {
  const width = Math.max(1.5, scene.pathWidth * 0.4);
  if (hasNumbers) scene.brokenLine(route, scene.palette.ink, width);
  else scene.line(route, scene.palette.ink, { width, dash: [width * 2, width * 1.5], halo: 1.5 });
}

/** A lake's bounding box, and the cells in it that are not water. @param {Scene} scene @param {Detail} detail */
export function drawLake(scene, { box, lacks }) {
  const { scale } = scene;
  if (box) scene.outline(box);
  if (!scene.isZoomedIn) return;
  for (const cell of lacks) {
    if (scene.isVisible(cell)) scene.cross(...scene.centre(cell), Math.min(scale * 0.28, 14));
  }
}

/** @param {Palette} palette */
const maskColours = ({ path, paper }) => ({
  clear: "#00000000",
  tinted: `${path}66`,
  faded: `${paper}c4`,
});

/** @param {Palette} palette @returns {Key[]} */
export function maskLegend(palette) {
  const { clear, tinted, faded } = maskColours(palette);
  return [
    ["masked", clear, _("reached")],
    ["masked", tinted, _("just reached")],
    ["masked", faded, _("not reached")],
  ];
}

/**
 * Fades the cells that the search has yet to reach, and tints those it has just reached.
 * @param {number} side @param {Replay} replay @param {number} frame @param {Palette} palette
 */
export function replayMask(side, { turns, frames }, frame, palette) {
  const [turn, before] = [frames[frame].turn, frames[frame - 1]?.turn ?? -1];
  const { clear, tinted, faded } = maskColours(palette);
  return bitmap(side, [clear, tinted, faded], (cell) => {
    if (turns[cell] < 0 || turns[cell] > turn) return 2;
    return turns[cell] > before ? 1 : 0;
  });
}

/** A rounded frame within the cell, so that it neither hides a wall nor passes for one.
 * @param {Scene} scene @param {number} cell */
export function drawCursor(scene, cell) {
  const { context, palette, scale } = scene;
  const [[x, y], half] = [scene.centre(cell), Math.max(5, scale / 2 - Math.min(5, scale * 0.12))];
  context.beginPath();
  context.roundRect(x - half, y - half, 2 * half, 2 * half, Math.min(8, half / 2));
  context.fillStyle = `${palette.path}22`;
  context.fill();
  scene.stroke(palette.path, 2, 4);
}
