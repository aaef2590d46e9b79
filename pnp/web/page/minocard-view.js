/** Draws the Minocard's Play screen from its state. */

import { board } from "./board.js";
import { button, goTo, notice, segments, trouble } from "./controls.js";
import { classes, h } from "./dom.js";
import { link, linkToWork, optionOf, withOption } from "./route.js";
import { cardOptions, layoutOf, mazeChooser, newMaze, seek, variantChoices } from "./setup.js";
import { current, keyOf } from "./store.js";
import { say, term, withCommas } from "./words.js";

/** @param {Answers["start"]} start @param {MinocardState} state @param {Tools<MinocardState>} tools @param {MinocardEvents} events */
export function minocardView(start, state, tools, events) {
  const { options } = state;
  const view = state.frames[0] ?? state.view?.value;
  const card = current(state.board, layoutOf(options));
  const isStale = !current(state.view, keyOf(options));
  const afresh = goTo(say("Start a new game"), link("play", start.play.firstGame), "small");
  if (!view || !card || (isStale && tools.problem)) {
    return h("div", { class: "waiting" }, trouble(tools, afresh) ?? start.play.about);
  }
  /** @param {string} what */
  const press = (what) => tools.send((state) => events.pressed(state, what));
  const hint = state.frames.length ? undefined : state.hint?.[view.moves];
  const isOver = !view.toMove;
  const pips = Array.from({ length: view.actions }, (_, index) =>
    h("i", { class: index < view.actionsLeft && "left" }),
  );
  const down = view.position.face === "front" ? "back" : "front";
  const turn = isOver ? "over" : "waiting";
  return h(
    "div",
    {
      class: classes({ play: true, stale: isStale }),
      "data-state": view.isYours ? "yours" : turn,
      "aria-busy": String(isStale || state.presses.length > 0),
    },
    h(
      "div",
      { class: "status" },
      h("h1", { "aria-live": "polite" }, view.headline),
      !isOver && h("p", { class: "pips", role: "img", "aria-label": view.actionsLeftWords }, pips),
    ),
    h(
      "div",
      { class: "stage", "data-mover": view.toMove ?? "" },
      face(card.art, view.position.face, view, hint, press),
    ),
    h(
      "figure",
      { class: "other" },
      h("div", { inert: true }, face(card.art, down, view, hint, press)),
      h("figcaption", {}, say("The other face")),
    ),
    h(
      "div",
      { class: "message", "aria-live": "polite" },
      (!state.sought && trouble(tools)) || message(state, view, hint, press),
      h(
        "div",
        { class: "after" },
        isOver && afterwards(start, state, tools.send),
        wayBack(state, view),
      ),
    ),
    controls(start.play.buttons, view, events.keys, press),
    setup(start, state, view, card, tools, events),
  );
}

/** @param {CardArt} art @param {Face} face @param {MinocardView} view @param {HintStep | undefined} hint @param {(space: string) => void} tap */
function face(art, face, view, hint, tap) {
  const { position } = view;
  const isUp = face === position.face;
  /** @type {Record<string, string>} */
  const names = {
    hole: term("a space", "a hole"),
    reinforced: term("a space", "reinforced"),
    drawn: term("between two spaces", "a drawn wall"),
    minotaur: term("a space", "the Minotaur is here"),
    punchable: term("a space", "can still be punched"),
    winning: term("a space", "on the winning line"),
    playable: term("a space", "can be chosen"),
    hinted: term("a space", "suggested"),
  };
  /** @param {string} place @param {string} kind @param {string} marks */
  function props(place, kind, marks) {
    const label = withCommas([place, ...marks.split(" ").flatMap((mark) => names[mark] ?? [])]);
    return { class: `${kind} ${marks}`, "aria-label": label, onclick: () => tap(place) };
  }
  /** @param {string} gap */
  function gapAt(gap) {
    const marks = classes({
      drawn: position.walls[face].includes(gap),
      playable: isUp && view.targets.includes(gap),
      hinted: hint?.spaces[face].includes(gap),
    });
    // C3-C4 lies level, between two spaces of one column.
    return props(gap, gap[0] === gap[3] ? "gap level" : "gap", marks);
  }
  /** @param {string} space */
  function cellAt(space) {
    const isHole = position.holes.includes(space);
    const marks = classes({
      hole: isHole,
      reinforced: !isHole && position.reinforced[face].includes(space),
      minotaur: isUp && space === position.space,
      beneath: !isUp && space === position.space,
      punchable: view.punchable.includes(space),
      winning: view.line.includes(space),
      playable: isUp && view.targets.includes(space),
      hinted: hint?.spaces[face].includes(space),
    });
    return props(space, "cell", marks);
  }
  return board(art, face, cellAt, {
    focused: position.space,
    usesArrows: view.toMove === "daedalus",
    gapAt: view.hasWalls ? gapAt : undefined,
  });
}

