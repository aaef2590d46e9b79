/** What the screens of play and design share: choosing a maze, and the rules to play it by. */

import { button, filePicker, segments } from "./controls.js";
import { fieldOf, h } from "./dom.js";
import { asking } from "./python.js";
import { only, optionOf, withOption } from "./route.js";
import { say } from "./words.js";

/** @param {Pair[]} options */
export const layoutOf = (options) => optionOf(options, "layout") ?? "";

/** A link's options, with the default maze if it names none. @param {Answers["start"]} start @param {Pair[]} options */
export const withMaze = ({ defaultMaze }, options) =>
  withOption(options, "layout", layoutOf(options) || defaultMaze);

/** The options that say which card it is, and by which rules. @param {Answers["start"]} start @param {Pair[]} options @returns {Pair[]} */
export const cardOptions = ({ variant }, options) => [
  ["layout", layoutOf(options)],
  ...only(options, ...variant.map(({ name }) => name)),
];

/** The question that asks for a new maze. The maze will be a duel with or without walls, as these options say. @param {Pair[]} options @returns {Question} */
export const newMaze = (options) => ({ options: only(options, "builder") });

/** A row of buttons for each rule that a variant can change. @param {Answers["start"]} start @param {Pair[]} options @param {(name: string, value: string) => void} choose */
export const variantChoices = ({ variant }, options, choose) =>
  variant.map(({ name, label, choices, default: preset, yes }) => {
    const linked = optionOf(options, name) ?? preset;
    const chosen = yes ? String(Number(yes.includes(linked.toLowerCase()))) : linked;
    return segments(label, choices, chosen, (value) => choose(name, value === preset ? "" : value));
  });

/** Starts to look for a maze, even if the same search has just failed. @template {Choosing} State @param {Send<State>} send @param {Question} sought */
export function seek(send, sought) {
  send((state) => ({ ...state, sought: undefined }), "detail");
  send((state) => ({ ...state, sought }), "detail");
}

/**
 * The controls that choose a maze. Python checks an ID or a file before `take` gets it, so a typo
 * loses nothing.
 * @template {Choosing} State
 * @param {Answers["start"]} start @param {State} state @param {Send<State>} send
 * @param {(state: State, layout: string) => State} take @param {Children} more further buttons
 */
export function mazeChooser({ mazes, layoutMb }, state, send, take, more) {
  const builtIn = Object.entries(mazes).map(([layout, { name }]) =>
    button(name, () => send((state) => take(state, layout)), {
      "aria-pressed": String(layoutOf(state.options) === layout),
    }),
  );
  const file = { option: "layout", mostMb: layoutMb };
  return h(
    "fieldset",
    { class: "mazes" },
    h("legend", {}, say("Maze")),
    h("div", { class: "segments" }, builtIn),
    idForm(say("The ID on a printed card"), state, send),
    h(
      "div",
      { class: "buttons" },
      button(say("New maze"), () => seek(send, newMaze(state.options)), { class: "small" }),
      filePicker(say("Open a file…"), file, (uploads) => seek(send, { uploads })),
      more,
    ),
  );
}

/** A field for a printed ID, with its button. @template {Choosing} State @param {string} label @param {State} state @param {Send<State>} send */
export function idForm(label, { typedId = "" }, send) {
  const typed = h("input", {
    value: typedId,
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    spellcheck: "false",
    oninput: (event) =>
      send((state) => ({ ...state, typedId: fieldOf(event).value, sought: undefined }), "detail"),
  });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (typedId.trim()) seek(send, { options: [["layout", typedId.trim()]] });
  }
  return h("form", { onsubmit }, typed, h("button", { class: "small" }, say("Open this ID")));
}

/** The task that looks up the maze that is sought, if one is. @template {Choosing} State @param {State} state @param {(state: State, layout: string) => State} take @returns {Task<State> | undefined} */
export const seekingMaze = ({ sought }, take) =>
  sought &&
  asking(
    "minocard.layout",
    sought,
    say("Finding the maze"),
    (/** @type {State} */ state, { layout }) =>
      take({ ...state, sought: undefined, typedId: "" }, layout),
    { change: "step" },
  );
