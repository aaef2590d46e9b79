/** Reads and writes the address, #screen?option=value. No function here changes a list of options in place. */

import { language } from "./words.js";

const RESUME = "resume";

/** The route that the address names. Uploads do not fit in an address, so their names come from the history entry. @returns {Route} */
export function currentRoute() {
  const [name = "", ...query] = location.hash.slice(1).split("?");
  const options = [...new URLSearchParams(query.join("?"))];
  return {
    name,
    options: without(options, "language", RESUME),
    uploads: history.state?.uploads ?? [],
    language: optionOf(options, "language"),
    resumes: !!optionOf(options, RESUME),
  };
}

/** @param {string} name @param {Pair[]} options */
export function link(name, options = []) {
  return `#${name}?${new URLSearchParams([...options, ["language", language]])}`;
}

/** A link to a screen's work as it was left. A plain link always opens the same thing. @param {string} name */
export const linkToWork = (name) => link(name, [[RESUME, "1"]]);

/** Puts a route in the address bar. A "step" adds a history entry, and a "detail" replaces the current one. @param {Route} route @param {Change} change */
export function record({ name, options, uploads = [] }, change) {
  const address = link(name, options);
  const hasSameUploads = JSON.stringify(uploads) === JSON.stringify(currentRoute().uploads);
  if (history.state && address === location.hash && hasSameUploads) return;
  try {
    history[change === "step" ? "pushState" : "replaceState"]({ uploads }, "", address);
  } catch {
    // Safari refuses more than a hundred changes in a short time. The next one will be kept.
  }
}

/** @param {Pair[]} options @param {string} name */
export const allOf = (options, name) =>
  options.filter(([each]) => each === name).map(([, value]) => value);

/** @param {Pair[]} options @param {string} name */
export const optionOf = (options, name) => allOf(options, name).at(-1);

/** @param {Pair[]} options @param {string[]} names */
export const without = (options, ...names) => options.filter(([name]) => !names.includes(name));

/** @param {Pair[]} options @param {string[]} names */
export const only = (options, ...names) => options.filter(([name]) => names.includes(name));

/** The options, with these values for one of them. No value, or an empty one, removes it. @param {Pair[]} options @param {string} name @param {string[]} values */
export function withOption(options, name, ...values) {
  /** @type {Pair[]} */
  const pairs = values.filter(Boolean).map((value) => [name, value]);
  const at = options.findIndex(([each]) => each === name);
  if (at < 0) return [...options, ...pairs];
  return [...options.slice(0, at), ...pairs, ...without(options.slice(at), name)];
}
