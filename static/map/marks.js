// What is drawn over the answer: the faults in the user's output.

/** @import { Marks } from "../types.js" */
/** @import { Key } from "./painters.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Marks} marks @param {Palette} palette @returns {Key[]} */
export function marksLegend({ route, cells, sides }, { alarm }) {
  /** @type {[unknown, Key][]} */
  const keys = [
    [route.length, ["dashed", alarm, "your path"]],
    [cells.length, ["cross", alarm, "where it goes wrong"]],
    [sides.some((side) => side[3]), ["line", alarm, "wall that you add"]],
    [sides.some((side) => !side[3]), ["hollow", alarm, "wall that you miss"]],
  ];
  return keys.flatMap(([isUsed, key]) => (isUsed ? [key] : []));
}

/** @param {Scene} scene @param {Marks} marks */
export function drawMarks(scene, { route, cells, sides }) {
  const { context, palette, scale } = scene;
  const width = Math.max(1.5, scene.pathWidth * 0.55);
  scene.line(route, palette.alarm, { width, dash: [width * 2, width * 1.2] });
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
