/** Translates the page's own words. scripts/words.py gathers the text of each `say` and `term`. */

const SOURCE = "en";
const CHOICE = "pnp language";

/** Each language's code, with its name for itself. @type {Record<string, string>} */
export let languages = { [SOURCE]: "English" };
/** The code of the page's language. To change it, the page is loaded again. */
export let language = SOURCE;
/** @type {Record<string, string>} */
let catalog = {};

/** @param {string} english @param {Record<string, string | number>} blanks */
export const say = (english, blanks = {}) => translated("", english, blanks);

/** Translates words that could mean several things, as the context says. @param {string} context @param {string} english @param {Record<string, string>} blanks */
export const term = (context, english, blanks = {}) => translated(context, english, blanks);

/** @param {string[]} labels at least one */
export const withCommas = (labels) =>
  labels.reduce((before, after) => term("in a list", "{before}, {after}", { before, after }));

/** @param {string} context @param {string} english @param {Record<string, string | number>} blanks */
function translated(context, english, blanks) {
  const template = catalog[`${context}|${english}`] || english;
  return template.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));
}

/** Loads the link's language, or else the one that the visitor chose before, or else the browser's. @param {string | undefined} linked */
export async function loadLanguage(linked) {
  languages = await fetched("languages.json");
  const browsers = navigator.languages.flatMap(codesFor);
  const wanted = [linked, storage()?.getItem(CHOICE), ...browsers];
  const code = wanted.find((each) => each && Object.hasOwn(languages, each)) ?? SOURCE;
  if (code !== SOURCE) catalog = await fetched(`languages/${code}/page.json`);
  language = code;
  document.documentElement.lang = code.replace("_", "-");
}

/** Our codes for a browser's language tag, best first: pt-BR gives pt_BR and pt. @param {string} tag */
function codesFor(tag) {
  const [general, ...variants] = tag.split("-");
  return [...variants.map((variant) => `${general}_${variant}`), general];
}

/** @param {string} code */
export const rememberLanguage = (code) => storage()?.setItem(CHOICE, code);

/** @param {string} name */
const fetched = async (name) => (await fetch(name)).json();

/** The browser's local storage, or undefined where it is refused, as it may be in a frame on another site. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
