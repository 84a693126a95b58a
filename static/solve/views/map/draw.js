// Draws one frame: the painter's ground, the path and its ends, the overlays and the rulers.

import { drawCursor, drawLake, drawMarks, drawRoute } from "./marks.js";

/** @import { Detail } from "../../../bridge.js" */
/** @import { Marks } from "../../../bridge.js" */
/** @import { Painting } from "./painters.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Overlays
 * @property {HTMLCanvasElement} [mask] over the cells that a replay has not reached
 * @property {number} [walked] how many cells of the path to show
 * @property {Marks} [marks]
 * @property {Detail | null} [detail]
 * @property {number | null} [cursor]
 * @property {boolean} [hasRulers] by default, only when the cells are large
 */

const RULERS_FROM = 20; // the smallest cell for which rows and columns are numbered

/** @param {Scene} scene @param {Painting} painting @param {Overlays} overlays */
export function draw(scene, painting, overlays) {
  const { mask, walked, marks, detail, cursor, hasRulers = scene.scale >= RULERS_FROM } = overlays;
  const { context, camera, palette, picture, side, height } = scene;
  context.setTransform(camera.density, 0, 0, camera.density, 0, 0);
  context.fillStyle = palette.paper;
  context.fillRect(0, 0, camera.width + 1, camera.height + 1);
  const length = walked ?? picture.path.length;
  painting.ground(scene, length);
  if (picture.graph) return;
  if (mask) scene.cover(mask);
  scene.sides(
    `${palette.ink}88`,
    1,
    (row) => row % height === 0,
    (_, column) => column % side === 0,
  );
  // Under the best path, which stays whole where the two run together.
  if (detail) drawRoute(scene, detail, scene.scale >= painting.numbersFrom);
  scene.line(picture.path, palette.path, { length });
  if (detail) drawLake(scene, detail);
  if (painting.hasEnds) ends(scene);
  painting.onPath?.(scene, length);
  if (marks) drawMarks(scene, marks);
  if (typeof cursor === "number") drawCursor(scene, cursor);
  if (hasRulers) rulers(scene);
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
  const room = Math.max(16, 3 + 7 * String(rows[1]).length);
  const [x, y] = [Math.max(room, scene.x(0) - 2), Math.max(18, scene.y(0) - 2)];
  context.fillStyle = palette.paper;
  context.fillRect(0, y - 18, camera.width, 18);
  context.fillRect(x - room, 0, room, camera.height);
  scene.font(11);
  for (const number of ticks(columns, (7 * String(columns[1]).length + 4) / scene.scale)) {
    const at = scene.x(number - 0.5);
    if (at > x) scene.write(String(number), at, y - 9, palette.muted);
  }
  for (const number of ticks(rows, 14 / scene.scale)) {
    const at = scene.y(number - 0.5);
    if (at > y) scene.write(String(number), x - room / 2, at, palette.muted);
  }
}

/**
 * Round numbers, counted from 1, for a range of rows or columns.
 * @param {number[]} range @param {number} apart the least distance between two
 */
function* ticks([first, end], apart) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(apart)));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= apart) ?? 10);
  if (first === 0 && step - 1 >= apart) yield 1;
  for (let number = Math.ceil((first + 1) / step) * step; number <= end; number += step)
    yield number;
}
