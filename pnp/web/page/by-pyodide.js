/** Sends questions to Python in web workers. Printing, moves and searches each have their own. */

import { Interpreter } from "./interpreter.js";
import { keepForOffline } from "./keeping.js";
import { readyReply, sparesPython } from "./ready.js";
import { askWithHelp } from "./sharing.js";
import { say } from "./words.js";

// On a screen that needs no Python, it is fetched only once the visitor has paused for this long.
const PYTHON_AFTER_MS = 4000;
// Keeping the site fetches all of it, which must not hold up a visitor's first download.
const OFFLINE_AFTER_MS = 6000;
// A worker cannot be interrupted, and a new one takes seconds to start. So work that nobody waits
// for gets this long to end by itself.
const GRACE_MS = 1500;

/** @typedef {{lane: Lane, text: string, signal: AbortSignal, report: (words: string) => void}} Errand */

/** One lane's worker, with the questions that wait for it. */
class Runner {
  /** @type {Interpreter | undefined} */
  #python;
  /** The questions that are not yet answered. @type {Set<Errand>} */
  #errands = new Set();
  /** Settles when the last of them has been. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  get hasDownload() {
    return [...this.#errands].some(({ lane, signal }) => lane === "download" && !signal.aborted);
  }

  /** Gives the lane's Python, which is started now if there is none, or if the last has ended. */
  start() {
    if (this.#python && !this.#python.failure) return this.#python;
    const python = new Interpreter();
    python.started.then(() => python.isReady && setTimeout(keepForOffline, OFFLINE_AFTER_MS));
    this.#python = python;
    return python;
  }

  /** Gives the reply to a question, once all earlier ones have had their turn. @param {Errand} errand */
  add(errand) {
    this.#errands.add(errand);
    if (!this.start().isReady) errand.report(say("Starting up"));
    const reply = this.#queue.then(() => this.#run(errand));
    this.#queue = reply.finally(() => this.#errands.delete(errand));
    return reply;
  }

  /** @param {Errand} errand @returns {Promise<Reply>} */
  async #run(errand) {
    const { text, signal, report } = errand;
    if (signal.aborted) return {};
    const python = this.start();
    if (!python.isReady) report(say("Starting up"));
    await python.started;
    if (signal.aborted) return {};
    for (const each of this.#errands) each.report("");
    const giveUp = () => {
      if (!this.#errands.has(errand)) return;
      python.end();
      this.start();
    };
    signal.addEventListener("abort", () => setTimeout(giveUp, GRACE_MS));
    return askWithHelp(python, text, signal, report);
  }
}

const runners = { print: new Runner(), moves: new Runner(), search: new Runner() };

/**
 * A download is made by the Python that drew its preview, and so has done its search already.
 * Meanwhile, other forms borrow the Python for searches.
 * @param {Lane} lane
 */
function runnerFor(lane) {
  if (lane === "download") return runners.print;
  return lane === "print" && runners.print.hasDownload ? runners.search : runners[lane];
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let pause;

/** @type {Transport} */
export async function send(lane, text, signal, report) {
  const isSpared = await sparesPython(text);
  clearTimeout(pause);
  if (!isSpared) runnerFor(lane).start();
  if (lane === "moves") runners.search.start();
  const ready = await readyReply(text);
  clearTimeout(pause);
  if (ready && isSpared) pause = setTimeout(() => runners.print.start(), PYTHON_AFTER_MS);
  return ready ?? runnerFor(lane).add({ lane, text, signal, report });
}
