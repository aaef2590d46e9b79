/** The Design screen: paint the rooms of both faces, and hear what the solver makes of them. */

import { board } from "./board.js";
import { button, goTo, trouble } from "./controls.js";
import { classes, fieldOf, h } from "./dom.js";
import { asDrawing, asLayout } from "./drawing.js";
import { asking } from "./python.js";
import { link, withOption } from "./route.js";
import {
  cardOptions,
  layoutOf,
  mazeChooser,
  seekingMaze,
  variantChoices,
  withMaze,
} from "./setup.js";
import { current, keyOf } from "./store.js";
import { pressedOn } from "./taps.js";
import { save } from "./uploads.js";
import { say, term, withCommas } from "./words.js";

// A room's letter in a layout, and the sign that stands for it here, where letters name columns.
const ROOMS = [..."ABCDEFGHIJ"];
const SIGNS = [..."●▲■◆★✚▼○△□"];
const START = "start";
const THINK_AFTER_MS = 350;
// The solver looks one turn deeper each time, so that a stroke never waits long behind a search.
const FIRST_TURNS = 4;

/** @param {Answers["start"]} start @returns {StudioScreen<DesignState>} */
export const designScreen = (start) => ({
  section: "design",
  title: say("Design a card"),
  open: ({ options }, last) => ({
    options: withMaze(start, options),
    sketch: last?.sketch,
    brush: last?.brush ?? "A",
    earlier: undoable(last, layoutOf(withMaze(start, options))),
  }),
  route: ({ options }) => ({ name: "design", options }),
  keep: ({ options, brush, earlier }) => ({ options, brush, earlier }),
  tasks,
  withdraw: (state) => ({ ...state, wantsFile: false, sought: undefined }),
  view: (state, tools) => view(start, state, tools),
});

/**
 * The layouts that Undo returns to, once a link has opened this one. Back counts as an Undo, and
 * any other card can be undone like a stroke.
 * @param {Partial<DesignState> | undefined} last @param {string} layout
 */
function undoable(last, layout) {
  const { options = [], earlier = [] } = last ?? {};
  const before = layoutOf(options);
  if (!before || before === layout) return earlier;
  return earlier.at(-1) === layout ? earlier.slice(0, -1) : [...earlier, before];
}

/** The card as it is painted. If a link has letters that no brush has, Python chooses other colors. @param {DesignState} state */
function drawingOf({ options, sketch }) {
  const drawing = asDrawing(layoutOf(options));
  const hasBrushes = drawing && [...drawing.front, ...drawing.back].every((c) => ROOMS.includes(c));
  return hasBrushes ? drawing : current(sketch, layoutOf(options))?.drawing;
}

/** The options to ask the solver about. They leave out the name and credit, so that typing starts no new search. @param {DesignState} state */
function judged({ options }) {
  const drawing = asDrawing(layoutOf(options));
  return drawing
    ? withOption(options, "layout", asLayout({ ...drawing, name: "", credit: "" }))
    : options;
}

/** @param {DesignState} state @returns {Tasks<DesignState>} */
function tasks(state) {
  const [layout, options] = [layoutOf(state.options), judged(state)];
  const [sketch, verdict] = [current(state.sketch, layout), current(state.verdict, keyOf(options))];
  const turns = verdict ? verdict.turns + 1 : FIRST_TURNS;
  return [
    !sketch &&
      asking(
        "minocard.sketch",
        { options: [["layout", layout]] },
        say("Drawing the card"),
        (state, value) => ({
          ...state,
          sketch: { key: layout, value },
        }),
      ),
    !verdict?.isFinal &&
      asking(
        "minocard.judge",
        { options, details: { turns: String(turns) } },
        say("Looking as far as turn {turns}", { turns }),
        (state, found) => ({
          ...state,
          verdict: { key: keyOf(options), value: { ...found, turns } },
        }),
        { delayMs: verdict ? 0 : THINK_AFTER_MS },
      ),
    state.wantsFile &&
      sketch && {
        key: "save",
        waiting: "",
        run: async () => (state) => {
          save(sketch.file);
          return { ...state, wantsFile: false };
        },
      },
    seekingMaze(state, onLayout),
  ];
}

/**
 * The state with another layout, and the old one kept for Undo. Changes that belong to one stroke
 * are undone together: a whole drag, or all that was typed in one field.
 * @param {DesignState} state @param {string} layout @param {string} [stroke] the drag or field that makes the change
 * @returns {DesignState}
 */
