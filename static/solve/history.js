// The steps that Undo and Redo walk through. A step holds the whole document, before and after.

/** @import { Action, Doc } from "./document.js" */
/** @typedef {{before: Doc, after: Doc, action: Action, stroke?: object, time: number}} Step */

const PAUSE_MS = 500; // a pause this long in the typing starts a new step
const MAX_STEPS = 500;
const MAX_BYTES = 100_000_000;

export class History {
  /** @type {Step[]} */
  #done = [];
  /** @type {Step[]} */
  #undone = [];

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {Doc} before @param {Doc} after @param {Action} action @param {object} [stroke] */
  record(before, after, action, stroke) {
    const [last, time] = [this.#done.at(-1), Date.now()];
    const continuesLast =
      last?.action === action && !this.canRedo && before.textId === after.textId;
    const isTyping = continuesLast && action === "type" && time - last.time < PAUSE_MS;
    if (isTyping || (continuesLast && stroke && stroke === last.stroke)) {
      Object.assign(last, { after, time });
      return;
    }
    this.#undone = [];
    this.#done.push({ before, after, action, stroke, time });
    let bytes = this.#done.reduce((sum, step) => sum + size(step), 0);
    while (this.#done.length > MAX_STEPS || (bytes > MAX_BYTES && this.#done.length > 1)) {
      bytes -= size(this.#done[0]);
      this.#done.shift();
    }
  }

  /** Replace the document that the last step led to. @param {Doc} after */
  amend(after) {
    const last = this.#done.at(-1);
    if (last?.after.textId === after.textId) last.after = after;
  }

  /** Drop the steps that were taken from this document on. @param {Doc} doc */
  forgetSince(doc) {
    const at = this.#done.findLastIndex(({ before }) => before === doc);
    if (at >= 0) this.#done.length = at;
  }

  /** Requires canUndo. */
  undo() {
    return move(this.#done, this.#undone).before;
  }

  /** Requires canRedo. */
  redo() {
    return move(this.#undone, this.#done).after;
  }

  /** @param {(doc: Doc) => boolean} test */
  findLast(test) {
    return this.#done.findLast((step) => test(step.before))?.before;
  }
}

/** @param {Step} step */
const size = ({ before }) => before.file?.size ?? before.text.length;

/** @param {Step[]} from @param {Step[]} to */
function move(from, to) {
  to.push(...from.splice(-1));
  return to[to.length - 1];
}
