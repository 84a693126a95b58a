// The functions that a program calls and its libraries lack here: the sanitizer's handlers, the heap
// check, `throw` and processes. Findings are worded as the native tools word them, since the judge
// parses those.

import { textOf } from "./files.js";
import { Heap, padded } from "./heap.js";

/** @import { Ending } from "../../../bridge.js" */

/**
 * @typedef {object} Host
 * @property {() => ArrayBuffer} buffer the program's memory
 * @property {(bytes: number) => boolean} hasRoom may the heap grow by this much?
 * @property {(bytes: number) => number} grow
 * @property {(line: string) => void} report
 * @property {(ending: Ending, detail?: string) => never} end
 * @property {boolean} catches might the program catch an exception?
 */

// untranslated: a finding
const NULL_USES = ["load of", "store to", "reference binding to", "member access within"];
const SLASH = "/".charCodeAt(0); // only the library's headers have absolute paths
const NOT_FOUND = 127 << 8; // what system() gives for a command that the shell lacks

/** @param {Host} host */
export function runtime(host) {
  const { report, end } = host;
  /** @param {number} at */
  const word = (at) => new DataView(host.buffer()).getUint32(at, true);
  /** @param {number} at */
  const byte = (at) => new DataView(host.buffer()).getUint8(at);
  /** @param {number} at */
  function string(at) {
    const bytes = new Uint8Array(host.buffer(), at).subarray(0, 300);
    return textOf(bytes.subarray(0, bytes.indexOf(0)));
  }

  const seen = new Set();
  /** A check's data opens with its file, line and column. @param {number} data @param {() => string} what */
  function reportOnce(data, what) {
    if (seen.has(data)) return;
    seen.add(data);
    // untranslated: a finding
    report(`${string(word(data))}:${word(data + 4)}:${word(data + 8)}: runtime error: ${what()}`);
  }
  /** A type is its kind, its width and sign, and its name. @param {number} type */
  const nameOf = (type) => string(type + 4);
  /** A value wider than a pointer comes by its address. @param {number} type @param {number} value */
  function integer(type, value) {
    const [bits, isSigned] = [2 ** (byte(type + 2) >> 1), byte(type + 2) & 1];
    const raw = bits > 32 ? new DataView(host.buffer()).getBigUint64(value, true) : BigInt(value);
    return (isSigned ? BigInt.asIntN : BigInt.asUintN)(Math.min(bits, 64), raw);
  }
  // untranslated: a finding
  /** @param {number} data */
  const overflow = (data) =>
    reportOnce(data, () => `signed integer overflow in type ${nameOf(word(data + 12))}`);

  // untranslated: a finding
  const heap = new Heap(host.buffer, ({ file, line }) =>
    report(`${string(file)}:${line}:1: runtime error: write past the end of this allocation`),
  );
  /** A misled allocator may ask for any amount, or refuse any. Neither is a lack of memory. */
  const crashIfHeapIsSpoilt = () => heap.check() && end("killed", "SIGSEGV");
  /** @param {number} bytes */
  function grow(bytes) {
    if (host.hasRoom(bytes)) return host.grow(bytes);
    crashIfHeapIsSpoilt();
    return end("memory");
  }

  /** @param {string} type */
  function thrown(type) {
    if (/bad_alloc|bad_array/.test(type)) crashIfHeapIsSpoilt();
    if (host.catches) end("unsupported", "throw");
    // untranslated: a finding
    report(`terminate called after throwing an instance of '${type}'`);
    end("killed", "SIGABRT");
  }
  const needsProcess = () => end("unsupported", "process");

  /** @type {Record<string, (...args: number[]) => unknown>} */
  const functions = {
    __ubsan_handle_add_overflow: overflow,
    __ubsan_handle_sub_overflow: overflow,
    __ubsan_handle_mul_overflow: overflow,
    __ubsan_handle_negate_overflow: overflow,
    // untranslated: a finding
    __ubsan_handle_divrem_overflow(data, _left, right) {
      if (integer(word(data + 12), right)) overflow(data);
      else reportOnce(data, () => "division by zero");
      end("killed", "SIGFPE");
    },
    __ubsan_handle_out_of_bounds(data, value) {
      reportOnce(data, () => {
        const index = integer(word(data + 16), value);
        return `index ${index} out of bounds for type ${nameOf(word(data + 12))}`;
      });
    },
    __ubsan_handle_missing_return(data) {
      const what =
        "execution reached the end of a value-returning function without returning a value";
      reportOnce(data, () => what);
      end("killed", "SIGILL");
    },
    __ubsan_handle_type_mismatch_v1(data) {
      const kind = byte(data + 17);
      const use = NULL_USES[kind] ?? "use of";
      reportOnce(data, () => `${use} null pointer of type ${nameOf(word(data + 12))}`);
      // Natively, only what reads or writes there crashes.
      if ([0, 1, 3].includes(kind)) end("killed", "SIGSEGV");
    },

    // See include/c++/gridwalk/index.h.
    // untranslated: a finding
    __gridwalk_outside(index, size, file, line, elements) {
      const isInLibrary = byte(file) === SLASH;
      if (!isInLibrary && !seen.has(`${file}:${line}`)) {
        seen.add(`${file}:${line}`);
        const what = `index ${index} out of bounds for type 'value_type[${size}]'`;
        report(`${string(file)}:${line}:1: runtime error: ${what}`);
      }
      if (!elements) end("killed", "SIGSEGV");
    },

    // See include/gridwalk/objects/heap.h.
    __gridwalk_padded: (size) => padded(size >>> 0),
    __gridwalk_watch: (at, size, file, line) =>
      byte(file) !== SLASH && heap.watch(at, { size, file, line }),
    __gridwalk_unwatch: (at) => heap.unwatch(at),

    __cxa_allocate_exception: grow,
    __cxa_throw: (_exception, type) => thrown(demangled(string(word(type + 4)))),
    __cxa_rethrow: () => end("killed", "SIGABRT"),
    __cxa_init_primary_exception: () => end("unsupported", "throw"),
    // The library was built with no exceptions, and calls this where it would throw.
    __wrap__ZNSt3__222__libcpp_verbose_abortEPKcz(format) {
      const type = string(format).match(/^(\S+) was thrown/)?.[1];
      if (type) thrown(`std::${type}`);
      end("killed", "SIGABRT");
    },

    __wrap_abort: () => end("killed", "SIGABRT"),
    __wrap_sbrk: (bytes) => grow(bytes >>> 0),
    __wrap_pthread_create: needsProcess,
    system: (command) => (/^(pause|cls)\b/i.test(string(command)) ? NOT_FOUND : needsProcess()),
  };
  return { functions, heap };
}

/** The name of a plain class, or of one in std; any other stays as it is. @param {string} name */
function demangled(name) {
  const [, std, plain] = name.match(/^(St|NSt3__2)?\d+(\w+?)E?$/) ?? [];
  // untranslated: a finding
  return plain ? `${std ? "std::" : ""}${plain}` : ({ i: "int", PKc: "char const*" }[name] ?? name);
}

/** The linker leaves these undefined, and no others. */
export const IMPORTS = Object.keys(runtime(/** @type {Host} */ ({})).functions);

/** The libraries' functions that ours replace. */
export const WRAPPED = IMPORTS.flatMap((name) => name.match(/^__wrap_(.*)/)?.[1] ?? []);
