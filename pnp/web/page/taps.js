/**
 * Keeps a tap from landing on a control that it was not meant for.
 *
 * If the page moves while the finger is down, the tap goes to the control that was pressed.
 *
 * The second tap of a double tap is ignored, if the first has put another control under the finger.
 * A control is another if it has moved there, is a new element, or has new words. So a view that
 * gives a control a new meaning under the same words also gives it a new `key`, which makes it a
 * new element. Quick taps on controls that stay put all count, and so does every key.
 */

// Nobody sees a new control and taps it on purpose as quickly as this.
const DOUBLE_TAP_MS = 400;
// A finger lands within this many pixels of its last tap. We look at every few pixels that far.
const REACH = 24;
const SPACING = 6;
const STEPS = Array.from({ length: (2 * REACH) / SPACING + 1 }, (_, n) => n - REACH / SPACING);

/** @typedef {{element: HTMLElement, words: string | null}} Control */

/** The last tap that counted, with the controls that lay around it then. @type {{tap: MouseEvent, around: Map<string, Control | undefined>} | undefined} */
let last;
/** The press that has not yet become a click, with its control. @type {{press: MouseEvent, control: Control | undefined} | undefined} */
let aim;
let isIgnoring = false;
/** The element on which the pointer went down, while it stays down. @type {Element | undefined} */
export let pressedOn;

export function watchTaps() {
  const first = { capture: true };
  addEventListener("pointerdown", onPress, first);
  addEventListener("mousedown", onMouseDown, first);
  addEventListener("click", onClick, first);
  addEventListener("pointerup", onRelease, first);
  addEventListener("pointercancel", onCancel, first);
}

/** @param {PointerEvent} event */
function onPress(event) {
  isIgnoring = isStray(event);
  if (isIgnoring) event.stopPropagation();
  pressedOn = isIgnoring ? undefined : /** @type {Element} */ (event.target);
  aim = { press: event, control: controlAt(event.clientX, event.clientY) };
}

/** After a touch, this comes when the finger lifts, and would move the focus. @param {MouseEvent} event */
function onMouseDown(event) {
  if (isIgnoring || movedAwayFrom(event)) ignore(event);
}

function onRelease() {
  pressedOn = undefined;
}

function onCancel() {
  pressedOn = undefined;
  aim = undefined;
}

/** @param {MouseEvent} tap */
function onClick(tap) {
  if (!tap.detail) return; // A key or a script made this click.
  const missed = movedAwayFrom(tap);
  aim = undefined;
  if (isIgnoring || (!missed && isStray(tap))) return ignore(tap);
  const around = new Map();
  for (const right of STEPS) {
    for (const down of STEPS) {
      const control = controlAt(tap.clientX + right * SPACING, tap.clientY + down * SPACING);
      around.set(`${right} ${down}`, missed ?? control);
    }
  }
  last = { tap, around };
  if (!missed) return;
  ignore(tap);
  missed.element.click();
}

/** The pressed control, if this event misses it because the control has moved, and the finger has not. @param {MouseEvent} event */
function movedAwayFrom({ target, clientX, clientY }) {
  if (!aim?.control?.element.isConnected) return undefined;
  const { press, control } = aim;
  const isHit = control.element.contains(/** @type {Node} */ (target));
  const isDragged = Math.hypot(clientX - press.clientX, clientY - press.clientY) > REACH;
  const hasStayed = controlAt(press.clientX, press.clientY)?.element === control.element;
  return isHit || isDragged || hasStayed ? undefined : control;
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** Whether this tap closely follows the last one, and meets a control that was not there then. @param {MouseEvent} tap */
function isStray({ timeStamp, clientX, clientY }) {
  if (!last || timeStamp - last.tap.timeStamp > DOUBLE_TAP_MS) return false;
  const right = Math.round((clientX - last.tap.clientX) / SPACING);
  const down = Math.round((clientY - last.tap.clientY) / SPACING);
  const [then, now] = [last.around.get(`${right} ${down}`), controlAt(clientX, clientY)];
  if (!last.around.has(`${right} ${down}`) || !now) return false;
  return now.element !== then?.element || now.words !== then.words;
}

/** The control at this point of the window, if there is one. @param {number} x @param {number} y @returns {Control | undefined} */
function controlAt(x, y) {
  let element = /** @type {HTMLElement | null} */ (document.elementFromPoint(x, y));
  while (
    element &&
    !element.onclick &&
    !element.matches("a, button, input, select, label, summary")
  )
    element = element.parentElement;
  return element ? { element, words: element.textContent } : undefined;
}
