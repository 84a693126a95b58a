// The registry of painters, one for each built-in problem.

import { isBuiltIn } from "../../../manifest.js";
import { cave } from "./cave.js";
import { prepareGraph } from "./graph.js";
import { layoutOf } from "./graph-layout.js";
import { lakes } from "./lakes.js";
import { maze } from "./maze.js";
import { prepareOwn } from "./own.js";
import { heightOf } from "./scene.js";

/** @import { Message, Words } from "../../../messages.js" */
/** @import { Picture } from "../../../bridge.js" */
/** @import { Shape } from "./legend.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Scene } from "./scene.js" */

/** @typedef {[shape: Shape, paint: string | string[], label: Words]} Key a line of the legend */

/**
 * How to draw one picture. The path goes between `ground` and `onPath`.
 * @typedef {object} Painting
 * @property {Key[]} legend
 * @property {boolean} hasEnds are the first and last cells a start and a goal?
 * @property {number} numbersFrom the smallest cell in which its number is written
 * @property {(scene: Scene, walked: number) => void} ground
 * @property {(scene: Scene, walked: number) => void} [onPath] for the first `walked` cells of it
 */

/**
 * @typedef {object} Painter
 * @property {"cell" | "side"} touches what an edit points at
 * @property {Message} editHint for a mouse and a keyboard
 * @property {Message} touchHint the same for a finger
 * @property {(picture: Picture, palette: Palette) => Painting} prepare
 */

/** @type {Record<string, Painter>} */
export const painters = { maze, lakes, cave };

/** @param {Picture} picture @param {Palette} palette */
export function prepare(picture, palette) {
  if (picture.graph) return prepareGraph(picture.graph, palette);
  if (isBuiltIn(picture.problem)) return painters[picture.problem].prepare(picture, palette);
  return prepareOwn(picture, palette);
}

/** The rows and columns of a grid, or of the frame round a graph. @param {Picture} picture */
export function sizeOf(picture) {
  if (!picture.graph) return [heightOf(picture), picture.side];
  const { rows, columns } = layoutOf(picture.graph);
  return [rows, columns];
}
