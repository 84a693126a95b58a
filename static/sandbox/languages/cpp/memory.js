// A program's memory: its stack, then its static data, then its heap. A judge counts only the pages
// that a program touches, so the stack and very large arrays are probed for what was written.
// The heap counts in full, unless that is over the limit. Then another run marks it, to see how much
// is overwritten, even with zeros.

const WASM_PAGE = 2 ** 16;
const PAGE = 2 ** 12;
const LARGE = 2 ** 25; // smaller static data counts in full
const STRIDE = 17; // pages from one probe to the next; a prime, so as not to keep step with rows
const MARK = 0xa5;
const MOST_STACK = 2 ** 30;

/** As on a judge, the stack may take all of the memory limit. @param {number} limit in bytes */
export const stackSize = (limit) => Math.min(Math.ceil(limit / WASM_PAGE) * WASM_PAGE, MOST_STACK);

/** Browsers reserve all of it, so ask for less where that will do. @param {number} stack */
export const addressSpace = (stack) => (stack <= 2 ** 28 ? 2 ** 30 : 2 ** 31);

export class Memory {
  /** @param {WebAssembly.Memory} memory before the program has run @param {number} stackSize
   * @param {boolean} isMarked */
  constructor(memory, stackSize, isMarked) {
    this.isMarked = isMarked;
    this.stackSize = stackSize;
    this.memory = memory;
    this.heapStart = memory.buffer.byteLength;
    this.heap = 0; // the bytes that the program has been given
  }

  /**
   * Gives the address of the new part. Each growth of the memory itself can cost the browser a
   * garbage collection, so it grows by an eighth of the heap more than is asked for.
   * @param {number} bytes
   */
  grow(bytes) {
    const at = this.heapStart + this.heap;
    this.heap += Math.ceil(bytes / WASM_PAGE) * WASM_PAGE;
    const end = this.heapStart + this.heap;
    const size = this.memory.buffer.byteLength;
    if (end > size) {
      const spare = Math.max(0, Math.min(this.heap / 8, addressSpace(this.stackSize) - end));
      this.memory.grow(Math.ceil((end + spare - size) / WASM_PAGE));
    }
    if (this.isMarked) {
      const bytes = new Uint8Array(this.memory.buffer);
      for (const place of this.#marks(at)) bytes[place] = MARK;
    }
    return at;
  }

  /** May the heap grow, if only what is touched counts? The marks are read when the memory grows.
   * @param {number} bytes @param {number} limit */
  canReserve(bytes, limit) {
    const end = this.heapStart + this.heap + bytes;
    if (end + WASM_PAGE > addressSpace(this.stackSize)) return false;
    return !this.isMarked || end <= this.memory.buffer.byteLength || this.heapUsed() <= limit;
  }

  /** The bytes of the heap that count toward the limit. */
  heapUsed() {
    if (!this.isMarked) return this.heap;
    const bytes = new Uint8Array(this.memory.buffer);
    const overwritten = this.#marks(this.heapStart).filter((place) => bytes[place] !== MARK);
    return overwritten.length * STRIDE * PAGE;
  }

  /** The addresses of the marks, up to the heap's end. @param {number} start */
  #marks(start) {
    const [step, end] = [STRIDE * PAGE, this.heapStart + this.heap];
    const places = [];
    for (let at = Math.ceil(start / step) * step; at < end; at += step) places.push(at + PAGE / 2);
    return places;
  }

  /** In bytes. Nothing is ever given back, so this is the peak. */
  used() {
    return this.#stack() + this.#statics() + this.heapUsed();
  }

  #stack() {
    let deepest = PAGE;
    for (let pages = 1; pages * PAGE <= this.stackSize; pages = Math.ceil(pages * 1.25)) {
      if (this.#isWritten(this.stackSize - pages * PAGE)) deepest = pages * PAGE;
    }
    return deepest;
  }

  #statics() {
    if (this.heapStart - this.stackSize <= LARGE) return this.heapStart - this.stackSize;
    let written = 0;
    for (let at = this.stackSize; at < this.heapStart; at += STRIDE * PAGE) {
      if (this.#isWritten(at)) written += STRIDE * PAGE;
    }
    return written;
  }

  /** @param {number} at the start of a page */
  #isWritten(at) {
    return new Int32Array(this.memory.buffer, at, PAGE / 4).some(Boolean);
  }
}
