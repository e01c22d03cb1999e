// The service worker: keeps one whole version of the site, so that it starts with no network.
//
// Each version's scripts are in a folder of their own, so a page never mixes two. A new version takes over at the next
// start. What the user has stored is elsewhere, and is not touched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = "@FILES@".split(" ");
const PREFIX = `coverline ${worker.registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/**
 * The version before this one stays, for a page that is still loading it.
 * @returns {Promise<void>}
 */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  const kept = (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
