/** The Read screen: a game's rulebook, as text that fits any screen. */

import { goTo, trouble } from "./controls.js";
import { classes, h } from "./dom.js";
import { asking } from "./python.js";
import { link, only } from "./route.js";
import { current, keyOf } from "./store.js";
import { say } from "./words.js";

/** The element for each of a run's looks. @type {Record<string, string>} */
const TAGS = { bold: "strong", italic: "em" };

/** @type {StudioScreen<ReadState>} */
export const readScreen = {
  section: "",
  get title() {
    return say("The rules");
  },
  open: ({ options }, last) => ({ options: only(options, "game"), book: last?.book }),
  route: ({ options }) => ({ name: "read", options }),
  tasks({ options, book }) {
    const key = keyOf(options);
    return [
      !current(book, key) &&
        asking("read", { options }, say("Opening the book"), (state, value) => ({
          ...state,
          book: { key, value },
        })),
    ];
  },
  view(state, tools) {
    const book = current(state.book, keyOf(state.options));
    const home = goTo(say("Go to the first page"), link(""), "small");
    return book ? bookShown(book, state, tools.send) : h("div", {}, trouble(tools, home));
  },
};

/** @param {Book} book @param {ReadState} state @param {Send<ReadState>} send */
function bookShown(book, state, send) {
  const { game, accent, wash, emblem } = book;
  const printable = link("rules", [["text", game]]);
  const cover = h(
    "div",
    { class: "cover" },
    h("img", { src: emblem.src, alt: "", style: shapeOf(emblem) }),
    h("h1", {}, book.title),
    book.lines.map((line) => h("p", {}, phrase(line))),
    goTo(say("Print this book"), printable),
  );
  const pages = book.pages.map(({ number, parts }) =>
    h(
      "section",
      { id: `page-${number}`, tabindex: "-1" },
      h("p", { class: "folio" }, say("Page {number}", { number })),
      parts.map((part) => partShown(part, state, send)),
    ),
  );
  const ways = h(
    "div",
    { class: "actions" },
    goTo(say("Print this book"), printable, "primary"),
    goTo(say("Go to the first page"), link("")),
  );
  return h(
    "div",
    { class: "read", style: `--clay: ${accent}; --wash: ${wash}` },
    cover,
    contents(book),
    h("article", {}, pages, ways),
  );
}

/** A list that leads to each chapter. @param {Book} book */
function contents({ pages }) {
  const chapters = pages
    .flatMap(({ parts }) => parts)
    .flatMap((part) => (part.kind === "heading" && part.level === 2 ? [part.text] : []));
  const items = chapters.map((title) => h("li", {}, jump(title, idOf(title))));
  const label = say("Contents");
  return h("nav", { "aria-label": label }, h("h2", {}, label), h("ul", {}, items));
}

/** @param {string} title */
const idOf = (title) => `chapter-${title.replaceAll(/\s/g, "-")}`;

/**
 * A link to another place in the book, from which Back returns. It cannot name that place in the
 * address, whose # already names the screen.
 * @param {string} words @param {string} id
 */
function jump(words, id) {
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault();
    history.pushState(history.state, "");
    const target = document.getElementById(id);
    target?.scrollIntoView();
    target?.focus({ preventScroll: true });
  }
  return h("a", { href: location.hash, onclick }, words);
}

/** @param {BookPart} part @param {ReadState} state @param {Send<ReadState>} send @returns {Sketch} */
function partShown(part, state, send) {
  /** @param {BookPart[]} parts */
  const inside = (parts) => parts.map((each) => partShown(each, state, send));
  switch (part.kind) {
    case "heading":
      return h(`h${part.level}`, { id: idOf(part.text), tabindex: "-1" }, part.text);
    case "paragraph":
      return h("p", {}, phrase(part.phrase));
    case "bullets":
    case "steps": {
      const items = part.items.map((item) => h("li", {}, inside(item)));
      return h(part.kind === "steps" ? "ol" : "ul", {}, items);
    }
    case "aside":
      return h("blockquote", {}, inside(part.parts));
    case "table":
      return h("table", {}, rows("thead", "th", part.head), rows("tbody", "td", part.body));
    case "figure":
      return figure(part, state.enlarged === part.src, send);
  }
}

/** @param {string} tag @param {string} cellTag @param {Run[][][]} cells */
function rows(tag, cellTag, cells) {
  /** @param {Run[]} runs */
  const cell = (runs) => h(cellTag, {}, phrase(runs));
  const all = cells.map((row) => h("tr", {}, row.map(cell)));
  return all.length > 0 && h(tag, {}, all);
}

/** A figure and its caption. A tap enlarges it, for a narrow screen. @param {BookPicture & {caption: Run[]}} picture @param {boolean} isEnlarged @param {Send<ReadState>} send */
function figure(picture, isEnlarged, send) {
  const { src, caption } = picture;
  const onclick = () =>
    send((state) => ({ ...state, enlarged: isEnlarged ? undefined : src }), "detail");
  const label = isEnlarged ? say("Shrink the picture") : say("Enlarge the picture");
  const image = h("img", { src, alt: "", style: shapeOf(picture) });
  return h(
    "figure",
    { class: classes({ zoomed: isEnlarged }), "aria-label": picture.alt || undefined },
    h("div", {}, h("button", { type: "button", onclick, "aria-label": label }, image)),
    caption.length > 0 && h("figcaption", {}, phrase(caption)),
  );
}

/** The style that keeps a picture's room free while it loads. @param {BookPicture} picture */
const shapeOf = ({ width, height }) => `aspect-ratio: ${width} / ${height}`;

/** @param {Run[]} runs */
const phrase = (runs) => runs.map(runShown);

/** @param {Run} run */
function runShown({ text, looks, url, page }) {
  /** @type {Child} */
  let shown = text;
  if (page) shown = jump(text, `page-${page}`);
  else if (url) shown = h("a", { href: url, target: "_blank", rel: "noreferrer" }, text);
  for (const look of looks) shown = h(TAGS[look] ?? "span", {}, shown);
  return shown;
}
