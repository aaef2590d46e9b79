/** Shoot the Moon's screen, as its state looks. */

import { button, goTo, notice, trouble } from "./controls.js";
import { classes, h } from "./dom.js";
import { hand, labyrinth, stepsLeft, trick } from "./moon-cards.js";
import { emphasized, rulePanel, ruleStrip } from "./moon-rules.js";
import { setup, toPrint } from "./moon-setup.js";
import { link, only, optionOf } from "./route.js";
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
  const page = view.opening[state.opening];
  const isBeingRead = !!view.remark && state.read !== view.moves;
  const turn = view.phase ? "waiting" : "over";
  const isBusy = isStale || !!state.move || !!state.wantsHint;
  const toggleRules = () =>
    tools.send((state) => ({ ...state, showsRules: !state.showsRules }), "detail");
  /** @param {string} card */
  const choose = (card) => tools.send((state) => events.chose(state, card));
  return h(
    "div",
    {
      class: classes({ "moon-game": true, stale: isStale, lesson: isLesson, reading: isBeingRead }),
      "data-state": (view.isYours && view.phase) || turn,
      "data-points-at": page?.pointsAt,
      "aria-busy": String(isBusy),
    },
    h(
      "div",
      { class: "felt" },
      status(state, view, isBeingRead),
      ruleStrip(board, view, !!state.showsRules, toggleRules),
      (state.showsRules || page?.pointsAt === "rules") &&
        rulePanel(board, view, state.showsRules ? toggleRules : undefined),
      labyrinth(board, view, state, move),
      trick(board, view),
      h(
        "div",
        { class: "message", "aria-live": "polite" },
        (!state.sought && trouble(tools)) || message(state, view, isBeingRead),
      ),
      view.phase
        ? hand(board, view, state, choose)
        : h("div", { class: "ending" }, goTo(say("Print this labyrinth"), toPrint(state, board))),
      h(
        "div",
        { class: "moves" },
        page
          ? pageTurners(state, tools.send)
          : [
              isBeingRead
                ? goOn(view, tools.send)
                : choices(state, board, view, tools.send, events),
              button(term("a button", "Undo"), () => view.moves && move("undo"), {
                "aria-disabled": String(!view.moves),
              }),
              button(term("a button", "Hint"), () => view.isYours && tools.send(askingForHint), {
                "aria-disabled": String(!view.isYours),
              }),
            ],
      ),
    ),
    setup(state, board, tools, events),
  );
}

/** @param {MoonState} state @param {MoonView} view @param {boolean} isBeingRead */
function status({ opening }, view, isBeingRead) {
  const pages = view.opening.length;
  const [headline, aside] =
    opening < pages
      ? [say("How to play"), say("{number} of {total}", { number: opening + 1, total: pages })]
      : [isBeingRead ? say("What happened") : view.headline, view.handWords];
  return h("div", { class: "status" }, h("h1", {}, headline), h("p", {}, aside));
}

/** The lesson's opening cannot be skipped, since it alone teaches all the rules. @param {MoonState} state @param {Send<MoonState>} send */
function pageTurners({ opening }, send) {
  /** @param {number} page */
  const turnTo = (page) => () => send((state) => ({ ...state, opening: Math.max(page, 0) }));
  return [
    button(term("a lesson", "Back"), turnTo(opening - 1), { "aria-disabled": String(!opening) }),
    button(term("a lesson", "Next"), turnTo(opening + 1), {
      key: `page ${opening}`,
      class: "primary",
    }),
  ];
}

/** @param {MoonState} state */
const askingForHint = (state) => ({
  ...state,
  wantsHint: true,
  refusal: undefined,
  read: state.view?.value.moves,
});

/** @param {MoonView} view @param {Send<MoonState>} send */
const goOn = ({ moves }, send) =>
  button(term("a lesson", "Go on"), () => send((state) => ({ ...state, read: moves })), {
    key: "go on",
    class: "primary",
  });

/** The one thing to read now. @param {MoonState} state @param {MoonView} view @param {boolean} isBeingRead */
function message({ refusal, hint, opening }, view, isBeingRead) {
  if (refusal) return notice(refusal);
  if (hint) return h("p", { class: "prompt hint" }, hint.words);
  const taught = view.opening[opening]?.words ?? (isBeingRead && view.remark);
  if (taught) return h("p", { class: "prompt" }, emphasized(taught));
  // A remark that has been read has told what the trick did.
  const happened = [!view.remark && view.ruling, view.news].filter(Boolean).join(" ");
  if (!happened && !view.prompt) return h("p", { class: "prompt recap" }, emphasized(view.recap));
  const ruling = h("span", { class: "ruling" }, emphasized(happened));
  return h("p", { class: "prompt" }, ruling, " ", view.prompt);
}

/** The buttons of this moment. @param {MoonState} state @param {MoonBoard} board @param {MoonView} view @param {Send<MoonState>} send @param {MoonEvents} events */
function choices({ picked }, { cards, passed }, view, send, events) {
  /** @param {string} move */
  const make = (move) => () => send((state) => events.moved(state, move));
  if (!view.phase) {
    const props = { key: "again", class: "primary" };
    return button(term("a button", "New game"), () => send(events.restarted), props);
  }
  if (view.isOut) {
    return button(say("Play out the hand"), make("finish"), { key: "finish", class: "primary" });
  }
  if (view.isYours && view.phase === "pass") {
    const isReady = picked.length === passed;
    const refusal = say("First choose {count} of your cards.", { count: passed });
    const refuse = () => send((state) => ({ ...state, refusal }));
    return button(say("Pass these cards"), isReady ? make(["pass", ...picked].join(" ")) : refuse, {
      class: "primary",
      "aria-disabled": String(!isReady),
    });
  }
  if (!view.isYours || view.phase !== "walk") return undefined;
  const places = Object.entries(view.choices).map(([place, move]) => ({
    face: /** @type {CardFace} */ (cards[place]),
    move,
  }));
  places.sort((one, other) => (one.face.stepsLeft ?? 99) - (other.face.stepsLeft ?? 99));
  const walks = places.map(({ face, move }) =>
    h(
      "button",
      {
        type: "button",
        class: "primary",
        "aria-label": say("To {place}", { place: face.name }),
        onclick: make(move),
      },
      face.rank ? `→${face.name}` : term("a button", "Escape!"),
      stepsLeft(face),
    ),
  );
  return h(
    "div",
    { class: "walking" },
    h("div", { class: "walks" }, walks),
    button(term("a pawn", "Stay"), make("stay")),
  );
}
