// Precompiles <bits/stdc++.h> with the compiler and the flags that the page uses, and compiles
// the objects that programs are linked with into the same folder.
// Usage: node precompile-header.mjs LLVM_WASM SYSROOT_TAR OUT FLAG...

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Clang } from "../static/sandbox/languages/cpp/clang.js";

const [wasm, sysroot, out, ...flags] = process.argv.slice(2);
const clang = new Clang(new WebAssembly.Module(readFileSync(wasm)), [readFileSync(sysroot)]);
writeFileSync(out, await clang.precompile(flags));
for (const name of ["heap", "streams"]) {
  writeFileSync(join(dirname(out), `${name}.o`), await clang.compileObject(name));
}
