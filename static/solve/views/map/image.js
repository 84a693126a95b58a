// The map as a picture that stands alone: the whole grid with its rulers, its words and its legend.

import { say } from "../../../messages.js";
import { create } from "../../../ui/dom.js";
import { draw } from "./draw.js";
import { SWATCH_HEIGHT, swatch } from "./legend.js";
import { sizeOf } from "./painters.js";
import { currentPalette } from "./palette.js";
import { Scene } from "./scene.js";

/** @import { Message } from "../../../messages.js" */
/** @import { Picture } from "../../../bridge.js" */
/** @import { Overlays } from "./draw.js" */
/** @import { Key, Painting } from "./painters.js" */

const DENSITY = 2;
const MARGIN = 40; // room for the rulers
const [LEAST_GRID, MOST_GRID] = [560, 1840]; // iPhones refuse a canvas of over 4096 pixels squared
const LEAST_CELL = 14;
const LINE = 24; // the height of a line of words or of keys
const FONT = "14px system-ui, sans-serif"; // untranslated: CSS

/**
 * @param {Picture} picture @param {Painting} painting @param {Overlays} overlays
 * @param {Message[]} lines to write under the map; the first is its title
 * @param {Key[]} keys
 */
export function mapImage(picture, painting, overlays, lines, keys) {
  const palette = currentPalette();
  const image = create("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
  const [rows, columns] = sizeOf(picture);
  const side = Math.max(rows, columns);
  // Cells are large enough for their numbers, unless the grid would then be too large.
  const isNumbered = side * painting.numbersFrom <= MOST_GRID;
  const cell = Math.max(LEAST_CELL, isNumbered ? painting.numbersFrom : 0);
  const scale = Math.max(LEAST_GRID, Math.min(side * cell, MOST_GRID)) / side;
  const room = Math.max(LEAST_GRID, Math.round(columns * scale)); // for the grid and the words
  const [width, bottom] = [room + 2 * MARGIN, MARGIN + Math.round(rows * scale)];

  context.font = FONT;
  let [x, y] = [MARGIN, bottom + LINE * (lines.length + 1)];
  const placed = keys.map((key) => {
    const icon = swatch(key, palette);
    const label = say(key[2]);
    const length = icon.width + 6 + context.measureText(label).width;
    if (x + length > MARGIN + room) [x, y] = [MARGIN, y + LINE];
    const place = { icon, label, x, y };
    x += length + 16;
    return place;
  });

  const height = y + LINE;
  [image.width, image.height] = [width * DENSITY, height * DENSITY];
  const camera = { width, height, density: DENSITY, scale, left: MARGIN, top: MARGIN };
  draw(new Scene(context, camera, picture, palette), painting, { ...overlays, hasRulers: true });

  Object.assign(context, { textAlign: "left", textBaseline: "middle", fillStyle: palette.ink });
  for (const [index, line] of lines.entries()) {
    context.font = index ? FONT : `600 ${FONT}`;
    context.fillText(say(line), MARGIN, bottom + LINE * (index + 1), room);
  }
  Object.assign(context, { font: FONT, fillStyle: palette.muted });
  for (const { icon, label, x, y } of placed) {
    context.drawImage(icon.image, x, y - SWATCH_HEIGHT / 2, icon.width, SWATCH_HEIGHT);
    context.fillText(label, x + icon.width + 6, y);
  }
  return image;
}
