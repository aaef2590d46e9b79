/** The Design screen: paint the rooms of both faces, and hear what the solver makes of them. */

import { link, only, record } from "./address.js";
import { Board } from "./board.js";
import { button, capitalized, make, menu, pause, refill } from "./dom.js";
import { picker, save } from "./files.js";
import { Line, notice } from "./python.js";
import { CARD_OPTIONS, variantMenus } from "./variant.js";

const BRUSHES = [..."ABCDEFGHIJ"];
const START = "Start";
const THINK_AFTER_MS = 350;

/** The form of a hand-made card in a link, which pnp/web/studio/drawn.py reads. @param {Drawing} drawing */
function asLayout({ front, back, start, name, credit }) {
  const words = [name, credit].map((text) => text.replaceAll("%", "%25").replaceAll(".", "%2E"));
  return [front, back, start, ...words].join(".").replace(/\.+$/, "");
}

/** @param {string} letter */
const paintOf = (letter) => `paint${(letter.charCodeAt(0) - 5) % BRUSHES.length}`;

export class DesignScreen {
  #variant;
  #options = new URLSearchParams("layout=classic");
  /** @type {Answers["sketch"] | undefined} */
  #sketch;
  /** The layouts before each stroke. @type {string[]} */
  #undo = [];
  #brush = "A";
  #isInStroke = false;
  #boards = [
    new Board("front", (space) => this.#paint("front", space)),
    new Board("back", (space) => this.#paint("back", space)),
  ];
  #palette = make("div", { class: "palette", role: "group", "aria-label": "Brush" });
  #verdict = make("dl", { class: "verdict", "aria-live": "polite" });
  #trouble = make("div", { class: "trouble" });
  #menus = make("div", { class: "fields" });
  #links = make("div", { class: "actions" });
  #texts = { name: make("input", { name: "name" }), credit: make("input", { name: "credit" }) };
  #sketches = new Line("moves", (problem) => this.#complain(problem));
  #search = new Line("search", (problem) => this.#complain(problem));

  /** @param {Field[]} variant */
  constructor(variant) {
    this.#variant = variant;
    this.#palette.append(
      ...[...BRUSHES, START].map((brush) =>
        button(brush, () => this.#choose(brush), brush === START ? "" : paintOf(brush)),
      ),
      button("Undo", () => this.#takeBack()),
    );
    this.#choose("A");
    for (const board of this.#boards) this.#followDrags(board);
    const texts = Object.entries(this.#texts).map(([key, input]) => {
      input.addEventListener("change", () => this.#edit({ [key]: input.value }));
      return make("label", { class: "field" }, make("span", {}, capitalized(key)), input);
    });
    const files = make(
      "div",
      { class: "buttons" },
      button("Save the layout file", () => this.#save()),
      picker("Open a file…", "layout", false, 1, (files) => this.#open(files)),
    );
    const about =
      "Pick a letter, and paint spaces with it. Walls stand wherever neighbors differ. Both faces are shown as seen from the front.";
    this.element = make(
      "div",
      { class: "design" },
      make(
        "div",
        { class: "heading" },
        make("h1", {}, "Design a card"),
        make("p", {}, about),
        this.#trouble,
      ),
      make("div", { class: "easel" }, this.#palette, ...this.#boards.map((board) => board.element)),
      make(
        "div",
        { class: "setup" },
        make("h2", {}, "The solver’s verdict"),
        this.#verdict,
        this.#links,
        this.#menus,
        make("div", { class: "fields" }, ...texts),
        files,
      ),
      make("div", { class: "waits" }, this.#sketches.element, this.#search.element),
    );
  }

  /** @param {string} _name @param {URLSearchParams} options */
  show(_name, options) {
    document.title = "Design · pnp studio";
    if (options.size) this.#options = options;
    record("design", this.#options, "detail");
    this.#update();
  }

  leave() {
    this.#sketches.drop();
    this.#search.drop();
  }

  async #update() {
    this.#search.drop();
    this.#verdict.setAttribute("aria-busy", "true");
    this.element.classList.toggle("empty", !this.#sketch);
    const options = [...this.#options];
    const sketch = await this.#sketches.ask("sketch", { options }, "Drawing the card");
    if (!sketch) return;
    this.#sketch = sketch;
    this.element.classList.remove("empty");
    this.#trouble.replaceChildren();
    for (const board of this.#boards) board.draw(sketch.art);
    this.#showDrawing(sketch.drawing);
    this.#showSetup(sketch);
    await pause(THINK_AFTER_MS);
    const isCurrent = () =>
      this.element.isConnected && String(new URLSearchParams(options)) === String(this.#options);
    // One turn deeper each time, so that a new stroke never waits long behind an old search.
    for (let turns = 4; isCurrent(); turns += 1) {
      const verdict = await this.#search.ask(
        "judge",
        { options, details: { turns: String(turns) } },
        `Looking ${turns} turns ahead`,
      );
      if (!verdict) return;
      this.#verdict.replaceChildren(
        ...verdict.findings.flatMap(([answer, meaning]) => [
          make("dt", {}, answer),
          make("dd", {}, meaning),
        ]),
      );
      this.#verdict.setAttribute("aria-busy", String(!verdict.isFinal));
      if (verdict.isFinal) return;
    }
  }

  /** @param {Drawing} drawing */
  #showDrawing(drawing) {
    for (const { face, cells } of this.#boards) {
      [...cells].forEach(([space, cell], index) => {
        const letter = drawing[face].charAt(index);
        const isStart = face === "front" && space === drawing.start;
        cell.className = `cell ${paintOf(letter)} ${isStart ? "minotaur" : ""}`;
        cell.replaceChildren(make("span", {}, letter));
        cell.setAttribute("aria-label", `${space}, room ${letter}${isStart ? ", the start" : ""}`);
      });
    }
    for (const key of /** @type {const} */ (["name", "credit"])) {
      if (document.activeElement !== this.#texts[key]) this.#texts[key].value = drawing[key];
    }
  }

  /** @param {Answers["sketch"]} sketch */
  #showSetup({ layouts, blank }) {
    /** @type {Pair[]} */
    const starts = [
      ["", "Choose…"],
      [asLayout(blank), "A blank card"],
      ...layouts.map((name) => /** @type {Pair} */ ([name, capitalized(name)])),
    ];
    refill(this.#menus, [
      ...variantMenus(this.#variant, this.#options, (name, value) => this.#set(name, value)),
      menu("Start again from", starts, "", (layout) => this.#set("layout", layout)),
    ]);
    const card = only(this.#options, CARD_OPTIONS);
    this.#links.replaceChildren(
      make(
        "a",
        { href: link("minocard", [...card, ["copies", "3"]]), class: "button primary" },
        "Print this card",
      ),
      make(
        "a",
        { href: link("play", [...card, ["level", "casual"]]), class: "button" },
        "Play this card",
      ),
    );
  }

  /** @param {string} brush */
  #choose(brush) {
    this.#brush = brush;
    for (const each of [...this.#palette.children].slice(0, -1))
      each.setAttribute("aria-pressed", String(each.textContent === brush));
  }

  /** @param {Board} board */
  #followDrags({ element, face }) {
    /** @param {PointerEvent} event */
    const paintAt = ({ clientX, clientY }) => {
      const cell = document.elementFromPoint(clientX, clientY)?.closest(".cell");
      if (element.contains(cell ?? null)) this.#paint(face, cell?.getAttribute("data-space") ?? "");
    };
    element.addEventListener("pointermove", (event) => {
      if (!event.buttons) return;
      const strokes = this.#undo.length;
      paintAt(event);
      this.#isInStroke ||= this.#undo.length > strokes;
    });
    for (const ending of ["pointerup", "pointercancel"])
      addEventListener(ending, () => (this.#isInStroke = false));
  }

  /** @param {Face} face @param {string} space */
  #paint(face, space) {
    const letters = [...(this.#sketch?.drawing[face] ?? "")];
    letters[[...(this.#boards[0]?.cells.keys() ?? [])].indexOf(space)] = this.#brush;
    const changes = this.#brush === START ? { start: space } : { [face]: letters.join("") };
    // A built-in card that has been changed is no longer its designers'.
    const isBuiltIn = this.#sketch?.layouts.includes(this.#options.get("layout") ?? "classic");
    this.#edit(isBuiltIn ? { ...changes, name: "My maze", credit: "" } : changes);
  }

  /** @param {Partial<Drawing>} changes */
  #edit(changes) {
    if (!this.#sketch) return;
    const before = asLayout(this.#sketch.drawing);
    const drawing = Object.assign(this.#sketch.drawing, changes);
    if (asLayout(drawing) === before) return;
    this.#showDrawing(drawing);
    this.#set("layout", asLayout(drawing));
  }

  /** @param {string} name @param {string} value */
  #set(name, value) {
    if (name === "layout" && !this.#isInStroke)
      this.#undo.push(this.#options.get("layout") ?? "classic");
    this.#options.set(name, value);
    record("design", this.#options, this.#isInStroke ? "detail" : "step");
    this.#update();
  }

  #takeBack() {
    const layout = this.#undo.pop();
    if (!layout) return;
    this.#set("layout", layout);
    this.#undo.pop();
  }

  /** @param {Upload[]} files */
  async #open(files) {
    const sketch = await this.#sketches.ask("sketch", { files }, "Reading the file");
    if (sketch) this.#set("layout", asLayout(sketch.drawing));
  }

  async #save() {
    const line = new Line("moves", (problem) => this.#complain(problem));
    const sketch = await line.ask("sketch", { options: [...this.#options] });
    if (sketch) save(sketch.file);
  }

  /** @param {import("./python.js").Problem} problem */
  #complain({ message }) {
    const afresh = make(
      "a",
      { href: "#design?layout=classic", class: "button" },
      "Start from Classic",
    );
    this.#trouble.replaceChildren(
      notice(
        message,
        button("Try again", () => this.#update()),
        afresh,
      ),
    );
  }
}
