/** Shows the screen that the address names. */

import { button, goTo, notice } from "./controls.js";
import { designScreen } from "./design.js";
import { draw } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { frame } from "./frame.js";
import { gamesScreen, homeScreen } from "./home.js";
import { minocardScreen } from "./minocard.js";
import { moonScreen } from "./moon.js";
import { announce, newsChanges } from "./news.js";
import { printScreen } from "./print.js";
import { ask } from "./python.js";
import { readScreen } from "./read.js";
import { currentRoute, link } from "./route.js";
import { keyOf, Store } from "./store.js";
import { watchTaps } from "./taps.js";
import { language, languages, loadLanguage, say } from "./words.js";
import { workOn } from "./work.js";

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
  screens.set("", homeScreen(start)).set("play", minocardScreen(start)).set("table", moonScreen);
  screens.set("design", designScreen(start)).set("games", gamesScreen).set("read", readScreen);
  /** The latest store of each screen, by its name. @type {Map<string, Store<AnyState>>} */
  const visited = new Map();
  /** The stores that were left with work to finish, such as a download. @type {Store<AnyState>[]} */
  let behind = [];
  /** @type {Store<AnyState> | undefined} */
  let shown;
  /** @type {string | undefined} */
  let scene;

  function redraw() {
    if (!shown) return;
    behind = behind.filter((store) => store.hasWork);
    const page = frame(shown, behind);
    keepingFocus(() => draw(document.body, page));
    if (scene !== shown.scene) scrollTo(0, 0);
    scene = shown.scene;
  }

  function follow() {
    const linked = currentRoute();
    // Only a history entry that this page made has a state. So without one, this is no Back.
    const isNewLink = !history.state;
    const isTranslated = Object.hasOwn(languages, linked.language ?? "");
    // Back keeps the language. So does the first link, if its own could not be loaded.
    if (shown && isNewLink && isTranslated && linked.language !== language)
      return location.reload();
    const screen = screens.get(linked.name) ?? lostScreen(linked.name);
    const work = workOn(linked.name);
    const route = linked.resumes && work ? work.route : linked;
    const state = screen.open(route, visited.get(route.name)?.state ?? work?.kept);
    const left = shown;
    shown = undefined; // Nothing is drawn between the two screens.
    left?.leave();
    if (left) behind.push(left);
    // A form that is still making its download is taken up again, so that no second one starts.
    const place = keyOf(screen.route(state));
    const unfinished = behind.find((store) => store.hasWork && keyOf(store.route) === place);
    shown = unfinished ?? new Store(screen, state, redraw);
    behind = behind.filter((store) => store !== shown);
    visited.set(route.name, shown);
    document.title = say("{screen} · pnp studio", { screen: screen.title });
    shown.show();
    if (isNewLink) scrollTo(0, 0);
    announce({ missedLanguage: undefined, copy: undefined });
  }

  watchTaps();
  addEventListener("popstate", follow);
  addEventListener("keydown", (event) => shown?.press(event));
  newsChanges.addEventListener("change", redraw);
  follow();
}

try {
  const missedLanguage = await loadLanguage(currentRoute().language);
  open(await ask("start", {}, new AbortController().signal, () => {}));
  announce({ missedLanguage });
} catch (error) {
  const again = button(say("Try again"), () => location.reload());
  draw(document.body, [notice(say("The studio could not be opened."), again)]);
  console.error(error);
}
