/** The Print screen: a job's form, with its first pages beside it. */

import { record } from "./address.js";
import { button, make } from "./dom.js";
import { save } from "./files.js";
import { Form } from "./form.js";
import { Line, notice } from "./python.js";

const FIRST_PAGES = 2;
const MOST_PAGES = 24;
const PITCH = "Two players, one card, and real holes.";

export class PrintScreen {
  #forms;
  /** Each job keeps what was chosen for it. @type {Map<string, Form>} */
  #visited = new Map();
  /** The paper that was last used. @type {string | undefined} */
  #paper;
  /** @type {Form | undefined} */
  #form;
  #tabs = make("nav", { class: "tabs", "aria-label": "What to print" });
  #heading = make("div", { class: "heading" });
  #actions = make("div", { class: "actions" });
  #settings = make("div", { class: "settings" });
  #trouble = make("div", { class: "trouble" });
  #pages = make("div", { class: "pages" });
  #shown = make("p", { class: "shown" });
  #notes = make("div", { class: "notes" });
  /** A download waits for this, since a preview may settle the seed. @type {Promise<void> | undefined} */
  #previewing;
  #download = button("", () => this.#save(), "primary");
  #previews = new Line("print", (problem) => this.#complain(problem));
  #downloads = new Line("print", (problem) => this.#complain(problem));

  /** @param {Answers["forms"]} forms */
  constructor(forms) {
    this.#forms = forms;
    this.#tabs.append(...forms.jobs.map((job) => make("a", { href: `#${job.name}` }, job.title)));
    const waits = make("div", { class: "waits" }, this.#previews.element, this.#downloads.element);
    const preview = make(
      "section",
      { class: "preview", "aria-label": "Preview" },
      this.#trouble,
      this.#pages,
      this.#shown,
    );
    this.element = make(
      "div",
      { class: "print" },
      this.#tabs,
      this.#heading,
      this.#actions,
      preview,
      this.#settings,
      this.#notes,
      waits,
    );
  }

  /** @param {string} name @param {URLSearchParams} options */
  show(name, options) {
    const { jobs, welcome, noPixels } = this.#forms;
    const job = jobs.find((each) => each.name === name) ?? jobs[0];
    if (!job) return;
    const form = this.#visited.get(job.name) ?? new Form(job, noPixels, () => this.#changed());
    if (options.size) form.options = options;
    else if (!this.#visited.has(job.name) && job === jobs[0])
      form.options = new URLSearchParams(welcome);
    this.#visited.set(job.name, form);
    this.#fillIn(form);
    if (form !== this.#form) this.#open(form);
    form.refresh();
    record(job.name, form.options, "detail");
    this.#preview(FIRST_PAGES);
  }

  leave() {
    this.#previews.drop();
  }

  /** The paper follows the browser's locale, and a layout that must be given is the first. @param {Form} form */
  #fillIn({ job, options, files }) {
    const region = new Intl.Locale(navigator.language.replace(/@.*/, "")).maximize().region ?? "";
    const usual = this.#forms.letterCountries.includes(region) ? "letter" : "a4";
    if (job.prints && !options.has("paper")) options.set("paper", this.#paper ?? usual);
    for (const { name, required, choices } of job.fields) {
      const isGiven = options.has(name) || files.some(([option]) => option === name);
      if (required && !isGiven) options.set(name, choices[0] ?? "");
    }
  }

  /** @param {Form} form */
  #open(form) {
    const { job } = form;
    this.#form = form;
    document.title = `${job.title} · pnp studio`;
    for (const tab of this.#tabs.children) {
      tab.setAttribute(
        "aria-current",
        tab.getAttribute("href") === `#${job.name}` ? "page" : "false",
      );
    }
    this.#heading.replaceChildren(make("h1", {}, job.title), make("p", {}, job.about));
    if (job === this.#forms.jobs[0])
      this.#heading.append(
        make("p", {}, `${PITCH} `, make("a", { href: "#play" }, "Learn it in a game")),
      );
    this.#actions.replaceChildren(...(job.prints ? [this.#download] : []));
    if (job.another) this.#actions.append(button(job.another, () => form.set("seed", "")));
    this.#settings.replaceChildren(form.element);
    this.#pages.replaceChildren();
    this.#notes.replaceChildren();
  }

  #changed() {
    if (this.#form) record(this.#form.job.name, this.#form.options, "step");
    this.#preview(FIRST_PAGES);
  }

  /** @param {Form} form @param {Record<string, string>} details */
  #question({ job, options, files }, details = {}) {
    return { options: [...options], files, details: { job: job.name, ...details } };
  }

  /** @param {number} pages */
  #preview(pages) {
    this.#previewing = this.#askPreview(pages);
  }

