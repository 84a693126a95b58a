// Gets the files that Python starts from: fetched on the site, unpacked in the single file.

import { fromBase64 } from "../base64.js";
import { manifest } from "../manifest.js";
import { _, explained, ngettext, reasonOf } from "../messages.js";
import { byId } from "../ui/dom.js";

export const STALL_SECONDS = 15; // a download fails only if nothing at all arrives for this long

/** What was fetched, by URL, as the server sent it. @type {Map<string, Uint8Array<ArrayBuffer>>} */
export const downloads = new Map();

/**
 * @template {string} Name
 * @param {readonly Name[]} names
 * @param {(fraction: number) => void} [progress]
 * @param {Promise<unknown>} [after] nothing is fetched until this has resolved
 * @returns {Record<Name, Promise<Uint8Array<ArrayBuffer>>>}
 */
export function loadAssets(names, progress = () => {}, after = Promise.resolve()) {
  const totalSize = names.reduce((sum, name) => sum + manifest.assets[name].size, 0);
  const download = new AbortController();
  let received = 0;
  let watchdog = 0;
  /** @param {number} bytes */
  function onBytes(bytes) {
    if (download.signal.aborted) return;
    received += bytes;
    progress(received / totalSize);
    clearTimeout(watchdog);
    const stalled = explained(
      ngettext(
        "nothing arrived for {count} second",
        "nothing arrived for {count} seconds",
        STALL_SECONDS,
      ),
    );
    watchdog = window.setTimeout(() => download.abort(stalled), STALL_SECONDS * 1000);
  }
  const begun = after.then(() => onBytes(0));
  const loading = names.map((name) => begun.then(() => load(name, download.signal, onBytes)));
  Promise.all(loading)
    .catch((error) => download.abort(error))
    .finally(() => clearTimeout(watchdog));
  const byName = Object.fromEntries(names.map((name, i) => [name, loading[i]]));
  return /** @type {Record<Name, (typeof loading)[number]>} */ (byName);
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
async function load(name, signal, onBytes) {
  const { url, size, packed } = manifest.assets[name];
  try {
    const bytes = url
      ? await fetched(url, size, signal, onBytes)
      : fromBase64(byId(`asset-${name}`).textContent ?? "");
    if (!url) onBytes(size);
    if (url) downloads.set(url, bytes);
    if (!packed) return bytes;
    // Blob.stream() would do, but fails on file:// in WebKit.
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    const unpacked = await new Response(stream).arrayBuffer().catch(() => null);
    if (!unpacked) throw explained(_("it is damaged"));
    return new Uint8Array(unpacked);
  } catch (error) {
    const why = reasonOf(signal.aborted ? signal.reason : error);
    if (!url) throw explained(_("the packed {name} did not load: {why}", { name, why }));
    throw explained(_("{file} did not load: {why}", { file: url.replace(/^[^.]*\./, ""), why }));
  }
}

let bypassCache = false;

/** After a failure, a damaged copy in a cache must not be served again. */
export function distrustCaches() {
  bypassCache = true;
}

/**
 * @param {string} url
 * @param {number} size
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes
 */
export async function fetched(url, size, signal, onBytes) {
  const cache = bypassCache ? "reload" : "default";
  const response = await fetch(url, { signal, cache, priority: "low" }); // the editor comes first
  const { status } = response;
  if (status === 404)
    throw explained(_("the server answered 404. If a retry fails too, reload the page"));
  if (!response.ok || !response.body)
    throw explained(_("the server answered {status}", { status }));
  const [reader, bytes] = [response.body.getReader(), new Uint8Array(size)];
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (length + part.value.length > size) throw explained(_("it is not the expected file"));
    bytes.set(part.value, length);
    length += part.value.length;
    onBytes(part.value.length);
  }
  if (length < size)
    throw explained(
      ngettext(
        "it was cut short at {length} of {count} byte",
        "it was cut short at {length} of {count} bytes",
        size,
        { length },
      ),
    );
  return bytes;
}
