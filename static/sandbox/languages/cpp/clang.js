// Runs clang and its linker on files in memory, which are all that they can reach.
// The build runs this too, under Node.js, to precompile <bits/stdc++.h>.

import { Directory, File } from "@bjorn3/browser_wasi_shim";
import { parseTar } from "nanotar";
import { NEW_STACK } from "./deep-recursion.js";
import { createProcess, fileAt, fileOf, place, textOf } from "./files.js";
import { addressSpace } from "./memory.js";
import { IMPORTS, WRAPPED } from "./runtime.js";

/** @import { Attempt } from "../../../bridge.js" */

const MOST_FILE_BYTES = 2 ** 29; // an object file spells out every zero of a static array
const SYMBOL_BYTES = 2 ** 23; // its symbols are within this many bytes of its end
const LOG_LENGTH = 50_000;
const NO_MAIN = "wasm-ld: error: undefined symbol: main\n"; // untranslated: the linker's words
const OURS = ".gridwalk"; // the folder for our own files, beside the program's
const CHECKS = "array-bounds,signed-integer-overflow,integer-divide-by-zero,null";

/** untranslated: the compiler's flags @param {string} flags */
const split = (flags) => flags.trim().split(/\s+/);

// These go straight to clang's front end, since its driver cannot start a process here.
const COMMON = split(`
  -cc1 -triple wasm32-unknown-wasip1 -O1 -disable-free -disable-llvm-verifier -discard-value-names
  -mrelocation-model static -mconstructor-aliases -fvisibility=hidden -fgnuc-version=12.2.0
  -ffp-contract=off -fno-pch-timestamp -fno-validate-pch -ferror-limit 20 -w
  -fsanitize=${CHECKS},return -fsanitize-recover=${CHECKS} -fsanitize-ignorelist=/usr/unchecked
  -DONLINE_JUDGE -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL
  -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_GETPID -internal-isystem /usr/gnu`);
const FLAGS = {
  c: split("-xc -U_GNU_SOURCE"),
  cpp: split(`
    -xc++ -fcxx-exceptions -fexceptions -fignore-exceptions -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES
    -internal-isystem /usr/gnu/c++ -internal-isystem /usr/include/c++/v1`),
};
const LIBC = split("-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1");
// The linker crashes on a wrapped function that nothing has loaded, so malloc's file is always asked for.
const LINK = split(`
  -m wasm32 -L/usr/lib -lc++ -lc++abi -lc-printscan-long-double
  -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman -lwasi-emulated-getpid
  -lc -lclang_rt.builtins --allow-undefined-file=${OURS}/imports --fatal-warnings --strip-all
  --export=__stack_pointer --wrap=free --wrap=realloc --undefined=malloc /usr/heap.o
  --stack-first -o ${OURS}/solution.wasm`);
// Only for a program that calls sync_with_stdio, since it brings in all of <iostream>.
const LINK_STREAMS = split("/usr/streams.o --wrap=_ZNSt3__28ios_base15sync_with_stdioEb");
const ALLOCATION = "/usr/gnu/gridwalk/allocation.h";
const PLAIN_MALLOC = "-D__GRIDWALK_PLAIN_MALLOC";

// untranslated: C, which makes every program import NEW_STACK
const USE_NEW_STACK = `
  void ${NEW_STACK}(int) __asm__("${NEW_STACK}");
  __attribute__((export_name("${NEW_STACK}_kept"))) void ${NEW_STACK}_kept(void) { ${NEW_STACK}(0); }
`;

export class Clang {
  /** @param {WebAssembly.Module} llvm @param {Uint8Array[]} archives of what goes in /usr */
  constructor(llvm, archives) {
    this.llvm = llvm;
    this.usr = new Directory([]);
    for (const { name, data } of archives.flatMap((archive) => parseTar(archive))) {
      place(this.usr, name, Object.assign(new File([], { readonly: true }), data && { data }));
    }
  }

