// The canvas, its caption and its legend, drawn from the models.

import { computed, effect, signal } from "@preact/signals-core";
import { yours } from "../../../judge/output.js";
import { manifest } from "../../../manifest.js";
import { _ } from "../../../messages.js";
import { onChange } from "../../../model.js";
import { byId, create, download, write } from "../../../ui/dom.js";
import { doc } from "../../document.js";
import { mapName } from "../../file-names.js";
import { map } from "../../map.js";
import { solving } from "../../solver.js";
import { currentCamera, zoomed } from "./camera.js";
import { draw } from "./draw.js";
import { describeGraph } from "./graph.js";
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

const palette = signal(currentPalette());
const painting = computed(() => solving.picture && prepare(solving.picture, palette.value));
const marks = computed(() =>
  yours.checked?.case === solving.currentPicture?.case ? yours.checked?.marks : undefined,
);
/** Which cells the replay has reached. */
const mask = computed(() => {
  const [{ picture }, { replay, frame }] = [solving, map];
  return picture && replay ? replayMask(picture.side, replay, frame, palette.value) : undefined;
});

export function mountMap() {
  effect(showLegend);
  effect(showWords);
  effect(showAlternative);
  darkScheme.addEventListener("change", () => {
    palette.value = currentPalette();
  });
  // Paint once in the next frame, however many things change before it.
  let request = 0;
  function repaint() {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(paint);
  }
  onChange(
    () => [
      painting.value,
      marks.value,
      zoomed.value,
      map.cursor,
      map.detail,
      map.replay,
      map.frame,
    ],
    repaint,
  );
  new ResizeObserver(paint).observe(canvas);
  addEventListener("resize", repaint); // a change of density alone resizes no element
  byId("save-map").onclick = saveImage;
  keepNoticesOff(canvas);
}

function showWords() {
  const [{ picture, currentPicture, result }, { detail, replay }] = [solving, map];
  const isPending = solving.stale || Boolean(solving.answer?.cases && !currentPicture);
  byId("map-panel").ariaBusy = String(isPending);
  write(byId("caption"), replay?.frames[map.frame].words ?? currentPicture?.summary ?? "");
  write(byId("inspected"), currentPicture && detail ? aboutCell(detail, currentPicture.side) : "");
  const hasError = result && "error" in result && (doc.file || doc.text.trim());
  const words = hasError
    ? _("No map: the input has an error.")
    : _("Paste contest input, drop a file, or pick a sample.");
  write(byId("no-map"), picture || isPending ? "" : words);
  byId("save-map").ariaDisabled = String(!currentPicture);
}

/** A graph has no cells to inspect, so a screen reader gets all of it in words. */
function showAlternative() {
  const graph = solving.picture?.graph;
  const sentences = graph ? describeGraph(graph) : [];
  byId("graph-words").replaceChildren(...sentences.map((each) => create("p", {}, each)));
  byId("map-panel").classList.toggle("has-graph", Boolean(graph));
  canvas.setAttribute("role", graph ? "img" : "application");
  canvas.setAttribute("aria-describedby", graph ? "caption graph-words" : "map-keys"); // untranslated: ids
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

/** @returns {Key[]} */
function currentLegend() {
  if (!painting.value) return [];
  const { hasEnds, legend } = painting.value;
  /** @type {Key[]} */
  const ends = [
    ["start", palette.value.path, _("start")],
    ["goal", palette.value.path, _("goal")],
  ];
  return [
    ...(hasEnds ? ends : []),
    ...legend,
    ...(map.replay ? maskLegend(palette.value) : []),
    ...(marks.value ? marksLegend(marks.value, palette.value) : []),
  ];
}

function showLegend() {
  byId("legend").replaceChildren(...currentLegend().map((key) => legendItem(key, palette.value)));
}

/** What lies over the map both on screen and in its image. */
const currentOverlays = () => ({
  mask: mask.value,
  walked: map.replay?.frames[map.frame].walked,
  marks: marks.value,
});

function paint() {
  const camera = currentCamera();
  const { width, height, density } = camera;
  const size = [width, height].map((length) => Math.round(length * density));
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [{ picture }, { cursor, detail }] = [solving, map];
  if (!picture || !painting.value) return context.clearRect(0, 0, width + 1, height + 1);
  const scene = new Scene(context, camera, picture, palette.value);
  draw(scene, painting.value, { ...currentOverlays(), cursor, detail });
}

function saveImage() {
  const picture = solving.currentPicture;
  if (!picture || !painting.value) return;
  const builtIn = manifest.problems[picture.problem];
  const title = builtIn?.statement.title ?? _("Your own problem");
  const several = builtIn?.several ?? (solving.answer?.cases ?? 0) > 1;
  const numbered = _("{title}, case {number}", { title, number: picture.case + 1 });
  const lines = [several ? numbered : title, picture.summary];
  if (map.replay) lines.push(map.replay.frames[map.frame].words);
  const image = mapImage(picture, painting.value, currentOverlays(), lines, currentLegend());
  const name = mapName();
  image.toBlob((png) => png && download(name, png));
}
