/** One web worker of the static site, with Python in it. */

import { language } from "./words.js";

export class Interpreter {
  isReady = false;
  /** Why it answers no more, once it has ended. @type {Reply["failure"]} */
  failure;
  /** Settles when it is ready, or has ended. @type {Promise<unknown>} */
  started;
  #name = `pnp worker ${Math.random()}`;
  #worker = new Worker(`worker.js?language=${language}`, { type: "module", name: this.#name });
  /** @type {(reply: Reply) => void} */
  #take = () => {};
  /** @type {(words: string) => void} */
  #report = () => {};

  constructor() {
    this.started = new Promise((done) => {
      this.#take = done;
    });
    this.#worker.onerror = () => this.end(this.isReady ? "died" : "unloaded");
    this.#worker.onmessage = ({ data }) => this.#hear(JSON.parse(data));
  }

  /**
   * Gives Python's reply to a message. Send no other until it has come.
   * @param {Message} message @param {(words: string) => void} report @returns {Promise<Reply>}
   */
  async ask(message, report = () => {}) {
    await this.started;
    if (this.failure) return { failure: this.failure };
    this.#report = report;
    this.#worker.postMessage(JSON.stringify(message));
    return new Promise((done) => {
      this.#take = done;
    });
  }

  /** Ends the worker, and with it any work. @param {Reply["failure"]} failure */
  end(failure = "died") {
    this.#worker.terminate();
    this.failure ??= failure;
    this.#take({ failure });
  }

  /** @param {Reply} reply */
  #hear(reply) {
    if (reply.failure) return this.end(reply.failure);
    if (reply.progress !== undefined) return this.#report(reply.progress);
    // A browser may end a worker without a word. The lock that the worker held is then free.
    if (reply.holdsLock) navigator.locks.request(this.#name, () => this.end());
    this.isReady = true;
    this.#take(reply);
  }
}
