// A timeout that can be started again, which cancels the call that was waiting.

export class Timer {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #id;

  get isRunning() {
    return this.#id !== undefined;
  }

  /** @param {number} milliseconds @param {() => unknown} act */
  start(milliseconds, act) {
    this.stop();
    this.#id = setTimeout(() => {
      this.stop();
      act();
    }, milliseconds);
  }

  stop() {
    clearTimeout(this.#id);
    this.#id = undefined;
  }
}
