/** The menus for the action counts, which Play and Design share. */

import { menu } from "./dom.js";

/** @param {Field[]} fields @param {URLSearchParams} options @param {(name: string, value: string) => void} choose */
export function variantMenus(fields, options, choose) {
  return fields.map(({ name, label, least = 0, most = 0, default: usual }) => {
    const counts = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));
    /** @type {Pair[]} */
    const choices = counts.map((count) => [count, count === usual ? `${count} (standard)` : count]);
    return menu(label, choices, options.get(name) ?? usual, (value) => choose(name, value));
  });
}

/** The options that say which card it is, and by which rules. */
export const CARD_OPTIONS = ["layout", "minotaur-actions", "daedalus-actions"];
