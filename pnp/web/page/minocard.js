/** The Play screen's state. Python holds the rules: this passes on presses, and keeps the answers. */

import { ARROWS, isForBrowser } from "./board.js";
import { minocardView } from "./minocard-view.js";
import { asking, notPlayed, pause } from "./python.js";
import { optionOf, withOption, without } from "./route.js";
import { layoutOf, seekingMaze, withMaze } from "./setup.js";
import { current, keyOf } from "./store.js";
import { say } from "./words.js";

const ACTION_PAUSE_MS = 550;
/** The key for each button. */
const KEYS = { punch: "p", flip: "f", end: "e", undo: "u", hint: "h", concede: "c", again: "n" };

/** @param {Answers["start"]} start @returns {StudioScreen<MinocardState>} */
export const minocardScreen = (start) => ({
  section: "play",
  title: say("Play the Minocard"),
  open: ({ options }, last) => ({
    options: options.length ? withMaze(start, options) : start.play.firstGame,
    board: last?.board,
    view: last?.view,
    presses: [],
    frames: [],
  }),
  route: ({ options }) => ({ name: "play", options }),
  tasks,
  withdraw: (state) => ({ ...state, presses: [], sought: undefined }),
  // Each new game has a new seed.
  scene: ({ options }) => optionOf(options, "seed"),
  view: (state, tools) =>
    minocardView(start, state, tools, { pressed, restarted, changed, onMaze, keys: KEYS }),
  onKey,
});

/** @param {MinocardState} state */
const viewOf = (state) => current(state.view, keyOf(state.options));

/** @param {MinocardState} state @returns {Tasks<MinocardState>} */
function tasks(state) {
  const { options, presses, frames } = state;
  const [layout, view] = [layoutOf(options), viewOf(state)];
  const isStill = view && !frames.length;
  return [
    !current(state.board, layout) &&
      asking(
        "minocard.board",
        { options: [["layout", layout]] },
        say("Laying out the card"),
        (state, value) => ({
          ...state,
          board: { key: layout, value },
        }),
      ),
    !view &&
      asking("minocard.move", { options }, say("Laying out the card"), (state, { view }) =>
        arrived(state, view),
      ),
    isStill && presses[0] !== undefined && carryingOut(presses[0], options),
    isStill &&
      !!view.toMove &&
      !view.isYours &&
      asking(
        "minocard.opponent",
        { options },
        say("The computer is thinking"),
        (state, { view, frames }) => ({
          ...arrived(state, view),
          frames,
          presses: state.presses.filter((press) => press === "undo"),
        }),
      ),
    frames.length > 0 && {
      key: keyOf("frame", frames.length),
      waiting: "",
      run: () =>
        pause(ACTION_PAUSE_MS).then(() => (state) => ({ ...state, frames: state.frames.slice(1) })),
    },
    isStill &&
      !view.toMove &&
      !current(state.review, keyOf(options)) &&
      asking("minocard.review", { options }, say("Going over the game"), (state, value) => ({
        ...state,
        review: { key: keyOf(options), value },
      })),
    seekingMaze(state, onMaze),
  ];
}

/** The task that carries out one press. Presses wait in line, and each is read against the game as it then stands. @param {string} press @param {Pair[]} options @returns {Task<MinocardState>} */
function carryingOut(press, options) {
  if (press === "hint") {
    return asking(
      "minocard.hint",
      { options },
      say("Looking for the best turn"),
      (/** @type {MinocardState} */ state, hint) => ({
        ...state,
        hint,
        presses: state.presses.slice(1),
      }),
      { drop: dropped },
    );
  }
  return asking(
    "minocard.move",
    { options, details: { press } },
    "",
    (/** @type {MinocardState} */ state, { view, refusal, offersPass }) => ({
      ...arrived(state, view),
      refusal: refusal ? { words: refusal, offersPass } : undefined,
      // Later presses are dropped after a refusal, which they did not expect, and at the turn's end.
      presses: refusal || !view.isYours ? [] : state.presses.slice(1),
    }),
    { change: "step", drop: (state, why) => dropped(state, notPlayed(why)) },
  );
}

/** The state with no presses left to carry out, and these words to say why. @param {MinocardState} state @param {string} words @returns {MinocardState} */
const dropped = (state, words) => ({ ...state, presses: [], refusal: { words } });

/** @param {MinocardState} state @param {MinocardView} value @returns {MinocardState} */
function arrived(state, value) {
  const options = withOption(state.options, "moves", value.moves);
  return { ...state, options, view: { key: keyOf(options), value } };
}

/** @param {MinocardState} state @param {string} press @returns {MinocardState} */
function pressed(state, press) {
  if (press === "again") return again(state);
  const view = viewOf(state);
  const isOthers = state.frames.length > 0 || (view && !view.isYours);
  if (isOthers && press !== "undo" && !state.presses.length) return state;
  // A hint is only a question, so anything else goes ahead without it.
  const presses = [...state.presses.filter((each) => each !== "hint"), press];
  return { ...state, presses, frames: [], refusal: undefined, sought: undefined };
}

/** The same game, with other options. @param {MinocardState} state @param {Pair[]} options @returns {MinocardState} */
function changed({ board, view, lastGame }, options) {
  return { options, board, view, lastGame, presses: [], frames: [] };
}

/**
 * A new game, with a way back. A new seed keeps the computer from playing the same again.
 * @param {MinocardState} state @param {Pair[]} options @returns {MinocardState}
 */
function newGame(state, options) {
  const view = viewOf(state);
  const fresh = withOption(
    without(options, "moves"),
    "seed",
    Math.random().toString(36).slice(2, 8),
  );
  return { ...changed(state, fresh), lastGame: view?.moves ? state.options : state.lastGame };
}

/** A new game without the lesson, which is written only for the first game. @param {MinocardState} state @param {Pair[]} options */
const restarted = (state, options) => newGame(state, without(options, "lesson"));

/** The same game from its start. A lesson goes on, unless it was played to the end. @param {MinocardState} state */
const again = (state) =>
  viewOf(state)?.toMove ? newGame(state, state.options) : restarted(state, state.options);

/** @param {MinocardState} state @param {string} layout */
const onMaze = (state, layout) => restarted(state, withOption(state.options, "layout", layout));

/**
 * Handles a key. Arrows walk the Minotaur. For Daedalus they move over the card, and Enter makes his mark.
 * @param {KeyboardEvent} event @param {MinocardState} state @param {Send<MinocardState>} send
 * @param {Error} [problem]
 */
function onKey(event, state, send, problem) {
  if (problem && !viewOf(state)) return; // No game is shown, so the key must not wait for one.
  const isForField =
    event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  if (isForBrowser(event) || isForField || event.defaultPrevented) return;
  // On a keyboard with other letters, the key is the one that stands in the same place.
  const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  const [button] = Object.entries(KEYS).find(([, key]) => key === letter.toLowerCase()) ?? [];
  const view = viewOf(state);
  if (button && !event.repeat) send((state) => pressed(state, button));
  if (!(event.key in ARROWS) || view?.isYours === false) return;
  event.preventDefault();
  const minotaur = document.querySelector(".stage .minotaur");
  if (view?.toMove !== "daedalus" || state.presses.length)
    send((state) => pressed(state, event.key));
  else if (minotaur instanceof HTMLElement) minotaur.focus();
}
