// What the worker exposes to start.js.

/**
 * @typedef {object} Files
 * @property {Uint8Array<ArrayBuffer>} wasm
 * @property {Uint8Array<ArrayBuffer>} library
 * @property {Uint8Array<ArrayBuffer>} wheel
 * @property {string} wheelName
 */

/**
 * `boot` gives the name of a lock that the worker holds for life, where locks are to be had.
 * `call` throws if Python raised, and answers `fatal` if the interpreter is beyond use.
 * @typedef {object} WorkerApi
 * @property {(files: Files, shell: string, progress: (done: number, total: number) => void) => Promise<string | undefined>} boot
 * @property {(method: string, args: unknown[]) => {value?: unknown, fatal?: string}} call
 */

export {};
