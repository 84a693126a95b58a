// Rewrites a program to recurse far deeper than a browser's stack allows.
//
// Each call through WebAssembly.promising gets a stack of its own. So every function is moved behind
// a wrapper that counts the depth. Every CALLS_PER_STACK levels, the wrapper puts the arguments in
// globals and calls the import NEW_STACK, which calls an exported thunk, which calls the function.
// New functions and globals go at the end, so no index changes and no code has to be decoded.

export const NEW_STACK = "__gridwalk_new_stack";

const CALLS_PER_STACK = 1024; // a power of two; a stack has about 1 MB

const [TYPE, IMPORT, FUNCTION, GLOBAL, EXPORT, CODE] = [1, 2, 3, 6, 7, 10];
const [IF, ELSE, END, CALL, CALL_INDIRECT, NO_RESULT] = [0x04, 0x05, 0x0b, 0x10, 0x11, 0x40];
const [LOCAL_GET, GLOBAL_GET, GLOBAL_SET] = [0x20, 0x23, 0x24];
const [I32, I32_CONST, I32_ADD, I32_SUB, I32_AND] = [0x7f, 0x41, 0x6a, 0x6b, 0x71];
/** The constant 0 of i32, i64, f32 and f64. @type {Record<number, number[]>} */
const ZERO = {
  [I32]: [I32_CONST, 0],
  [I32 - 1]: [0x42, 0],
  [I32 - 2]: [0x43, 0, 0, 0, 0],
  [I32 - 3]: [0x44, 0, 0, 0, 0, 0, 0, 0, 0],
};

/** @param {Uint8Array<ArrayBuffer>} wasm as our linker writes it: it imports only functions */
export async function withDeepRecursion(wasm) {
  const sections = new Map();
  for (const file = new Reader(wasm.subarray(8)); file.left.length; ) {
    sections.set(file.number(), file.bytes());
  }
  /** @template T @param {number} id @param {(reader: Reader) => T} item */
  function list(id, item) {
    const reader = new Reader(sections.get(id));
    return Array.from({ length: reader.number() }, () => item(reader));
  }
  const types = list(TYPE, (r) => ({ form: r.number(), takes: r.bytes(), gives: r.bytes() }));
  const imports = list(IMPORT, (r) => [r.bytes(), r.bytes(), r.number(), r.number()][1]);
  const newStack = imports.findIndex(
    (name) => String.fromCharCode(.../** @type {any} */ (name)) === NEW_STACK,
  );
  const typeOf = list(FUNCTION, (r) => r.number());
  const thunkType = types.findIndex(({ takes, gives }) => !takes.length && !gives.length);
  /** @type {ArrayLike<number>[]} */
  const bodies = list(CODE, (r) => r.bytes());

  /** @type {Record<number, number[][]>} */
  const added = { [FUNCTION]: [], [GLOBAL]: [], [EXPORT]: [] };
  const globals = new Map();
  const firstGlobal = new Reader(sections.get(GLOBAL)).number();
  /** @param {number} type @param {number | string} purpose */
  function global(type, purpose) {
    const key = `${type}:${purpose}`;
    if (!globals.has(key)) {
      globals.set(key, firstGlobal + added[GLOBAL].length);
      added[GLOBAL].push([type, 1, ...ZERO[type], END]);
    }
    return leb(globals.get(key));
  }
  /** Adds a function, and gives its index. @param {number} type @param {ArrayLike<number>} body */
  function define(type, body) {
    added[FUNCTION].push(leb(type));
    return imports.length + bodies.push(body) - 1;
  }

  const depth = global(I32, "depth");
  /** @param {number} sign */
  const step = (sign) => [GLOBAL_GET, depth, I32_CONST, 1, sign, GLOBAL_SET, depth].flat();
  for (const [index, type] of typeOf.entries()) {
    const body = /** @type {Uint8Array} */ (bodies[index]);
    if (!body.includes(CALL) && !body.includes(CALL_INDIRECT)) continue;
    const [takes, gives] = [[...types[type].takes], [...types[type].gives]];
    /** @param {number} access */
    const result = (access) => gives.map((kind) => [access, global(kind, "result")]);
    const call = [CALL, leb(define(type, body))];
    const loads = takes.map((kind, at) => [GLOBAL_GET, global(kind, at)]);
    const thunk = define(thunkType, [0, loads, call, result(GLOBAL_SET), END].flat(3));
    added[EXPORT].push([...sized([...new TextEncoder().encode(`${thunk}`)]), 0, ...leb(thunk)]);
    bodies[index] = [
      [0, step(I32_ADD), GLOBAL_GET, depth, I32_CONST, leb(CALLS_PER_STACK - 1), I32_AND],
      [IF, gives[0] ?? NO_RESULT, takes.map((_kind, at) => [LOCAL_GET, leb(at)]), call],
      [ELSE, takes.map((kind, at) => [LOCAL_GET, leb(at), GLOBAL_SET, global(kind, at)])],
      [I32_CONST, leb(thunk), CALL, leb(newStack), result(GLOBAL_GET), END, step(I32_SUB), END],
    ].flat(4);
  }

  for (const [id, items] of Object.entries(added)) {
    const old = new Reader(sections.get(Number(id)));
    sections.set(Number(id), [...leb(old.number() + items.length), ...old.left, ...items.flat()]);
  }
  sections.set(CODE, [...leb(bodies.length), ...bodies.flatMap(sized)]);
  const rest = [...sections].flatMap(([id, content]) => [id, ...sized(content)]);
  return WebAssembly.compile(new Uint8Array([...wasm.subarray(0, 8), ...rest]));
}

/** LEB128 in five bytes, which reads the same whether signed or not. @param {number} value */
const leb = (value) => [0, 7, 14, 21].map((by) => ((value >> by) & 127) | 128).concat(value >> 28);

/** @param {ArrayLike<number>} bytes */
const sized = (bytes) => leb(bytes.length).concat(Array.from(bytes));

class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.left = bytes;
  }

  number() {
    const digits = this.#take(this.left.findIndex((byte) => byte < 128) + 1);
    return digits.reduceRight((value, digit) => value * 128 + (digit & 127), 0);
  }

  /** Reads a length, and then that many bytes. */
  bytes() {
    return this.#take(this.number());
  }

  /** @param {number} count */
  #take(count) {
    const taken = this.left.subarray(0, count);
    this.left = this.left.subarray(count);
    return taken;
  }
}
