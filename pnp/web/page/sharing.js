/** Deals the tasks of a long search out among several workers. See pnp/web/site/sharing.py. */

import { Interpreter } from "./interpreter.js";

// Each Python takes 100 to 200 MB. A browser that does not tell its memory may be a phone's.
const GIGABYTES = Number(Reflect.get(navigator, "deviceMemory") ?? 4);
const MOST_WORKERS = Math.min(navigator.hardwareConcurrency || 1, Math.floor(GIGABYTES / 2), 4);

/** The workers that are helping. Only one question at a time has any. @type {Interpreter[]} */
let helpers = [];

/**
 * Gives Python's reply to a question. If the search is long, more workers help until it is done.
 * @param {Interpreter} python @param {string} text
 * @param {AbortSignal} signal @param {(words: string) => void} report @returns {Promise<Reply>}
 */
export async function askWithHelp(python, text, signal, report) {
  const mayShare = MOST_WORKERS > 1 && !helpers.length;
  let reply = await python.ask({ text, outcomes: {}, mayShare }, report);
  if (!reply.share || signal.aborted) return reply;
  const own = helpers.length
    ? []
    : Array.from({ length: MOST_WORKERS - 1 }, () => new Interpreter());
  helpers.push(...own);
  function dismiss() {
    for (const helper of own) helper.end();
    helpers = helpers.filter((helper) => !own.includes(helper));
  }
  signal.addEventListener("abort", dismiss);
  while (reply.share && !signal.aborted) {
    const outcomes = await workedOut(reply.share, python, own, signal, report);
    if (signal.aborted) break;
    // Python itself does any task that a helper failed at.
    const mayShare = own.some((helper) => !helper.failure);
    reply = await python.ask({ text, outcomes, mayShare }, report);
  }
  dismiss();
  return reply;
}

/**
 * The outcomes so far, with those of all the tasks that the workers could do.
 * @param {Share} share @param {Interpreter} python @param {Interpreter[]} others
 * @param {AbortSignal} signal @param {(words: string) => void} report
 */
async function workedOut({ tasks, outcomes, progress }, python, others, signal, report) {
  const waiting = Object.entries(tasks);
  /** @type {Promise<Reply>[]} */
  const begun = [];
  /** @param {Interpreter} worker */
  async function work(worker) {
    await worker.started;
    while (!worker.failure && !signal.aborted) {
      // Runs rise in difficulty. With the hard tasks done first, no worker is left alone with one.
      const [name, task] = waiting.pop() ?? [];
      if (!name || !task) return;
      const asking = worker.ask({ task }).then((reply) => {
        if (reply.outcome) outcomes[name] = reply.outcome;
        report(progress.shift() ?? "");
        return reply;
      });
      begun.push(asking);
      await asking;
    }
  }
  // A helper that is still starting up when the tasks run out is not waited for.
  others.forEach(work);
  await work(python);
  if (!python.failure) await Promise.all(begun);
  return outcomes;
}
