/** Asks Python a question: through the local server, or in a web worker on the static site. */

import { dataOf } from "./uploads.js";
import { language, say } from "./words.js";

const transport = document.documentElement.dataset.python;
/** @type {Promise<{send: Transport}>} */
const loading = transport === "server" ? import("./by-server.js") : import("./by-pyodide.js");

/** The lane of each question. On the static site, lanes work side by side, so that no search holds up a move. @type {Record<keyof Answers, Lane>} */
const LANES = {
  start: "print",
  home: "print",
  read: "print",
  plan: "print",
  preview: "print",
  download: "download",
  "minocard.board": "moves",
  "minocard.move": "moves",
  "minocard.sketch": "moves",
  "moon.board": "moves",
  "moon.layout": "moves",
  "moon.move": "moves",
  "moon.opponent": "moves",
  "moon.hint": "moves",
  "minocard.opponent": "search",
  "minocard.hint": "search",
  "minocard.review": "search",
  "minocard.judge": "search",
  "minocard.layout": "search",
};

/** An error whose message is meant for the visitor. */
export class Problem extends Error {
  /** @param {string} message @param {string} option the name of the option at fault, if any */
  constructor(message, option = "") {
    super(message);
    this.option = option;
  }
}

/**
 * Gives Python's answer, or throws a Problem. `report` is told of any progress.
 * @template {keyof Answers} Name
 * @param {Name} name @param {Question} question
 * @param {AbortSignal} signal @param {(words: string) => void} report
 * @returns {Promise<Answers[Name]>}
 */
export async function ask(name, { options = [], uploads = [], details = {} }, signal, report) {
  const files = await Promise.all(uploads.map(attached));
  const text = JSON.stringify({ do: name, language, options, files, details });
  const reply = await (await loading).send(LANES[name], text, signal, report);
  if (reply.answer) return /** @type {Answers[Name]} */ (reply.answer);
  throw new Problem(reply.error ?? failure(reply), reply.option);
}

/**
 * A task that asks Python, and takes the answer into the state.
 * @template State @template {keyof Answers} Name
 * @param {Name} name @param {Question} question @param {string} waiting
 * @param {(state: State, answer: Answers[Name]) => State} take
 * @param {{delayMs?: number} & Pick<Task<State>, "change" | "drop">} how
 * @returns {Task<State>}
 */
export function asking(name, question, waiting, take, { delayMs = 0, change, drop } = {}) {
  return {
    key: JSON.stringify([name, question]),
    waiting,
    change,
    drop,
    async run(signal, report) {
      if (delayMs) await pause(delayMs);
      if (signal.aborted) return (state) => state;
      const answer = await ask(name, question, signal, report);
      return (state) => take(state, answer);
    },
  };
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** @param {Upload} upload */
async function attached({ option, name, id }) {
  const data = await dataOf(id);
  if (data !== undefined) return [option, name, data];
  throw new Problem(
    say("This browser no longer has {file}. Open it again.", { file: name }),
    option,
  );
}

/** The message for a failure that kept Python from answering at all. @param {Reply} reply */
function failure({ failure, mostMb = 0 }) {
  switch (failure) {
    case "gone":
      return say(
        "The studio’s server does not answer. Start pnp web again, on the same port. Nothing is lost.",
      );
    case "died":
      return say("The work stopped before it was done. Is this device out of memory?");
    case "unloaded":
      return say("Part of the studio could not be loaded. Check the connection. Nothing is lost.");
    case "too-large":
      return say("That is over the limit of {most} MB.", { most: mostMb });
    default:
      return ourFault();
  }
}

/** The message for moves that were dropped, since Python could not be asked. @param {string} why */
export const notPlayed = (why) => say("Your move was not played. {why}", { why });

export const ourFault = () =>
  say("This is a fault in pnp. Please report it, with this page’s link.");
