/** The static site's service worker. scripts/site/build.py fills in the files. */

/** The name of each file of the site, with the hash of its contents. @type {Record<string, string>} */
const FILES = {};

// Several sites may share a host, and so its caches.
const CACHE = `pnp ${location.pathname} files`;
const HOME = new URL(".", location.href).pathname;
const PAGE = "index.html";

/** @typedef {Event & {request: Request, data: unknown, ports: MessagePort[], waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void}} WorkerEvent */
const worker = /** @type {{skipWaiting(): Promise<void>, clients: {claim(): Promise<void>}}} */ (
  /** @type {unknown} */ (self)
);

/** @param {string} name @param {(event: WorkerEvent) => void} handle */
const on = (name, handle) =>
  addEventListener(name, (event) => handle(/** @type {WorkerEvent} */ (event)));

/** The cache's key for a file. It holds the file's hash, so a new release fetches only what has changed. @param {string} name */
const keyOf = (name) =>
  new URL(`${name}?${encodeURIComponent(FILES[name] ?? "")}`, location.href).href;

/** The code of the language that a file belongs to, if it belongs to one. @param {string} name */
const languageOf = (name) => name.match(/^languages\/(.+?)\//)?.[1];

/**
 * Fetches a file, and fails unless it is this release's. A host may add to the page, as itch.io
 * adds a script, so the page is known by the hash that the build wrote into it.
 * @param {string} name @param {RequestCache} cache
 */
async function fetchChecked(name, cache) {
  const hash = FILES[name] ?? "";
  if (name !== PAGE) return fetch(name, { integrity: hash, cache });
  const response = await fetch(name, { cache });
  if ((await response.clone().text()).includes(hash)) return response;
  throw new TypeError(`${name} is not from this release.`);
}

/** Gives the kept copy of a file. If there is none, it first keeps the browser's cached copy, or the host's if that one is out of date. @param {string} name */
async function kept(name) {
  const cache = await caches.open(CACHE);
  const copy = await cache.match(keyOf(name));
  if (copy) return copy;
  const response = await fetchChecked(name, "force-cache").catch(() =>
    fetchChecked(name, "reload"),
  );
  // Some hosts send index.html by way of the folder, and a page may not be a redirected answer.
  const plain = new Response(await response.blob(), { headers: response.headers });
  await cache.put(keyOf(name), plain.clone());
  return plain;
}

/** Keeps the files that these languages need. @param {(string | undefined)[]} languages where undefined stands for the files that all languages need */
function keep(languages) {
  const names = Object.keys(FILES).filter((name) => languages.includes(languageOf(name)));
  // Offline, Python makes these previews and files again.
  return Promise.all(names.filter((name) => !name.includes("/ahead/")).map(kept));
}

/** Keeps the shared files, and those of each language that an earlier release had kept. */
async function install() {
  const requests = await (await caches.open(CACHE)).keys();
  const names = requests.map(({ url }) => new URL(url).pathname.slice(HOME.length));
  await keep([undefined, ...names.map(languageOf)]);
}

/** Deletes the files of earlier releases, and takes over the open pages. */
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
  const name = new URL(event.request.url).pathname.slice(HOME.length) || PAGE;
  if (Object.hasOwn(FILES, name)) event.respondWith(kept(name));
});
on("message", ({ data, ports }) => {
  if (data === "update") worker.skipWaiting();
  else keep([String(data)]).then(() => ports[0]?.postMessage("kept"));
});