function onLayout(state, layout, stroke) {
  const before = layoutOf(state.options);
  if (layout === before) return state;
  const goesOn = stroke !== undefined && stroke === state.stroke;
  const earlier = goesOn ? state.earlier : [...state.earlier, before];
  const options = withOption(state.options, "layout", layout);
  return { ...state, options, earlier, stroke, sought: undefined };
}

/** @param {DesignState} state @param {Partial<Drawing>} changes @param {string} [stroke] */
function redrawn(state, changes, stroke) {
  const drawing = drawingOf(state);
  return drawing ? onLayout(state, asLayout({ ...drawing, ...changes }), stroke) : state;
}

/** @param {Answers["start"]} start @param {DesignState} state @param {Face} face @param {string} space @param {number} index @param {string} [stroke] */
function painted({ mazes }, state, face, space, index, stroke) {
  const drawing = drawingOf(state);
  if (!drawing) return state;
  const rooms = [...drawing[face]].with(index, state.brush).join("");
  const after =
    state.brush === START ? { ...drawing, start: space } : { ...drawing, [face]: rooms };
  if (asLayout(after) === asLayout(drawing)) return state;
  // A built-in maze that has been changed is no longer its designers'.
  const original = Object.values(mazes).find(
    ({ front, back }) => front === drawing.front && back === drawing.back,
  );
  const name = drawing.name === original?.name ? say("My maze") : drawing.name;
  const credit = drawing.credit === original?.credit ? "" : drawing.credit;
  return redrawn(state, { ...after, name, credit }, stroke);
}

/** @param {DesignState} state @returns {DesignState} */
function undone(state) {
  const layout = state.earlier.at(-1);
  if (!layout) return state;
  return { ...onLayout(state, layout), earlier: state.earlier.slice(0, -1) };
}

/** @param {Answers["start"]} start @param {DesignState} state @param {Tools<DesignState>} tools */
function view(start, state, tools) {
  const { send } = tools;
  const [drawing, art] = [drawingOf(state), state.sketch?.value.art];
  const verdict = current(state.verdict, keyOf(judged(state)));
  const about = say(
    "Pick a color, and tap spaces to paint them. Walls stand wherever neighbors differ. Both faces are shown as seen from the front.",
  );
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, say("Design a card")),
    h("p", {}, about),
  );
  const maze = start.mazes[start.defaultMaze]?.name ?? "";
  const afresh = goTo(
    say("Start from {maze}", { maze }),
    link("design", withMaze(start, [])),
    "small",
  );
  if (!drawing || !art) return h("div", { class: "design" }, heading, trouble(tools, afresh));
  const blank = () => send((state) => onLayout(state, asLayout(start.blank)));
  /** @param {string} name @param {string} value */
  const choose = (name, value) =>
    send((state) => ({ ...state, options: withOption(state.options, name, value) }));
  function saveFile() {
    send((state) => ({ ...state, wantsFile: true }));
    if (!current(state.sketch, layoutOf(state.options))) tools.retry();
  }
  const unjudged = tools.problem ? say("Not checked") : say("Checking…");
  const findings = verdict?.findings.flatMap(([answer, meaning]) => [
    h("dt", {}, answer),
    h("dd", {}, meaning),
  ]);
  return h(
    "div",
    { class: "design" },
    heading,
    h(
      "div",
      { class: "easel", "aria-busy": String(!current(state.sketch, layoutOf(state.options))) },
      palette(state, send),
      canvas(start, art, drawing, "front", state, send),
      canvas(start, art, drawing, "back", state, send),
    ),
    h(
      "div",
      { class: "setup" },
      h("h2", {}, say("The solver’s verdict")),
      h(
        "div",
        { class: "verdict", "aria-live": "polite", "aria-busy": String(!verdict?.isFinal) },
        findings ? h("dl", {}, findings) : unjudged,
      ),
      uses(start, state),
      h(
        "div",
        { class: "fields" },
        textField("name", say("The maze’s name"), drawing, state, send),
        textField("credit", say("Made by"), drawing, state, send),
      ),
      button(say("Save the layout file"), saveFile, { class: "small" }),
      variantChoices(start, state.options, choose),
      h("h2", {}, say("Start again from")),
      mazeChooser(
        start,
        state,
        send,
        onLayout,
        button(say("A blank card"), blank, { class: "small" }),
      ),
    ),
    h(
      "div",
      { class: "dock" },
      trouble(tools, !verdict && afresh),
      h(
        "p",
        { class: classes({ headline: true, stale: !verdict?.isFinal }), "aria-hidden": "true" },
        verdict?.headline ?? unjudged,
      ),
    ),
  );
}

