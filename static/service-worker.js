// Keeps one whole release for use with no network. The page is asked of the network first, so a
// new deployment shows on the next visit; assets are named by their contents, so any copy will do.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Written above this script by the build: the page's SHA-256, and the assets that it names.
 * @type {{page: string, assets: string[]}} */
// @ts-expect-error see above
const release = RELEASE;

const PAGE_SECONDS = 4; // to wait for the network before using the kept page
const { scope } = worker.registration;
const cacheName = `gridwalk ${scope}`; // other projects may share the origin
const keptPage = `${scope}index.html?${release.page}`;
const assets = release.assets.map((url) => scope + url);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && [scope, `${scope}index.html`].includes(path)) {
    event.respondWith(page(request));
  } else if (path.startsWith(`${scope}assets/`)) {
    event.respondWith(asset(request));
  }
});

/** Fails, leaving the old release in charge, unless every part of this one is at hand. */
async function install() {
  const cache = await caches.open(cacheName);
  const response = await fetch(`${scope}index.html`, { cache: "no-cache" });
  const html = await response.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", html));
  const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex !== release.page) throw new Error("The page on the server is of another release");
  for (const url of assets) if (!(await cache.match(url))) await cache.add(url);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await cache.put(keptPage, new Response(html, { headers }));
  await worker.skipWaiting();
}

/** Open pages of the old release lose nothing by this: they hold their assets in memory. */
async function activate() {
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) {
    if (![keptPage, ...assets].includes(request.url)) await cache.delete(request);
  }
  await worker.clients.claim();
}

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName }).catch(() => undefined);

/** @param {Request} request */
async function page(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_SECONDS * 1000));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response && response.status < 400 ? response : ((await kept(keptPage)) ?? fresh);
}

/** @param {Request} request */
async function asset(request) {
  const copy = await kept(request.url);
  if (!copy) return fetch(request);
  if (request.cache !== "reload") return copy;
  // The page suspects our copy. It puts a good one back once Python has started.
  const response = await fetch(request).catch(() => undefined);
  if (!response?.ok) return copy;
  await (await caches.open(cacheName)).delete(request.url);
  return response;
}
