/** A job's form, built from the fields that its request declares. */

import { button, capitalized, make } from "./dom.js";
import { picker } from "./files.js";

const TYPING_PAUSE_MS = 350;
const PICTURE_MB = 50;

export class Form {
  options = new URLSearchParams();
  /** They cannot go in the address, so a reload drops them. @type {Upload[]} */
  files = [];
  /** @type {Map<string, {input: HTMLInputElement | HTMLSelectElement | null, error: HTMLElement, chosen: HTMLElement}>} */
  #rows = new Map();
  #more = make("details", {}, make("summary", {}, "More options"));
  #typing = 0;
  #finishTyping = () => {};

  /** @param {Job} job @param {string} noPixels @param {() => void} changed */
  constructor(job, noPixels, changed) {
    this.job = job;
    this.noPixels = noPixels;
    this.changed = changed;
    /** @param {boolean} prominent */
    const rows = (prominent) =>
      job.fields.filter((field) => field.prominent === prominent).map((field) => this.#row(field));
    this.#more.append(make("div", { class: "fields" }, ...rows(false)));
    this.element = make("form", {}, make("div", { class: "fields" }, ...rows(true)), this.#more);
    this.element.addEventListener("submit", (event) => event.preventDefault());
  }

  /** Make the controls show the options. */
  refresh() {
    for (const field of this.job.fields) {
      const row = this.#rows.get(field.name);
      const value = this.options.getAll(field.name).at(-1) ?? field.default;
      if (row?.input) {
        row.input.disabled = !this.#isAllowed(field) || this.#isOverruled(field);
        if (row.input instanceof HTMLSelectElement)
          row.input.value = this.#isOverruled(field) ? "" : value.toLowerCase();
        else if (field.kind === "flag") row.input.checked = ["1", "true"].includes(value);
        else if (!this.#typing) row.input.value = value;
      }
      const names = field.pictures ? [field.name, "picture"] : [field.name];
      row?.chosen.replaceChildren(
        ...this.files.filter(([name]) => names.includes(name)).map((file) => this.#chip(file)),
      );
    }
  }

  /** Show a message beside its field, if there is one. Any other is cleared. @param {string} option @param {string} message */
  complain(option = "", message = "") {
    for (const [name, { input, error }] of this.#rows) {
      error.textContent = name === option ? message : "";
      input?.setAttribute("aria-invalid", String(name === option));
      if (name === option && this.#more.contains(error)) this.#more.open = true;
    }
    return this.#rows.has(option);
  }

  /** Take in what is being typed, without waiting for a pause. */
  flush() {
    if (this.#typing) this.#finishTyping();
  }

  /** Choosing one option drops those that cannot go with it. @param {string} name @param {string} value @param {Upload[]} uploads */
  set(name, value, uploads = []) {
    const { fields } = this.job;
    const field = fields.find((each) => each.name === name);
    this.#drop(name);
    this.files.push(...uploads);
    const isChosen = value !== "" && value !== field?.default;
    if (isChosen) this.options.set(name, value);
    for (const other of isChosen || uploads.length || name === "seed" ? fields : []) {
      if (field?.excludes.includes(other.name) || other.excludes.includes(name))
        this.#drop(other.name);
    }
    for (const other of fields) if (!this.#isAllowed(other)) this.#drop(other.name);
    this.refresh();
    this.changed();
  }

  /** @param {string} name */
  #drop(name) {
    this.options.delete(name);
    this.files = this.files.filter(([option]) => option !== name);
  }

  /** @param {Field} field */
  #isAllowed({ needs }) {
    return (
      !needs.length ||
      needs.some((name) => this.options.has(name) || this.files.some(([option]) => option === name))
    );
  }

  /** A given layout has its own difficulty, and must not be lost by a slip. @param {Field} field */
  #isOverruled({ name }) {
    const layout = this.job.fields.find((field) => field.name === "layout");
    const isGiven =
      this.options.has("layout") || this.files.some(([option]) => option === "layout");
    return isGiven && Boolean(layout?.excludes.includes(name));
  }

  /** @param {Field} field */
  #row(field) {
    const id = `${this.job.name}-${field.name}`;
    const input = field.kind === "file" ? null : this.#input(field, id);
    const error = make("p", { class: "error", id: `${id}-error`, role: "alert" });
    const chosen = make("div", { class: "chips" });
    const label = make(input ? "label" : "span", input ? { for: id } : {}, field.label);
    const row = make("div", { class: `field ${field.kind.replace(" ", "-")}` }, label);
    if (input) row.append(input);
    if (field.kind.endsWith("file")) row.append(...this.#pickers(field, id), chosen);
    const help = make("p", { class: "help", id: `${id}-help` }, field.help);
    if (this.noPixels && (field.pictures || field.choices.includes("png")))
      help.append(` ${this.noPixels}`);
    row.append(error, help);
    this.#rows.set(field.name, { input, error, chosen });
    return row;
  }

  /** @param {Field} field @param {string} id */
  #input(field, id) {
    const attributes = { id, name: field.name, "aria-describedby": `${id}-error ${id}-help` };
    if (field.kind === "choice") {
      const choices = field.choices.map((value) =>
        make(
          "option",
          { value },
          field.name === "format" ? value.toUpperCase() : capitalized(value),
        ),
      );
      const select = make("select", attributes, ...choices);
      if (field.repeats) select.prepend(make("option", { value: "" }, "All"));
      else if (!field.default) select.prepend(make("option", { value: "", hidden: "" }, "–"));
      select.addEventListener("change", () => this.set(field.name, select.value));
      return select;
    }
    const input = make("input", {
      ...attributes,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
    if (field.kind === "flag") {
      input.type = "checkbox";
      input.addEventListener("change", () => this.set(field.name, input.checked ? "1" : ""));
      return input;
    }
    if (field.kind === "number") input.inputMode = "numeric";
    if (field.choices.length) input.setAttribute("list", `${id}-names`);
    input.addEventListener("input", () => {
      clearTimeout(this.#typing);
      this.#finishTyping = () => {
        clearTimeout(this.#typing);
        this.set(field.name, input.value);
        this.#typing = 0;
      };
      this.#typing = window.setTimeout(() => input.value && this.flush(), TYPING_PAUSE_MS);
    });
    input.addEventListener("change", () => this.flush());
    return input;
  }

  /** @param {Field} field @param {string} id */
  #pickers(field, id) {
    const pickers = [
      picker("Open a file…", field.name, field.repeats, field.mostMb ?? 1, (uploads) =>
        this.set(field.name, "", uploads),
      ),
    ];
    if (field.pictures && !this.noPixels) {
      pickers.push(
        picker("Pictures…", "picture", true, PICTURE_MB, (uploads) => {
          const kept = this.files.filter(
            ([option, name]) => option === "picture" && !uploads.some((each) => each[1] === name),
          );
          this.set("picture", "", [...kept, ...uploads]);
        }),
      );
    }
    const names = field.choices.map((value) => make("option", { value }));
    return [
      make("datalist", { id: `${id}-names` }, ...names),
      make("div", { class: "buttons" }, ...pickers),
    ];
  }

  /** @param {Upload} file */
  #chip(file) {
    const rest = () => this.files.filter((each) => each !== file && each[0] === file[0]);
    const chip = button(`${file[1]} ×`, () => this.set(file[0], "", rest()), "small");
    chip.setAttribute("aria-label", `Remove ${file[1]}`);
    return chip;
  }
}
