// Where the grid lies on the canvas.

/** @import { Camera } from "./scene.js" */

const MARGIN = 24; // room for the rulers
const LARGEST_CELL = 120;

/**
 * The whole grid, centred.
 * @param {number} side @param {number} width @param {number} height @param {number} density
 * @returns {Camera}
 */
export function fitted(side, width, height, density) {
  const room = Math.max(1, Math.min(width - 2 * MARGIN, height - MARGIN - 10));
  const exact = Math.min(room / side, LARGEST_CELL);
  // Whole device pixels to a cell keep the cells even, where that costs little room.
  const whole = Math.floor(exact * density) / density;
  const scale = whole > exact * 0.88 ? whole : exact;
  const [left, top] = [(width - side * scale) / 2, (height - side * scale + MARGIN - 10) / 2];
  return { width, height, density, scale, left, top };
}
