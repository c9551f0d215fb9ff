// Lets a kiosk reload during an outage. That takes a service worker, and so localhost or HTTPS.

/** What changes during the day, and so must not be copied. */
const NEWS = /\/api\/v1\/|join\.svg/;

/**
 * Copies the files that the page and its frame have loaded, in place of an older version's.
 * @param {Window[]} windows
 */
export async function keepOffline(windows) {
  const loaded = windows.flatMap((shown) => [shown.location.href, ...shown.performance.getEntriesByType("resource").map(({ name }) => name)]);
  const files = new Set(loaded.filter((url) => !NEWS.test(url)).map((url) => url.split("#")[0]));
  try {
    for (const scope of ["kiosk", "stage"]) await navigator.serviceWorker.register("kiosk-sw.js", { scope });
    const cache = await caches.open("flappy kiosk " + location.pathname);
    await cache.addAll([...files]); // all or none
    for (const { url } of await cache.keys()) if (!files.has(url)) await cache.delete(url);
  } catch {
    // There is no worker, or this is the outage.
  }
}
