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

/**
 * Loads the link's language, or else the one that the visitor chose before, or else the browser's.
 * Offline, that one may not be kept. It then loads one that is, and gives the code that it missed.
 * @param {string | undefined} linked
 */
export async function loadLanguage(linked) {
  languages = await fetched("languages.json");
  const browsers = navigator.languages.flatMap(codesFor);
  const wanted = [linked, storage()?.getItem(CHOICE), ...browsers, SOURCE];
  const codes = [...wanted, ...Object.keys(languages)].flatMap((code) =>
    code && Object.hasOwn(languages, code) ? [code] : [],
  );
  for (const code of new Set(codes)) {
    const found = await catalogOf(code).catch(() => undefined);
    if (!found) continue;
    [language, catalog] = [code, found];
    break;
  }
  document.documentElement.lang = language.replace("_", "-");
  return language === codes[0] ? undefined : codes[0];
}

/** Whether the page could now be loaded again in this language. @param {string} code */
export function canLoad(code) {
  const needs = [fetch("languages.json", { cache: "no-store" }), catalogOf(code)];
  return Promise.all(needs).then(
    () => true,
    () => false,
  );
}

/** The page's words in a language. It fails if Python's words could not be had too. @param {string} code @returns {Promise<Record<string, string>>} */
async function catalogOf(code) {
  if (navigator.serviceWorker?.controller) await fetch(`languages/${code}/words.zip`);
  return code === SOURCE ? {} : fetched(`languages/${code}/page.json`);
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
export function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
