// Cave: costs as a heat map, with digits where they fit.

import { inkOn, ramp } from "./palette.js";
import { bitmap } from "./scene.js";

/** @type {import("./painters.js").Painter} */
export const cave = {
  touches: "cell",
  editHint: "Click or drag to set the cost. With the keyboard, type a digit.",

  prepare({ side, values, path }, palette) {
    const heat = ramp(palette.heat, 10);
    const inks = heat.map(inkOn);
    const image = bitmap(side, heat, (cell) => values[cell]);
    /** @param {number} scale */
    const digitSize = (scale) => Math.min(scale * 0.72, 9 + scale * 0.14);
    return {
      legend: [
        ["line", palette.path, "cheapest path"],
        ["scale", `linear-gradient(90deg, ${heat})`, "cost 0 to 9"],
      ],

      ground(scene) {
        scene.cover(image);
        scene.gridLines();
        if (!scene.showsDigits) return;
        scene.font(digitSize(scene.scale));
        scene.eachCell((cell) =>
          scene.write(String(values[cell]), ...scene.centre(cell), inks[values[cell]]),
        );
      },

      onPath(scene, walked) {
        if (!scene.showsDigits) return;
        const size = digitSize(scene.scale);
        scene.font(size, 600);
        for (let step = 0; step < walked; step++) {
          const cell = path[step];
          if (!scene.sees(cell)) continue;
          const isEnd = step === 0 || step === path.length - 1; // which has its own marker
          if (!isEnd) scene.dot(cell, Math.min(size * 0.72, scene.scale * 0.48), palette.path);
          scene.write(String(values[cell]), ...scene.centre(cell), palette.onPath);
        }
      },
    };
  },
};
