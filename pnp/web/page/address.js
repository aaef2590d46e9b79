/** The address holds the state: #name?option=value. */

export function current() {
  const [name = "", ...query] = location.hash.slice(1).split("?");
  return { name, options: new URLSearchParams(query.join("?")) };
}

/** @param {string} name @param {URLSearchParams | Pair[]} options */
export function link(name, options) {
  const query = String(new URLSearchParams(options));
  return query ? `#${name}?${query}` : `#${name}`;
}

/**
 * Note a change that the screen has already made. Back returns from a step, but not from a detail.
 * @param {string} name @param {URLSearchParams} options @param {"step" | "detail"} size
 */
export function record(name, options, size) {
  const address = link(name, options);
  if (address === location.hash) return;
  try {
    history[size === "step" ? "pushState" : "replaceState"](null, "", address);
  } catch {
    // Safari refuses more than a hundred changes in a short time. The next one will be kept.
  }
}

/** @param {URLSearchParams} options @param {string[]} names @returns {Pair[]} */
export const only = (options, names) => [...options].filter(([name]) => names.includes(name));
