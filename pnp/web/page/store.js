/**
 * A store holds a screen's state: one value, which each event replaces with another.
 *
 * The screen lists the tasks that its state still needs done. The store starts those, and drops all
 * others. So a late answer can never land in a state that no longer wants it.
 */

import { ourFault, Problem } from "./python.js";
import { record } from "./route.js";
import { say } from "./words.js";

/** @template State */
export class Store {
  #screen;
  #redraw;
  /** The tasks that are under way, by their keys. @type {Map<string, {stopper: AbortController, progress: string}>} */
  #running = new Map();
  /** Why each task failed, by its key. Such a task waits for "Try again". @type {Map<string, Problem>} */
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

  /** The words that say what is being done, or "" if nothing is. */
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

  /** Abandons all tasks. */
  close() {
    for (const { stopper } of this.#running.values()) stopper.abort();
    this.#running.clear();
  }

  /** Starts the tasks that the state needs, drops the others, and redraws the page. */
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
      // The page shows the progress of the last task in the map. A task that reports is at work,
      // while others may only be waiting for it, so it moves to the end.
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

/** A key that stands for what was asked. An answer is kept with it, to tell whether it still applies. @param {unknown[]} asked */
export const keyOf = (...asked) => JSON.stringify(asked);

/**
 * The kept answer if it has this key, and otherwise undefined.
 * @template Value @param {Answered<Value> | undefined} answered @param {string} key
 */
export const current = (answered, key) => (answered?.key === key ? answered.value : undefined);
