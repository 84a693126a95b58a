// What the user is doing on the map: inspecting a cell, replaying the search, or editing.

import { isBuiltIn } from "../manifest.js";
import { model, onChange } from "../model.js";
import { problem } from "../problem/current.js";
import { call } from "../python/client.js";
import { doc } from "./document.js";
import { aboutPicture, solving } from "./solver.js";

/**
 * @typedef {object} MapState
 * @property {number | null} cursor the cell that is being inspected
 * @property {import("../bridge.js").Detail | null} detail about that cell
 * @property {boolean} isAsking is Python being asked for a detail?
 * @property {boolean} isEditing
 * @property {import("../bridge.js").Replay | null} replay
 * @property {number} frame of the replay
 * @property {number} lastFrame
 * @property {boolean} isPlaying
 * @property {string} shape changes with the size of the grid
 */

/** @type {MapState} */
const initial = {
  cursor: null,
  detail: null,
  isAsking: false,
  isEditing: false,
  replay: null,
  frame: 0,
  get lastFrame() {
    return (map.replay?.frames.length ?? 1) - 1;
  },
  isPlaying: false,
  get shape() {
    return [solving.picture?.side, solving.picture?.values.length].join();
  },
};
const [map, set] = model(initial);

export { map };

onChange(() => [map.cursor, solving.currentPicture], fetchDetail);
onChange(() => map.shape, clearCursor);
onChange(() => solving.currentPicture, closeReplay);
onChange(
  () => problem.name,
  () => isBuiltIn(problem.name) || set({ isEditing: false }),
);

/** @param {number | null} cursor */
export const moveCursor = (cursor) => set({ cursor });

export function clearCursor() {
  moveCursor(null);
}

/** One question at a time, so that a sweep of the pointer builds no queue. */
async function fetchDetail() {
  const [cell, picture] = [map.cursor, solving.currentPicture];
  if (cell === null || !picture || cell >= picture.values.length) return set({ detail: null });
  if (map.isAsking) return;
  set({ isAsking: true });
  const detail = await aboutPicture(() => call("inspect", doc.case, cell)).finally(() =>
    set({ isAsking: false }),
  );
  if (map.cursor === cell && solving.currentPicture === picture) set({ detail });
  else fetchDetail();
}

export const toggleEditing = () => set({ isEditing: !map.isEditing, replay: null });

/** @param {boolean} isPlaying */
export async function openReplay(isPlaying) {
  const replay = await aboutPicture(() => call("replay", doc.case));
  set({ replay, frame: 0, isPlaying, isEditing: false, cursor: null });
}

export function closeReplay() {
  set({ replay: null });
}

/** A replay stops at its last frame. @param {number} index @param {{isPlaying: boolean}} options */
export function showFrame(index, { isPlaying }) {
  const frame = Math.max(0, Math.min(index, map.lastFrame));
  set({ frame, isPlaying: isPlaying && frame < map.lastFrame });
}
