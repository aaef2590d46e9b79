/** The paper that a form starts with: the last one chosen, or else the usual one of the region. */

import { storage } from "./words.js";

const CHOICE = "pnp paper";

/** The last paper chosen on this page, for a browser that stores nothing. @type {string | undefined} */
let chosen;

/** @param {string} paper */
export function rememberPaper(paper) {
  chosen = paper;
  storage()?.setItem(CHOICE, paper);
}

/** The last paper that the visitor chose in any form, on this visit or an earlier one. */
export const chosenPaper = () => chosen ?? storage()?.getItem(CHOICE) ?? undefined;

/** The paper that is usual in the country of the browser's language. @param {string[]} letterCountries */
export function regionsPaper(letterCountries) {
  try {
    const region = new Intl.Locale(navigator.language.replace(/@.*/, "")).maximize().region;
    return letterCountries.includes(region ?? "") ? "letter" : "a4";
  } catch {
    return "a4"; // Some browsers give an invalid language, such as "C".
  }
}
