/** The table, as its state looks. */

import { button, filePicker, goTo, notice, segments, trouble } from "./controls.js";
import { classes, h } from "./dom.js";
import { hand, labyrinth, trick } from "./moon-cards.js";
import { link, only, optionOf } from "./route.js";
import { idForm } from "./setup.js";
import { current, keyOf } from "./store.js";
import { say, term } from "./words.js";

/** @param {MoonState} state @param {Tools<MoonState>} tools @param {MoonEvents} events */
export function moonView(state, tools, events) {
  const { options } = state;
  const board = current(state.board, keyOf(only(options, "layout")));
  const view = state.view?.value;
  const isStale = !current(state.view, keyOf(options));
  if (!board || !view || (isStale && tools.problem)) {
    const afresh = goTo(say("Start a new game"), link("table", events.firstGame), "small");
    const about = say(
      "Shoot the Moon is the card game Hearts, in a labyrinth. Tricks walk your pawn to an exit.",
    );
    return h("div", { class: "waiting" }, trouble(tools, afresh) ?? about);
  }
  /** @param {string} text */
  const move = (text) => tools.send((state) => events.moved(state, text));
  const isLesson = optionOf(options, "lesson") === "1";
  const opening = isLesson && !view.moves ? board.opening[state.opening] : undefined;
  const isBeingRead = !!view.remark && !view.isYours && state.read !== view.moves;
  const turn = view.phase ? "waiting" : "over";
  const isBusy = isStale || !!state.move || !!state.wantsHint;
  return h(
    "div",
    {
      class: classes({ "moon-game": true, stale: isStale, lesson: isLesson }),
      "data-state": (view.isYours && view.phase) || turn,
      "aria-busy": String(isBusy),
    },
    h(
      "div",
      { class: "felt" },
      h(
        "div",
        { class: "status" },
        h("h1", {}, opening ? say("How to play") : view.headline),
        h("p", {}, view.handWords),
      ),
      labyrinth(board, view, state, move),
      trick(board, view),
      h(
        "div",
        { class: "message", "aria-live": "polite" },
        (!state.sought && trouble(tools)) || message(state, view, opening),
      ),
      view.phase
        ? hand(board, view, state, (card) => tools.send((state) => events.chose(state, card)))
        : h("div", { class: "ending" }, goTo(say("Print this labyrinth"), toPrint(state, board))),
      h(
        "div",
        { class: "moves" },
        opening &&
          button(term("a lesson", "Next"), () => tools.send(turnedOver), { class: "primary" }),
        isBeingRead && goOn(view, tools.send),
        !opening && !isBeingRead && choices(state, board, view, tools.send, events),
        button(term("a button", "Undo"), () => view.moves && move("undo"), {
          "aria-disabled": String(!view.moves),
        }),
        button(term("a button", "Hint"), () => view.isYours && tools.send(askingForHint), {
          "aria-disabled": String(!view.isYours),
        }),
      ),
    ),
    setup(state, board, tools, events),
  );
}

/** @param {MoonState} state */
const turnedOver = (state) => ({ ...state, opening: state.opening + 1 });

/** @param {MoonState} state */
const askingForHint = (state) => ({
  ...state,
  wantsHint: true,
  refusal: undefined,
  opening: Infinity,
});

/** @param {MoonView} view @param {Send<MoonState>} send */
const goOn = ({ moves }, send) =>
  button(term("a lesson", "Go on"), () => send((state) => ({ ...state, read: moves })), {
    class: "primary",
  });

/** @param {MoonState} state @param {MoonView} view @param {string | undefined} opening */
function message({ refusal, hint }, view, opening) {
  if (refusal) return notice(refusal);
  if (opening) return h("p", { class: "prompt" }, opening);
  if (hint) return h("p", { class: "prompt hint" }, hint.words);
  const next = view.prompt ?? view.remark;
  if (!next && !view.ruling) return h("p", { class: "prompt recap" }, view.recap);
  return h("p", { class: "prompt" }, h("b", { class: "ruling" }, view.ruling), " ", next);
}

