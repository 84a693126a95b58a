// The map's colours. Scales vary in lightness and stay off the red-green axis, and every colour
// has a shape or a digit to go with it.

const LIGHT = {
  paper: "#ffffff",
  ink: "#1d2027",
  muted: "#5c6270",
  rule: "#1d202722",
  path: "#5538d6",
  onPath: "#ffffff",
  alarm: "#c2410c",
  floor: ["#fbfaf7", "#b9d3d6"],
  land: "#f4f0e4",
  squareLake: "#7cc0e4",
  shore: "#1b6491",
  otherLake: "#f3bd77",
  heat: ["#fffdf0", "#fee9a6", "#fdbf5c", "#e8842c", "#a8480f"],
  wall: "#3a3f4b",
  // After Okabe and Ito: sky blue, orange, green, yellow, purple, blue, vermilion and grey.
  kinds: ["#7cc0e4", "#e69f00", "#009e73", "#f0e442", "#cc79a7", "#0072b2", "#d55e00", "#b4b8c0"],
};

/** @type {Palette} */
const DARK = {
  paper: "#191b21",
  ink: "#e8e9ed",
  muted: "#a3a8b5",
  rule: "#e8e9ed22",
  path: "#b3a4ff",
  onPath: "#15121f",
  alarm: "#ff9a5c",
  floor: ["#21242c", "#3b5960"],
  land: "#2b2b29",
  squareLake: "#23638a",
  shore: "#8fd0f2",
  otherLake: "#7a4e17",
  heat: ["#1e2029", "#46332a", "#7d4c1e", "#bd7a22", "#f0c05a"],
  wall: "#b9bdc8",
  kinds: ["#56b4e9", "#e69f00", "#009e73", "#f0e442", "#cc79a7", "#0072b2", "#d55e00", "#666b77"],
};

/** @typedef {typeof LIGHT} Palette */

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

export const currentPalette = () => (darkScheme.matches ? DARK : LIGHT);

/** @param {string} colour as #rrggbb */
export function channels(colour) {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/**
 * `count` colours, evenly spread along the stops.
 * @param {string[]} stops @param {number} count
 */
export function ramp(stops, count) {
  return Array.from({ length: count }, (_, index) => {
    const at = (index / Math.max(1, count - 1)) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(at)], stops[Math.ceil(at)]].map(channels);
    const mixed = from.map((value, i) => Math.round(value + (to[i] - value) * (at % 1)));
    return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
  });
}

/** Black or white, whichever reads better on the colour. @param {string} colour */
export function inkOn(colour) {
  const [red, green, blue] = channels(colour).map((value) => (value / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#14161a" : "#ffffff";
}
