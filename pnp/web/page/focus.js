/** Keeps the keyboard's place when the control that has the focus goes away. */

const HOLDER = "data-holds-focus";

/** @typedef {{node: Element, parent: HTMLElement, index: number}} Place */

/** The places of the control that went away, and of its ancestors, while a holder has the focus. @type {Place[]} */
let vacated = [];

/**
 * Changes the page. If that removes, hides or disables the focused control, the focus goes to the
 * button or link that takes its place. Until there is one, the part of the page around it holds
 * the focus: Tab then goes on from there, and Enter presses nothing by accident.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  const places = focused?.hasAttribute(HOLDER) ? vacated : placesOf(focused);
  change();
  const [own] = places;
  if (!own || (own.node === document.activeElement && isUsable(own.node))) return;
  const place = places.find(({ parent }) => isUsable(parent));
  if (!place) return;
  const heir = place.parent.childNodes[place.index];
  const isThere = heir instanceof HTMLElement && isUsable(heir);
  vacated = places;
  if (isThere && heir.matches("a, button")) heir.focus({ preventScroll: true });
  else hold(isThere && !heir.matches("input, select") ? heir : place.parent);
}

/** Where an element lies in its parent, where that lies in its own, and so on up to the body. @param {Element | null} node @returns {Place[]} */
function placesOf(node) {
  const parent = node?.parentElement;
  if (!node || !parent || node === document.body) return [];
  const index = [...parent.childNodes].indexOf(node);
  return [{ node, parent, index }, ...placesOf(parent)];
}

/** @param {Element} element */
const isUsable = (element) => element.getClientRects().length > 0 && !element.matches(":disabled");

/** Gives the focus to an element that is no control. @param {HTMLElement} element */
function hold(element) {
  if (!element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.toggleAttribute(HOLDER, true);
    element.onblur = () => {
      if (element === document.activeElement) return; // Only the window has lost the focus.
      element.removeAttribute("tabindex");
      element.removeAttribute(HOLDER);
    };
  }
  element.focus({ preventScroll: true });
}
