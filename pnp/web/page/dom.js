/** A screen is described afresh from its state, and the page is then made to match. */

/**
 * Describes an element. Its text is only ever set as text, never parsed as markup. A child that is
 * false or missing still takes up a place, so that the elements after it are not made anew.
 * An element is made anew when its `key` changes, and taps.js then takes it for another control.
 * @param {string} tag @param {Props} props @param {Children[]} children @returns {Sketch}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children: children.flat().map((child) => child || "") };
}

/** The sketch that each element was last drawn from. @type {WeakMap<Node, Sketch>} */
const drawn = new WeakMap();

/**
 * Makes an element's children match these sketches. A new child with `data-urgent` is scrolled into sight.
 * @param {Element} parent @param {(Sketch | string)[]} children
 */
export function draw(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = old && isAlike(old, child) ? old : blank(child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (node !== old && node instanceof Element && node.hasAttribute("data-urgent"))
      queueMicrotask(() => node.scrollIntoView({ block: "nearest" }));
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Node} node @param {Sketch | string} child */
function isAlike(node, child) {
  if (typeof child === "string") return node.nodeType === Node.TEXT_NODE;
  const before = drawn.get(node);
  return before?.tag === child.tag && before.props.key === child.props.key;
}

/** @param {Sketch | string} child */
function blank(child) {
  return typeof child === "string" ? new Text() : document.createElement(child.tag);
}

/** @param {HTMLElement} element @param {Sketch} sketch */
function update(element, sketch) {
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, sketch);
  draw(element, sketch.children); // Children come first: a menu's value must be one of its options.
  for (const name of Object.keys({ ...before, ...sketch.props })) {
    const value = sketch.props[name];
    // The user changes these two, so they are compared with the element and not with `before`.
    if (name === "value" || name === "checked") {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (value !== before[name] && name !== "key") setProp(element, name, value);
  }
}

/** @param {HTMLElement} element @param {string} name @param {Props[string]} value */
function setProp(element, name, value) {
  if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
  // The Content-Security-Policy forbids the attribute, but not this.
  else if (name === "style") element.style.cssText = String(value ?? "");
  else if (value === false || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/** A `class` attribute, made of the names whose values are truthy. @param {Record<string, unknown>} names */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

/** The form field that an event happened in. @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);
