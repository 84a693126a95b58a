// The page's compiler and its way of running a program, under Node.js.
// Usage: node page-compiler.mjs LLVM_WASM ARCHIVE_TAR...
// Each line of input is an Attempt in JSON, and each line of output says how it built and ran.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Clang } from "../../static/sandbox/languages/cpp/clang.js";
import { stackSize } from "../../static/sandbox/languages/cpp/memory.js";
import { run } from "../../static/sandbox/languages/cpp/process.js";

const [wasm, ...archives] = process.argv.slice(2).map((path) => readFileSync(path));
const clang = new Clang(new WebAssembly.Module(wasm), archives);

for await (const line of createInterface({ input: process.stdin })) {
  const { attempt, job } = JSON.parse(line);
  for (const path in attempt.files) attempt.files[path] = Buffer.from(attempt.files[path]);
  const stack = stackSize(job.memory);
  const { log, program } = await clang.compile(attempt, stack);
  const traits = { catches: attempt.catches, stack };
  const ran = program && (await run(new WebAssembly.Module(program), job, traits));
  const output = ran && Buffer.from(ran.output).toString();
  console.log(JSON.stringify({ log, ran: ran && { output } }));
}
