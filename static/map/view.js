// The canvas, its caption and its legend.

import { byId, create } from "../dom.js";
import { answer, freshPicture, render, state } from "../state.js";
import { fitted } from "./camera.js";
import { draw } from "./draw.js";
import { marksLegend } from "./marks.js";
import { painters } from "./painters.js";
import { currentPalette, darkScheme } from "./palette.js";
import { Scene } from "./scene.js";

/** @import { Key, Painting } from "./painters.js" */

const canvas = byId("map", "canvas");
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @type {Painting | null} */
let painting = null;

export function mountMap() {
  render(["picture", "checked"], prepare);
  darkScheme.addEventListener("change", prepare);
  new ResizeObserver(paint).observe(canvas);
  addEventListener("resize", paint); // a change of density alone resizes no element
  render(["picture", "result", "stale", "case"], () => {
    const { picture, result } = state;
    const isDue = state.stale || Boolean(answer()?.cases && !freshPicture());
    byId("map-panel").ariaBusy = String(isDue);
    byId("caption").textContent = freshPicture()?.summary ?? "";
    const hasError = result && "error" in result && (state.file || state.text.trim());
    const words = hasError
      ? "No map: the input has an error."
      : "Paste contest input, drop a file, or pick a sample.";
    byId("no-map").textContent = picture || isDue ? "" : words;
  });
}

const currentMarks = () =>
  state.checked?.case === freshPicture()?.case ? state.checked?.marks : undefined;

function prepare() {
  const marks = currentMarks();
  const { picture } = state;
  const palette = currentPalette();
  painting = picture && painters[picture.problem].prepare(picture, palette);
  /** @type {Key[]} */
  const ends = [
    ["start", palette.path, "start"],
    ["goal", palette.path, "goal"],
  ];
  byId("legend").replaceChildren(
    ...(painting
      ? [...ends, ...painting.legend, ...(marks ? marksLegend(marks, palette) : [])]
      : []
    ).map(key),
  );
  paint();
}

/** @param {Key} entry */
function key([shape, paint, label]) {
  const swatch = create("span", { className: `swatch ${shape}` });
  swatch.style.setProperty("--paint", paint);
  return create("li", {}, swatch, label);
}

function paint() {
  const { width, height } = canvas.getBoundingClientRect();
  const size = [width, height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  const { picture } = state;
  if (!picture || !painting) return context.clearRect(0, 0, width, height);
  const camera = fitted(picture.side, width, height, devicePixelRatio);
  draw(new Scene(context, camera, picture, currentPalette()), painting, currentMarks());
}
