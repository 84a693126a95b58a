// Where the grid lies on the canvas: fitted at first, then zoomed and panned by the user.

import { computed, effect, signal } from "@preact/signals-core";
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { onChange } from "../../../model.js";
import { byId } from "../../../ui/dom.js";
import { doc } from "../../document.js";
import { map } from "../../map.js";
import { solving } from "../../solver.js";
import { sizeOf } from "./painters.js";

/** @import { ZoomBehavior } from "d3-zoom" */
/** @import { Camera } from "./scene.js" */

const MARGIN = 24; // room for the rulers
const LARGEST_CELL = 120;

const canvas = byId("map", "canvas");
const surface = select(canvas);
/** @type {ZoomBehavior<HTMLCanvasElement, unknown>} */
const gestures = zoom();

/** On top of the fitted map. */
const transform = signal(zoomIdentity);

export const zoomed = computed(() => transform.value);

/** The rows and columns of the grid on show. */
const gridSize = () => (solving.picture ? sizeOf(solving.picture) : [1, 1]);

/**
 * The whole grid, centred.
 * @param {number[]} size @param {number} width @param {number} height @param {number} density
 * @returns {Camera}
 */
function fitted([rows, columns], width, height, density) {
  const [across, down] = [Math.max(1, width - 2 * MARGIN), Math.max(1, height - MARGIN - 10)];
  const exact = Math.min(across / columns, down / rows, LARGEST_CELL);
  // Cells look even with a whole number of device pixels each, so round down if that costs little.
  const whole = Math.floor(exact * density) / density;
  const scale = whole > exact * 0.88 ? whole : exact;
  const [left, top] = [(width - columns * scale) / 2, (height - rows * scale + MARGIN - 10) / 2];
  return { width, height, density, scale, left, top };
}

function fittedToCanvas() {
  const { width, height } = canvas.getBoundingClientRect();
  return fitted(gridSize(), width, height, devicePixelRatio);
}

/** @returns {Camera} */
export function currentCamera() {
  const fit = fittedToCanvas();
  const { k, x, y } = transform.value;
  return { ...fit, scale: fit.scale * k, left: fit.left * k + x, top: fit.top * k + y };
}

export function mountCamera() {
  gestures
    .duration(0)
    .touchable(true)
    .filter((event) => {
      if (event.type === "wheel") return true;
      // One finger scrolls the page past a fitted map, and paints while editing.
      if (event.touches)
        return event.touches.length > 1 || (!map.isEditing && transform.value.k > 1);
      return event.button === 1 || (event.button === 0 && !map.isEditing);
    })
    .on("zoom", () => {
      transform.value = zoomTransform(canvas);
    });
  surface.call(gestures);
  effect(() => {
    canvas.style.touchAction = map.isEditing || transform.value.k > 1 ? "none" : "pan-y";
    canvas.style.cursor = map.isEditing ? "cell" : transform.value.k > 1 ? "grab" : "";
  });

  /** Limit zooming and panning, so that the grid always covers the area that it fills when fitted. */
  function limit() {
    if (!solving.picture) return;
    const { left, top, scale } = fittedToCanvas();
    const [rows, columns] = gridSize();
    /** @type {[[number, number], [number, number]]} */
    const area = [
      [left, top],
      [left + columns * scale, top + rows * scale],
    ];
    gestures.extent(area).translateExtent(area);
    gestures.scaleExtent([1, Math.max(2, LARGEST_CELL / scale)]);
    gestures.scaleBy(surface, 1); // which applies the new limits
  }
  new ResizeObserver(limit).observe(canvas);
  let shown = "";
  onChange(
    () => solving.picture,
    () => {
      if (!solving.picture) return; // an error while typing should not reset the zoom
      const { problem, case: index } = solving.picture;
      const grid = [doc.textId, problem, index, ...gridSize()].join();
      if (grid !== shown) fit();
      shown = grid;
      limit();
    },
  );
  byId("zoom-in").onclick = () => zoomBy(2);
  byId("zoom-out").onclick = () => zoomBy(1 / 2);
  byId("fit").onclick = fit;
}

export function fit() {
  gestures.transform(surface, zoomIdentity);
}

/** Zoom towards the cursor, or towards the middle if there is none. @param {number} factor */
export function zoomBy(factor) {
  gestures.scaleBy(surface, factor, map.cursor === null ? undefined : centreOf(map.cursor));
}

/** Pan by some pixels. @param {number} across @param {number} down */
export function pan(across, down) {
  gestures.translateBy(surface, -across / transform.value.k, -down / transform.value.k);
}

/** Pan just far enough to show a cell. @param {number} cell */
export function reveal(cell) {
  const { width, height, scale } = currentCamera();
  const edge = Math.min(scale / 2 + MARGIN + 12, width / 2, height / 2);
  const [x, y] = centreOf(cell);
  /** @param {number} at @param {number} length */
  const shift = (at, length) =>
    (Math.max(edge, Math.min(at, length - edge)) - at) / transform.value.k;
  gestures.translateBy(surface, shift(x, width), shift(y, height));
}

/** @param {number} cell @returns {[number, number]} */
function centreOf(cell) {
  const [{ left, top, scale }, side] = [currentCamera(), solving.picture?.side ?? 1];
  return [left + ((cell % side) + 0.5) * scale, top + (Math.floor(cell / side) + 0.5) * scale];
}

/** Where a pointer is, in rows and columns from the grid's corner. @param {MouseEvent} event */
export function pointOf(event) {
  const [box, { left, top, scale }] = [canvas.getBoundingClientRect(), currentCamera()];
  return {
    y: (event.clientY - box.top - top) / scale,
    x: (event.clientX - box.left - left) / scale,
  };
}

/** @param {{x: number, y: number}} point */
export function cellAt({ x, y }) {
  const [rows, columns] = gridSize();
  const isInside = x >= 0 && x < columns && y >= 0 && y < rows;
  return isInside && solving.picture?.values.length
    ? Math.floor(y) * columns + Math.floor(x)
    : null;
}