/** The links to print and play the card, or the reason why there are none. @param {Answers["start"]} start @param {DesignState} state */
function uses(start, { options, sketch }) {
  if (!sketch?.value.isWinnable) {
    return h(
      "p",
      { class: "unusable" },
      say("You can print and play this card once it can be won."),
    );
  }
  const card = cardOptions(start, options);
  return h(
    "div",
    { class: "actions" },
    goTo(say("Print this card"), link("minocard", [...card, ["copies", "3"]]), "primary"),
    goTo(say("Play this card"), link("play", [...card, ["level", start.play.defaultLevel]])),
  );
}

/** @param {DesignState} state @param {Send<DesignState>} send */
function palette({ brush }, send) {
  /** @param {string} each @param {string} label @param {Props} props */
  const brushButton = (each, label, props) =>
    button(label, () => send((state) => ({ ...state, brush: each })), {
      "aria-pressed": String(each === brush),
      ...props,
    });
  const rooms = ROOMS.map((room, index) =>
    brushButton(room, SIGNS[index] ?? "", {
      class: `paint${index}`,
      "aria-label": roomName(index),
    }),
  );
  return h(
    "div",
    { class: "palette", role: "group", "aria-label": say("Colors to paint with") },
    rooms,
    brushButton(START, term("a brush", "Start"), { class: "word" }),
    button(term("a button", "Undo"), () => send(undone), { class: "word" }),
  );
}

/** @param {number} index */
const roomName = (index) => say("Color {number}", { number: index + 1 });

/**
 * One face of the card, to paint on. A finger paints only by a tap, since it drags to scroll. A mouse
 * or a pen also paints by a drag that began on the card.
 * @param {Answers["start"]} start @param {CardArt} art @param {Drawing} drawing @param {Face} face
 * @param {DesignState} state @param {Send<DesignState>} send
 */
function canvas(start, art, drawing, face, state, send) {
  return board(art, face, (space, index) => {
    const room = ROOMS.indexOf(drawing[face].charAt(index));
    const isStart = face === "front" && space === drawing.start;
    /** @param {string} [stroke] */
    const paint = (stroke) =>
      send(
        (state) => painted(start, state, face, space, index, stroke),
        stroke && state.stroke === stroke ? "detail" : "step",
      );
    /** @param {PointerEvent} event */
    const isDrag = (event) =>
      event.pointerType !== "touch" && event.buttons === 1 && !!pressedOn?.closest(".board");
    const names = [space, roomName(room)];
    if (isStart) names.push(term("a space", "the start"));
    return {
      class: `cell paint${room} ${isStart ? "minotaur" : ""}`,
      text: SIGNS[room],
      "aria-label": withCommas(names),
      onclick: () => paint(),
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        if (!isDrag(event)) return;
        /** @type {Element} */ (event.target).releasePointerCapture(event.pointerId);
        send((state) => ({ ...state, stroke: undefined }));
        paint("drag");
      },
      onpointerenter: (/** @type {PointerEvent} */ event) => isDrag(event) && paint("drag"),
    };
  });
}

/** @param {"name" | "credit"} part @param {string} label @param {Drawing} drawing @param {DesignState} state @param {Send<DesignState>} send */
function textField(part, label, drawing, state, send) {
  /** @param {Event} event */
  const oninput = (event) =>
    send(
      (state) => redrawn(state, { [part]: fieldOf(event).value }, part),
      state.stroke === part ? "detail" : "step",
    );
  const [id, fault] = [`design-${part}`, state.sketch?.value.faults[part]];
  const checked = { "aria-invalid": String(!!fault), "aria-describedby": `${id}-error` };
  return h(
    "div",
    { class: "field" },
    h("label", { for: id }, label),
    h("input", { id, value: drawing[part], oninput, ...checked }),
    h("p", { class: "error", id: `${id}-error`, role: "status" }, fault),
  );
}
