/** What the frame has to tell the visitor, whichever screen is shown. */

/** @type {News} */
export let news = {};
/** Fires a "change" event whenever `news` changes. */
export const newsChanges = new EventTarget();

/** @param {News} more */
export function announce(more) {
  news = { ...news, ...more };
  newsChanges.dispatchEvent(new Event("change"));
}
