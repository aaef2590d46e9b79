/** The Print screen: a job's form, with its first pages beside it. */

import { button, goTo, notice } from "./controls.js";
import { classes, fieldOf, h } from "./dom.js";
import { fieldsSet, form } from "./form.js";
import { chosenPaper, regionsPaper } from "./paper.js";
import { asking } from "./python.js";
import { currentRoute, link, linkToWork, optionOf, withOption } from "./route.js";
import { current, keyOf } from "./store.js";
import { save } from "./uploads.js";
import { say, term } from "./words.js";

const FIRST_PAGES = 2;
const MORE_PAGES = 6;
const TYPING_PAUSE_MS = 350;

/** @param {Job} job @param {Answers["start"]} start @returns {StudioScreen<PrintState>} */
export function printScreen(job, start) {
  /** @param {Route} route @param {Partial<PrintState>} [last] @returns {PrintState} */
  function open({ options, uploads = [] }, last) {
    const given = options.length || uploads.length ? options : job.fresh;
    const named = [...given.map(([name]) => name), ...uploads.map(({ option }) => option)];
    /** @type {Pair[]} */
    const needed = job.fresh.filter(([name]) => fieldNamed(job, name)?.required);
    const whole = [...given, ...needed.filter(([name]) => !named.includes(name))];
    return {
      options: job.prints ? withOption(whole, "paper", paperFor(options, start)) : whole,
      uploads,
      pages: FIRST_PAGES,
      showsMore: last?.showsMore ?? false,
      lifted: fieldsSet(job, { options, uploads }),
      isEnlarged: last?.isEnlarged ?? false,
      preview: last?.preview,
    };
  }

  return {
    section: "print",
    title: job.title,
    open,
    route: ({ options, uploads }) => ({ name: job.name, options, uploads }),
    tasks: (state) => tasks(job, state),
    withdraw: (state) => ({ ...state, download: undefined }),
    owes: (state) => state.download === "wanted",
    view(state, tools) {
      const afresh = () => tools.send(() => open({ name: job.name, options: [] }));
      return view(job, start, state, tools, afresh);
    },
  };
}

/** @param {Job} job @param {string | undefined} name */
const fieldNamed = (job, name) => job.fields.find((field) => field.name === name);

/**
 * The paper for a form that opens with these options. A form that is taken up again has its old
 * paper among them, so that one wins over the last choice only if the link itself names it.
 * @param {Pair[]} options @param {Answers["start"]} start
 */
function paperFor(options, { letterCountries }) {
  const own = optionOf(options, "paper");
  const isLinked = own && own === optionOf(currentRoute().options, "paper");
  return isLinked ? own : (chosenPaper() ?? own ?? regionsPaper(letterCountries));
}

/** @param {Pick<PrintState, "options" | "uploads">} state */
const choicesKey = ({ options, uploads }) => keyOf(options, uploads);

/**
 * The work that the form still needs. The plan comes first, since it draws any missing seed, so
 * that the preview and the download show the same pages.
 * @param {Job} job @param {PrintState} state @returns {Tasks<PrintState>}
 */
function tasks(job, state) {
  const { options, uploads, pages, typing } = state;
  const key = choicesKey(state);
  const plan = current(state.plan, key);
  const question = { options, uploads, details: { job: job.name } };
  // Wait while the seed's field is being emptied, or a new seed would appear in it at once.
  if (typing === "seed" && !optionOf(options, "seed")) return [];
  if (!plan) {
    const how = { delayMs: typing ? TYPING_PAUSE_MS : 0 };
    return [asking("plan", question, say("Reading the form"), takePlan, how)];
  }
  if (plan.fault) return [];
  const preview = current(state.preview, key);
  return [
    (!preview || (preview.hasMore && preview.pages.length < pages)) &&
      asking(
        "preview",
        { ...question, details: { job: job.name, pages: String(pages) } },
        say("Drawing the pages"),
        (state, value) => ({ ...state, preview: { key, value } }),
      ),
    state.download === "wanted" &&
      asking("download", question, say("Making the file"), (state, file) => {
        save(file);
        return { ...state, download: undefined };
      }),
  ];
}

/** @param {PrintState} state @param {Answers["plan"]} value @returns {PrintState} */
function takePlan(state, value) {
  const settled = { ...state, options: [...state.options, ...value.settled] };
  return { ...settled, plan: { key: choicesKey(settled), value } };
}

/**
 * The state after an edit. A download under way is dropped, since it no longer matches the form.
 * @param {PrintState} state @param {Partial<PrintState>} changes @returns {PrintState}
 */
function edited(state, changes) {
  const download = state.download === "wanted" ? "dropped" : undefined;
  return { ...state, typing: undefined, pages: FIRST_PAGES, download, ...changes };
}

