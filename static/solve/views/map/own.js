// A grid of the user's own problem. Nothing is known of its rules, so it shows only what is written:
// numbers as a heat map, and characters in a colour each. `#` is drawn as a wall by custom.

import { _ } from "../../../messages.js";
import { inkOn, ramp } from "./palette.js";
import { bitmap, heightOf } from "./scene.js";

/** @import { Picture } from "../../../bridge.js" */
/** @import { Key, Painting } from "./painters.js" */
/** @import { Palette } from "./palette.js" */

/**
 * @typedef {object} Colouring
 * @property {string[]} colours
 * @property {(value: number) => number} colourOf an index into `colours`
 * @property {(value: number) => string} textOf
 * @property {number} longest how many characters the longest text has
 * @property {Key[]} legend
 */

const FLOORS = ". ";
const WALLS = "#█";
const LINE_WALLS = "+-|"; // walls only where all three occur, as in a maze drawn with them
const MOST_SHADES = 64;
const TEXT_FROM = 11; // the smallest cell in which one character is written
const RARE = 4; // a character in so few cells, such as a start, is marked when cells are tiny

/** @param {Picture} picture @param {Palette} palette @returns {Painting} */
export function prepareOwn(picture, palette) {
  const { side, values, layers } = picture;
  const { colours, colourOf, textOf, longest, legend } = layers.numbers
    ? byNumber(Array.from(layers.numbers), palette)
    : byCharacter(Array.from(layers.characters), palette);
  const inks = colours.map(inkOn);
  const image = bitmap(side, colours, (cell) => colourOf(values[cell]), heightOf(picture));
  const numbersFrom = TEXT_FROM + 6 * (longest - 1);
  const rare = layers.characters ? rareCells(values, layers.characters) : [];
  return {
    hasEnds: false,
    numbersFrom,
    legend,

    ground(scene) {
      const { scale } = scene;
      /** @param {number} cell */
      const write = (cell) =>
        scene.write(textOf(values[cell]), ...scene.centre(cell), inks[colourOf(values[cell])]);
      scene.cover(image);
      scene.gridLines();
      if (scale >= numbersFrom) {
        scene.font(Math.min(scale * 0.72, (scale * 1.35) / longest, 9 + scale * 0.2));
        return scene.eachCell(write);
      }
      scene.font(11, 600);
      for (const cell of rare.filter((each) => scene.isVisible(each))) {
        scene.dot(cell, 9, palette.ink);
        scene.dot(cell, 8, colours[colourOf(values[cell])]);
        write(cell);
      }
    },
  };
}

/** @param {number[]} numbers those that occur, in order @param {Palette} palette @returns {Colouring} */
function byNumber(numbers, palette) {
  const [least, most] = [numbers[0], numbers[numbers.length - 1]];
  const colours = ramp(palette.heat, Math.min(most - least + 1, MOST_SHADES));
  /** @param {number} value */
  const colourOf = (value) =>
    Math.round(((value - least) * (colours.length - 1)) / (most - least || 1));
  /** @type {Key[]} */
  const legend =
    numbers.length <= 4
      ? numbers.map((number) => ["cell", colours[colourOf(number)], String(number)])
      : [["scale", colours, _("{least} to {most}", { least: `${least}`, most: `${most}` })]];
  const longest = Math.max(String(least).length, String(most).length);
  return { colours, colourOf, textOf: String, longest, legend };
}

/** @param {number[]} codes those that occur, in order @param {Palette} palette @returns {Colouring} */
function byCharacter(codes, palette) {
  const characters = codes.map((code) => String.fromCodePoint(code));
  const hasLines = [...LINE_WALLS].every((wall) => characters.includes(wall));
  const walls = characters.filter((each) => (WALLS + (hasLines ? LINE_WALLS : "")).includes(each));
  const floors = characters.filter((each) => FLOORS.includes(each));
  const others = characters.filter((each) => !walls.includes(each) && !floors.includes(each));
  // More colours than the palette has could not be told apart, so those go along a scale.
  const areFew = others.length <= palette.kinds.length;
  const shades = areFew ? palette.kinds : ramp(palette.heat, others.length + 1).slice(1);
  const colours = [palette.wall, palette.floor[0], ...shades];
  /** @type {number[]} */
  const indexes = [];
  for (const [index, group] of [walls, floors, ...others.map((each) => [each])].entries()) {
    for (const each of group) indexes[codes[characters.indexOf(each)]] = index;
  }
  /** @type {Key[]} */
  const legend = [...walls, ...floors, ...(areFew ? others : [])].map((each) => [
    "cell",
    colours[indexes[codes[characters.indexOf(each)]]],
    each === " " ? _("a space") : _("“{cell}”", { cell: each }),
  ]);
  if (!areFew) {
    const range = { least: others[0], most: others[others.length - 1] };
    legend.push(["scale", shades, _("{least} to {most}", range)]);
  }
  const textOf = (/** @type {number} */ code) => String.fromCodePoint(code);
  return { colours, colourOf: (code) => indexes[code], textOf, longest: 1, legend };
}

/** The cells of the characters that hardly occur. @param {Picture["values"]} values @param {Iterable<number>} codes */
function rareCells(values, codes) {
  /** @type {number[][]} */
  const cells = [];
  for (const code of codes) cells[code] = [];
  for (let cell = 0; cell < values.length; cell++) {
    if (cells[values[cell]].length <= RARE) cells[values[cell]].push(cell);
  }
  return cells.filter((each) => each.length <= RARE).flat();
}
