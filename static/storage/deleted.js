// The texts that the user deleted from Recent, by their keys. Such a text may still be on screen in
// some tab, or in its draft, and must not return to Recent from there. docs/interface.md gives the
// stored format.

import { recallJson, remember } from "./remembered.js";

const KEY = "gridwalk.deleted.v1";
const MAX_KEYS = 200;

/** Oldest first. */
export let deletedKeys = read();

addEventListener("storage", ({ key }) => {
  if (key === KEY) deletedKeys = read();
});

/** @param {string} key @param {boolean} isDeleted */
export function markDeleted(key, isDeleted) {
  const others = deletedKeys.filter((each) => each !== key);
  deletedKeys = isDeleted ? [...others, key].slice(-MAX_KEYS) : others;
  remember("localStorage", KEY, JSON.stringify(deletedKeys));
}

function read() {
  const keys = recallJson("localStorage", KEY);
  return Array.isArray(keys) ? keys.map(String) : [];
}
