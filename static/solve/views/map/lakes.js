// Lakes: square lakes in plain blue, and the others hatched.

import { _ } from "../../../messages.js";
import { bitmap } from "./scene.js";

const [LAND, SQUARE, OTHER] = [0, 1, 2];
const NUMBERS_FROM = 16;

/** @type {import("./painters.js").Painter} */
export const lakes = {
  touches: "cell",
  editHint: _("Click or drag to paint water or land. With the keyboard, press Space."),
  touchHint: _("Tap or drag to paint water or land."),

  prepare({ side, values, path, layers: { kinds } }, palette) {
    const image = bitmap(
      side,
      [palette.land, palette.squareLake, palette.otherLake],
      (cell) => kinds[cell],
    );
    /** @param {number} row @param {number} column */
    const kind = (row, column) =>
      Math.min(row, column) < 0 || Math.max(row, column) >= side
        ? LAND
        : kinds[row * side + column];
    /** @type {import("./painters.js").Key[]} */
    const pathKey = path.length ? [["line", palette.path, _("dry path")]] : [];
    const stepAt = new Map(Array.from(path, (cell, step) => [cell, step]));
    return {
      hasEnds: true,
      numbersFrom: NUMBERS_FROM,
      legend: [
        ...pathKey,
        ["patch", palette.squareLake, _("square lake")],
        ["hatched", palette.otherLake, _("not a square")],
      ],

      ground(scene, walked) {
        const { context, scale } = scene;
        scene.cover(image);
        if (!scene.isZoomedIn) return;
        scene.gridLines();
        context.beginPath();
        const strokes = Math.ceil(scale / 16); // across each half of a cell
        scene.eachCell((cell, row, column) => {
          if (kinds[cell] !== OTHER) return;
          for (let k = 1; k < 2 * strokes; k++) {
            const [near, far] = [Math.max(0, k / strokes - 1), Math.min(1, k / strokes)];
            context.moveTo(scene.x(column + near), scene.y(row + far));
            context.lineTo(scene.x(column + far), scene.y(row + near));
          }
        });
        context.strokeStyle = `${palette.alarm}80`;
        context.lineWidth = 1;
        context.stroke();
        for (const lake of [SQUARE, OTHER]) {
          scene.sides(
            lake === SQUARE ? palette.shore : palette.alarm,
            Math.min(2, scale * 0.12),
            (r, c) => (kind(r, c) === lake) !== (kind(r - 1, c) === lake),
            (r, c) => (kind(r, c) === lake) !== (kind(r, c - 1) === lake),
          );
        }
        if (scale < NUMBERS_FROM) return;
        scene.font(Math.min(scale * 0.5, 7 + scale * 0.1));
        scene.eachCell((cell) => {
          if ((stepAt.get(cell) ?? walked) < walked) return; // the path's line runs here
          const colour = values[cell] ? palette.ink : `${palette.muted}99`;
          scene.write(String(values[cell]), ...scene.centre(cell), colour);
        });
      },
    };
  },
};
