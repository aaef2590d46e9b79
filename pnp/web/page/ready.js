/** The answers that were worked out when the static site was built. See scripts/site/ahead.py. */

import { language } from "./words.js";

/** @typedef {{reply?: Reply, file?: string, spares: boolean}} Ready */

/** Each ready answer, or the file of a large one, by its question's text. @type {Promise<Record<string, Ready>> | undefined} */
let index;

/** Gives undefined if the file cannot be had, and Python must then answer. @param {string} name */
const fetched = (name) =>
  fetch(`languages/${language}/${name}`)
    .then((response) => response.json())
    .catch(() => undefined);

/** Whether this question's screen can do all its usual work without Python. @param {string} text */
export const sparesPython = async (text) => (await entryFor(text))?.spares ?? false;

/** The ready reply to a question, if it has one. @param {string} text @returns {Promise<Reply | undefined>} */
export async function readyReply(text) {
  const entry = await entryFor(text);
  return entry?.file ? fetched(entry.file) : entry?.reply;
}

/** @param {string} text */
async function entryFor(text) {
  index ??= fetched("ready.json");
  return (await index)?.[text];
}