/** @param {MinocardState} state @param {MinocardView} view @param {HintStep | undefined} hint @param {(what: string) => void} press */
function message({ refusal }, view, hint, press) {
  if (refusal) {
    const pass = button(say("Yes, pass"), () => press("pass"), { class: "small" });
    return notice(refusal.words, refusal.offersPass && pass);
  }
  const warnings = view.warnings.map((warning) => notice(warning));
  return h("div", {}, h("p", { class: "prompt" }, hint?.words ?? view.prompt), warnings);
}

/** @param {Answers["start"]} start @param {MinocardState} state @param {Send<MinocardState>} send */
function afterwards(start, state, send) {
  const review = current(state.review, keyOf(state.options));
  const cards = link("minocard", [...cardOptions(start, state.options), ["copies", "3"]]);
  const then = link("play", withOption(state.options, "moves", review?.moves ?? ""));
  return [
    review?.words &&
      h("p", {}, review.words, " ", h("a", { href: then }, say("Replay from there"))),
    goTo(say("Print this card"), cards, "primary"),
    button(say("Another maze"), () => seek(send, newMaze(state.options))),
  ];
}

/** A link back to the last game, which is shown until the new one is under way. @param {MinocardState} state @param {MinocardView} view */
const wayBack = ({ lastGame }, view) =>
  lastGame &&
  view.log.length < 2 &&
  h("a", { href: link("play", lastGame) }, say("Back to the last game"));

/**
 * The buttons of a turn. None is ever disabled, only dimmed: a disabled button would lose the
 * keyboard's focus, and could not say why it is refused.
 * @param {Pair[]} labels @param {MinocardView} view @param {Record<string, string>} keys @param {(what: string) => void} press
 */
function controls(labels, view, keys, press) {
  const buttons = labels.map(([name, label], index) =>
    h(
      "button",
      {
        type: "button",
        class: index < 3 && "primary",
        "aria-keyshortcuts": keys[name],
        "aria-disabled": String(name !== "again" && !view.buttons.includes(name)),
        onclick: () => press(name),
      },
      label,
      h("kbd", { "aria-hidden": "true" }, keys[name]),
    ),
  );
  return h("div", { class: "controls" }, buttons);
}

/** @param {Answers["start"]} start @param {MinocardState} state @param {MinocardView} view @param {Answers["minocard.board"]} card @param {Tools<MinocardState>} tools @param {MinocardEvents} events */
function setup(start, state, view, card, tools, { changed, restarted, onMaze }) {
  const { options } = state;
  const { send } = tools;
  /** @param {string} name @param {string} value */
  const restart = (name, value) =>
    send((state) => restarted(state, withOption(state.options, name, value)));
  /** @param {string} name @param {string} value */
  const change = (name, value) =>
    send((state) => changed(state, withOption(state.options, name, value)));
  const { roles, defaultRole, levels, defaultLevel } = start.play;
  const role = optionOf(options, "role") ?? defaultRole;
  const edit = goTo(say("Edit this maze"), link("design", cardOptions(start, options)), "small");
  return h(
    "section",
    { class: "setup" },
    h("h2", {}, card.title),
    h("p", { class: "lines" }, view.lines),
    h(
      "ol",
      { class: "log" },
      view.log.map((line) => h("li", {}, line)),
    ),
    segments(say("You play"), roles, role, (role) =>
      (view.toMove ? change : restart)("role", role),
    ),
    role !== "both" &&
      segments(say("The computer"), levels, optionOf(options, "level") ?? defaultLevel, (level) =>
        change("level", level),
      ),
    h("h2", {}, say("Start another game")),
    state.sought && trouble(tools),
    mazeChooser(start, state, send, onMaze, edit),
    variantChoices(start, options, restart),
    h("a", { href: link("read", [["game", "minocard"]]) }, say("Read the rules")),
    h("a", { href: linkToWork("table") }, say("Play Shoot the Moon")),
  );
}
