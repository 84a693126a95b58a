// The latest action wins. An action that must wait, for Python or for a file, notes the time with
// `now()`. Its result is then refused by any editor that has been given something later.

let clock = 0;
/** @type {((time: number) => void)[]} */
const listeners = [];

/** A time that is later than every one before it. */
export const now = () => ++clock;

/** Hear the time of each action that changes an editor. @param {(time: number) => void} listener */
export function onEntry(listener) {
  listeners.push(listener);
}

class Latest {
  /** Of the action that made what the editor holds. */
  time = 0;

  /** May an action of this time change the editor? If so, it is now the latest.
   * @param {number} time */
  admit(time = now()) {
    if (time < this.time) return false;
    this.time = time;
    for (const listener of listeners) listener(time);
    return true;
  }
}

export const latest = {
  input: new Latest(),
  code: new Latest(),
  output: new Latest(),
  generator: new Latest(),
};
