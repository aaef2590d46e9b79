/** Making elements. Text is only ever set as text, never parsed as markup. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} label @param {() => unknown} act @param {string} kind */
export function button(label, act, kind = "") {
  const element = make("button", { type: "button", class: kind }, label);
  element.addEventListener("click", () => act());
  return element;
}

/**
 * A labelled menu.
 * @param {string} label @param {Pair[]} choices each value with its words
 * @param {string} chosen @param {(value: string) => unknown} choose
 */
export function menu(label, choices, chosen, choose) {
  const options = choices.map(([value, words]) => make("option", { value }, words));
  const select = make("select", { "aria-label": label }, ...options);
  select.value = chosen;
  select.addEventListener("change", () => choose(select.value));
  return make("label", { class: "field" }, make("span", {}, label), select);
}

/** Keeps the keyboard's place among controls that are made anew. @param {HTMLElement} parent @param {Node[]} children */
export function refill(parent, children) {
  const controls = () => [...parent.querySelectorAll("select, button, input")];
  const index = document.activeElement ? controls().indexOf(document.activeElement) : -1;
  parent.replaceChildren(...children);
  const same = controls()[index];
  if (same instanceof HTMLElement) same.focus();
}

/** @param {string} word */
export const capitalized = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** As an image, an SVG can run no script. @param {string} svg */
export const svgAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
