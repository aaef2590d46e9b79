/** The card in play: the face that is up, which turns like a page, and the other beside it. */

import { Board } from "./board.js";
import { make } from "./dom.js";

/** @type {Face[]} */
const FACES = ["front", "back"];

export class Table {
  #large;
  #small = FACES.map((face) => new Board(face, () => {}));
  #card;

  /** @param {(space: string) => void} tap */
  constructor(tap) {
    this.#large = FACES.map((face) => new Board(face, tap));
    this.#card = make("div", { class: "card" }, ...this.#large.map((board) => board.element));
    const small = make("div", { inert: "" }, ...this.#small.map((board) => board.element));
    this.other = make(
      "figure",
      { class: "other" },
      small,
      make("figcaption", {}, "The other face"),
    );
    this.element = make("div", { class: "stage" }, this.#card);
  }

  get up() {
    return this.#large.find((board) => board.face === this.#card.dataset.face);
  }

  /** @param {CardArt} art */
  draw(art) {
    for (const board of [...this.#large, ...this.#small]) board.draw(art);
  }

  /** @param {Moment} moment @param {string[]} hinted */
  show(moment, hinted = []) {
    const { position } = moment;
    const hadFocus = this.#card.contains(document.activeElement) && this.up?.face !== position.face;
    this.#card.dataset.face = position.face;
    this.#card.dataset.mover = moment.toMove ?? "";
    for (const board of this.#large) board.element.inert = board.face !== position.face;
    for (const board of this.#small) board.element.hidden = board.face === position.face;
    for (const { face, cells } of [...this.#large, ...this.#small]) {
      const isUp = face === position.face;
      for (const [space, cell] of cells) {
        const marks = {
          hole: position.holes.includes(space),
          reinforced: position.reinforced[face].includes(space) && !position.holes.includes(space),
          minotaur: isUp && space === position.space,
          beneath: !isUp && space === position.space,
          punchable: moment.punchable.includes(space),
          winning: moment.line.includes(space),
          playable: isUp && moment.targets.includes(space),
          hinted: hinted.includes(`${face} ${space}`),
        };
        const words = Object.entries(marks)
          .filter(([, isSo]) => isSo)
          .map(([mark]) => mark);
        cell.className = ["cell", ...words].join(" ");
        cell.setAttribute("aria-label", [space, ...words].join(", "));
      }
    }
    if (hadFocus) this.up?.focus(position.space);
  }
}
