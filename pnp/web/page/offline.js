/** The static site's service worker. scripts/site/build.py fills in the version and the files. */

const VERSION = "";
/** @type {string[]} */
const FILES = [];

// Several sites may share a host, and so its caches.
const PREFIX = `pnp ${location.pathname} `;
const CACHE = PREFIX + VERSION;

/** @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void}} WorkerEvent */

/** @param {string} name @param {(event: WorkerEvent) => void} handle */
const on = (name, handle) =>
  addEventListener(name, (event) => handle(/** @type {WorkerEvent} */ (event)));

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function kept(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

on("install", (event) => event.waitUntil(keep()));
on("activate", (event) => event.waitUntil(dropOlder()));
on("fetch", (event) => event.respondWith(kept(event.request)));
