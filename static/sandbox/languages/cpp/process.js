// Runs a compiled program once, in a fresh instance with a fresh folder.

import { Directory, File, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { NEW_STACK } from "./deep-recursion.js";
import { createProcess, fileAt, fileOf, place, textOf } from "./files.js";
import { Memory } from "./memory.js";
import { postAsPrinted } from "./printing.js";
import { runtime } from "./runtime.js";

/** @import { WASI } from "@bjorn3/browser_wasi_shim" */
/** @import { Ending, Job, RunReply } from "../../../bridge.js" */

/**
 * What running needs to know of how a program was built.
 * @typedef {object} Traits
 * @property {boolean} catches might it catch an exception?
 * @property {number} stack its size in bytes
 * @property {"marked" | "unlimited"} [heapMode] for a program whose whole heap is over the limit
 */

const SHOWN_OF_FLOOD = 1_000; // bytes that are returned of each output, past an output limit
const MOST_FINDINGS = 20;
const MOST_STACKS = 400;
const OUT_OF_STACK = /** @type {const} */ ({ ending: "unsupported", detail: "stack" });
// When the browser has no more memory to give. V8 says "WebAssembly.Memory.grow(): Unable to grow"
// or "allocation failed", Firefox "failed to grow memory" or "out of memory", and Safari "Out of memory".
const NO_MEMORY = /Memory\.grow|grow memory|out of memory|allocation failed/i;

/** Where the browser has these, a function can be called on a stack of its own.
 * @type {{promising?: (code: unknown) => () => Promise<void>, Suspending?: any}} */
const { promising, Suspending } = /** @type {object} */ (WebAssembly);

export const canSwitchStacks = Boolean(promising);

/** Thrown through the program, to end it. */
class End {
  /** @param {Ending} ending */
  constructor(ending, detail = "") {
    this.ending = ending;
    this.detail = detail;
  }
}

/**
 * @param {WebAssembly.Module} program @param {Job} job @param {Traits} traits
 * @param {(line: string) => void} [onFinding] hears of each at once, since the run may never end
 * @returns {Promise<Partial<RunReply>>}
 */
export async function run(program, job, { catches, stack, heapMode }, onFinding) {
  const [stdout, stderr] = [fileOf(""), fileOf("")];
  const streams = { stdin: new File(job.input), stdout, stderr };
  const devices = new Directory(Object.entries({ ...streams, null: fileOf("") }));
  const folder = new Directory([["dev", devices]]);
  for (const [path, data] of Object.entries(job.files)) place(folder, path, new File(data));
  for (const path of Object.keys(job.output_files)) place(folder, path);
  const outputFiles = () =>
    Object.entries(job.output_files).flatMap(([path, limit]) => {
      const file = fileAt(folder, path);
      return file ? [{ path, limit, file }] : [];
    });

  let written = 0;
  const command = ["solution", ...job.arguments];
  const wasi = createProcess(command, Object.values(streams), folder, (file, size) => {
    written += size - file.data.length;
    const limit =
      file === stdout ? job.stdout_limit : outputFiles().find((each) => each.file === file)?.limit;
    if (written > job.write_limit || size > (limit ?? Infinity)) throw new End("output");
  });

  /** @type {string[]} */
  const findings = [];
  const { functions, heap } = runtime({
    catches,
    buffer: () => memory.memory.buffer,
    report(line) {
      if (findings.length === MOST_FINDINGS) return;
      findings.push(`${line}\n`);
      onFinding?.(line);
    },
    hasRoom: (bytes) =>
      heapMode ? memory.canReserve(bytes, job.memory) : memory.heap + bytes <= job.memory,
    grow: (bytes) => memory.grow(bytes),
    end(ending, detail) {
      throw new End(ending, detail);
    },
  });
  const { fd_read } = wasi.wasiImport;
  wasi.wasiImport.fd_read = (...args) => {
    heap.checkIfDue();
    return fd_read(...args);
  };
  if (job.is_watched) postAsPrinted(wasi, stdout, stderr);
  let stacks = 0;
  /** @param {string | number} name of an export */
  async function enter(name) {
    if (++stacks > MOST_STACKS) throw new End("unsupported", "stack");
    await null; // so that the caller's stack is put aside first
    await (promising?.(exports[name]) ?? /** @type {() => void} */ (exports[name]))();
    stacks--;
  }
  const newStack = Suspending ? new Suspending(enter) : enter;
  const imports = {
    wasi_snapshot_preview1: wasi.wasiImport,
    env: { ...functions, [NEW_STACK]: newStack },
  };
  const { exports } = await WebAssembly.instantiate(program, imports);
  wasi.inst = /** @type {WASI["inst"]} */ (/** @type {unknown} */ ({ exports }));
  /** @type {Memory} */
  const memory = new Memory(wasi.inst.exports.memory, stack, heapMode === "marked");

  const started = performance.now();
  /** @type {Partial<RunReply>} */
  let result = { ending: "exited" };
  try {
    await enter("_start");
  } catch (error) {
    // The stack grows down to address 0, so a pointer below that has run out of it.
    const isBelowStack = /** @type {WebAssembly.Global} */ (exports.__stack_pointer).value < 0;
    result = isBelowStack ? OUT_OF_STACK : endingOf(error);
  }
  const seconds = (performance.now() - started) / 1000;
  // With a spoilt heap it would have crashed at once on a judge, whatever it then allocated here.
  const used = heap.check() && result.ending === "killed" ? 0 : memory.used();
  // A file may have been written under another name, and then renamed.
  const outputs = outputFiles();
  if (outputs.some(({ file, limit }) => file.data.length > limit)) result = { ending: "output" };
  const shown = result.ending === "output" ? SHOWN_OF_FLOOD : undefined;
  const read = (/** @type {Uint8Array} */ data) => data.slice(0, shown);
  return {
    ...result,
    output: read(stdout.data),
    files: Object.fromEntries(outputs.map(({ path, file }) => [path, read(file.data)])),
    stderr: findings.join("") + startAndEnd(stderr.data, job.stderr_kept),
    seconds,
    memory: result.ending === "memory" && !heapMode ? job.memory : used,
  };
}

/** @param {unknown} error @returns {Partial<RunReply>} */
function endingOf(error) {
  if (error instanceof End) return { ...error };
  if (error instanceof WASIProcExit) return { ending: "exited", code: error.code & 255 };
  const words = String(error);
  if (/call stack|too much recursion/.test(words)) return OUT_OF_STACK;
  if (NO_MEMORY.test(words)) return { ending: "unsupported", detail: "died" };
  // Any other is a trap, or a wild pointer that the program has handed to a system call.
  return { ending: "killed", detail: /unreachable/i.test(words) ? "SIGILL" : "SIGSEGV" };
}

/** @param {Uint8Array} bytes @param {number} kept from each */
function startAndEnd(bytes, kept) {
  if (bytes.length <= 2 * kept) return textOf(bytes);
  return `${textOf(bytes.subarray(0, kept))}\n...\n${textOf(bytes.subarray(bytes.length - kept))}`;
}
