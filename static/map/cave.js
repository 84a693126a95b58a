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
        const ends = [0, side * side - 1]; // which have their own markers, walked or not
        for (let step = 1; step < Math.min(walked, path.length - 1); step++) {
          if (!scene.sees(path[step])) continue;
          scene.dot(path[step], Math.min(size * 0.72, scene.scale * 0.48), palette.path);
          scene.write(String(values[path[step]]), ...scene.centre(path[step]), palette.onPath);
        }
        for (const cell of ends)
          scene.write(String(values[cell]), ...scene.centre(cell), palette.onPath);
      },
    };
  },
};
