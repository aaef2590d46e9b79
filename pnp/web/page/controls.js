/** The buttons, choices and notices that every screen uses. */

import { fieldOf, h } from "./dom.js";
import { upload } from "./uploads.js";
import { say } from "./words.js";

/** @param {string} label @param {() => unknown} act @param {Props} props */
export const button = (label, act, props = {}) =>
  h("button", { type: "button", onclick: () => act(), ...props }, label);

/** A link that looks like a button. @param {string} label @param {string} href */
export const goTo = (label, href, kind = "") => h("a", { href, class: `button ${kind}` }, label);

/**
 * A labelled row with a button for each choice. Unlike a menu, it never holds on to the arrow keys.
 * @param {string} label @param {Pair[]} choices each value with its words
 * @param {string} chosen @param {(value: string) => unknown} choose
 */
export function segments(label, choices, chosen, choose) {
  const buttons = choices.map(([value, words]) =>
    button(words, () => value === chosen || choose(value), {
      "aria-pressed": String(value === chosen),
    }),
  );
  return h("fieldset", {}, h("legend", {}, label), h("div", { class: "segments" }, buttons));
}

/**
 * A button that opens files.
 * @param {string} label @param {{option: string, mostMb: number, several?: boolean}} what
 * @param {(uploads: Upload[]) => unknown} take
 */
export function filePicker(label, { option, mostMb, several = false }, take) {
  /** @param {Event} event */
  async function onchange(event) {
    const files = [...(fieldOf(event).files ?? [])];
    const uploads = await Promise.all(files.map((file) => upload(option, file, mostMb)));
    fieldOf(event).value = "";
    if (uploads.length) take(uploads);
  }
  const input = h("input", { type: "file", multiple: several, "data-option": option, onchange });
  return h("label", { class: "button small picker" }, label, input);
}

/** A message in a box, with any buttons or links that lead on from it. @param {string} message @param {Children[]} ways */
export const notice = (message, ...ways) =>
  h("div", { class: "notice", role: "alert" }, h("p", {}, message), ...ways);

/** A notice of the task that failed, with "Try again", or undefined if none has failed. @param {Pick<Tools<AnyState>, "problem" | "retry">} tools @param {Children[]} ways */
export function trouble({ problem, retry }, ...ways) {
  if (!problem) return undefined;
  const again = button(say("Try again"), retry, { class: "small" });
  return urgent(notice(problem.message, again, ...ways));
}

/** The same element, which is scrolled into sight when it appears. @param {Sketch} sketch @returns {Sketch} */
export const urgent = (sketch) => ({
  ...sketch,
  props: { ...sketch.props, key: "urgent", "data-urgent": true },
});
