/**
 * A job's form, built from the options that its request declares. Python says which fields are set
 * aside: such a field is disabled and keeps its value, but the job does not use it.
 */

import { button, filePicker } from "./controls.js";
import { fieldOf, h } from "./dom.js";
import { rememberPaper } from "./paper.js";
import { allOf, optionOf, withOption } from "./route.js";
import { say } from "./words.js";

// A menu takes a whole row if any of its choices has more characters than this.
const LONGEST_SHORT_CHOICE = 15;

/** @typedef {{aside: Record<string, string>, fault: Fault | undefined, edit: Edit, send: Send<PrintState>}} FormTools */
/** @typedef {FormTools & {field: Field, state: PrintState, props: Props}} Row */

/** @param {Job} job @param {PrintState} state @param {FormTools} tools */
export function form(job, state, tools) {
  /** @param {boolean} inView */
  const fields = (inView) => job.fields.filter((field) => isInView(field, state) === inView);
  /** The rows in view, led by any that were lifted, or else the rest. @param {boolean} inView */
  const rows = (inView) =>
    fields(inView)
      .toSorted((a, b) => Number(a.prominent) - Number(b.prominent))
      .map((field) => row(job, field, state, tools));
  const holdsFault = fields(false).some(({ name }) => name === tools.fault?.option);
  const isOpen = state.showsMore || holdsFault;
  // Folding the options away never hides one that is set.
  const toggle = () =>
    tools.send((state) => ({
      ...state,
      showsMore: !isOpen,
      lifted: isOpen ? fieldsSet(job, state) : state.lifted,
    }));
  return h(
    "form",
    { onsubmit: (event) => event.preventDefault() },
    h("div", { class: "fields" }, rows(true)),
    button(say("More options"), toggle, {
      class: "more",
      "aria-label": say("More options"),
      "aria-expanded": String(isOpen),
    }),
    h("div", { class: "fields", hidden: !isOpen }, rows(false)),
  );
}

/** Whether a field is shown even while "More options" is closed. @param {Field} field @param {PrintState} state */
const isInView = (field, state) => field.prominent || state.lifted.includes(field.name);

/**
 * The names of the fields that hold a file, or a value that is neither their default nor a new form's.
 * @param {Job} job @param {Pick<PrintState, "options" | "uploads">} choices
 */
export function fieldsSet(job, { options, uploads }) {
  /** @param {Field} field @param {string} value */
  const isSet = (field, value) =>
    field.yes
      ? field.yes.includes(value.toLowerCase())
      : !["", field.default, optionOf(job.fresh, field.name)].includes(value);
  /** @param {Field} field */
  const holdsAny = (field) =>
    allOf(options, field.name).some((value) => isSet(field, value)) ||
    uploads.some(({ option }) => option === field.name);
  return job.fields.filter(holdsAny).map(({ name }) => name);
}

/** @param {Job} job @param {Field} field @param {PrintState} state @param {FormTools} tools */
function row(job, field, state, tools) {
  const id = `${job.name}-${field.name}`;
  const error = tools.fault?.option === field.name && tools.fault.error;
  const isWordy = field.choices.some(([, words]) => words.length > LONGEST_SHORT_CHOICE);
  const whyAside = tools.aside[field.name];
  const props = {
    id,
    name: field.name,
    "aria-describedby": `${id}-error ${id}-help`,
    "aria-invalid": String(!!error),
  };
  // A field at fault stays usable, or its fault could not be mended.
  const disabled = !!whyAside && !error;
  return h(
    "fieldset",
    { class: `field ${field.kind} ${isWordy ? "wordy" : ""}`, disabled, key: field.name },
    field.kind === "choices" || field.kind === "file"
      ? h("legend", {}, field.label)
      : h("label", { for: id }, field.label),
    CONTROLS[field.kind]({ ...tools, field, state, props }),
    h("p", { class: "error", id: `${id}-error` }, error),
    h("p", { class: "help", id: `${id}-help` }, whyAside ?? field.help),
  );
}

/** Sets a field's values, and removes any file that was opened for it. @param {Row} row @param {string[]} values @param {boolean} isTyped */
function choose({ field, state, edit }, values, isTyped = false) {
  const { name } = field;
  if (name === "paper" && values[0]) rememberPaper(values[0]);
  edit(
    ({ options, uploads, showsMore }) => ({
      options: withOption(options, name, ...values),
      uploads: uploads.filter(({ option }) => option !== name),
      typing: isTyped ? name : undefined,
      showsMore: showsMore || !isInView(field, state),
    }),
    // Back undoes all that was typed in a field at once.
    isTyped && state.typing === name ? "detail" : "step",
  );
}