  /** @param {number} pages */
  async #askPreview(pages) {
    const form = this.#form;
    if (!form) return;
    this.#paper = form.options.get("paper") ?? this.#paper;
    this.#download.textContent = `Download ${(form.options.get("format") ?? "pdf").toUpperCase()}`;
    this.#pages.setAttribute("aria-busy", "true");
    const preview = await this.#previews.ask(
      "preview",
      this.#question(form, { pages: String(pages) }),
      "Drawing the pages",
    );
    if (!preview) return;
    // What Python left to chance goes into the address, so that the download is what is shown.
    for (const [name, value] of preview.settled) form.options.set(name, value);
    record(form.job.name, form.options, "detail");
    form.refresh();
    form.complain();
    this.#trouble.replaceChildren(...preview.warnings.map((warning) => notice(warning)));
    this.#showPages(preview, pages);
    this.#showNotes(preview);
  }

  /** @param {Answers["preview"]} preview @param {number} asked */
  #showPages({ pages, hasMore, report }, asked) {
    this.#shown.textContent = pages.length && report.length < 3 ? report.join(". ") : "";
    for (const image of this.#pages.querySelectorAll("img")) URL.revokeObjectURL(image.src);
    const images = pages.map((svg, index) => {
      const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      return make("img", { src, alt: `Page ${index + 1}` });
    });
    this.#pages.replaceChildren(...images);
    if (!pages.length) this.#pages.append(make("pre", { tabindex: "0" }, report.join("\n")));
    if (hasMore && asked < MOST_PAGES) {
      this.#pages.append(
        button("Show more pages", () => this.#preview(Math.min(asked + 6, MOST_PAGES))),
      );
    } else if (hasMore) this.#pages.append(make("p", {}, "The download has the rest."));
    this.#pages.setAttribute("aria-busy", "false");
  }

  /** @param {Answers["preview"]} preview */
  #showNotes({ advice, command, layoutFile }) {
    const notes = this.#notes;
    notes.replaceChildren();
    if (advice.length)
      notes.append(make("h2", {}, "How to print it"), ...advice.map((line) => make("p", {}, line)));
    notes.append(make("h2", {}, "The same from a terminal"), make("code", {}, command));
    if (layoutFile) notes.append(button("Save the layout file", () => save(layoutFile), "small"));
  }

  async #save() {
    const form = this.#form;
    if (!form) return;
    form.flush();
    await this.#previewing;
    const file = await this.#downloads.ask("download", this.#question(form), "Making the file");
    if (file) save(file);
  }

  /** @param {import("./python.js").Problem} problem */
  #complain({ message, option }) {
    const again = button("Try again", () => this.#preview(FIRST_PAGES));
    const afresh = button("Start afresh", () => {
      const name = this.#form?.job.name ?? "";
      this.#visited.delete(name);
      this.show(name, new URLSearchParams());
    });
    const isBesideField = this.#form?.complain(option, message);
    this.#trouble.replaceChildren(
      notice(
        isBesideField ? "One of the options needs another look." : message,
        ...(isBesideField ? [] : [again]),
        afresh,
      ),
    );
  }
}
