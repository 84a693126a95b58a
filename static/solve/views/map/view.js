// The canvas, its caption and its legend, rendered from the state.

import { manifest } from "../../../manifest.js";
import { _ } from "../../../messages.js";
import { render, state, watch } from "../../../state.js";
import { byId, download, write } from "../../../ui/dom.js";
import { mapName } from "../../file-names.js";
import { currentCamera } from "./camera.js";
import { draw } from "./draw.js";
import { mapImage } from "./image.js";
import { legendItem } from "./legend.js";
import { marksLegend, maskLegend, replayMask } from "./marks.js";
import { prepare } from "./painters.js";
import { currentPalette, darkScheme } from "./palette.js";
import { keepNoticesOff } from "./place-notices.js";
import { Scene } from "./scene.js";

/** @import { Picture } from "../../../bridge.js" */
/** @import { Key } from "./painters.js" */

const canvas = byId("map", "canvas");

let isPaintScheduled = false;

/**
 * Wrap a costly function, so that it runs again only when its arguments change.
 * @template {unknown[]} Args @template Result
 * @param {(...args: Args) => Result} compute @returns {(...args: Args) => Result}
 */
function cacheLast(compute) {
  /** @type {{args: Args, result: Result} | undefined} */
  let last;
  return (...args) => {
    if (!last?.args.every((each, at) => each === args[at]))
      last = { args, result: compute(...args) };
    return last.result;
  };
}

const paintingOf = cacheLast(prepare);
const maskOf = cacheLast(replayMask);

export function mountMap() {
  render(["picture", "currentPicture", "checked", "replay"], showLegend);
  watch(["picture", "zoom", "cursor", "detail", "checked", "replay", "frame"], repaint);
  render(["picture", "result", "stale", "currentPicture", "detail", "replay", "frame"], showWords);
  darkScheme.addEventListener("change", () => {
    showLegend();
    repaint();
  });
  new ResizeObserver(paint).observe(canvas);
  addEventListener("resize", repaint); // a change of density alone resizes no element
  byId("save-map").onclick = saveImage;
  keepNoticesOff(canvas);
}

function showWords() {
  const { picture, currentPicture, result, detail, replay } = state;
  const isPending = state.stale || Boolean(state.answer?.cases && !currentPicture);
  byId("map-panel").ariaBusy = String(isPending);
  write(byId("caption"), replay?.frames[state.frame].words ?? currentPicture?.summary ?? "");
  write(byId("inspected"), currentPicture && detail ? aboutCell(detail, currentPicture.side) : "");
  const hasError = result && "error" in result && (state.doc.file || state.doc.text.trim());
  const words = hasError
    ? _("No map: the input has an error.")
    : _("Paste contest input, drop a file, or pick a sample.");
  write(byId("no-map"), picture || isPending ? "" : words);
  byId("save-map").ariaDisabled = String(!currentPicture);
}

/** @param {import("../../../bridge.js").Detail} detail @param {number} side */
function aboutCell({ cell, value, explanation }, side) {
  const [row, column] = [Math.floor(cell / side) + 1, (cell % side) + 1];
  return _("Row {row}, column {column}: {value}. {explanation}", {
    row,
    column,
    value,
    explanation,
  });
}

const currentMarks = () =>
  state.checked?.case === state.currentPicture?.case ? state.checked?.marks : undefined;

/** @returns {Key[]} */
function currentLegend() {
  if (!state.picture) return [];
  const [palette, marks] = [currentPalette(), currentMarks()];
  const { hasEnds, legend } = paintingOf(state.picture, palette);
  /** @type {Key[]} */
  const ends = [
    ["start", palette.path, _("start")],
    ["goal", palette.path, _("goal")],
  ];
  return [
    ...(hasEnds ? ends : []),
    ...legend,
    ...(state.replay ? maskLegend(palette) : []),
    ...(marks ? marksLegend(marks, palette) : []),
  ];
}

function showLegend() {
  byId("legend").replaceChildren(
    ...currentLegend().map((key) => legendItem(key, currentPalette())),
  );
}

/** Paint once in the next frame, however many things change before it. */
function repaint() {
  if (isPaintScheduled) return;
  isPaintScheduled = true;
  requestAnimationFrame(() => {
    isPaintScheduled = false;
    paint();
  });
}

/** What lies over the map both on screen and in its image. */
function currentOverlays() {
  const { picture, replay, frame } = state;
  return {
    mask: picture && replay ? maskOf(picture.side, replay, frame, currentPalette()) : undefined,
    walked: replay?.frames[frame].walked,
    marks: currentMarks(),
  };
}

function paint() {
  const camera = currentCamera();
  const { width, height, density } = camera;
  const size = [width, height].map((length) => Math.round(length * density));
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { picture, cursor, detail } = state;
  if (!picture) return context.clearRect(0, 0, width + 1, height + 1);
  const scene = new Scene(context, camera, picture, currentPalette());
  draw(scene, paintingOf(picture, scene.palette), { ...currentOverlays(), cursor, detail });
}

function saveImage() {
  const picture = state.currentPicture;
  if (!picture) return;
  const builtIn = manifest.problems[picture.problem];
  const title = builtIn?.statement.title ?? _("Your own problem");
  const several = builtIn?.several ?? (state.answer?.cases ?? 0) > 1;
  const numbered = _("{title}, case {number}", { title, number: picture.case + 1 });
  const lines = [several ? numbered : title, picture.summary];
  if (state.replay) lines.push(state.replay.frames[state.frame].words);
  const painting = paintingOf(picture, currentPalette());
  const image = mapImage(picture, painting, currentOverlays(), lines, currentLegend());
  const name = mapName();
  image.toBlob((png) => png && download(name, png));
}
