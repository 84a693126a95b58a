// The map by keyboard.

import { isBuiltIn, manifest } from "../../../manifest.js";
import { byId } from "../../../ui/dom.js";
import { clearCursor, map, moveCursor } from "../../map.js";
import { solving } from "../../solver.js";
import { fit, pan, reveal, zoomBy } from "./camera.js";
import { beginStroke, extend } from "./edit.js";
import { painters } from "./painters.js";
import { heightOf } from "./scene.js";

/** @import { Picture } from "../../../bridge.js" */

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]; // in the order of directions
const PAN = 40; // pixels to a step, over a graph

export function mountKeys() {
  const canvas = byId("map", "canvas");
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible") && solving.picture?.values.length) moveTo(map.cursor ?? 0);
  });
  canvas.addEventListener("keydown", (event) => {
    const act = solving.picture && action(event, solving.picture, map.cursor ?? 0);
    if (!act) return;
    event.preventDefault();
    act();
  });
}

/** @param {number} cell */
function moveTo(cell) {
  moveCursor(cell);
  reveal(cell);
}

/** @param {KeyboardEvent} event @param {Picture} picture @param {number} cell */
function action({ key, shiftKey, ctrlKey, metaKey, altKey }, picture, cell) {
  if (ctrlKey || metaKey || altKey) return undefined;
  const [{ side, problem }, height] = [picture, heightOf(picture)];
  const direction = ARROWS.indexOf(key);
  if (map.isEditing && isBuiltIn(problem)) {
    const onSides = painters[problem].touches === "side";
    const brush = manifest.problems[problem].brushes.find((value) => String(value) === key);
    if (onSides && shiftKey && direction >= 0)
      return () => extend(beginStroke(), [cell, direction]);
    if (!onSides && (brush !== undefined || key === " " || key === "Enter")) {
      return () => extend(beginStroke(brush), [cell, undefined]);
    }
  }
  /** @param {number} down @param {number} across */
  const step = (down, across) => () => {
    if (picture.graph) return pan(across * PAN, down * PAN);
    const row = Math.max(0, Math.min(Math.floor(cell / side) + down, height - 1));
    const column = Math.max(0, Math.min((cell % side) + across, side - 1));
    moveTo(row * side + column);
  };
  if (direction >= 0) return step([-1, 0, 1, 0][direction], [0, 1, 0, -1][direction]);
  return {
    PageUp: step(-10, 0),
    PageDown: step(10, 0),
    Home: step(-height, -side),
    End: step(height, side),
    "+": () => zoomBy(2),
    "=": () => zoomBy(2),
    "-": () => zoomBy(1 / 2),
    f: fit,
    F: fit,
    Escape: clearCursor,
  }[key];
}