/** @param {Job} job @param {Answers["start"]} start @param {PrintState} state @param {Tools<PrintState>} tools @param {() => void} afresh */
function view(job, { jobs, mostPages }, state, tools, afresh) {
  const { send } = tools;
  const key = choicesKey(state);
  const [plan, preview] = [current(state.plan, key), current(state.preview, key)];
  const { problem } = tools;
  const fault = plan?.fault ?? (problem && { error: problem.message, option: problem.option });
  /** @type {Edit} */
  const edit = (change, size) => send((state) => edited(state, change(state)), size);
  // Until Python has read the form again, its heading and the fields that it set aside stay so.
  const { heading = job, aside = {} } = state.plan?.value ?? {};
  const another = () => edit(({ options }) => ({ options: withOption(options, "seed") }));
  function download() {
    send((state) => ({ ...state, typing: undefined, download: "wanted" }));
    tools.retry();
  }
  const dock = h(
    "div",
    { class: "dock" },
    h(
      "div",
      { class: "trouble" },
      fault && complaint(job, fault, !plan?.fault && tools.retry, afresh),
      state.download === "dropped" &&
        notice(say("The form changed before that download was ready. Download it again.")),
      preview?.warnings.map((warning) => notice(warning)),
    ),
    h(
      "div",
      { class: "actions" },
      job.prints &&
        button(preview?.download ?? say("Download"), download, {
          class: "primary",
          id: "download",
        }),
      job.another && !aside.seed && button(job.another, another),
    ),
    h("p", { class: "length" }, preview?.length),
  );
  return h(
    "div",
    { class: "print" },
    tabs(job, jobs),
    h("div", { class: "heading" }, h("h1", {}, heading.title), h("p", {}, heading.about)),
    pagesShown(state, preview, mostPages, send),
    form(job, state, { aside, fault, edit, send }),
    notes(plan, preview),
    dock,
  );
}

/** The ways to the other jobs' forms: links on a wide screen, and a menu on a phone. @param {Job} shown @param {Job[]} jobs */
function tabs(shown, jobs) {
  const links = jobs.map((job) =>
    h("a", { href: linkToWork(job.name), "aria-current": job === shown && "page" }, job.title),
  );
  const options = jobs.map((job) => h("option", { value: job.name }, job.title));
  /** @param {Event} event */
  const onchange = (event) => location.assign(linkToWork(fieldOf(event).value));
  const menu = h("select", { value: shown.name, onchange }, options);
  const label = say("What to print");
  return h("nav", { class: "tabs", "aria-label": label }, links, h("label", {}, label, menu));
}

/** A notice of what is wrong, which names the field at fault. @param {Job} job @param {Fault} fault @param {(() => void) | false} retry @param {() => void} afresh */
function complaint(job, { error, option }, retry, afresh) {
  const field = fieldNamed(job, option);
  return notice(
    field ? say("{field}: {message}", { field: field.label, message: error }) : error,
    retry && !field && button(say("Try again"), retry, { class: "small" }),
    button(say("Start afresh"), afresh, { class: "small" }),
  );
}

/** The preview. Until new pages come, the old ones stay, faded and marked as out of date. @param {PrintState} state @param {Answers["preview"] | undefined} preview @param {number} mostPages @param {Send<PrintState>} send */
function pagesShown(state, preview, mostPages, send) {
  const pages = state.preview?.value.pages ?? [];
  const resize = () => send((state) => ({ ...state, isEnlarged: !state.isEnlarged }), "detail");
  const images = pages.map((src, index) =>
    h("img", { src, alt: say("Page {number}", { number: index + 1 }), onclick: resize }),
  );
  const more = () =>
    send((state) => ({ ...state, pages: Math.min(pages.length + MORE_PAGES, mostPages) }));
  const rest =
    pages.length < mostPages
      ? button(say("Show more pages"), more)
      : h("p", {}, say("The download has the rest."));
  return h(
    "section",
    {
      class: classes({ preview: true, stale: !preview, enlarged: state.isEnlarged }),
      "aria-label": term("of pages", "Preview"),
    },
    !preview && pages.length > 0 && h("p", { class: "stamp" }, say("Out of date")),
    h(
      "div",
      { class: "pages", "aria-busy": String(!preview), tabindex: "0" },
      images,
      preview?.hasMore && rest,
    ),
    h(
      "div",
      { class: "summary" },
      preview?.summary.map((line) => h("p", {}, line)),
    ),
    h(
      "div",
      { class: "buttons" },
      preview?.games.map(({ words, screen, options }) =>
        goTo(words, link(screen, options), "small"),
      ),
    ),
  );
}

/** What stands below the form: how to print, the layout file, and the command. @param {Answers["plan"] | undefined} plan @param {Answers["preview"] | undefined} preview */
function notes(plan, preview) {
  const file = preview?.layoutFile;
  return h(
    "div",
    { class: "notes" },
    !!preview?.advice.length &&
      h(
        "div",
        {},
        h("h2", {}, say("How to print it")),
        preview.advice.map((line) => h("p", {}, line)),
      ),
    file && button(say("Save the layout file"), () => save(file), { class: "small" }),
    h(
      "details",
      {},
      h("summary", {}, say("The same from a terminal")),
      h("code", { translate: "no" }, plan?.command),
    ),
  );
}
