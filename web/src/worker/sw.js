// The service worker, which lets the game load offline.
//
// The page is asked of the network first, so an update arrives with the next load. It names every
// other file by a hash of its content, so versions cannot mix. A running game needs no more files,
// so it is never interrupted.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Filled in by web/build. @type {{build: string, assets: string[]}} */
// @ts-expect-error -- a build-time constant
const { build, assets } = SITE;

const PAGE = "index.html";
/** How long a bad connection may hold up a game that is already on the device. */
const PATIENCE_MILLIS = 2000;

const scope = worker.registration.scope;
// One host can serve the game under several paths, which share their caches.
const cachePrefix = `flappy ${scope} `;
const cacheName = cachePrefix + build;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && (path === scope || path === scope + PAGE)) event.respondWith(page(request));
  else if (path.startsWith(scope + "assets/")) event.respondWith(asset(request));
});

/** Stores the whole version or none of it. If it fails, the browser tries again on the next load. */
async function install() {
  const response = await fetch(PAGE, { cache: "reload" });
  const html = await response.text();
  if (!response.ok || !html.includes(build)) throw new Error("The site is in the middle of an update.");
  const cache = await caches.open(cacheName);
  await cache.addAll(assets);
  // A new response, because a navigation refuses one that was redirected.
  await cache.put(PAGE, new Response(html, { headers: response.headers }));
  await worker.skipWaiting();
}

/** Keeps the version before this one too, for a page that is still loading it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const stored = await caches.match(PAGE, { cacheName });
  if (!stored) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status >= 500 ? stored : response), () => stored),
    /** @type {Promise<Response>} */ (new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS, stored))),
  ]);
}

/** @param {Request} request */
async function asset(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
