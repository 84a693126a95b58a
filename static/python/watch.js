// What the sandbox's runner needs from outside Python to watch a program's limits.

/** @import { PyodideAPI } from "pyodide" */

/**
 * Raise SIGINT in Python every so often. Pyodide polls this "buffer" as it runs; with no shared
 * memory to write to, a getter reads the clock instead.
 * @param {PyodideAPI} pyodide
 */
export function tick(pyodide) {
  const [SIGINT, EVERY_MS] = [2, 25];
  let next = 0;
  const clock = {
    get 0() {
      const now = Date.now();
      if (now < next) return 0;
      next = now + EVERY_MS;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (clock)));
}

/**
 * The Host of runner/process.py. It asks the C allocator how much memory is in use.
 * @param {PyodideAPI} pyodide @param {(run: object) => void} onLastResult
 */
export function host(pyodide, onLastResult) {
  const c = Reflect.get(pyodide, "_module");
  const [FIELDS, IN_USE, NO_LIMIT] = [10, 7, -1]; // of struct mallinfo, whose fields have 4 bytes
  const info = c._malloc(4 * FIELDS);
  return {
    ...disk(pyodide),
    used() {
      c._mallinfo(info);
      return c.HEAPU32[info / 4 + IN_USE];
    },
    /** The allocator would keep only the lower 32 bits of a larger size. @param {number} size */
    cap: (size) => void c._malloc_set_footprint_limit(size && size < 2 ** 32 ? size : NO_LIMIT),
    /** @param {string} output @param {string} stderr */
    post_printed: (output, stderr) => postMessage({ printed: { output, stderr }, isAll: true }),
    /** @param {import("pyodide/ffi").PyProxy} run */
    answer_on_crash: (run) => onLastResult(run.toJs({ dict_converter: Object.fromEntries })),
  };
}

/**
 * Files are kept in the browser's memory, which the C allocator does not see. So count how much
 * they grow, wherever they are, and refuse a write past the allowance before it takes any room.
 * @param {PyodideAPI} pyodide
 */
function disk(pyodide) {
  const { FS, ERRNO_CODES } = /** @type {any} */ (pyodide);
  let room = Infinity;
  /** @param {{usedBytes?: number}} file a device has no size @param {number} size */
  function reserve({ usedBytes = Infinity }, size) {
    if (size <= usedBytes) return;
    room -= size - usedBytes;
    if (room < 0) throw new FS.ErrnoError(ERRNO_CODES.EFBIG);
  }
  const { MEMFS } = FS.filesystems;
  const streams = MEMFS.ops_table.file.stream; // shared by every file
  const [{ write }, { resizeFileStorage }] = [streams, MEMFS];
  /** @param {any} stream @param {...any} args a buffer, an offset in it, a length and a position */
  streams.write = (stream, ...args) => {
    reserve(stream.node, args[3] + args[2]);
    return write(stream, ...args);
  };
  /** @param {{usedBytes: number}} file @param {number} size */
  MEMFS.resizeFileStorage = (file, size) => {
    reserve(file, size);
    resizeFileStorage(file, size);
  };
  return {
    /** @param {number} size */
    cap_files(size) {
      room = size || Infinity;
    },
    has_refused_write: () => room < 0,
  };
}
