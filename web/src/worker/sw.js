// The service worker, which lets the game load offline.
//
// The page names each of its files by a hash of the content, so a page is a version. Every load asks
// the network for the page, and moves to it only when all its files have arrived intact. A running
// game needs no more files, so it is never interrupted. This script is the same for every version,
// so it does not matter how long a web server caches it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE = "index.html";
/** Tells the game from whatever else may come to live at its address. */
const GAME_MARK = "flappy-build";
/** A file that the game cannot start without. A brand's sounds are not among them: the page asks for those to be stored. */
const NEEDED_FILE = /assets\/(?:game|online|flyer|logo|obstacle|background|ground|frame\d+)-[0-9a-f]+\.\w+/g;
/** A language, which is stored only once the page has asked for that. */
const LANGUAGE_FILE = /(assets\/words-[\w-]+-)[0-9a-f]+\.txt/g;
/** The errors that say that the game has been removed. Any other is a web server in trouble. */
const GONE = [404, 410];
/** How long a bad connection may hold up a game that is already on the device. */
const PATIENCE_MILLIS = 2000;

const scope = worker.registration.scope;
// One web server can serve the game under several paths, which share their storage.
const cacheName = `flappy ${scope}`;

if (scope.endsWith("/")) {
  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("message", (event) => event.waitUntil(keep(event.data).catch(() => {})));
  worker.addEventListener("fetch", serveGame);
} else {
  worker.addEventListener("fetch", addSlash);
}

/**
 * The whole job of the second worker, which offline.js starts for the folder's address without its last slash.
 * @param {FetchEvent} event
 */
function addSlash(event) {
  const { origin, pathname, search } = new URL(event.request.url);
  if (origin + pathname === scope) event.respondWith(fetch(event.request).catch(() => Response.redirect(`${scope}/${search}`)));
}

/** @param {FetchEvent} event */
function serveGame(event) {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && (path === scope || path === scope + PAGE)) event.respondWith(choosePage(event));
  else if (path.startsWith(scope + "assets/")) event.respondWith(stored(request).then((file) => file ?? fetch(request)));
}

/** If this fails, the browser tries again on the next load. */
async function install() {
  const version = await downloadVersion(await fetch(PAGE, { cache: "no-cache" }));
  if (!version) throw new Error(`${PAGE} is not the game.`);
  await store(version);
  await worker.skipWaiting();
}

/** @param {FetchEvent} event */
async function choosePage(event) {
  const fresh = fetch(event.request, { cache: "no-cache" });
  const ready = fresh.then(update);
  event.waitUntil(ready.catch(() => {})); // a slow update goes on, for the next load
  const old = await stored(PAGE);
  if (!old) return fresh;
  /** @type {Promise<Response>} */
  const outOfPatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS, old));
  return Promise.race([ready.catch(() => old), outOfPatience]);
}

/**
 * Returns the response once it is fit to be shown, or throws.
 * @param {Response} response
 */
async function update(response) {
  if (response.status >= 400 && !GONE.includes(response.status)) throw new Error("The web server is down, or is refusing.");
  const version = await downloadVersion(response.clone());
  if (version) await store(version).catch(() => {}); // full storage must not hold back a new version
  return response;
}

/** @typedef {{html: string, headers: Headers, files: Map<string, Response>}} Version */

/**
 * Returns a page with those of its files that are not yet stored, or nothing if it is not the game.
 * @param {Response} page
 * @returns {Promise<Version | undefined>}
 */
async function downloadVersion(page) {
  const html = await page.text();
  if (!page.ok || !html.includes(GAME_MARK)) return undefined;
  if (!html.includes("</html>")) throw new Error(`${PAGE} is cut short.`);
  const held = await storedNames();
  const languages = [...html.matchAll(LANGUAGE_FILE)].filter(([, stem]) => held.some((name) => name.startsWith(stem)));
  const names = [...html.matchAll(NEEDED_FILE), ...languages].map(([name]) => name);
  return { html, headers: page.headers, files: await downloadMissing(names) };
}

/** @param {string[]} names Files of the version that is running. */
async function keep(names) {
  const cache = await caches.open(cacheName);
  for (const [name, file] of await downloadMissing(names)) await cache.put(name, file);
}

/** @param {string[]} names */
async function downloadMissing(names) {
  /** @type {Map<string, Response>} */
  const files = new Map();
  await Promise.all(
    names.map(async (name) => {
      if (await stored(name)) return;
      // The browser's own cache may hold a bad copy from the middle of a deploy.
      files.set(name, await download(name, "force-cache").catch(() => download(name, "reload")));
    }),
  );
  return files;
}

/**
 * The status is no proof: web servers send half-uploaded files, and their home page for missing ones.
 * @param {string} name Ends with the start of its SHA-256.
 * @param {RequestCache} cache
 */
async function download(name, cache) {
  const response = await fetch(name, { cache });
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  const hex = Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const hash = name.slice(name.lastIndexOf("-") + 1, name.lastIndexOf("."));
  if (!hex.startsWith(hash)) throw new Error(`${name} is missing or damaged.`);
  return response;
}

/**
 * Writes the page after its files, so that what is stored is always whole. The files of the version
 * before stay, for a tab that is still loading it.
 * @param {Version} version
 */
function store({ html, headers, files }) {
  return navigator.locks.request(cacheName, async () => {
    const cache = await caches.open(cacheName);
    const previous = (await (await stored(PAGE))?.text()) ?? "";
    for (const [name, file] of files) await cache.put(name, file);
    if (html === previous) return;
    // A new response, because a navigation refuses one that was redirected.
    await cache.put(PAGE, new Response(html, { headers }));
    for (const name of await storedNames()) {
      if (name !== PAGE && !html.includes(name) && !previous.includes(name)) await cache.delete(name);
    }
  });
}

/**
 * Broken storage counts as empty, so that the game still loads from the network.
 * @param {RequestInfo} request
 */
function stored(request) {
  return caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
}

async function storedNames() {
  const requests = await caches.open(cacheName).then((cache) => cache.keys(), () => []);
  return requests.map((request) => request.url.slice(scope.length));
}
