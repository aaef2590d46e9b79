/** Sends questions to Python in web workers. Printing, moves and searches each have their own. */

import { keepForOffline } from "./keeping.js";
import { language, say } from "./words.js";

// Keeping the site fetches all of it, which must not hold up a visitor's first download.
const OFFLINE_AFTER_MS = 6000;
// A worker cannot be interrupted, and a new one takes seconds to start. So work that nobody waits
// for gets this long to end by itself.
const GRACE_MS = 1500;

/** @typedef {{lane: Lane, text: string, signal: AbortSignal, report: (words: string) => void, done: (reply: Reply) => void}} Errand */

/** One lane's worker, with the questions that wait for it. */
class Runner {
  /** @type {Worker | undefined} */
  #worker;
  #isReady = false;
  /** @type {Errand | undefined} */
  #running;
  /** @type {Errand[]} */
  #waiting = [];

  get hasDownload() {
    const errands = [this.#running, ...this.#waiting];
    return errands.some((errand) => errand?.lane === "download" && !errand.signal.aborted);
  }

  start() {
    if (this.#worker) return;
    this.#worker = new Worker(`worker.js?language=${language}`, { type: "module" });
    this.#worker.onerror = () => this.#fail({ failure: "unloaded" });
    this.#worker.onmessage = ({ data }) => this.#hear(JSON.parse(data));
  }

  /** @param {Errand} errand */
  add(errand) {
    this.#waiting.push(errand);
    errand.signal.addEventListener("abort", () => setTimeout(() => this.#giveUp(errand), GRACE_MS));
    this.#next();
  }

  /** @param {Reply & {isReady?: boolean}} reply */
  #hear(reply) {
    if (reply.failure) return this.#fail(reply);
    if (reply.progress !== undefined) return this.#running?.report(reply.progress);
    if (reply.isReady) setTimeout(keepForOffline, OFFLINE_AFTER_MS);
    this.#isReady = true;
    this.#running?.done(reply);
    this.#running = undefined;
    this.#next();
  }

  #next() {
    this.start();
    this.#waiting = this.#waiting.filter((errand) => !errand.signal.aborted);
    for (const errand of this.#waiting) errand.report(this.#isReady ? "" : say("Starting up"));
    if (!this.#isReady || this.#running) return;
    this.#running = this.#waiting.shift();
    if (this.#running) this.#worker?.postMessage(this.#running.text);
  }

  /** @param {Errand} errand */
  #giveUp(errand) {
    if (this.#running !== errand) return;
    this.#end();
    this.#next();
  }

  /** @param {Reply} reply */
  #fail(reply) {
    for (const errand of [this.#running, ...this.#waiting.splice(0)]) errand?.done(reply);
    this.#end();
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.#isReady = false;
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

/** The answers that were worked out when the site was built, by the name of their file. @type {Record<string, Promise<Record<string, Reply>>>} */
const ready = {};

/** @type {Transport} */
export async function send(lane, text, signal, report) {
  // The books are large, so they have a file of their own, which the first screen does not wait for.
  const file = JSON.parse(text).do === "read" ? "books" : "ready";
  ready[file] ??= fetch(`languages/${language}/${file}.json`)
    .then((response) => response.json())
    .catch(() => ({}));
  const known = (await ready[file])[text];
  const runner = runnerFor(lane);
  // Every visit begins with "start". Only the next question shows which lane is worth starting.
  if (JSON.parse(text).do !== "start") runner.start();
  if (lane === "moves") runners.search.start();
  return known ?? new Promise((done) => runner.add({ lane, text, signal, report, done }));
}
