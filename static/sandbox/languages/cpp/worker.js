// A worker in the sandbox, which holds either the compiler or one compiled program.

import { expose } from "comlink";
import { XzReadableStream } from "xz-decompress";
import { Clang } from "./clang.js";
import { withDeepRecursion } from "./deep-recursion.js";
import { canSwitchStacks, run } from "./process.js";

/** @import { Attempt, Job } from "../../../bridge.js" */
/** @import { Traits } from "./process.js" */
/** @typedef {{module: WebAssembly.Module, archives: Uint8Array[], wasm?: Uint8Array<ArrayBuffer>}} Loaded */

/** @type {Loaded} */
let held;
/** @type {Clang | undefined} */
let clang;

/** @param {Uint8Array<ArrayBuffer>} packed */
async function unpack(packed) {
  const stream = new XzReadableStream(/** @type {ReadableStream} */ (new Response(packed).body));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** To the supervisor. @param {string} finding */
const postFinding = (finding) => postMessage({ finding });

const api = {
  /**
   * Compiles the module. The result can be handed to `hold` in a later worker.
   * @param {Uint8Array<ArrayBuffer>[]} files a module, and any archives @param {boolean} arePacked
   */
  async load(files, arePacked) {
    const [wasm, ...archives] = arePacked ? await Promise.all(files.map(unpack)) : files;
    held = {
      module: await WebAssembly.compile(wasm),
      archives,
      wasm: arePacked ? undefined : wasm,
    };
    return held;
  },

  /** @param {Loaded} loaded */
  hold(loaded) {
    held = loaded;
  },

  /** @param {Attempt} attempt @param {number} stack */
  compile(attempt, stack) {
    clang ??= new Clang(held.module, held.archives);
    return clang.compile(attempt, stack);
  },

  /**
   * The rewrite for deep recursion slows every call, so it is made only once the stack has run out.
   * @param {Job} job @param {Traits} traits
   */
  async run(job, traits) {
    const result = await run(held.module, job, traits, postFinding);
    if (result.detail !== "stack" || !held.wasm || !canSwitchStacks) return result;
    held = { module: await withDeepRecursion(held.wasm), archives: [] };
    return run(held.module, job, traits, postFinding);
  },
};

/** @typedef {typeof api} WorkerApi */

expose(api);
