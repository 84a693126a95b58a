// The legend's swatches. They are small canvases, so that the page and the PNG show the same ones.

import { create } from "../../../ui/dom.js";

/** @import { Key } from "./painters.js" */
/** @import { Palette } from "./palette.js" */

/** @typedef {keyof typeof SHAPES} Shape */
/** @typedef {(context: CanvasRenderingContext2D, palette: Palette) => void} Strokes */

export const SWATCH_HEIGHT = 12;
const DENSITY = 3;

/** Each shape's width, and its strokes in a context that is set to its paint.
 * @satisfies {Record<string, [number, Strokes]>} */
const SHAPES = {
  start: [12, (context, palette) => ringed(context, palette, 0.5)],
  goal: [12, (context, palette) => ringed(context, palette, 0.15)],
  patch: [12, (context) => context.fillRect(0, 0, 12, 12)],
  cell: [12, (context, palette) => framed(context, palette, 12)],
  scale: [30, (context, palette) => framed(context, palette, 30)],
  line: [18, (context) => context.fillRect(0, 4.5, 18, 3)],
  hollow: [18, (context) => context.strokeRect(1, 3, 16, 6)],
  dashed: [
    18,
    (context) => {
      for (const x of [0, 7, 14]) context.fillRect(x, 4.5, 4, 3);
    },
  ],
  cross: [
    12,
    (context) => {
      context.lineWidth = 2.5;
      context.stroke(new Path2D("M1 1 11 11M11 1 1 11"));
    },
  ],
  hatched: [
    12,
    (context, { alarm }) => {
      context.fillRect(0, 0, 12, 12);
      Object.assign(context, { strokeStyle: alarm, lineWidth: 1 });
      context.stroke(new Path2D("M0 6 6 0M0 12 12 0M6 12 12 6"));
    },
  ],
  // A bit of map, under a translucent paint.
  masked: [
    12,
    (context, palette) => {
      framed(context, palette, 12);
      context.globalCompositeOperation = "destination-over";
      context.fillStyle = palette.ink;
      context.fillRect(3, 5, 6, 2);
      context.fillStyle = palette.floor[1];
      context.fillRect(0, 0, 12, 12);
    },
  ],
};

/** @param {Key} key @param {Palette} palette */
export function swatch([shape, paint], palette) {
  const [width, strokes] = SHAPES[shape];
  const image = create("canvas", { width: width * DENSITY, height: SWATCH_HEIGHT * DENSITY });
  const context = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
  context.scale(DENSITY, DENSITY);
  const gradient = context.createLinearGradient(0, 0, width, 0);
  const stops = typeof paint === "string" ? [paint, paint] : paint;
  for (const [index, stop] of stops.entries())
    gradient.addColorStop(index / (stops.length - 1), stop);
  Object.assign(context, { fillStyle: gradient, strokeStyle: gradient, lineWidth: 1.5 });
  strokes(context, palette);
  return { image, width };
}

/** @param {Key} key @param {Palette} palette */
export function legendItem(key, palette) {
  const { image, width } = swatch(key, palette);
  image.style.width = `${width}px`;
  image.ariaHidden = "true";
  return create("li", {}, image, key[2]);
}

/** @param {CanvasRenderingContext2D} context @param {Palette} palette @param {number} rounding */
function ringed(context, { paper }, rounding) {
  const paint = context.fillStyle;
  for (const inset of [0, 1.5, 2.5]) {
    const size = 12 - 2 * inset;
    context.beginPath();
    context.roundRect(inset, inset, size, size, size * rounding);
    context.fillStyle = inset === 1.5 ? paper : paint;
    context.fill();
  }
}

/** @param {CanvasRenderingContext2D} context @param {Palette} palette @param {number} width */
function framed(context, { rule }, width) {
  context.fillRect(0, 0, width, 12);
  context.strokeStyle = rule;
  context.strokeRect(0, 0, width, 12);
}
