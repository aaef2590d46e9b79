/** Shows the screen that the address names. */

import { current } from "./address.js";
import { DesignScreen } from "./design.js";
import { button, make, svgAddress } from "./dom.js";
import { PlayScreen } from "./play.js";
import { PrintScreen } from "./print.js";
import { Line, notice } from "./python.js";

const main = document.querySelector("main") ?? document.body;

/** @param {Answers["forms"]} forms */
function open(forms) {
  for (const [name, svg] of Object.entries(forms.ornaments)) {
    document.documentElement.style.setProperty(`--${name}`, `url("${svgAddress(svg)}")`);
  }
  document
    .querySelector("link[rel=icon]")
    ?.setAttribute("href", svgAddress(forms.ornaments.bull ?? ""));

  const variant =
    forms.jobs
      .find((job) => job.name === "solve")
      ?.fields.filter((field) => field.name.endsWith("-actions")) ?? [];
  /** @type {Record<string, View>} */
  const screens = {
    print: new PrintScreen(forms),
    play: new PlayScreen(variant),
    design: new DesignScreen(variant),
  };
  /** @type {View | undefined} */
  let shown;

  function follow() {
    const { name, options } = current();
    const isJob = !name || forms.jobs.some((job) => job.name === name);
    const kind = isJob ? "print" : ["play", "design"].find((each) => each === name);
    const screen = screens[kind ?? ""];
    if (screen !== shown || !screen) {
      shown?.leave();
      const home = make("a", { href: "#", class: "button" }, "Go to the first page");
      main.replaceChildren(
        screen?.element ??
          notice(`This link is damaged: there is no screen called “${name}”.`, home),
      );
      scrollTo(0, 0);
    }
    shown = screen;
    for (const link of document.querySelectorAll("[data-screen]")) {
      link.setAttribute(
        "aria-current",
        link.getAttribute("data-screen") === kind ? "page" : "false",
      );
    }
    screen?.show(name, options);
  }

  addEventListener("popstate", follow);
  follow();
}

const line = new Line("print", ({ message }) => {
  main.replaceChildren(
    notice(
      message,
      button("Try again", () => location.reload()),
    ),
  );
});
const forms = await line.ask("forms", {});
if (forms) open(forms);
