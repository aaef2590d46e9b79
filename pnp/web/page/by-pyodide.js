/** Python in web workers, one a lane. A worker takes seconds to start, so only Stop replaces it. */

// Keeping the site fetches all of it, which must not hold up a visitor's first download.
const OFFLINE_AFTER_MS = 6000;
const DIED = "Python stopped in this page. Nothing is lost: it is all in the page's address.";

/** @typedef {{text: string, report: (words: string) => void, signal: AbortSignal, done: (reply: Reply) => void}} Errand */

class Runner {
  /** @type {Worker | null} */
  #worker = null;
  /** The first is running. @type {Errand[]} */
  #errands = [];

  start() {
    if (this.#worker) return this.#worker;
    this.#worker = new Worker("worker.js", { type: "module" });
    this.#worker.onerror = () => this.end({ error: DIED });
    this.#worker.onmessage = ({ data }) => {
      /** @type {Reply & {isDead?: boolean, isReady?: boolean}} */
      const reply = JSON.parse(data);
      if (reply.isDead) this.end({ error: DIED });
      else if (reply.isReady) setTimeout(keepForOffline, OFFLINE_AFTER_MS);
      else if (reply.progress === undefined) this.#next(reply);
      else for (const errand of this.#errands) errand.report(reply.progress);
    };
    return this.#worker;
  }

  /** @param {Errand} errand */
  add(errand) {
    if (this.#errands.push(errand) === 1) this.start().postMessage(errand.text);
  }

  /** @param {Reply} reply */
  end(reply) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const errand of this.#errands.splice(0)) errand.done(reply);
  }

  /** @param {Reply} reply */
  #next(reply) {
    this.#errands.shift()?.done(reply);
    while (this.#errands[0]?.signal.aborted) this.#errands.shift()?.done({});
    if (this.#errands[0]) this.start().postMessage(this.#errands[0].text);
  }
}

function keepForOffline() {
  // A host that allows no service worker, as in a frame, only loses the offline use.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

const runners = { print: new Runner(), moves: new Runner(), search: new Runner() };

/** The answers to a visitor's first questions, worked out when the site was built. @type {Promise<Record<string, Reply>>} */
const ready = fetch("ready.json")
  .then((response) => response.json())
  .catch(() => ({}));

/** @type {Transport} */
export const transport = {
  async send(lane, text, report, signal) {
    const known = (await ready)[text];
    if (JSON.parse(text).do !== "forms") runners[lane].start();
    if (lane === "moves") runners.search.start();
    return known ?? new Promise((done) => runners[lane].add({ text, report, signal, done }));
  },
  stop(lane) {
    runners[lane].end({ error: "Stopped." });
  },
};
