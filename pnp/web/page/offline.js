/** The static site's service worker. scripts/site/build.py fills in the files. */

/** Each one's name, with the hash of its contents. @type {Record<string, string>} */
const FILES = {};

// Several sites may share a host, and so its caches.
const CACHE = `pnp ${location.pathname} files`;
const HOME = new URL(".", location.href).pathname;

/** @typedef {Event & {request: Request, data: unknown, ports: MessagePort[], waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void}} WorkerEvent */
const worker = /** @type {{skipWaiting(): Promise<void>, clients: {claim(): Promise<void>}}} */ (
  /** @type {unknown} */ (self)
);

/** @param {string} name @param {(event: WorkerEvent) => void} handle */
const on = (name, handle) =>
  addEventListener(name, (event) => handle(/** @type {WorkerEvent} */ (event)));

/** A file is kept under its hash, so a new release fetches only what has changed. @param {string} name */
const keyOf = (name) =>
  new URL(`${name}?${encodeURIComponent(FILES[name] ?? "")}`, location.href).href;

/** @param {string} name */
const languageOf = (name) => name.match(/^languages\/(.+)\//)?.[1];

/** The copy that is kept, or else the browser's own if it is the right one, or else the host's. @param {string} name */
async function kept(name) {
  const cache = await caches.open(CACHE);
  const copy = await cache.match(keyOf(name));
  if (copy) return copy;
  const integrity = FILES[name];
  const response = await fetch(name, { integrity, cache: "force-cache" }).catch(() =>
    fetch(name, { integrity, cache: "reload" }),
  );
  // Some hosts send index.html by way of the folder, and a page may not be a redirected answer.
  const plain = new Response(await response.blob(), { headers: response.headers });
  await cache.put(keyOf(name), plain.clone());
  return plain;
}

/** @param {(string | undefined)[]} languages with undefined for what all of them need */
function keep(languages) {
  const names = Object.keys(FILES).filter((name) => languages.includes(languageOf(name)));
  return Promise.all(names.map(kept));
}

/** What an earlier release kept says which languages are in use. */
async function install() {
  const requests = await (await caches.open(CACHE)).keys();
  const names = requests.map(({ url }) => new URL(url).pathname.slice(HOME.length));
  await keep([undefined, ...names.map(languageOf)]);
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) =>
    name.startsWith(`pnp ${location.pathname} `),
  );
  await Promise.all(older.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  const stale = (await cache.keys()).filter(({ url }) => !wanted.has(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  await worker.clients.claim();
}

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(dropOlder()));
on("fetch", (event) => {
  const name = new URL(event.request.url).pathname.slice(HOME.length) || "index.html";
  if (Object.hasOwn(FILES, name)) event.respondWith(kept(name));
});
on("message", ({ data, ports }) => {
  if (data === "update") worker.skipWaiting();
  else keep([String(data)]).then(() => ports[0]?.postMessage("kept"));
});
