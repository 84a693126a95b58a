// One frame's view of a grid, with the strokes that painters share. Lengths are CSS pixels, and
// every stroke touches only the cells in view.

import { create } from "../../../ui/dom.js";
import { channels } from "./palette.js";

/** @import { Picture } from "../../../bridge.js" */
/** @import { Palette } from "./palette.js" */

/**
 * @typedef {object} Camera
 * @property {number} width of the canvas
 * @property {number} height
 * @property {number} density device pixels to a CSS pixel
 * @property {number} scale the side of a cell
 * @property {number} left where the grid starts
 * @property {number} top
 */

/** How many rows a picture has. Its `side` is how many columns. @param {Picture} picture */
export const heightOf = ({ values, side }) => values.length / side;

export class Scene {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Picture} picture
   * @param {Palette} palette
   */
  constructor(context, camera, picture, palette) {
    this.context = context;
    this.camera = camera;
    this.picture = picture;
    this.palette = palette;
    this.side = picture.side;
    this.height = heightOf(picture);
    this.scale = camera.scale;
    /** @param {number} start @param {number} length @param {number} count */
    const inView = (start, length, count) => [
      Math.max(0, Math.floor(-start / this.scale)),
      Math.min(count, Math.ceil((length - start) / this.scale)),
    ];
    /** The first row in view, and one past the last. */
    this.rows = inView(camera.top, camera.height, this.height);
    this.columns = inView(camera.left, camera.width, this.side);
    const cellsInView = (this.rows[1] - this.rows[0]) * (this.columns[1] - this.columns[0]);
    /** Are the cells in view few enough to be outlined one by one? */
    this.isZoomedIn = cellsInView <= 130 ** 2;
    this.pathWidth = Math.max(3, Math.min(this.scale * 0.3, 4 + this.scale * 0.07));
  }

  /** The nearest whole number of device pixels, which keeps lines sharp. @param {number} length */
  snap(length) {
    return Math.round(length * this.camera.density) / this.camera.density;
  }

  /** @param {number} column */
  x(column) {
    return this.snap(this.camera.left + column * this.scale);
  }

  /** @param {number} row */
  y(row) {
    return this.snap(this.camera.top + row * this.scale);
  }

  /** @param {number} cell @returns {[number, number]} */
  centre(cell) {
    return [this.x((cell % this.side) + 0.5), this.y(Math.floor(cell / this.side) + 0.5)];
  }

  /** @param {number} cell */
  isVisible(cell) {
    const [row, column] = [Math.floor(cell / this.side), cell % this.side];
    const { rows, columns } = this;
    return row >= rows[0] && row < rows[1] && column >= columns[0] && column < columns[1];
  }

  /** @param {(cell: number, row: number, column: number) => void} visit */
  eachCell(visit) {
    for (let row = this.rows[0]; row < this.rows[1]; row++) {
      for (let column = this.columns[0]; column < this.columns[1]; column++) {
        visit(row * this.side + column, row, column);
      }
    }
  }

  /** Stretch a bitmap over the grid. @param {HTMLCanvasElement} image */
  cover(image) {
    const { context, rows, columns } = this;
    const unit = image.width / this.side;
    const [x, y] = [this.x(columns[0]), this.y(rows[0])];
    const [across, down] = [columns[1] - columns[0], rows[1] - rows[0]];
    context.imageSmoothingEnabled = this.scale * this.camera.density < unit * (unit > 1 ? 2 : 1);
    // biome-ignore format: the source rectangle, then the target
    context.drawImage(
      image,
      columns[0] * unit, rows[0] * unit, across * unit, down * unit,
      x, y, this.x(columns[1]) - x, this.y(rows[1]) - y,
    );
  }

  /**
   * Draw lines along the sides of cells. The tests get rows and columns up to one past the last.
   * @param {string} colour
   * @param {number} width
   * @param {(row: number, column: number) => unknown} hasNorth
   * @param {(row: number, column: number) => unknown} hasWest
   */
  sides(colour, width, hasNorth, hasWest) {
    const { context, rows, columns } = this;
    const thick = Math.max(this.snap(width), 1 / this.camera.density);
    const half = this.snap(thick / 2 - 0.01);
    context.fillStyle = colour;
    for (let row = rows[0]; row <= rows[1]; row++) {
      for (const [from, to] of stretches(columns, (column) => hasNorth(row, column))) {
        const x = this.x(from);
        context.fillRect(x - half, this.y(row) - half, this.x(to) - x + thick, thick);
      }
    }
    for (let column = columns[0]; column <= columns[1]; column++) {
      for (const [from, to] of stretches(rows, (row) => hasWest(row, column))) {
        const y = this.y(from);
        context.fillRect(this.x(column) - half, y - half, thick, this.y(to) - y + thick);
      }
    }
  }

  /** Faint lines between the cells, once there is room. */
  gridLines() {
    const always = () => true;
    if (this.scale >= 8) this.sides(this.palette.rule, 0.5, always, always);
  }

  /**
   * A line through the centres of cells.
   * @param {Picture["path"]} cells @param {string} colour
   * @param {{length?: number, width?: number, dash?: number[], halo?: number}} options
   */
  line(
    cells,
    colour,
    { length = cells.length, width = this.pathWidth, dash = [], halo = 2.5 } = {},
  ) {
    const { context } = this;
    context.save();
    context.beginPath();
    let last = [Number.NaN, Number.NaN];
    let isDrawing = false;
    for (let i = 0; i < length; i++) {
      const isSeen = this.isVisible(cells[i]);
      const leadsIn = i + 1 < length && this.isVisible(cells[i + 1]);
      if (!isSeen && !isDrawing && !leadsIn) continue;
      const isEnd = i + 1 === length || (!isSeen && !leadsIn);
      const isStraight = cells[i] - cells[i - 1] === cells[i + 1] - cells[i];
      if (isDrawing && !isEnd && isStraight) continue;
      const [x, y] = this.centre(cells[i]);
      if (!isDrawing) context.moveTo(x, y);
      else if (!isEnd && Math.abs(x - last[0]) + Math.abs(y - last[1]) < 1.5) continue;
      else context.lineTo(x, y);
      last = [x, y];
      isDrawing = !isEnd;
    }
    context.lineJoin = "round";
    this.stroke(colour, width, width + halo, { dash, haloColour: `${this.palette.paper}cc` });
    context.restore();
  }

  /**
   * A line through cells that is broken at each centre, to leave the number there readable.
   * @param {Picture["path"]} cells @param {string} colour @param {number} width
   */
  brokenLine(cells, colour, width) {
    const { context } = this;
    const gap = 0.34; // of a cell, on each side of its centre
    context.beginPath();
    for (let i = 1; i < cells.length; i++) {
      if (!this.isVisible(cells[i - 1]) && !this.isVisible(cells[i])) continue;
      const [[x, y], [toX, toY]] = [this.centre(cells[i - 1]), this.centre(cells[i])];
      context.moveTo(x + (toX - x) * gap, y + (toY - y) * gap);
      context.lineTo(toX - (toX - x) * gap, toY - (toY - y) * gap);
    }
    this.stroke(colour, width, width + 1);
  }

  /**
   * The numbers of the path's two ends and of the cells walked so far, on discs above its line.
   * @param {number} walked @param {number} size of the font @param {number} radius of a disc
   */
  numberPath(walked, size, radius) {
    const { path, values } = this.picture;
    /** @param {number} cell */
    const write = (cell) =>
      this.write(String(values[cell]), ...this.centre(cell), this.palette.onPath);
    this.font(size, 600);
    for (let step = 1; step < Math.min(walked, path.length - 1); step++) {
      if (!this.isVisible(path[step])) continue;
      this.dot(path[step], radius, this.palette.path);
      write(path[step]);
    }
    for (const end of new Set([0, values.length - 1])) write(end); // on their own markers
  }

  /**
   * A disc, or a rounded square, on a cell.
   * @param {number} cell @param {number} radius @param {string} colour
   */
  dot(cell, radius, colour, isSquare = false) {
    const [x, y] = this.centre(cell);
    this.context.beginPath();
    const corner = isSquare ? radius * 0.25 : radius;
    this.context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, corner);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** A cross, on a halo. @param {number} x @param {number} y @param {number} arm */
  cross(x, y, arm) {
    const { context } = this;
    context.save();
    context.beginPath();
    for (const sign of [1, -1]) {
      context.moveTo(x - arm, y - arm * sign);
      context.lineTo(x + arm, y + arm * sign);
    }
    context.lineCap = "round";
    this.stroke(this.palette.alarm, Math.max(1.25, arm * 0.45), arm * 0.9);
    context.restore();
  }

  /**
   * Stroke the current path over a wider line, the halo, which sets it off from the map.
   * @param {string} colour @param {number} width @param {number} haloWidth
   * @param {{dash?: number[], haloColour?: string}} options
   */
  stroke(colour, width, haloWidth, { dash = [], haloColour = this.palette.paper } = {}) {
    const { context } = this;
    context.strokeStyle = haloColour;
    context.lineWidth = haloWidth;
    context.stroke();
    context.setLineDash(dash);
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
    context.setLineDash([]);
  }

  /**
   * A dashed frame round a block of cells, never too small to see.
   * @param {number[]} box top, left, bottom, right
   */
  outline([top, left, bottom, right]) {
    const grow = Math.max(0, (9 - this.scale) / 2);
    const [x, y] = [this.x(left) - grow, this.y(top) - grow];
    this.context.beginPath();
    this.context.rect(x, y, this.x(right + 1) + grow - x, this.y(bottom + 1) + grow - y);
    this.stroke(this.palette.ink, 2, 4, { dash: [6, 4] });
  }

  /** @param {number} size */
  font(size, weight = 400) {
    this.context.font = `${weight} ${Math.round(size)}px system-ui, sans-serif`; // untranslated: CSS
    this.context.textAlign = "center";
    this.context.textBaseline = "middle";
  }

  /** @param {string} text @param {number} x @param {number} y @param {string} colour */
  write(text, x, y, colour) {
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y + 0.5);
  }
}

/**
 * The unbroken stretches of a range that pass a test.
 * @param {number[]} range @param {(index: number) => unknown} test
 */
function* stretches([first, end], test) {
  for (let from = first; from < end; from++) {
    if (!test(from)) continue;
    let to = from + 1;
    while (to < end && test(to)) to++;
    yield [from, to];
    from = to;
  }
}

/**
 * An image in which each pixel picks one of some colours.
 * @param {number} width
 * @param {string[]} colours as #rrggbb or #rrggbbaa
 * @param {(pixel: number) => number} pick
 */
export function bitmap(width, colours, pick, height = width) {
  const bytes = colours.flatMap((c) => [...channels(c), Number.parseInt(c.slice(7) || "ff", 16)]);
  const packed = new Uint32Array(Uint8Array.from(bytes).buffer);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let pixel = 0; pixel < pixels.length; pixel++) pixels[pixel] = packed[pick(pixel)];
  const canvas = create("canvas", { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
