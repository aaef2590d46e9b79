/** One face of a card: Python's picture of it, with a button on each space. */

import { h } from "./dom.js";
import { say } from "./words.js";

/** How far right and down each key points. @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Whether a key is one of the browser's shortcuts, and so not ours. @param {KeyboardEvent} event */
export const isForBrowser = (event) => event.ctrlKey || event.metaKey || event.altKey;

/** @param {number} share */
const percent = (share) => `${100 * share}%`;

/**
 * Draws a face. It is one stop for Tab, at the space `focused`, and arrow keys move within it.
 * With `gapAt`, each gap between two spaces is a button too.
 * @param {CardArt} art @param {Face} face
 * @param {(space: string, index: number) => Props & {text?: string}} cellAt
 * @param {Props & {focused?: string, usesArrows?: boolean, gapAt?: (gap: string) => Props}} props
 */
export function board(
  { faces, cell, pieces },
  face,
  cellAt,
  { focused = "A1", usesArrows = true, gapAt, ...props } = {},
) {
  const { picture, centers, gaps } = faces[face];
  const [width, height] = cell;
  const places = { ...centers, ...(gapAt && gaps) };
  const cells = Object.entries(places).map(([space, [x, y]], index) => {
    /** @type {Props & {text?: string}} */
    const { text, ...own } = gapAt && space in gaps ? gapAt(space) : cellAt(space, index);
    const style = `left: ${percent(x - width / 2)}; top: ${percent(y - height / 2)}`;
    const tabindex = space === focused ? "0" : "-1";
    return h(
      "button",
      { type: "button", "data-space": space, tabindex, style, ...own },
      text && h("span", {}, text),
    );
  });

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const button = /** @type {HTMLElement} */ (event.target);
    const [from, way] = [places[button.dataset.space ?? ""], ARROWS[event.key]];
    if (!from || !way || isForBrowser(event)) return;
    event.preventDefault();
    // A gap lies half a space away.
    const [half, whole] = [0.5, 1].map((far) => {
      const [x, y] = [from[0] + far * way[0] * width, from[1] + far * way[1] * height];
      const index = Object.values(places).findIndex(
        (at) => Math.hypot(at[0] - x, at[1] - y) < 0.01,
      );
      return button.parentElement?.querySelectorAll("button")[index];
    });
    (half ?? whole)?.focus();
  }

  const images = Object.entries(pieces).map(([name, address]) => `--${name}: url("${address}")`);
  return h(
    "div",
    {
      class: `board ${face}`,
      role: "group",
      "aria-label": face === "front" ? say("The front of the card") : say("The back of the card"),
      style: [`--width: ${percent(width)}`, `--height: ${percent(height)}`, ...images].join("; "),
      onkeydown: usesArrows ? onkeydown : undefined,
      ...props,
    },
    h("img", { src: picture, alt: "", draggable: "false" }),
    cells,
  );
}
