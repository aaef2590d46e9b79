/**
 * What every screen runs on: one value, which an event replaces with another.
 *
 * The screen says which tasks its value still needs done. Those are started, and all others are
 * dropped. So a task's answer only ever meets a value that would ask for it again.
 */

import { ourFault, Problem } from "./python.js";
import { record } from "./route.js";
import { say } from "./words.js";

/** @template State */
export class Store {
  #screen;
  #redraw;
  /** By each task's key. @type {Map<string, {stopper: AbortController, progress: string}>} */
  #running = new Map();
  /** A task that failed or was stopped is not started again unasked. @type {Map<string, Problem>} */
  #failed = new Map();

  /** @param {StudioScreen<State>} screen @param {State} state @param {() => void} redraw */
  constructor(screen, state, redraw) {
    this.#screen = screen;
    this.state = state;
    this.#redraw = redraw;
  }

  /** @type {Send<State>} */
  send = (update, change = "step") => {
    this.state = update(this.state);
    record(this.route, change);
    this.#keepUp();
  };

  get route() {
    return this.#screen.route(this.state);
  }

  /** What is being done, in words. Empty if nothing is. */
  get progress() {
    return [...this.#running.values()].findLast((run) => run.progress)?.progress ?? "";
  }

  view() {
    const [problem] = this.#failed.values();
    return this.#screen.view(this.state, { send: this.send, problem, retry: this.retry });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.#screen.onKey?.(event, this.state, this.send);
  }

  stop = () => {
    for (const key of this.#running.keys()) this.#failed.set(key, new Problem(say("Stopped.")));
    this.close();
    this.#keepUp();
  };

  retry = () => {
    this.#failed.clear();
    this.#keepUp();
  };

  /** Abandon all work. */
  close() {
    for (const { stopper } of this.#running.values()) stopper.abort();
    this.#running.clear();
  }

  #keepUp() {
    const tasks = this.#screen.tasks(this.state).filter((task) => !!task);
    const wanted = new Set(tasks.map((task) => task.key));
    for (const key of [...this.#running.keys(), ...this.#failed.keys()]) {
      if (wanted.has(key)) continue;
      this.#running.get(key)?.stopper.abort();
      this.#running.delete(key);
      this.#failed.delete(key);
    }
    for (const task of tasks) {
      if (!this.#running.has(task.key) && !this.#failed.has(task.key)) this.#start(task);
    }
    this.#redraw();
  }

  /** @param {Task<State>} task */
  async #start(task) {
    const run = { stopper: new AbortController(), progress: task.waiting };
    const { signal } = run.stopper;
    this.#running.set(task.key, run);
    /** @param {string} words */
    const report = (words) => {
      run.progress = words || task.waiting;
      if (signal.aborted) return;
      // The last in line is shown, and should be one that is at work, not one that waits for it.
      if (words && this.#running.delete(task.key)) this.#running.set(task.key, run);
      this.#redraw();
    };
    const outcome = await task.run(signal, report).catch((/** @type {unknown} */ error) => {
      if (error instanceof Problem) return error;
      reportError(error);
      return new Problem(ourFault());
    });
    if (signal.aborted) return;
    this.#running.delete(task.key);
    if (outcome instanceof Problem) {
      this.#failed.set(task.key, outcome);
      this.#keepUp();
    } else this.send(outcome, task.change ?? "detail");
  }
}

/** What an answer is kept with, to tell whether it still applies. @param {unknown[]} asked */
export const keyOf = (...asked) => JSON.stringify(asked);

/**
 * The answer, if it is for this very key.
 * @template Value @param {Answered<Value> | undefined} answered @param {string} key
 */
export const current = (answered, key) => (answered?.key === key ? answered.value : undefined);
