// Maze: the walls, on a floor shaded by how many must be broken to get there.

import { _, ngettext } from "../../../messages.js";
import { ramp } from "./palette.js";
import { bitmap } from "./scene.js";

/** @import { Key } from "./painters.js" */
/** @import { Scene } from "./scene.js" */

const NUMBERS_FROM = 28;

/** @param {number} scale */
const numberSize = (scale) => Math.min(scale * 0.37, 9 + scale * 0.07);

/** @type {import("./painters.js").Painter} */
export const maze = {
  touches: "side",
  editHint: _(
    "Click or drag along a wall to toggle it. With the keyboard, press Shift and an arrow.",
  ),
  touchHint: _("Tap or drag along a wall to toggle it."),

  prepare({ side, values, path, layers }, palette) {
    const { north, west, earlierNorth, earlierWest, levels, breaks } = layers;
    let deepest = 0;
    for (let cell = 0; cell < levels.length; cell++) deepest = Math.max(deepest, levels[cell]);
    const shades = ramp(palette.floor, Math.max(deepest + 1, 3));
    const floor = bitmap(side, shades, (cell) => levels[cell]);
    /** @type {HTMLCanvasElement | undefined} */
    let distantWalls;
    const isOneSided = (/** @type {number} */ cell) =>
      north[cell] !== earlierNorth[cell] || west[cell] !== earlierWest[cell];

    /** @type {Key[]} */
    const legend = [
      ["line", palette.path, _("route")],
      ["line", palette.ink, _("wall")],
      ["cross", palette.alarm, _("wall to break")],
    ];
    if (Uint8Array.from(values).some((_, cell) => isOneSided(cell))) {
      legend.push(["dashed", palette.muted, _("one-sided wall (faint: ignored)")]);
    }
    if (deepest) {
      legend.push([
        "scale",
        [shades[0], shades[deepest]],
        ngettext("0 to {count} wall away", "0 to {count} walls away", deepest),
      ]);
    }

    /** Four pixels to a cell: its corner, its north side, its west side and its floor. */
    function wallBitmap() {
      return bitmap(2 * side, ["#00000000", palette.ink], (pixel) => {
        const [y, x] = [Math.floor(pixel / (2 * side)), pixel % (2 * side)];
        const cell = (y >> 1) * side + (x >> 1);
        if (x & 1) return y & 1 ? 0 : north[cell];
        return y & 1 ? west[cell] : north[cell] | west[cell] | west[cell - side] | north[cell - 1];
      });
    }

    return {
      legend,
      hasEnds: true,
      numbersFrom: NUMBERS_FROM,

      ground(scene) {
        scene.cover(floor);
        if (!scene.isZoomedIn) {
          distantWalls ??= wallBitmap();
          scene.context.globalAlpha = Math.min(0.8, 0.3 + scene.scale * 0.15);
          scene.cover(distantWalls);
          scene.context.globalAlpha = 1;
          return;
        }
        const width = Math.max(1, Math.min(scene.scale * 0.1, 4));
        if (scene.scale >= 16) scene.gridLines();
        scene.sides(
          scene.scale < 8 ? palette.muted : palette.ink, // fine walls would drown the route
          width,
          (r, c) => r === side || (north[r * side + c] && earlierNorth[r * side + c]),
          (r, c) => c === side || (west[r * side + c] && earlierWest[r * side + c]),
        );
        dashes(scene, palette.ink, width, [north, west], [earlierNorth, earlierWest]);
        dashes(scene, `${palette.muted}99`, width / 2, [earlierNorth, earlierWest], [north, west]);
        if (scene.scale < NUMBERS_FROM) return;
        scene.font(numberSize(scene.scale));
        scene.eachCell((cell) =>
          scene.write(String(values[cell]), ...scene.centre(cell), palette.muted),
        );
      },

      onPath(scene, walked) {
        const arm = Math.max(
          Math.min(breaks.length > 40 ? 2.5 : 4.5, scene.scale * 4),
          Math.min(scene.scale * 0.18, 9),
        );
        for (const step of breaks) {
          if (step >= walked || !scene.isVisible(path[step])) continue;
          const [from, to] = [scene.centre(path[step - 1]), scene.centre(path[step])];
          scene.cross((from[0] + to[0]) / 2, (from[1] + to[1]) / 2, arm);
        }
        if (scene.scale < NUMBERS_FROM) return;
        const size = numberSize(scene.scale);
        scene.numberPath(walked, size, size * 0.92);
      },
    };
  },
};

/**
 * Dash the north and west walls that are among `these` and not among `those`.
 * @param {Scene} scene @param {string} colour @param {number} width
 * @param {ArrayLike<number>[]} these @param {ArrayLike<number>[]} those
 */
function dashes(scene, colour, width, these, those) {
  const { context } = scene;
  context.save();
  context.beginPath();
  scene.eachCell((cell, row, column) => {
    for (const down of [0, 1]) {
      if (!these[down][cell] || those[down][cell]) continue;
      context.moveTo(scene.x(column), scene.y(row));
      context.lineTo(scene.x(column + 1 - down), scene.y(row + down));
    }
  });
  context.setLineDash([scene.scale / (scene.scale > 40 ? 9 : scene.scale > 10 ? 5 : 3)]);
  context.strokeStyle = colour;
  context.lineWidth = Math.max(1, width);
  context.stroke();
  context.restore();
}
