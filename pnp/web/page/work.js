/** Remembers each screen's work as it was left. It lasts as long as the browser's tab, through any reload. */

/** @typedef {{route: Route, kept?: AnyState}} Work */

/** The same work, for a browser that refuses to store anything. @type {Map<string, Work>} */
const inMemory = new Map();

/** @param {Work} work */
export function rememberWork(work) {
  inMemory.set(work.route.name, work);
  try {
    sessionStorage.setItem(`pnp work ${work.route.name}`, JSON.stringify(work));
  } catch {
    // A frame on another site may be refused storage. The work then lasts until a reload.
  }
}

/** The work on the screen of this name, or undefined if it has not been visited. @param {string} name @returns {Work | undefined} */
export function workOn(name) {
  try {
    return inMemory.get(name) ?? JSON.parse(sessionStorage[`pnp work ${name}`]);
  } catch {
    return undefined;
  }
}
