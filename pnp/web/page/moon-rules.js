/** The four rules of a trick: a strip that is always in sight, and the panel that a tap opens. */

import { classes, h } from "./dom.js";
import { say } from "./words.js";

/** Our own words, in bold between asterisks. @param {string | null | undefined} text */
export const emphasized = (text) =>
  (text ?? "").split("*").map((piece, index) => (index % 2 ? h("b", {}, piece) : piece));

/** Each rule in two or three words. The one that has just applied is lit. @param {MoonBoard} board @param {MoonView} view @param {boolean} isOpen @param {() => void} toggle */
export function ruleStrip({ rules }, view, isOpen, toggle) {
  const tiles = rules.map(({ when, what }, index) =>
    h(
      "span",
      { class: classes({ rule: true, lit: view.rule === index + 1 }) },
      h("b", {}, h("span", { class: "number" }, String(index + 1)), when),
      h("span", {}, what),
    ),
  );
  const props = { type: "button", class: "rule-strip", "aria-expanded": String(isOpen) };
  return h("button", { ...props, onclick: toggle }, tiles);
}

/** The rules in full. Opened by a tap, it also explains the screen's marks. @param {MoonBoard} board @param {MoonView} view @param {(() => void) | undefined} close */
export function rulePanel({ rules, rulesHeading, exitRule }, view, close) {
  const items = rules.map(({ full }, index) =>
    h("li", { class: view.rule === index + 1 && "lit" }, h("span", {}, emphasized(full))),
  );
  /** @param {string} kind @param {string} sample @param {string} meaning */
  const mark = (kind, sample, meaning) =>
    h("li", {}, h("span", { class: `sample ${kind}`, "aria-hidden": "true" }, sample), meaning);
  const more = close && [
    h("p", {}, emphasized(view.stepRule), " ", ...emphasized(exitRule)),
    h(
      "ul",
      {},
      mark("dot", "", say("On your way out")),
      mark("outline", "", say("In the trick on the table")),
      mark("outline winning", "", say("Winning the trick")),
      mark("outline passed", "", say("Passed to you")),
      mark("left", "3", say("Steps left to an exit")),
      mark("hearts", "♥×2", say("Hearts taken in this hand")),
    ),
    h("button", { type: "button", class: "small", onclick: close }, say("Close")),
  ];
  return h(
    "section",
    { class: classes({ "rule-panel": true, opened: close }), tabindex: "0" },
    h("h2", {}, rulesHeading),
    h("ol", {}, items),
    more,
  );
}