/** @param {Row} row */
function textField(row) {
  const { field, state, props, send } = row;
  const values = allOf(state.options, field.name);
  const earlier = field.repeats ? values.slice(0, -1) : [];
  const isEmptied = state.typing === field.name;
  return h("input", {
    ...props,
    value: values.at(-1) ?? (isEmptied ? "" : field.default),
    placeholder: field.default,
    inputmode: field.kind === "number" && "numeric",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: (event) => choose(row, [...earlier, fieldOf(event).value], true),
    // This waits, since a field also loses the focus in the middle of a redraw that removes it.
    onblur: () =>
      queueMicrotask(() => send((state) => ({ ...state, typing: undefined }), "detail")),
  });
}

/** @param {Row} row */
function checkbox(row) {
  const { name, yes = [] } = row.field;
  const checked = yes.includes(optionOf(row.state.options, name)?.toLowerCase() ?? "");
  const onchange = () => choose(row, checked ? [] : yes.slice(0, 1));
  return h("input", { ...row.props, type: "checkbox", checked, onchange });
}

/** A menu of the choices. If a link gives some other value, that is shown too, beside its error. @param {Row} row */
function menu(row) {
  const { field, state, props } = row;
  const value = (optionOf(state.options, field.name) ?? field.default).toLowerCase();
  const isKnown = field.choices.some(([each]) => each === value);
  const choices = isKnown ? field.choices : [...field.choices, [value, value]];
  /** @param {Event} event */
  function onchange(event) {
    const chosen = fieldOf(event).value;
    choose(row, chosen === field.default ? [] : [chosen]);
  }
  const options = choices.map(([value, words]) => h("option", { value }, words));
  return h("select", { ...props, value, onchange }, options);
}

/** @param {Row} row */
function checkboxes(row) {
  const { field, state } = row;
  const chosen = allOf(state.options, field.name).map((value) => value.toLowerCase());
  const boxes = field.choices.map(([value, words]) => {
    const checked = chosen.includes(value);
    const others = chosen.filter((each) => each !== value);
    const onchange = () => choose(row, checked ? others : [...others, value]);
    return h("label", {}, h("input", { type: "checkbox", checked, onchange }), words);
  });
  return h("div", { class: "boxes" }, boxes);
}

/** A button for each built-in name, the buttons that open files, and the chips. @param {Row} row */
function files(row) {
  const { field, state, edit } = row;
  const { name, repeats, pictures, mostMb = 1 } = field;
  const hasFile = state.uploads.some(({ option }) => option === name);
  const chosen = optionOf(state.options, name)?.toLowerCase() ?? "";
  const names = field.choices.map(([value, words]) =>
    button(words, () => choose(row, [value]), {
      class: "small",
      "aria-pressed": String(!hasFile && chosen === value),
    }),
  );
  const open = filePicker(
    say("Open a file…"),
    { option: name, mostMb, several: repeats },
    (added) =>
      edit(({ options, uploads }) => ({
        options: withOption(options, name),
        uploads: [...uploads.filter(({ option }) => option !== name), ...added],
      })),
  );
  /** @param {Upload[]} added */
  const addPictures = (added) =>
    edit(({ uploads }) => {
      const isReplaced = (/** @type {Upload} */ old) =>
        added.some((each) => each.option === old.option && each.name === old.name);
      return { uploads: [...uploads.filter((old) => !isReplaced(old)), ...added] };
    });
  const more =
    hasFile && pictures && filePicker(pictures.label, { ...pictures, several: true }, addPictures);
  return [
    h("div", { class: "buttons" }, names, open, more),
    h("div", { class: "chips" }, chips(row)),
  ];
}

/** A chip for each opened file, and each value that the text box does not show. A tap removes it. @param {Row} row */
function chips(row) {
  const { field, state, edit } = row;
  const values = allOf(state.options, field.name);
  const linked = (field.repeats ? values.slice(0, -1) : []).map((value, index) =>
    chip(value, () => choose(row, values.toSpliced(index, 1))),
  );
  const opened = state.uploads
    .filter(({ option }) => option === field.name || option === field.pictures?.option)
    .map(({ name, id }) =>
      chip(name, () =>
        edit(({ uploads }) => ({ uploads: uploads.filter((each) => each.id !== id) })),
      ),
    );
  return [...linked, ...opened];
}

/** @param {string} name @param {() => void} remove */
const chip = (name, remove) =>
  button(`${name} ×`, remove, { class: "small", "aria-label": say("Remove {name}", { name }) });

/** @type {Record<Field["kind"], (row: Row) => Children>} */
const CONTROLS = {
  text: textField,
  number: textField,
  flag: checkbox,
  choice: menu,
  choices: checkboxes,
  file: files,
  "named-file": (row) => [textField(row), ...files(row)],
};
