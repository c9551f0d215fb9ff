// The page's side of the service worker. Plain HTTP and sandboxed frames have none, and the game then
// needs the network to load.

export async function startWorker() {
  try {
    await navigator.serviceWorker.register("sw.js");
    await coverBareFolder();
  } catch {
    // There is none.
  }
}

/**
 * People type "/flappy" for "/flappy/", and the web server redirects them. Offline a worker must do that. The
 * address lies outside the game's folder, so it takes a second worker, and the web server's permission.
 */
async function coverBareFolder() {
  const bare = new URL(".", location.href).pathname.slice(0, -1);
  if (!bare || (await navigator.serviceWorker.getRegistration(bare))) return; // never displace the site's own worker
  const allowed = (await fetch("sw.js", { method: "HEAD" })).headers.get("Service-Worker-Allowed");
  if (allowed && bare.startsWith(allowed)) await navigator.serviceWorker.register("sw.js", { scope: bare });
}

/**
 * Has the worker store files that it would not store by itself.
 * @param {string[]} names
 */
export async function keepOffline(names) {
  try {
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage(names);
  } catch {
    // There is none.
  }
}
