/** What stands below a game of Shoot the Moon: its settings, and the ways to start another. */

import { button, filePicker, goTo, segments, trouble } from "./controls.js";
import { h } from "./dom.js";
import { link, linkToWork, only, optionOf } from "./route.js";
import { idForm } from "./setup.js";
import { say, term } from "./words.js";

/** The link to a printed board of this labyrinth, by the same rules. @param {MoonState} state @param {MoonBoard} board */
export const toPrint = ({ options }, { layout }) =>
  link("moon", [["layout", layout], ["board", "1"], ...only(options, "players", "match")]);

/** @param {MoonState} state @param {MoonBoard} board @param {Tools<MoonState>} tools @param {MoonEvents} events */
export function setup(state, board, tools, { changed, restarted, firstGame }) {
  /** The game is above these controls, and may be out of sight. @type {Send<MoonState>} */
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
      goTo(say("Read the rules"), link("read", [["game", "moon"]]), "small"),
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
    h("a", { href: linkToWork("play") }, say("Play the Minocard")),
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
