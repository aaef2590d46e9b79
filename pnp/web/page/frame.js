/** The parts of the page around every screen: the header, the progress note and the footer. */

import { button, notice, urgent } from "./controls.js";
import { fieldOf, h } from "./dom.js";
import { announce, news } from "./news.js";
import { link, linkToWork } from "./route.js";
import { canLoad, language, languages, rememberLanguage, say, term } from "./words.js";

/** @typedef {import("./store.js").Store<AnyState>} Store */

const IS_STATIC = document.documentElement.dataset.python !== "server";

/** The whole page. @param {Store} store the shown screen's @param {Store[]} behind those that were left with work to finish */
export function frame(store, behind) {
  const { route } = store;
  const busy = [store, ...behind].find((each) => each.progress);
  return [
    header(store.screen.section),
    h(
      "main",
      {},
      h("div", {}, notices(), behind.map(failureBehind)),
      h("div", { key: route.name }, store.view()),
    ),
    h("div", { class: "waits", role: "status" }, busy && activity(busy, busy !== store)),
    footer(route),
  ];
}

function notices() {
  const { update, missedLanguage } = news;
  const name = languages[missedLanguage ?? ""];
  return [
    update &&
      notice(say("A new version of the studio is ready."), button(say("Update now"), update)),
    name &&
      notice(
        say("{language} could not be loaded. Check the connection, and choose it again.", {
          language: name,
        }),
      ),
  ];
}

/** A notice that a download failed after its form was left, if it did. @param {Store} store */
function failureBehind({ screen, problem, retry, stop }) {
  if (!problem) return undefined;
  return urgent(
    notice(
      say("“{form}” was not downloaded. {why}", { form: screen.title, why: problem.message }),
      button(say("Try again"), retry, { class: "small" }),
      button(term("a download", "Cancel"), stop, { class: "small" }),
    ),
  );
}

/** @param {string} section */
function header(section) {
  /** @type {[section: string, screen: string, label: string][]} */
  const sections = [
    ["print", "minocard", term("a screen", "Print")],
    ["play", "games", term("a screen", "Play")],
    ["design", "design", term("a screen", "Design")],
  ];
  const links = sections.map(([each, name, label]) =>
    h("a", { href: linkToWork(name), "aria-current": each === section && "page" }, label),
  );
  const brand = h(
    "a",
    { class: "brand", href: link(""), "aria-label": say("pnp: the first page") },
    h("span", { class: "bull" }),
    h("span", { class: "wide" }, "pnp"),
  );
  const nav = h("nav", { "aria-label": say("Screens") }, links);
  const bar = h("div", { class: "bar" }, brand, nav, languagePicker());
  return h("header", {}, bar, h("div", { class: "meander" }));
}

/** The progress note. It names the form if that is not the one shown. @param {Store} store @param {boolean} isBehind */
function activity({ screen, progress, stop }, isBehind) {
  const words = isBehind
    ? say("{field}: {message}", { field: screen.title, message: progress })
    : progress;
  const stopper = button(say("Stop"), stop, { class: "small" });
  return h("div", { class: "activity" }, h("span", {}, `${words}…`), stopper);
}

/** @param {Route} route */
function footer(route) {
  const address = new URL(link(route.name, route.options), location.href).href;
  return h(
    "footer",
    {},
    h("div", { class: "sharing" }, sharing(address)),
    !!route.uploads?.length &&
      h("p", { class: "caution" }, say("The link does not carry the files that you opened.")),
    h(
      "p",
      {},
      say(
        "The Minocard is by Jorge Zhang and @mle_. Shoot the Moon or, Die in the Labyrinth is by Adam Bell. Nothing that you make here leaves your device.",
      ),
    ),
    news.isKept && h("p", {}, say("The studio is now kept on this device, and works offline.")),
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
    try {
      await navigator.clipboard.writeText(address);
      announce({ copy: { address, isDone: true } });
    } catch {
      announce({ copy: { address, isDone: false } });
    }
  }
  const outcome = news.copy?.isDone
    ? say("The link is copied.")
    : say("This browser does not let us copy. The link is selected, for you to copy.");
  const label = say("A link to this screen");
  return [
    h("input", { id: "link", readonly: true, value: address, "aria-label": label }),
    button(say("Copy link"), copy, { class: "small" }),
    h("p", { class: "caution", role: "status" }, news.copy?.address === address && outcome),
  ];
}

/** A menu of the languages, unseen over its label and the language's name. A phone shows only the code. */
function languagePicker() {
  /** @param {Event} event */
  async function onchange(event) {
    const code = fieldOf(event).value;
    if (!(await canLoad(code))) return announce({ missedLanguage: code });
    rememberLanguage(code);
    history.replaceState(history.state, "", location.hash.replace(/[^=]*$/, code));
    location.reload();
  }
  const options = Object.entries(languages).map(([code, name]) =>
    h("option", { value: code, lang: code }, name),
  );
  if (options.length < 2) return undefined;
  return h(
    "div",
    { class: "language picker" },
    h("label", { for: "language" }, say("Language")),
    h("b", { "aria-hidden": "true", "data-code": language, "data-name": languages[language] }),
    h("select", { id: "language", value: language, onchange }, options),
  );
}
