/** The first screen, with the ways to print or learn each game, and the screen that chooses a game to play. */

import { goTo, trouble } from "./controls.js";
import { h } from "./dom.js";
import { asking } from "./python.js";
import { link, linkToWork } from "./route.js";
import { say } from "./words.js";
import { workOn } from "./work.js";

/** @typedef {{pictures?: Answers["home"]}} HomeState */

/** What the two screens here share. @type {Pick<StudioScreen<HomeState>, "open" | "tasks">} */
const WITH_PICTURES = {
  open: (_route, last) => last ?? {},
  tasks: ({ pictures }) => [!pictures && asking("home", {}, "", (_, pictures) => ({ pictures }))],
};

/** @param {Answers["start"]} start @returns {StudioScreen<HomeState>} */
export function homeScreen({ shortcuts }) {
  /** @param {string} name */
  const to = (name) => link(shortcuts[name]?.job ?? name, shortcuts[name]?.options);
  return {
    ...WITH_PICTURES,
    section: "",
    title: say("Two games to print and play"),
    route: () => ({ name: "", options: [] }),
    view: ({ pictures }, tools) =>
      h(
        "div",
        { class: "home" },
        h("h1", {}, say("Two games to print and play tonight")),
        trouble(tools),
        h(
          "div",
          { class: "first" },
          goTo(say("Print both on three sheets"), to("three-sheets"), "primary"),
          h("p", {}, say("With all the rules, and nothing to cut or glue.")),
        ),
        h(
          "div",
          { class: "games" },
          minocard(
            pictures?.minocard,
            goTo(say("Print the cards"), to("cards"), "primary"),
            goTo(say("Learn by playing"), link("play")),
          ),
          moon(
            pictures?.moon,
            goTo(say("Print a board"), to("board"), "primary"),
            goTo(say("Learn by playing"), link("table")),
          ),
        ),
        h(
          "div",
          { class: "actions" },
          goTo(say("A whole game night"), to("game-night")),
          goTo(say("The Minocard in a box"), to("box-minocard")),
          goTo(say("Shoot the Moon in a box"), to("box-moon")),
          goTo(say("No deck? Print one"), to("deck")),
          goTo(say("A book of puzzles for one"), to("puzzle-book")),
          goTo(say("Worksheets for a class"), to("worksheets")),
          goTo(say("The Minocard with walls"), to("walls")),
        ),
      ),
  };
}

/** @type {StudioScreen<HomeState>} */
export const gamesScreen = {
  ...WITH_PICTURES,
  section: "play",
  get title() {
    return say("Choose a game");
  },
  route: () => ({ name: "games", options: [] }),
  view: ({ pictures }, tools) =>
    h(
      "div",
      { class: "home" },
      h("h1", {}, say("Choose a game")),
      trouble(tools),
      h(
        "div",
        { class: "games" },
        minocard(pictures?.minocard, ...waysToPlay("play", say("Play the Minocard"))),
        moon(pictures?.moon, ...waysToPlay("table", say("Play Shoot the Moon"))),
      ),
    ),
};

/** The button to a game as it was left. A first game is the lesson, so only a later one has a button for that too. @param {string} screen @param {string} label */
const waysToPlay = (screen, label) => [
  goTo(label, linkToWork(screen), "primary"),
  ...(workOn(screen) ? [goTo(say("Learn by playing"), link(screen))] : []),
];

/** @param {string | undefined} picture @param {Sketch[]} ways */
const minocard = (picture, ...ways) =>
  game(
    {
      picture,
      name: "minocard",
      title: "The Minocard",
      facts: say("2 players · 15 minutes"),
    },
    say(
      "A duel on a paper maze with two faces. The Minotaur punches real holes in it, and Daedalus tries to trap him.",
    ),
    ...ways,
  );

/** @param {string | undefined} picture @param {Sketch[]} ways */
const moon = (picture, ...ways) =>
  game(
    { picture, name: "moon", title: "Shoot the Moon", facts: say("1 to 5 players · one deck") },
    say(
      "The card game Hearts, in a labyrinth. Tricks walk your pawn to an exit, unless you dare to take them all.",
    ),
    ...ways,
  );

/**
 * @param {{picture: string | undefined, name: string, title: string, facts: string}} about
 * @param {string} pitch @param {Sketch[]} ways
 */
const game = ({ picture, name, title, facts }, pitch, ...ways) =>
  h(
    "section",
    { class: `game ${name}` },
    h("div", { class: "emblem" }, picture && h("img", { src: picture, alt: "" })),
    h("div", {}, h("h2", {}, title), h("p", { class: "facts" }, facts), h("p", {}, pitch)),
    h(
      "div",
      { class: "actions" },
      ways,
      goTo(say("Read the rules"), link("read", [["game", name]])),
    ),
  );
