// Keeps one whole version of the site for offline use. tools/website puts RELEASE above this line.
/* global RELEASE */

// The types of a worker's globals cannot be loaded beside those of a page.
const worker = /** @type {any} */ (self);
// Other copies of the site may share this host, each in its own folder.
const PREFIX = `dgtj ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;
const FILES = RELEASE.files.map((file) => new URL(file, worker.registration.scope).href);

/** Fetches whatever the cache lacks. It gets all of that, or nothing. */
async function fill() {
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map((request) => request.url);
  const missing = FILES.filter((file) => !kept.includes(file));
  await cache.addAll(missing.map((file) => new Request(file, { cache: "no-cache" })));
  // The host may be in the middle of an upload, or have gone on to another version.
  const page = await (await cache.match("./"))?.text();
  if (page?.includes(RELEASE.version)) return;
  await cache.delete("./");
  throw new Error("The page is of another version");
}

async function install() {
  await fill();
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  const file = address.origin + address.pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method !== "GET") return;
  event.respondWith(answer(event.request));
  // A browser that is short of room may have emptied the cache. Offline, the next visit will do.
  if (event.request.mode === "navigate") event.waitUntil(fill().catch(() => {}));
};
