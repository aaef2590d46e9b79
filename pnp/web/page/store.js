/**
 * A store holds a screen's state: one value, which each event replaces with another.
 *
 * The screen lists the tasks that its state still needs done. The store starts those, and drops all
 * others. So a late answer can never land in a state that no longer wants it.
 */

import { ourFault, Problem } from "./python.js";
import { record } from "./route.js";
import { say } from "./words.js";
import { rememberWork } from "./work.js";

/** @template State */
export class Store {
  #redraw;
  #isShown = true;
  /** The tasks that are under way, by their keys. @type {Map<string, {stopper: AbortController, progress: string}>} */
  #running = new Map();
  /** Why each task failed, by its key. Such a task waits for "Try again". @type {Map<string, Problem>} */
  #failed = new Map();

  /** @param {StudioScreen<State>} screen @param {State} state @param {() => void} redraw */
  constructor(screen, state, redraw) {
    this.screen = screen;
    this.state = state;
    this.#redraw = redraw;
  }

  /** @type {Send<State>} */
  send = (update, change = "step") => {
    this.state = update(this.state);
    if (this.#isShown) {
      record(this.route, change);
      rememberWork({ route: this.route, kept: this.screen.keep?.(this.state) });
    }
    this.#keepUp();
  };

  get route() {
    return this.screen.route(this.state);
  }

  /** A key that changes when the page should be shown from its top. */
  get scene() {
    return keyOf(this.route.name, this.screen.scene?.(this.state));
  }

  /** Whether any task is under way, or waits for "Try again". */
  get hasWork() {
    return this.#running.size + this.#failed.size > 0;
  }

  /** Why a task failed, if one has. @returns {Problem | undefined} */
  get problem() {
    return [...this.#failed.values()][0];
  }

  /** The words that say what is being done, or "" if nothing is. */
  get progress() {
    return [...this.#running.values()].findLast((run) => run.progress)?.progress ?? "";
  }

  view() {
    const { send, problem, retry } = this;
    return this.screen.view(this.state, { send, problem, retry });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.screen.onKey?.(event, this.state, this.send, this.problem);
  }

  /** Stops all tasks. What the visitor had asked for is withdrawn, so that it can be asked for again. */
  stop = () => {
    for (const [key, { stopper }] of this.#running) {
      stopper.abort();
      this.#failed.set(key, new Problem(say("Stopped.")));
    }
    this.#running.clear();
    this.state = this.screen.withdraw?.(this.state) ?? this.state;
    this.#keepUp();
  };

  retry = () => {
    this.#failed.clear();
    this.#keepUp();
  };

  show() {
    this.#isShown = true;
    this.send((state) => state, "detail");
  }

  /** Drops all tasks, unless the screen still owes the visitor something, such as a file. */
  leave() {
    this.#isShown = false;
    this.#keepUp();
  }

  /** Starts the tasks that the state needs, drops the others, and redraws the page. */
  #keepUp() {
    const isWanted = this.#isShown || this.screen.owes?.(this.state);
    const tasks = isWanted ? this.screen.tasks(this.state).filter((task) => !!task) : [];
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
    if (!(outcome instanceof Problem)) return this.send(outcome, task.change ?? "detail");
    this.#failed.set(task.key, outcome);
    this.state = task.drop?.(this.state, outcome.message) ?? this.state;
    this.#keepUp();
  }
}

/** A key that stands for what was asked. An answer is kept with it, to tell whether it still applies. @param {unknown[]} asked */
export const keyOf = (...asked) => JSON.stringify(asked);

/**
 * The kept answer if it has this key, and otherwise undefined.
 * @template Value @param {Answered<Value> | undefined} answered @param {string} key
 */
export const current = (answered, key) => (answered?.key === key ? answered.value : undefined);
