// Hands the site to the service worker, so that the next visit needs no network.

import { reason } from "../dom.js";
import { isSingleFile } from "../manifest.js";
import { notify } from "../panels/notices.js";
import { launcher } from "../python/early.js";
import { state, watch } from "../state.js";

/** Waits for the first answer, which it would only slow down. */
export function keepOffline() {
  if (isSingleFile || !("serviceWorker" in navigator)) return;
  let isBegun = false;
  watch(["result"], () => {
    if (isBegun || !state.result) return;
    isBegun = true;
    setTimeout(store, 100);
  });
}

async function store() {
  try {
    // The assets go in from memory, so that they are not downloaded twice.
    const cache = await caches.open(`gridwalk ${new URL(".", location.href)}`);
    for (const [url, bytes] of launcher.downloads) {
      if (!(await cache.match(url))) await cache.put(url, new Response(bytes));
    }
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    notify("offline", `The site will not work offline: ${reason(error)}`, {
      action: ["Try again", store],
    });
  }
}
