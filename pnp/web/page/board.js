/** One face of a card: Python's picture of it, with a button on each space. */

import { make, svgAddress } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} share */
const percent = (share) => `${100 * share}%`;

export class Board {
  /** @type {Map<string, HTMLButtonElement>} */
  cells = new Map();
  #image = make("img", { alt: "", draggable: "false" });
  /** @type {Record<string, [number, number]>} */
  #spots = {};
  #cell = [1, 1];

  /** @param {Face} face @param {(space: string) => void} tap */
  constructor(face, tap) {
    this.face = face;
    this.tap = tap;
    this.element = make(
      "div",
      { class: `board ${face}`, role: "group", "aria-label": `The ${face} of the card` },
      this.#image,
    );
    this.element.addEventListener("keydown", (event) => {
      const from = event.target instanceof HTMLElement ? event.target.dataset.space : "";
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      this.focus(this.neighbor(from ?? "", event.key) ?? from ?? "");
    });
  }

  /** @param {CardArt} art */
  draw({ faces, cell, pieces }) {
    const { picture, spots } = faces[this.face];
    this.#image.src = svgAddress(picture);
    this.#spots = spots;
    this.#cell = cell;
    if (this.cells.size) return;
    for (const [name, svg] of Object.entries(pieces))
      this.element.style.setProperty(`--${name}`, `url("${svgAddress(svg)}")`);
    for (const [space, [x, y]] of Object.entries(spots)) {
      const button = make("button", {
        type: "button",
        class: "cell",
        "data-space": space,
        tabindex: this.cells.size ? "-1" : "0",
      });
      const [width, height] = cell;
      Object.assign(button.style, {
        left: percent(x - width / 2),
        top: percent(y - height / 2),
        width: percent(width),
        height: percent(height),
      });
      button.addEventListener("click", () => this.tap(space));
      this.cells.set(space, button);
      this.element.append(button);
    }
  }

  /** The space that an arrow key points to, as the face is shown. @param {string} space @param {string} key */
  neighbor(space, key) {
    const [from, way] = [this.#spots[space], ARROWS[key]];
    if (!from || !way) return undefined;
    const [x, y] = [0, 1].map(
      (axis) => (from[axis] ?? 0) + (way[axis] ?? 0) * (this.#cell[axis] ?? 0),
    );
    return Object.entries(this.#spots).find(
      ([, at]) => Math.hypot(at[0] - (x ?? 0), at[1] - (y ?? 0)) < 0.01,
    )?.[0];
  }

  /** The board is one stop for Tab, and arrows move within it. @param {string} space */
  focus(space) {
    for (const [name, cell] of this.cells) cell.tabIndex = name === space ? 0 : -1;
    this.cells.get(space)?.focus({ preventScroll: true });
  }
}
