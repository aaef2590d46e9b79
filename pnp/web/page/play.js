/** The Play screen. Python holds the rules: this shows its answers, and passes on wishes. */

import { link, only, record } from "./address.js";
import { button, capitalized, make, menu, pause, refill } from "./dom.js";
import { Line, notice } from "./python.js";
import { Table } from "./table.js";
import { CARD_OPTIONS, variantMenus } from "./variant.js";

const FIRST_GAME = "layout=classic&role=minotaur&level=beginner&lesson=1";
const WHILE_LOADING =
  "The Minocard is a duel on a maze with two faces. The Minotaur punches holes, and wins with five on one line. Daedalus reinforces pillars to stop him.";
const ACTION_PAUSE_MS = 550;
/** @type {Pair[]} */
const ROLES = [
  ["minotaur", "The Minotaur"],
  ["daedalus", "Daedalus"],
  ["both", "Two people"],
];

export class PlayScreen {
  #variant;
  #options = new URLSearchParams(FIRST_GAME);
  /** @type {Moment | undefined} */
  #moment;
  /** It changes whenever the game is moved from outside, which ends the computer's turn. */
  #era = 0;
  #wishes = Promise.resolve();
  #table = new Table((space) => this.#wish(space));
  #headline = make("h1", { "aria-live": "polite" });
  #pips = make("p", { class: "pips" });
  #prompt = make("p", { class: "prompt", "aria-live": "polite" }, WHILE_LOADING);
  #trouble = make("div", { class: "trouble" });
  #after = make("div", { class: "after" });
  #setup = make("div", { class: "fields" });
  #log = make("ol", { class: "log" });
  #moves = new Line("moves", (problem) => this.#complain(problem));
  #search = new Line("search", (problem) => this.#complain(problem));
  #controls = {
    p: button("Punch", () => this.#wish("punch"), "primary"),
    f: button("Flip", () => this.#wish("flip"), "primary"),
    e: button("End turn", () => this.#wish("pass"), "primary"),
    u: button("Undo", () => this.#wish("undo")),
    h: button("Hint", () => this.#hint()),
    c: button("Concede", () => this.#wish("concede")),
    n: button("New game", () => this.#restart()),
  };

  /** @param {Field[]} variant */
  constructor(variant) {
    this.#variant = variant;
    for (const [key, control] of Object.entries(this.#controls)) {
      control.setAttribute("aria-keyshortcuts", key);
      control.append(make("kbd", { "aria-hidden": "true" }, key));
    }
    const status = make("div", { class: "status" }, this.#headline, this.#pips);
    const controls = make("div", { class: "controls" }, ...Object.values(this.#controls));
    const waits = make("div", { class: "waits" }, this.#moves.element, this.#search.element);
    const setup = make(
      "section",
      { class: "setup" },
      make("h2", {}, "This game"),
      this.#setup,
      this.#log,
      make("a", { href: "#rules?text=minocard" }, "Read the rulebook"),
    );
    const talk = make("div", { class: "talk" }, this.#trouble, this.#prompt, this.#after);
    this.element = make(
      "div",
      { class: "play" },
      status,
      this.#table.element,
      this.#table.other,
      talk,
      controls,
      setup,
      waits,
    );
    addEventListener("keydown", (event) => this.#press(event), { capture: true });
  }

  /** @param {string} _name @param {URLSearchParams} options */
  async show(_name, options) {
    this.leave();
    document.title = "Play · pnp studio";
    if (options.size) this.#options = options;
    record("play", this.#options, "detail");
    this.#moment = undefined;
    this.element.classList.toggle("empty", !this.#table.up);
    const table = await this.#moves.ask("table", this.#question(), "Laying out the card");
    if (!table) return;
    this.element.classList.remove("empty");
    this.#table.draw(table.art);
    this.#showSetup(table);
    this.#arrive(table.view);
  }

  leave() {
    this.#era += 1;
    this.#moves.drop();
    this.#search.drop();
  }

  /** @param {Record<string, string>} details */
  #question(details = {}) {
    return { options: [...this.#options], details };
  }

  /** Quick taps are taken in order. @param {string} move */
  #wish(move) {
    this.#wishes = this.#wishes.then(async () => {
      if (!this.#moment || (!this.#moment.isYours && this.#moment.toMove && move !== "undo"))
        return;
      const moment = await this.#moves.ask("move", this.#question({ move }));
      if (!moment) return;
      this.leave();
      this.#keep(moment, "step");
      this.#arrive(moment);
    });
  }

  /** @param {Moment} moment @param {"step" | "detail"} size */
  #keep({ moves }, size) {
    this.#options.set("moves", moves);
    if (!moves) this.#options.delete("moves");
    record("play", this.#options, size);
  }

  /** Show a moment, and start whatever follows from it. @param {Moment} moment */
  #arrive(moment) {
    this.#display(moment);
    if (!moment.toMove) this.#review();
    else if (!moment.isYours) this.#letComputerPlay();
  }

  async #letComputerPlay() {
    const era = this.#era;
    const [turn] = await Promise.all([
      this.#search.ask("opponent", this.#question(), "The computer is thinking"),
      pause(ACTION_PAUSE_MS),
    ]);
    for (const moment of turn?.views ?? []) {
      if (era !== this.#era) return;
      if (moment === turn?.views.at(-1)) {
        this.#keep(moment, "detail");
        return this.#arrive(moment);
      }
      this.#display(moment);
      await pause(ACTION_PAUSE_MS);
    }
  }

  /** @param {Moment} moment */
  #display(moment) {
    const { isYours, verbs, actions, actionsLeft, toMove } = moment;
    this.#moment = moment;
    this.#table.show(moment);
    this.element.dataset.state = isYours ? "yours" : toMove ? "waiting" : "over";
    this.#headline.textContent = moment.headline;
    const pips = Array.from({ length: actions }, (_, index) =>
      make("i", { class: index < actionsLeft ? "left" : "" }),
    );
    this.#pips.replaceChildren(...(toMove ? [...pips, `${actionsLeft} left`] : []));
    this.#prompt.textContent = moment.prompt;
    this.#trouble.replaceChildren();
    this.#after.replaceChildren();
    const usable = {
      p: verbs.includes("punch"),
      f: verbs.includes("flip"),
      e: isYours,
      u: moment.moves !== "",
      h: isYours,
      c: isYours && toMove === "minotaur",
      n: true,
    };
    // A disabled button would drop the keyboard's place, and could not say why it is refused.
    for (const [key, isUsable] of Object.entries(usable))
      this.#control(key)?.setAttribute("aria-disabled", String(!isUsable));
    const rounds = moment.log.flatMap((turn, index) =>
      index % 2 ? [] : [[turn, ...moment.log.slice(index + 1, index + 2)].join("; ")],
    );
    this.#log.replaceChildren(...rounds.map((round) => make("li", {}, round)));
  }

  async #hint() {
    await this.#wishes;
    if (!this.#moment?.isYours) return;
    const hint = await this.#search.ask("hint", this.#question(), "Looking for the best turn");
    if (!hint) return;
    this.#trouble.replaceChildren();
    this.#prompt.textContent = hint.words;
    this.#table.show(this.#moment, hint.places);
  }

  async #review() {
    const cards = link("minocard", [...only(this.#options, CARD_OPTIONS), ["copies", "3"]]);
    this.#after.append(
      make("a", { href: cards, class: "button primary" }, "Print this card"),
      button("Another maze", () => this.#newMaze()),
    );
    const review = await this.#search.ask("review", this.#question(), "Going over the game");
    if (!review?.words) return;
    const then = new URLSearchParams(this.#options);
    then.set("moves", review.moves);
    this.#after.append(
      make(
        "p",
        {},
        `${review.words} `,
        make("a", { href: link("play", then) }, "Replay from there"),
      ),
    );
  }

  /** @param {Answers["table"]} table */
  #showSetup({ title, layouts, levels }) {
    /** @param {string} word @returns {Pair} */
    const named = (word) => [word, capitalized(word)];
    const layout = this.#options.get("layout") ?? "classic";
    const mazes = layouts.map(named);
    if (!layouts.includes(layout)) mazes.push([layout, title]);
    const cardLink = link("design", only(this.#options, CARD_OPTIONS));
    refill(this.#setup, [
      menu("You play", ROLES, this.#options.get("role") ?? "minotaur", (role) =>
        this.#moment?.toMove ? this.#change("role", role) : this.#restart([["role", role]]),
      ),
      menu("The computer", levels.map(named), this.#options.get("level") ?? "casual", (level) =>
        this.#change("level", level),
      ),
      ...variantMenus(this.#variant, this.#options, (name, value) =>
        this.#restart([[name, value]]),
      ),
      menu("Maze", mazes, layout, (name) => this.#restart([["layout", name]])),
      make(
        "div",
        { class: "field buttons" },
        button("New maze", () => this.#newMaze()),
        make("a", { href: cardLink, class: "button" }, "Edit"),
      ),
    ]);
  }

  async #newMaze() {
    const maze = await this.#search.ask("maze", {}, "Finding a maze");
    if (maze) this.#restart([["layout", maze.layout]]);
  }

  /** @param {string} name @param {string} value */
  #change(name, value) {
    this.#options.set(name, value);
    record("play", this.#options, "step");
    this.show("play", this.#options);
  }

  /** A new seed keeps the computer from playing the same game again. @param {Pair[]} changes */
  #restart(changes = []) {
    this.#options.delete("moves");
    if (changes.length || !this.#moment?.toMove) this.#options.delete("lesson");
    for (const [name, value] of changes) this.#options.set(name, value);
    this.#change("seed", Math.random().toString(36).slice(2, 8));
  }

  /** @param {string} key */
  #control(key) {
    return Object.entries(this.#controls).find(([name]) => name === key)?.[1];
  }

  /** Arrows walk the Minotaur. For Daedalus they move over the card, and Enter reinforces. @param {KeyboardEvent} event */
  #press(event) {
    const isForBrowser =
      event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement;
    if (!this.element.isConnected || isForBrowser || !this.#moment) return;
    this.#control(event.key.toLowerCase())?.click();
    if (!event.key.startsWith("Arrow") || !this.#moment.isYours) return;
    if (this.#moment.toMove === "minotaur") {
      event.preventDefault();
      event.stopPropagation();
      this.#wishes.then(() => {
        const space = this.#table.up?.neighbor(this.#moment?.position.space ?? "", event.key);
        if (space) this.#wish(space);
      });
    } else if (!this.#table.element.contains(document.activeElement)) {
      event.preventDefault();
      this.#table.up?.focus(this.#moment.position.space);
    }
  }

  /** @param {import("./python.js").Problem} problem */
  #complain({ message, option }) {
    const again = button("Try again", () => this.show("play", this.#options));
    const afresh = make("a", { href: `#play?${FIRST_GAME}`, class: "button" }, "Start a new game");
    const isIllegalMove = option === "move";
    this.element.classList.toggle("empty", !this.#moment);
    this.#trouble.replaceChildren(notice(message, ...(isIllegalMove ? [] : [again, afresh])));
  }
}
