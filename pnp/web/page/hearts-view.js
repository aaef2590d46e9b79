/** The table, as its state looks. */

import { button, filePicker, goTo, notice, segments, trouble } from "./controls.js";
import { classes, h } from "./dom.js";
import { hand, labyrinth, trick } from "./hearts-cards.js";
import { link, only, optionOf } from "./route.js";
import { idForm } from "./setup.js";
import { current, keyOf } from "./store.js";
import { say, term } from "./words.js";

/** @param {HeartsState} state @param {Tools<HeartsState>} tools @param {HeartsEvents} events */
export function heartsView(state, tools, events) {
  const { options } = state;
  const furniture = current(state.furniture, keyOf(only(options, "layout")));
  const scene = state.scene?.value;
  const isStale = !current(state.scene, keyOf(options));
  if (!furniture || !scene || (isStale && tools.problem)) {
    const afresh = goTo(say("Start a new game"), link("table", events.firstGame), "small");
    const about = say(
      "Shoot the Moon is the card game Hearts, in a labyrinth. Tricks walk your pawn to an exit.",
    );
    return h("div", { class: "waiting" }, trouble(tools, afresh) ?? about);
  }
  /** @param {string} text */
  const move = (text) => tools.send((state) => events.moved(state, text));
  const isLesson = optionOf(options, "lesson") === "1";
  const opening = isLesson && !scene.moves ? furniture.opening[state.opening] : undefined;
  const isBeingRead = !!scene.remark && !scene.isYours && state.read !== scene.moves;
  const turn = scene.phase ? "waiting" : "over";
  const isBusy = isStale || !!state.move || !!state.wantsHint;
  return h(
    "div",
    {
      class: classes({ hearts: true, stale: isStale, lesson: isLesson }),
      "data-state": (scene.isYours && scene.phase) || turn,
      "aria-busy": String(isBusy),
    },
    h(
      "div",
      { class: "felt" },
      h(
        "div",
        { class: "status" },
        h("h1", {}, opening ? say("How to play") : scene.headline),
        h("p", {}, scene.handWords),
      ),
      labyrinth(furniture, scene, state, move),
      trick(furniture, scene),
      h(
        "div",
        { class: "talk", "aria-live": "polite" },
        (!state.sought && trouble(tools)) || talk(state, scene, opening),
      ),
      scene.phase
        ? hand(furniture, scene, state, (card) => tools.send((state) => events.chose(state, card)))
        : h(
            "div",
            { class: "ending" },
            goTo(say("Print this labyrinth"), toPrint(state, furniture)),
          ),
      h(
        "div",
        { class: "moves" },
        opening &&
          button(term("a lesson", "Next"), () => tools.send(turnedOver), { class: "primary" }),
        isBeingRead && goOn(scene, tools.send),
        !opening && !isBeingRead && choices(state, furniture, scene, tools.send, events),
        button(term("a button", "Undo"), () => scene.moves && move("undo"), {
          "aria-disabled": String(!scene.moves),
        }),
        button(term("a button", "Hint"), () => scene.isYours && tools.send(askingForHint), {
          "aria-disabled": String(!scene.isYours),
        }),
      ),
    ),
    setup(state, furniture, tools, events),
  );
}

/** @param {HeartsState} state */
const turnedOver = (state) => ({ ...state, opening: state.opening + 1 });

/** @param {HeartsState} state */
const askingForHint = (state) => ({
  ...state,
  wantsHint: true,
  refusal: undefined,
  opening: Infinity,
});

/** @param {Scene} scene @param {Send<HeartsState>} send */
const goOn = ({ moves }, send) =>
  button(term("a lesson", "Go on"), () => send((state) => ({ ...state, read: moves })), {
    class: "primary",
  });

/** @param {HeartsState} state @param {Scene} scene @param {string | undefined} opening */
function talk({ refusal, hint }, scene, opening) {
  if (refusal) return notice(refusal);
  if (opening) return h("p", { class: "prompt" }, opening);
  if (hint) return h("p", { class: "prompt hint" }, hint.words);
  const next = scene.prompt ?? scene.remark;
  if (!next && !scene.ruling) return h("p", { class: "prompt recap" }, scene.recap);
  return h("p", { class: "prompt" }, h("b", { class: "ruling" }, scene.ruling), " ", next);
}

/** The buttons of this moment. @param {HeartsState} state @param {Furniture} furniture @param {Scene} scene @param {Send<HeartsState>} send @param {HeartsEvents} events */
function choices({ picked }, { cards, passed }, scene, send, events) {
  /** @param {string} label @param {string} move @param {Props} props */
  const mover = (label, move, props = { class: "primary" }) =>
    button(label, () => send((state) => events.moved(state, move)), props);
  if (!scene.phase) {
    return button(term("a button", "New game"), () => send(events.restarted), { class: "primary" });
  }
  if (scene.isYours && scene.phase === "pass") {
    const isReady = picked.length === passed;
    if (isReady) return mover(say("Pass these cards"), ["pass", ...picked].join(" "));
    const refusal = say("First choose three of your cards.");
    return button(say("Pass these cards"), () => send((state) => ({ ...state, refusal })), {
      class: "primary",
      "aria-disabled": "true",
    });
  }
  if (!scene.isYours || scene.phase !== "walk") return undefined;
  const walks = Object.entries(scene.choices).map(([place, move]) =>
    mover(say("To {place}", { place: cards[place]?.name ?? place }), move),
  );
  return h("div", { class: "walks" }, walks, mover(term("a pawn", "Stay"), "stay", {}));
}

/** @param {HeartsState} state @param {Furniture} furniture */
const toPrint = ({ options }, { layout }) =>
  link("moon", [["layout", layout], ["board", "1"], ...only(options, "players", "match")]);

/** @param {HeartsState} state @param {Furniture} furniture @param {Tools<HeartsState>} tools @param {HeartsEvents} events */
function setup(state, furniture, tools, { changed, restarted, firstGame }) {
  /** The table is above these controls, and may be out of sight. @type {Send<HeartsState>} */
  const send = (update, change) => {
    if (!change) scrollTo(0, 0);
    tools.send(update, change);
  };
  /** @param {string} label @param {"players" | "level" | "match"} name @param {HeartsEvents["changed"]} take */
  const choice = (label, name, take) =>
    segments(
      label,
      furniture.choices[name],
      optionOf(state.options, name) ?? furniture.usual[name],
      (value) => send((state) => take(state, name, value)),
    );
  return h(
    "section",
    { class: "setup" },
    h("h2", {}, furniture.title),
    h(
      "div",
      { class: "buttons" },
      button(term("a button", "New game"), () => send(restarted), { class: "small" }),
      goTo(say("Print this labyrinth"), toPrint(state, furniture), "small"),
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
    labyrinthChooser(state, furniture, send),
    state.sought && trouble(tools),
    h("a", { href: link("play") }, say("Play the Minocard")),
  );
}

/** @param {HeartsState} state @param {Furniture} furniture @param {Send<HeartsState>} send */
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
