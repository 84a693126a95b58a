// The files of a drop, a paste or a file chooser, with those inside its folders. A folder that is
// empty, hidden or a tool's is not entered, and is given as an empty file whose path ends in a slash.

import { manifest } from "../manifest.js";

/** @import { Brought } from "../storage/problem-file.js" */

/** Make a button open a file chooser.
 * @param {HTMLElement} opener @param {HTMLInputElement} chooser @param {(files: Brought[]) => unknown} take */
export function onChoice(opener, chooser, take) {
  opener.onclick = () => chooser.click();
  chooser.onchange = () => {
    /** @type {Map<string, File>} */
    const files = new Map();
    for (const file of chooser.files ?? []) {
      const parts = (file.webkitRelativePath || file.name).split("/");
      const skipped = parts.slice(0, -1).findIndex((name, at) => at && isSkipped(name));
      if (skipped < 0) files.set(parts.join("/"), file);
      else files.set(...asFolder(parts.slice(0, skipped + 1).join("/")));
    }
    chooser.value = "";
    if (files.size) take([...files]);
  };
}

/** @param {string} name a folder's */
const isSkipped = (name) => name.startsWith(".") || manifest.toolFolders.includes(name);

/** @param {string} path @returns {Brought} */
const asFolder = (path) => [`${path}/`, new File([], "", { lastModified: 0 })];

/** Call it during the event, after which the files cannot be had. @param {DataTransfer} transfer */
export async function filesOf(transfer) {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  const entries = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? entry : item.getAsFile();
  });
  /** @type {Brought[]} */
  const found = [];
  for (const entry of entries) if (entry) await gather(entry, found);
  return found;
}

/** Stops just past the limit, which Python then refuses.
 * @param {FileSystemEntry | File} entry @param {Brought[]} found */
async function gather(entry, found) {
  if (found.length > manifest.maxFiles) return;
  if (entry instanceof File) {
    found.push([entry.name, entry]);
  } else if (entry.isFile) {
    const asFile = /** @type {FileSystemFileEntry} */ (entry);
    found.push([entry.fullPath.slice(1), await new Promise(asFile.file.bind(asFile))]);
  } else {
    const before = found.length;
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @returns {Promise<FileSystemEntry[]>} */
    const more = async () =>
      isSkipped(entry.name) ? [] : new Promise(reader.readEntries.bind(reader));
    for (let some = await more(); some.length; some = await more()) {
      for (const each of some) await gather(each, found);
    }
    if (found.length === before) found.push(asFolder(entry.fullPath.slice(1)));
  }
}
