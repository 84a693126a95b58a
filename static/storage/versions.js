// Decides which versions of one editor's text go into Recent.
//
// A text that is loaded gets an entry of its own. A run of edits of one kind, such as typing, keeps
// one entry up to date. If the run deletes more than a typo, the text before that gets an entry too.

import { discard, keep, undelete } from "./recent.js";
import { difference } from "./text.js";

/** @import { Action } from "../solve/document.js" */
/** @import { About, Item } from "./recent.js" */

const TYPO_LENGTH = 24; // characters

export class Versions {
  /** The text on screen, if it is the user's. @type {Item | null} */
  #current = null;
  /** The same, as it was before the deletions since. @type {Item | null} */
  #beforeDeletions = null;
  /** @type {Action} */
  #action = "load";
  /** The id of the entry that this run of edits overwrites. @type {string | undefined} */
  #runId;

  get current() {
    return this.#current;
  }

  /** Start from a text that was kept before. @param {Item | null} item */
  adopt(item) {
    this.#current = item;
  }

  /**
   * @param {Item | null} item null for a text that is not worth keeping
   * @param {Action} action
   * @param {boolean} isNew has another text replaced the old one? Unless typed, it counts as loaded
   */
  record(item, action, isNew) {
    if (isNew && action !== "type") action = "load";
    const last = this.#current;
    const isLoaded = action === "load" || action === "decode";
    if (action === "decode" && last)
      discard(last); // the text replaces its file
    else if (isLoaded || action !== this.#action || item?.family !== last?.family) this.#endRun();
    else if (item && last && action !== "paint") this.#keepDeletedText(last, item);
    [this.#current, this.#action] = [item, action];
    if (!item) return;
    if (item.fields?.origin.kind !== "link") undelete(item); // a link comes again with each reload
    if (isLoaded) {
      item.family = ""; // no later version may push it out
    } else if (!this.#runId) {
      this.#runId = `${item.family}.${Date.now()}.${Math.random()}`;
      this.#beforeDeletions = item;
    }
    keep(item, this.#runId);
  }

  /** Update what Recent says about the text on screen.
   * @param {About} about @param {Item["fields"]} fields */
  describe(about, fields) {
    const item = this.#current;
    if (!item || JSON.stringify([item.about, item.fields]) === JSON.stringify([about, fields]))
      return;
    Object.assign(item, { about, fields });
    keep(item, this.#runId);
  }

  #endRun() {
    const last = this.#current;
    // Again, since other tabs may have pushed it out of the list while it was on screen.
    if (last) keep(last);
    if (this.#runId) discard(this.#runId);
    [this.#runId, this.#beforeDeletions] = [undefined, null];
  }

  /** @param {Item} last @param {Item} item */
  #keepDeletedText(last, item) {
    const [earlier, text] = [String(this.#beforeDeletions?.content ?? ""), String(item.content)];
    const { from, to } = difference(earlier, text);
    if (
      this.#beforeDeletions &&
      to - from >= Math.max(2, Math.min(TYPO_LENGTH, earlier.length / 2))
    ) {
      keep(this.#beforeDeletions);
      this.#beforeDeletions = null;
    }
    const step = difference(String(last.content), text);
    if (step.end > step.from) this.#beforeDeletions = item;
  }
}
