// Draws one frame: the painter's ground, the path and its ends, the overlays and the rulers.

import { drawCursor, drawDetail, drawMarks } from "./marks.js";

/** @import { Detail, Marks } from "../types.js" */
/** @import { Painting } from "./painters.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Overlays
 * @property {HTMLCanvasElement} [veil] over the cells that a replay has not reached
 * @property {number} [walked] how many cells of the path to show
 * @property {Marks} [marks]
 * @property {Detail | null} [detail]
 * @property {number | null} [cursor]
 */

const RULERS_FROM = 20; // the smallest cell for which rows and columns are numbered

/** @param {Scene} scene @param {Painting} painting @param {Overlays} overlays */
export function draw(scene, painting, { veil, walked, marks, detail, cursor }) {
  const { context, camera, palette, picture, side } = scene;
  context.setTransform(camera.density, 0, 0, camera.density, 0, 0);
  context.fillStyle = palette.paper;
  context.fillRect(0, 0, camera.width + 1, camera.height + 1);
  /** @param {number} line */
  const isBorder = (line) => line === 0 || line === side;
  painting.ground(scene);
  if (veil) scene.cover(veil);
  scene.sides(`${palette.ink}88`, 1, isBorder, (_, column) => isBorder(column));
  const length = walked ?? picture.path.length;
  scene.line(picture.path, palette.path, { length });
  if (detail) drawDetail(scene, detail);
  ends(scene);
  painting.onPath?.(scene, length);
  if (marks) drawMarks(scene, marks);
  if (typeof cursor === "number") drawCursor(scene, cursor);
  if (scene.scale >= RULERS_FROM) rulers(scene);
}

/** The start as a ringed disc, and the goal as a ringed square. @param {Scene} scene */
function ends(scene) {
  const { palette, side, scale } = scene;
  const radius = Math.max(5, Math.min(scale * 0.46, 9 + scale * 0.15));
  for (const isGoal of [true, false]) {
    const cell = isGoal ? side * side - 1 : 0;
    const size = radius * (isGoal && side === 1 ? 1.3 : 1);
    scene.dot(cell, size, palette.path, isGoal);
    scene.dot(cell, size - Math.max(1.5, size * 0.1), palette.paper, isGoal);
    scene.dot(cell, size - Math.max(2.5, size * 0.22), palette.path, isGoal);
  }
}

/** Numbers beside the grid, which stay at the edge when the grid runs past it.
 * @param {Scene} scene */
function rulers(scene) {
  const { context, camera, palette, rows, columns } = scene;
  const room = 10 + 6.5 * String(rows[1]).length;
  const [x, y] = [Math.max(room, scene.x(0) - 2), Math.max(18, scene.y(0) - 2)];
  context.fillStyle = palette.paper;
  context.fillRect(0, y - 18, camera.width, 18);
  context.fillRect(x - room, 0, room, camera.height);
  scene.font(11);
  const every = Math.ceil((7 * String(columns[1]).length + 4) / scene.scale);
  for (let column = columns[0]; column < columns[1]; column++) {
    const at = scene.x(column + 0.5);
    if (at > x && column % every === 0) scene.write(String(column + 1), at, y - 9, palette.muted);
  }
  for (let row = rows[0]; row < rows[1]; row++) {
    const at = scene.y(row + 0.5);
    if (at > y) scene.write(String(row + 1), x - room / 2, at, palette.muted);
  }
}
