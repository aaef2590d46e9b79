/** The parts of the page around every screen: the header, the progress note and the footer. */

import { button, notice } from "./controls.js";
import { fieldOf, h } from "./dom.js";
import { keeping } from "./keeping.js";
import { link } from "./route.js";
import { language, languages, rememberLanguage, say, term } from "./words.js";

const IS_STATIC = document.documentElement.dataset.python !== "server";

/** @param {StudioScreen<AnyState>} screen @param {import("./store.js").Store<AnyState>} store */
export function frame(screen, store) {
  const { route } = store;
  const update =
    keeping.update &&
    notice(say("A new version of the studio is ready."), button(say("Update now"), keeping.update));
  return [
    header(screen.section),
    h("main", {}, update, h("div", { key: route.name }, store.view())),
    h("div", { class: "waits", role: "status" }, store.progress && activity(store)),
    footer(route),
  ];
}

/** @param {string} section */
function header(section) {
  /** @type {[section: string, screen: string, label: string][]} */
  const sections = [
    ["print", "minocard", term("a screen", "Print")],
    ["play", "play", term("a screen", "Play")],
    ["design", "design", term("a screen", "Design")],
  ];
  const links = sections.map(([each, name, label]) =>
    h("a", { href: link(name), "aria-current": each === section && "page" }, label),
  );
  const brand = h(
    "a",
    { class: "brand", href: link(""), "aria-label": say("pnp: the first page") },
    h("span", { class: "bull" }),
    h("span", { class: "wide" }, "pnp"),
  );
  const nav = h("nav", { "aria-label": say("Screens") }, links);
  return h("header", {}, h("div", { class: "bar" }, brand, nav), h("div", { class: "meander" }));
}

/** @param {import("./store.js").Store<AnyState>} store */
function activity({ progress, stop }) {
  const stopper = button(say("Stop"), stop, { class: "small" });
  return h("div", { class: "activity" }, h("span", {}, `${progress}…`), stopper);
}

/** @param {Route} route */
function footer(route) {
  const address = new URL(link(route.name, route.options), location.href).href;
  return h(
    "footer",
    {},
    h("div", { class: "sharing" }, sharing(address), languagePicker(address)),
    !!route.uploads?.length &&
      h("p", { class: "caution" }, say("The link does not carry the files that you opened.")),
    h(
      "p",
      {},
      say(
        "The Minocard is by Jorge Zhang and @mle_. Shoot the Moon or, Die in the Labyrinth is by Adam Bell. Nothing that you make here leaves your device.",
      ),
    ),
    keeping.isKept && h("p", {}, say("The studio is now kept on this device, and works offline.")),
    IS_STATIC && h("a", { href: "licenses.txt" }, say("Licenses")),
  );
}

/**
 * The screen's link, with a button to copy it, since a frame on another site hides the address bar.
 * Such a frame may also forbid copying, so the button selects the link too.
 * @param {string} address
 */
function sharing(address) {
  async function copy() {
    const field = /** @type {HTMLInputElement} */ (document.querySelector("#link"));
    field.select();
    await navigator.clipboard?.writeText(address).catch(() => {});
  }
  const label = say("A link to this screen");
  return [
    h("input", { id: "link", readonly: true, value: address, "aria-label": label }),
    button(say("Copy link"), copy, { class: "small" }),
  ];
}

/** @param {string} address */
function languagePicker(address) {
  /** @param {Event} event */
  function onchange(event) {
    const code = fieldOf(event).value;
    rememberLanguage(code);
    history.replaceState(history.state, "", address.replace(/[^=]*$/, code));
    location.reload();
  }
  const options = Object.entries(languages).map(([code, name]) =>
    h("option", { value: code, lang: code }, name),
  );
  const props = { value: language, onchange, "aria-label": say("Language") };
  return options.length > 1 && h("select", props, options);
}