/** The buttons of this moment. @param {MoonState} state @param {MoonBoard} board @param {MoonView} view @param {Send<MoonState>} send @param {MoonEvents} events */
function choices({ picked }, { cards, passed }, view, send, events) {
  /** @param {string} label @param {string} move @param {Props} props */
  const mover = (label, move, props = { class: "primary" }) =>
    button(label, () => send((state) => events.moved(state, move)), props);
  if (!view.phase) {
    return button(term("a button", "New game"), () => send(events.restarted), { class: "primary" });
  }
  if (view.isYours && view.phase === "pass") {
    const isReady = picked.length === passed;
    if (isReady) return mover(say("Pass these cards"), ["pass", ...picked].join(" "));
    const refusal = say("First choose three of your cards.");
    return button(say("Pass these cards"), () => send((state) => ({ ...state, refusal })), {
      class: "primary",
      "aria-disabled": "true",
    });
  }
  if (!view.isYours || view.phase !== "walk") return undefined;
  const walks = Object.entries(view.choices).map(([place, move]) =>
    mover(say("To {place}", { place: cards[place]?.name ?? place }), move),
  );
  return h("div", { class: "walks" }, walks, mover(term("a pawn", "Stay"), "stay", {}));
}

/** @param {MoonState} state @param {MoonBoard} board */
const toPrint = ({ options }, { layout }) =>
  link("moon", [["layout", layout], ["board", "1"], ...only(options, "players", "match")]);

/** @param {MoonState} state @param {MoonBoard} board @param {Tools<MoonState>} tools @param {MoonEvents} events */
function setup(state, board, tools, { changed, restarted, firstGame }) {
  /** The table is above these controls, and may be out of sight. @type {Send<MoonState>} */
  const send = (update, change) => {
    if (!change) scrollTo(0, 0);
    tools.send(update, change);
  };
  /** @param {string} label @param {"players" | "level" | "match"} name @param {MoonEvents["changed"]} take */
  const choice = (label, name, take) =>
    segments(
      label,
      board.choices[name],
      optionOf(state.options, name) ?? board.defaults[name],
      (value) => send((state) => take(state, name, value)),
    );
  return h(
    "section",
    { class: "setup" },
    h("h2", {}, board.title),
    h(
      "div",
      { class: "buttons" },
      button(term("a button", "New game"), () => send(restarted), { class: "small" }),
      goTo(say("Print this labyrinth"), toPrint(state, board), "small"),
      goTo(say("Read the rules"), link("rules", [["text", "moon"]]), "small"),
      goTo(say("Learn by playing"), link("table", firstGame), "small"),
    ),
    state.lastGame && h("a", { href: link("table", state.lastGame) }, say("Back to the last game")),
    choice(say("The computer"), "level", changed),
    h("h2", {}, say("Start another game")),
    choice(say("Players"), "players", restarted),
    choice(say("A card lets you step onto"), "match", restarted),
    h(
      "p",
      { class: "aside" },
      say("The game is for four, by the very same card. The other choices are our variants."),
    ),
    labyrinthChooser(state, board, send),
    state.sought && trouble(tools),
    h("a", { href: link("play") }, say("Play the Minocard")),
  );
}

/** @param {MoonState} state @param {MoonBoard} board @param {Send<MoonState>} send */
function labyrinthChooser(state, { choices, mostMb }, send) {
  /** @param {Question} sought */
  const seek = (sought) => send((state) => ({ ...state, sought }), "detail");
  const lengths = choices.length.map(([length, words]) =>
    button(words, () => seek({ options: [["length", length]] })),
  );
  return h(
    "fieldset",
    { class: "mazes" },
    h("legend", {}, say("Another labyrinth")),
    h("div", { class: "segments" }, lengths),
    idForm(say("The ID on a printed map"), state, send),
    h(
      "div",
      { class: "buttons" },
      filePicker(say("Open a file…"), { option: "layout", mostMb }, (uploads) => seek({ uploads })),
    ),
  );
}
