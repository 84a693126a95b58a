// The page's one state object. Views watch the keys that they render from.

/** @import { Detail, Picture, Refused, Replay, Solved, Verdict } from "./types.js" */

/**
 * @typedef {object} State
 * @property {string} text the editor's
 * @property {boolean} isTyping was the text last changed by a keystroke?
 * @property {File | null} file solved in place of the text, when too large for the editor
 * @property {string[]} hidden what the editor normalised away from the file it shows
 * @property {string} problem as the user chose it; empty to tell it from the input
 * @property {number} case counted from 0
 * @property {{loading: number} | {failed: string} | null} python null when it is ready
 * @property {{done: number, total: number} | "cancelled" | null} work
 * @property {boolean} stale do result and picture belong to an earlier input?
 * @property {Solved | Refused | null} result
 * @property {Picture | null} picture
 * @property {string | null} linked the text of the link in the address bar, until it is changed
 * @property {{k: number, x: number, y: number}} zoom on top of the fitted map
 * @property {number | null} cursor a cell
 * @property {Detail | null} detail about that cell
 * @property {boolean} isEditing
 * @property {Replay | null} replay
 * @property {number} frame of the replay
 * @property {boolean} isPlaying
 * @property {string} tool which of the judge's tools is open, if any
 * @property {string} yours the user's own output
 * @property {boolean} isComparing has a tool put a failing output there?
 * @property {Verdict | null} checked the verdict on it
 * @property {string} code the user's solution
 * @property {{progress: string, share: number} | null} judging
 */

/** @type {State} */
const current = {
  text: "",
  isTyping: false,
  file: null,
  hidden: [],
  problem: "",
  case: 0,
  python: { loading: 0 },
  work: null,
  stale: true,
  result: null,
  picture: null,
  linked: null,
  zoom: { k: 1, x: 0, y: 0 },
  cursor: null,
  detail: null,
  isEditing: false,
  replay: null,
  frame: 0,
  isPlaying: false,
  tool: "",
  yours: "",
  isComparing: false,
  checked: null,
  code: "",
  judging: null,
};

/** @type {Readonly<State>} */
export const state = current;

/** @type {{keys: (keyof State)[], react: () => void}[]} */
const watchers = [];

/** @param {Partial<State>} patch */
export function update(patch) {
  const keys = /** @type {(keyof State)[]} */ (Object.keys(patch));
  const changed = keys.filter((key) => patch[key] !== current[key]);
  Object.assign(current, patch);
  for (const watcher of watchers) {
    if (watcher.keys.some((key) => changed.includes(key))) watcher.react();
  }
}

/**
 * Call `react` whenever one of the keys changes.
 * @param {(keyof State)[]} keys
 * @param {() => void} react
 */
export function watch(keys, react) {
  watchers.push({ keys, react });
}

/** Like watch, and once now. @type {typeof watch} */
export function render(keys, view) {
  watch(keys, view);
  view();
}

/** The answer to the input as it stands, if there is one yet. */
export function answer() {
  return !state.stale && state.result && "output" in state.result ? state.result : null;
}

/** The picture of the chosen case of the input as it stands, if there is one yet. */
export function freshPicture() {
  const { picture } = state;
  return picture && drawnFrom.get(picture) === answer() && picture.case === state.case
    ? picture
    : null;
}

/** The answer that each picture belongs to. @type {WeakMap<Picture, Solved>} */
export const drawnFrom = new WeakMap();
