// Cave: costs as a heat map, with digits where they fit.

import { _ } from "../../../messages.js";
import { inkOn, ramp } from "./palette.js";
import { bitmap } from "./scene.js";

const NUMBERS_FROM = 11;

/** @type {import("./painters.js").Painter} */
export const cave = {
  touches: "cell",
  editHint: _("Click or drag to set the cost. With the keyboard, type a digit."),
  touchHint: _("Tap or drag to set the cost."),

  prepare({ side, values }, palette) {
    const heat = ramp(palette.heat, 10);
    const inks = heat.map(inkOn);
    const image = bitmap(side, heat, (cell) => values[cell]);
    /** @param {number} scale */
    const digitSize = (scale) => Math.min(scale * 0.72, 9 + scale * 0.14);
    return {
      hasEnds: true,
      numbersFrom: NUMBERS_FROM,
      legend: [
        ["line", palette.path, _("cheapest path")],
        ["scale", heat, _("cost 0 to 9")],
      ],

      ground(scene) {
        scene.cover(image);
        scene.gridLines();
        if (scene.scale < NUMBERS_FROM) return;
        scene.font(digitSize(scene.scale));
        scene.eachCell((cell) =>
          scene.write(String(values[cell]), ...scene.centre(cell), inks[values[cell]]),
        );
      },

      onPath(scene, walked) {
        if (scene.scale < NUMBERS_FROM) return;
        const size = digitSize(scene.scale);
        scene.numberPath(walked, size, Math.min(size * 0.72, scene.scale * 0.48));
      },
    };
  },
};
