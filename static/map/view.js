// The canvas, its caption and its legend, rendered from the state.

import { byId, create, download } from "../dom.js";
import { answer, freshPicture, render, state, watch } from "../state.js";
import { currentCamera, fitted } from "./camera.js";
import { draw } from "./draw.js";
import { marksLegend, veil } from "./marks.js";
import { painters } from "./painters.js";
import { currentPalette, darkScheme } from "./palette.js";
import { Scene } from "./scene.js";

/** @import { Key, Painting } from "./painters.js" */
/** @import { Camera } from "./scene.js" */

const canvas = byId("map", "canvas");

/** @type {Painting | null} */
let painting = null;
/** @type {HTMLCanvasElement | undefined} */
let currentVeil;
let isScheduled = false;

export function mountMap() {
  render(["picture"], prepare);
  watch(["checked", "case"], showLegend);
  watch(["replay", "frame"], prepareVeil);
  watch(["picture", "zoom", "cursor", "detail", "checked", "replay", "frame"], repaint);
  render(["picture", "result", "stale", "case", "detail", "replay", "frame"], showWords);
  darkScheme.addEventListener("change", () => {
    prepare();
    prepareVeil();
    repaint();
  });
  new ResizeObserver(paint).observe(canvas);
  addEventListener("resize", repaint); // a change of density alone resizes no element
  byId("save-map").onclick = saveImage;
}

function showWords() {
  const { picture, result, detail, replay } = state;
  const fresh = freshPicture();
  const isDue = state.stale || Boolean(answer()?.cases && !fresh);
  byId("map-panel").ariaBusy = String(isDue);
  let caption = replay?.frames[state.frame][2] ?? fresh?.summary ?? "";
  if (fresh && detail && !(replay && state.isPlaying)) {
    const [row, column] = [
      Math.floor(detail.cell / fresh.side) + 1,
      (detail.cell % fresh.side) + 1,
    ];
    caption = `Row ${row}, column ${column}: ${detail.value}. ${detail.verdict}`;
  }
  if (byId("caption").textContent !== caption) byId("caption").textContent = caption;
  const hasError = result && "error" in result && (state.file || state.text.trim());
  const words = hasError
    ? "No map: the input has an error."
    : "Paste contest input, drop a file, or pick a sample.";
  byId("no-map").textContent = picture || isDue ? "" : words;
  byId("save-map").ariaDisabled = String(!fresh);
}

function prepare() {
  const { picture } = state;
  painting = picture && painters[picture.problem].prepare(picture, currentPalette());
  showLegend();
}

function prepareVeil() {
  const { picture, replay, frame } = state;
  currentVeil = picture && replay ? veil(picture.side, replay, frame, currentPalette()) : undefined;
}

const currentMarks = () =>
  state.checked?.case === freshPicture()?.case ? state.checked?.marks : undefined;

function showLegend() {
  const [palette, marks] = [currentPalette(), currentMarks()];
  /** @type {Key[]} */
  const keys = [
    ["start", palette.path, "start"],
    ["goal", palette.path, "goal"],
    ...(painting?.legend ?? []),
    ...(marks ? marksLegend(marks, palette) : []),
  ];
  byId("legend").replaceChildren(...(painting ? keys.map(key) : []));
}

/** @param {Key} entry */
function key([shape, paint, label]) {
  const swatch = create("span", { className: `swatch ${shape}` });
  swatch.style.setProperty("--paint", paint);
  return create("li", {}, swatch, label);
}

/** Paint once in the next frame, however many things change before it. */
function repaint() {
  if (isScheduled) return;
  isScheduled = true;
  requestAnimationFrame(() => {
    isScheduled = false;
    paint();
  });
}

function paint() {
  const { cursor, detail } = state;
  paintOn(canvas, currentCamera(), { cursor, detail });
}

/**
 * @param {HTMLCanvasElement} target
 * @param {Camera} camera
 * @param {import("./draw.js").Overlays} overlays
 */
function paintOn(target, camera, overlays) {
  const { width, height, density } = camera;
  const size = [width, height].map((length) => Math.round(length * density));
  if (target.width !== size[0] || target.height !== size[1]) [target.width, target.height] = size;
  const context = /** @type {CanvasRenderingContext2D} */ (target.getContext("2d"));
  const { picture, replay, frame } = state;
  if (!picture || !painting) return context.clearRect(0, 0, width + 1, height + 1);
  const scene = new Scene(context, camera, picture, currentPalette());
  const walked = replay?.frames[frame][1];
  draw(scene, painting, { ...overlays, veil: currentVeil, walked, marks: currentMarks() });
}

/** The whole map, whatever the zoom, and large enough for digits at the statements' sizes. */
function saveImage() {
  const picture = freshPicture();
  if (!picture) return;
  const [image, size] = [create("canvas"), Math.max(480, Math.min(picture.side * 14 + 48, 2048))];
  paintOn(image, fitted(picture.side, size, size, 2), {});
  image.toBlob((png) => png && download(`${picture.problem}-${picture.case + 1}.png`, png));
}
