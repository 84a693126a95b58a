// Finds a write past the end of an array from `new[]` or `malloc`, and the line that allocated it.
//
// Each array takes the room that glibc would give it, so a bad index lands where it would on a
// judge: first in some spare bytes, which hold zeros, then on the size of the next block, and then
// in that block. The spare bytes and the size are looked at when the array is freed, when the program
// reads input, and when it ends. Reading or writing an element costs nothing extra.

const MAPPED = 2 ** 17; // glibc gives whole pages to a block of this many bytes
const MARK_BYTES = 4; // with the 4 that the allocator here adds, they make up glibc's 8
const CHECKING_SHARE = 0.05; // of the time, for the checks on reading
const LARGEST = 2 ** 32 - 1;

/** @typedef {{size: number, file: number, line: number}} Block */

/** The bytes that glibc lets a program use, when it asks for these. @param {number} size */
function usable(size) {
  if (size >= MAPPED) return Math.ceil((size + 24) / 4096) * 4096 - 16;
  return Math.max(24, Math.ceil((size + 8) / 16) * 16 - 8);
}

/** What stands for the size of the next block. @param {number} size */
const markOf = (size) => usable(size) + 9;

/** How much to allocate for an array. @param {number} size */
export const padded = (size) => Math.min(usable(size) + MARK_BYTES, LARGEST);

export class Heap {
  /** By address. @type {Map<number, Block>} */
  #blocks = new Map();
  #nextCheck = 0;
  #hasReported = false;
  #hasPassedSpare = false;
  #bytes = new Uint8Array();
  #words = new Uint32Array();
  #buffer;
  #onOverrun;

  /** @param {() => ArrayBuffer} buffer the program's memory @param {(block: Block) => void} onOverrun */
  constructor(buffer, onOverrun) {
    this.#buffer = buffer;
    this.#onOverrun = onOverrun;
  }

  /** @param {number} at @param {Block} block */
  watch(at, block) {
    const end = at + usable(block.size);
    this.#follow();
    this.#bytes.fill(0, at + block.size, end);
    this.#words[end / 4] = markOf(block.size);
    this.#blocks.set(at, block);
  }

  /** Tells whether any array is still watched. @param {number} at */
  unwatch(at) {
    const block = this.#blocks.get(at);
    if (block && this.#isOverrun(at, block) && !this.#hasReported) this.check();
    this.#blocks.delete(at);
    return this.#blocks.size > 0;
  }

  /**
   * Reports the lowest array that is overrun: a long overrun also spoils the ends of those above.
   * Tells whether any write has gone far enough to have misled the allocator.
   */
  check() {
    const overrun = [...this.#blocks].filter(([at, block]) => this.#isOverrun(at, block));
    if (overrun.length && !this.#hasReported) {
      this.#hasReported = true;
      this.#onOverrun(overrun.sort(([one], [other]) => one - other)[0][1]);
    }
    return this.#hasPassedSpare;
  }

  checkIfDue() {
    if (!this.#blocks.size || this.#hasReported) return;
    const before = performance.now();
    if (before < this.#nextCheck) return;
    this.check();
    this.#nextCheck = before + (performance.now() - before) / CHECKING_SHARE;
  }

  /** @param {number} at @param {Block} block */
  #isOverrun(at, { size }) {
    const end = at + usable(size);
    this.#follow();
    if (this.#words[end / 4] !== markOf(size)) {
      this.#hasPassedSpare = true;
      return true;
    }
    for (let spare = at + size; spare < end; spare++) if (this.#bytes[spare]) return true;
    return false;
  }

  /** Growing the memory empties every view of it. */
  #follow() {
    if (this.#bytes.length) return;
    this.#bytes = new Uint8Array(this.#buffer());
    this.#words = new Uint32Array(this.#buffer());
  }
}
