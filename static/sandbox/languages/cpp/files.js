// Files in memory, and a WASI process that uses them: for the compiler and for what it compiles.

import {
  wasi as codes,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";

const MOST_SPARE = 2 ** 24; // bytes of room to grow into

/** @param {string} text */
export const fileOf = (text) => new File(new TextEncoder().encode(text));

/** @param {Uint8Array} bytes */
export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** Makes the folders of a path, and puts the file there if one is given.
 * @param {Directory} folder @param {string} path @param {File} [file] */
export function place(folder, path, file) {
  const [name, ...rest] = path.split("/");
  if (rest.length) {
    if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
    place(/** @type {Directory} */ (folder.contents.get(name)), rest.join("/"), file);
  } else if (file) folder.contents.set(name, file);
}

/** @param {Directory} folder @param {string} path */
export function fileAt(folder, path) {
  /** @type {unknown} */
  let entry = folder;
  for (const name of path.split("/"))
    entry = entry instanceof Directory && entry.contents.get(name);
  return entry instanceof File ? entry : undefined;
}

/**
 * @param {string[]} command @param {File[]} streams the three standard ones
 * @param {Directory} folder all that the process can reach @param {GrowingFile["onGrow"]} onGrow
 */
export function createProcess(command, streams, folder, onGrow) {
  const root = Object.assign(new PreopenDirectory("/", new Map()), { dir: folder });
  const opened = [...streams.map((file) => new OpenFile(file)), root];
  const wasi = new WASI(command, [], opened, { debug: false });
  const { fds, wasiImport } = wasi;
  /** @param {number} fd */
  function makeGrowing(fd) {
    const open = fds[fd];
    if (!(open instanceof OpenFile)) return;
    fds[fd] = Object.assign(new GrowingFile(open.file), { file_pos: open.file_pos, onGrow });
  }
  for (const fd of fds.keys()) makeGrowing(fd);
  const { path_open } = wasiImport;
  wasiImport.path_open = (...args) => {
    const error = path_open(...args);
    if (!error) makeGrowing(fds.length - 1);
    return error;
  };
  // The shim's own counts characters, and so makes too little room for any that is not ASCII.
  wasiImport.args_sizes_get = (countAt, sizeAt) => {
    const memory = new DataView(wasi.inst.exports.memory.buffer);
    memory.setUint32(countAt, command.length, true);
    memory.setUint32(sizeAt, fileOf(`${command.join("\0")}\0`).data.length, true);
    return codes.ERRNO_SUCCESS;
  };
  return wasi;
}

/** An open file that grows by doubling. The shim's own is copied whole on every write. */
class GrowingFile extends OpenFile {
  /** Called before a file grows, and may throw. @type {(file: File, size: number) => void} */
  onGrow = () => {};

  /** @param {number} size */
  #growTo(size) {
    const { data } = this.file;
    if (size <= data.length || this.file.readonly) return;
    this.onGrow(this.file, size);
    if (size <= data.buffer.byteLength) {
      this.file.data = new Uint8Array(data.buffer, 0, size);
    } else {
      this.file.data = new Uint8Array(new ArrayBuffer(size + Math.min(size, MOST_SPARE)), 0, size);
      this.file.data.set(data);
    }
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    this.#growTo(Number(this.file_pos) + data.length);
    return super.fd_write(data);
  }

  /** @param {Uint8Array} data @param {bigint} offset */
  fd_pwrite(data, offset) {
    this.#growTo(Number(offset) + data.length);
    return super.fd_pwrite(data, offset);
  }

  /** @param {bigint} offset @param {bigint} length */
  fd_allocate(offset, length) {
    this.#growTo(Number(offset + length));
    return codes.ERRNO_SUCCESS;
  }

  /** @param {bigint} size */
  fd_filestat_set_size(size) {
    if (this.file.readonly) return codes.ERRNO_BADF;
    this.#growTo(Number(size));
    return super.fd_filestat_set_size(size);
  }
}
