// How the page holds state. A model exports its state, which is read-only, and functions that
// change it. A view reads it inside an `effect`, which runs again whenever what it read changes.

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";

/**
 * Each field becomes a signal, and each getter a value that is worked out from other signals.
 * Gives the state, and the only way to change it, which the model keeps to itself.
 * @template {object} Fields @param {Fields} fields
 * @returns {[state: Readonly<Fields>, set: (patch: Partial<Fields>) => void]}
 */
export function model(fields) {
  const [state, writable] = [/** @type {Fields} */ ({}), {}];
  for (const [name, { get, value }] of Object.entries(Object.getOwnPropertyDescriptors(fields))) {
    const cell = get ? computed(get) : signal(value);
    Object.defineProperty(state, name, { get: () => cell.value, enumerable: true });
    Object.defineProperty(writable, name, { set: (next) => Object.assign(cell, { value: next }) });
  }
  return [Object.freeze(state), (patch) => void batch(() => Object.assign(writable, patch))];
}

/**
 * For what answers a change, and does not draw: `react` is not called now, and what it reads is
 * not followed.
 * @param {() => unknown} read reads the fields to follow @param {() => unknown} react
 */
export function onChange(read, react) {
  let hasRead = false;
  effect(() => {
    read();
    if (hasRead) untracked(react);
    hasRead = true;
  });
}
