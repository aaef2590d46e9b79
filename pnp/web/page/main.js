/** Shows the screen that the address names. */

import { button, goTo, notice } from "./controls.js";
import { designScreen } from "./design.js";
import { draw } from "./dom.js";
import { frame } from "./frame.js";
import { homeScreen } from "./home.js";
import { keepingChanges } from "./keeping.js";
import { minocardScreen } from "./minocard.js";
import { moonScreen } from "./moon.js";
import { printScreen } from "./print.js";
import { ask } from "./python.js";
import { currentRoute, link } from "./route.js";
import { Store } from "./store.js";
import { language, languages, loadLanguage, say } from "./words.js";

/** The screen for a link that names no screen of ours. @param {string} name @returns {StudioScreen<AnyState>} */
const lostScreen = (name) => ({
  section: "",
  title: say("A damaged link"),
  open: () => null,
  route: () => ({ name, options: [] }),
  tasks: () => [],
  view: () =>
    notice(
      say("This link is damaged: there is no screen called “{name}”.", { name }),
      goTo(say("Go to the first page"), link("")),
    ),
});

/** @param {Answers["start"]} start */
function open(start) {
  for (const [name, address] of Object.entries(start.ornaments)) {
    document.documentElement.style.setProperty(`--${name}`, `url("${address}")`);
  }
  document.querySelector("link[rel=icon]")?.setAttribute("href", start.ornaments.bull ?? "");

  /** @type {Map<string, StudioScreen<AnyState>>} */
  const screens = new Map(start.jobs.map((job) => [job.name, printScreen(job, start)]));
  screens.set("", homeScreen).set("play", minocardScreen(start)).set("table", moonScreen);
  screens.set("design", designScreen(start));
  /** Each screen as it was left, so that its bare link leads back to that. @type {Map<string, Store<AnyState>>} */
  const visited = new Map();
  /** @type {{screen: StudioScreen<AnyState>, store: Store<AnyState>} | undefined} */
  let shown;

  function redraw() {
    if (shown) draw(document.body, frame(shown.screen, shown.store));
  }

  function follow() {
    const route = currentRoute();
    const isTranslated = Object.hasOwn(languages, route.language ?? "");
    // A link in another language loads the page again, but Back keeps the language. They can be
    // told apart, because only a history entry that this page made has a state.
    if (isTranslated && route.language !== language && !history.state) return location.reload();
    const screen = screens.get(route.name) ?? lostScreen(route.name);
    const left = visited.get(route.name);
    const isBare = !route.options.length && !route.uploads?.length;
    const state = screen.open(isBare && left ? left.route : route, left?.state);
    if (screen !== shown?.screen) scrollTo(0, 0);
    shown?.store.close();
    shown = { screen, store: new Store(screen, state, redraw) };
    visited.set(route.name, shown.store);
    document.title = say("{screen} · pnp studio", { screen: screen.title });
    shown.store.send(() => state, "detail");
  }

  addEventListener("popstate", follow);
  addEventListener("keydown", (event) => shown?.store.press(event));
  keepingChanges.addEventListener("change", redraw);
  follow();
}

try {
  await loadLanguage(currentRoute().language);
  open(await ask("start", {}, new AbortController().signal, () => {}));
} catch (error) {
  const again = button(say("Try again"), () => location.reload());
  draw(document.body, [notice(say("The studio could not be opened."), again)]);
  console.error(error);
}
