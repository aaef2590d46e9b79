/** Asking Python, by whichever route this copy of the studio has. */

import { button, make } from "./dom.js";

const route = document.documentElement.dataset.python;
/** @type {Promise<{transport: Transport}>} */
const loading = route === "server" ? import("./by-server.js") : import("./by-pyodide.js");

const SHOW_WAIT_AFTER_MS = 300;

export class Problem extends Error {
  /** @param {string} message @param {string} option the one at fault, if any */
  constructor(message, option = "") {
    super(message);
    this.option = option;
  }
}

/** One question at a time: a newer one replaces an older. Its element shows the wait. */
export class Line {
  #lane;
  #asking = new AbortController();
  #words = make("span", { role: "status" });

  /** @param {Lane} lane @param {(problem: Problem) => void} complain */
  constructor(lane, complain) {
    this.#lane = lane;
    this.complain = complain;
    const stop = button("Stop", () => this.#stop(), "small");
    this.element = make("div", { class: "activity", hidden: "" }, this.#words, stop);
  }

  /**
   * The answer, or null if it was replaced, was stopped, or has been complained of.
   * @template {keyof Answers} Name
   * @param {Name} name @param {Omit<Question, "do">} question @param {string} waiting
   * @returns {Promise<Answers[Name] | null>}
   */
  async ask(name, question, waiting = "Working") {
    this.drop();
    const { signal } = this.#asking;
    /** @param {string} words */
    const report = (words) => {
      if (!signal.aborted) this.#words.textContent = `${words || waiting}…`;
    };
    report(waiting);
    const timer = setTimeout(() => (this.element.hidden &&= signal.aborted), SHOW_WAIT_AFTER_MS);
    const { transport } = await loading;
    const text = JSON.stringify({ do: name, ...question });
    const reply = await transport.send(this.#lane, text, report, signal);
    clearTimeout(timer);
    if (signal.aborted) return null;
    this.element.hidden = true;
    if (reply.error === undefined) return /** @type {Answers[Name]} */ (reply.answer);
    this.complain(new Problem(reply.error, reply.option));
    return null;
  }

  drop() {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.element.hidden = true;
  }

  async #stop() {
    this.drop();
    (await loading).transport.stop(this.#lane);
    this.complain(new Problem("Stopped."));
  }
}

/**
 * A message with ways on.
 * @param {string} message @param {Node[]} ways
 */
export function notice(message, ...ways) {
  return make("div", { class: "notice", role: "alert" }, make("p", {}, message), ...ways);
}