  /**
   * Throws if the compiler itself crashes, as it does when it is out of memory or stack.
   * @param {Attempt} attempt @param {number} stack the program's, in bytes
   * @returns {Promise<{log: string, program?: Uint8Array}>}
   */
  async compile(attempt, stack) {
    const result = await this.#build(attempt, stack);
    // In C the heap check makes malloc a macro, which breaks a program that declares it again.
    if (!/expanded from macro '(m|c|re)alloc'/.test(result.log)) return result;
    return this.#build({ ...attempt, flags: [...attempt.flags, PLAIN_MALLOC] }, stack);
  }

  /** @param {Attempt} attempt @param {number} stack */
  async #build({ language, flags, files, units, prelude }, stack) {
    const root = new Directory([]);
    for (const [path, data] of Object.entries(files)) place(root, path, new File(data));
    root.contents.set("usr", this.usr);
    const objects = [];
    for (const { path, precompiled } of units) {
      const object = `${OURS}/${path}.o`;
      place(root, object);
      place(root, `${OURS}/prelude.h`, fileOf((objects.length ? "" : USE_NEW_STACK) + prelude));
      const { code, log } = await this.#run(root, [
        ...["clang", ...COMMON, ...FLAGS[language === "c" ? "c" : "cpp"], ...LIBC, ...flags],
        ...(precompiled ? ["-include-pch", "/usr/stdc++.pch"] : []),
        ...["-include", ALLOCATION],
        ...["-idirafter", ".", "-include", `${OURS}/prelude.h`, "-emit-obj", "-o", object],
        path.replace(/^[-@]/, "./$&"), // so that it is not taken for an option
      ]);
      if (code) return { log };
      objects.push(object);
    }
    // The linker would let a program with no main pass, and trap when it is run.
    const symbols = objects.map((object) => textOf(dataOf(root, object).subarray(-SYMBOL_BYTES)));
    if (!symbols.some((text) => /__main_(void|argc_argv)/.test(text))) return { log: NO_MAIN };
    place(root, `${OURS}/imports`, fileOf([NEW_STACK, ...IMPORTS].join("\n")));
    const { code, log } = await this.#run(root, [
      ...["wasm-ld", "/usr/lib/crt1-command.o", ...objects, ...LINK],
      ...["-z", `stack-size=${stack}`, `--max-memory=${addressSpace(stack)}`],
      ...(symbols.some((text) => text.includes("15sync_with_stdioEb")) ? LINK_STREAMS : []),
      ...WRAPPED.map((symbol) => `--wrap=${symbol}`),
    ]);
    return code ? { log } : { log, program: dataOf(root, `${OURS}/solution.wasm`).slice() };
  }

  /** @param {string[]} flags those of the attempts that will use the header */
  async precompile(flags) {
    const root = new Directory([["usr", this.usr]]);
    const { code, log } = await this.#run(root, [
      ...["clang", ...COMMON, ...FLAGS.cpp, ...LIBC, ...flags, "-emit-pch"],
      ...["-fpch-instantiate-templates", "-o", "pch", "-xc++-header", "/usr/gnu/c++/bits/stdc++.h"],
    ]);
    if (code) throw new Error(log);
    return dataOf(root, "pch");
  }

  /** For the build, which puts it in /usr. @param {string} name of a file in gridwalk/objects */
  async compileObject(name) {
    const root = new Directory([["usr", this.usr]]);
    const { code, log } = await this.#run(root, [
      ...["clang", ...COMMON, ...FLAGS.cpp, ...LIBC, "-emit-obj", "-o", "object"],
      `/usr/gnu/gridwalk/objects/${name}.h`,
    ]);
    if (code) throw new Error(log);
    return dataOf(root, "object");
  }

  /** @param {Directory} root @param {string[]} command */
  async #run(root, command) {
    const log = fileOf("");
    const wasi = createProcess(
      ["llvm", ...command],
      [fileOf(""), log, log],
      root,
      (_file, size) => {
        if (size > MOST_FILE_BYTES) throw new RangeError();
      },
    );
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    const instance = await WebAssembly.instantiate(this.llvm, imports);
    const code = wasi.start(/** @type {any} */ (instance));
    return { code, log: textOf(log.data.subarray(0, LOG_LENGTH)) };
  }
}

/** @param {Directory} root @param {string} path */
const dataOf = (root, path) => /** @type {File} */ (fileAt(root, path)).data;
