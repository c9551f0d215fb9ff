// The kiosk's service worker. When the server gives no file, it answers with the copy that offline.js made.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("fetch", (event) => {
  if (!event.request.url.includes("/api/v1/")) event.respondWith(freshOrCopied(event.request));
});

/** @param {Request} request */
async function freshOrCopied(request) {
  const fresh = await fetch(request).catch(() => Response.error());
  const isDown = fresh.type === "error" || fresh.status >= 500; // a proxy answers for a server that is gone
  if (!isDown) return fresh;
  const cacheName = "flappy kiosk " + new URL("kiosk", location.href).pathname;
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fresh;
}
