// Gets the compiler's files: from the site once, and from then on from the offline cache.

import { _, explained, ngettext, reasonOf } from "../../../messages.js";
import { storeName } from "../../../offline/protocol.js";
import { distrustCaches, fetched, STALL_SECONDS } from "../../../python/assets.js";

/** @import { Download } from "../../../manifest.js" */
/** @import { Context } from "../../programs.js" */

/**
 * Each file is cached as soon as it is complete, so a retry fetches only the others.
 * @param {Download[]} files @param {Context} context
 */
export async function download(files, { signal, onProgress }) {
  const name = storeName(new URL(".", location.href).href);
  const cache = await globalThis.caches?.open(name).catch(() => undefined);
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const stall = new AbortController();
  signal.addEventListener("abort", () => stall.abort(signal.reason)); // AbortSignal.any is too new
  let received = 0;
  let watchdog = 0;

  /** @param {number} bytes */
  function onReceived(bytes) {
    stall.signal.throwIfAborted();
    received += bytes;
    const progress = _("Downloading the compiler, once: {done:.1f} of {size:.1f} MB", {
      done: received / 1e6,
      size: total / 1e6,
    });
    onProgress({ progress, share: received / total });
    clearTimeout(watchdog);
    watchdog = window.setTimeout(() => stall.abort(stalled()), STALL_SECONDS * 1000);
  }

  /** @param {Download} file */
  async function get(file) {
    const kept = await cache
      ?.match(file.url)
      .then((response) => response?.arrayBuffer())
      .catch(() => undefined);
    if (kept && (await isIntact(kept, file))) {
      received += file.size;
      return new Uint8Array(kept);
    }
    if (kept) await cache?.delete(file.url);
    onReceived(0);
    const bytes = await fetched(file.url, file.size, stall.signal, onReceived);
    clearTimeout(watchdog);
    if (!(await isIntact(bytes, file))) throw explained(_("it is damaged"));
    // With no room to keep it, it is downloaded again on the next visit.
    await cache?.put(file.url, new Response(bytes)).catch(() => {});
    return bytes;
  }

  try {
    const all = [];
    for (const file of files) all.push(await get(file));
    return all;
  } catch (error) {
    signal.throwIfAborted();
    distrustCaches();
    const why = causeOf(stall.signal.aborted ? stall.signal.reason : error);
    throw explained(_("the compiler did not download ({why}); press Run to try again", { why }));
  } finally {
    clearTimeout(watchdog);
  }
}

const stalled = () =>
  explained(
    ngettext(
      "nothing arrived for {count} second",
      "nothing arrived for {count} seconds",
      STALL_SECONDS,
    ),
  );

/** @param {unknown} error */
const causeOf = (error) =>
  error instanceof TypeError ? _("the connection failed") : reasonOf(error);

/** Over plain HTTP the browser offers no hashing; the archives still have their own checksums.
 * @param {BufferSource} bytes @param {Download} file */
async function isIntact(bytes, { sha256 }) {
  if (!crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...hash)) === sha256;
}
