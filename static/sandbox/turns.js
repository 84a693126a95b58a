// Lets the lanes work side by side, except while one of them needs the machine to itself.

/** @typedef {{isAlone: boolean, begin: () => void}} Turn */

/** Turns begin in the order in which they were asked for, so nobody waits for ever. */
export class Turns {
  /** Those that have begun, and then those that wait. @type {Turn[]} */
  #queue = [];

  /**
   * Ask for a turn. End it when the work is done, or when it is no longer wanted.
   * @param {boolean} isAlone must all others wait meanwhile?
   */
  ask(isAlone) {
    /** @type {Turn} */
    const turn = { isAlone, begin() {} };
    /** @type {Promise<void>} */
    const begun = new Promise((resolve) => {
      turn.begin = resolve;
    });
    this.#queue.push(turn);
    this.#admit();
    const end = () => {
      this.#queue = this.#queue.filter((each) => each !== turn);
      this.#admit();
    };
    return { isAlone, begun, end };
  }

  #admit() {
    for (const [at, turn] of this.#queue.entries()) {
      if (at > 0 && (turn.isAlone || this.#queue[0].isAlone)) break;
      turn.begin();
    }
  }
}
