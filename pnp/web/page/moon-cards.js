/** The cards on Shoot the Moon's screen: those of the labyrinth with its pawns, of the trick, and of the hand. */

import { classes, h } from "./dom.js";
import { say, term } from "./words.js";

/** More cards than this are fanned in two rows, where there is the height. */
const MOST_IN_A_ROW = 13;
/** Pawns that share a card stand side by side, and then above. */
const PAWNS_IN_A_ROW = 3;

/** @param {CardFace} face */
const index = ({ rank, suit }) =>
  h("span", { class: "index", "aria-hidden": "true" }, h("b", {}, rank), h("i", {}, suit));

/** A badge with the steps from a place to the nearer exit. @param {CardFace} face */
export const stepsLeft = (face) =>
  !!face.stepsLeft && h("span", { class: "left" }, String(face.stepsLeft));

/**
 * @param {MoonBoard} board @param {MoonView} view @param {MoonState} state
 * @param {(move: string) => void} move
 */
export function labyrinth(board, view, { walks, hint }, move) {
  const { cards, rows, columns } = board;
  /** @param {string} card */
  const at = (card) => `--row: ${cards[card]?.cell[0]}; --column: ${cards[card]?.cell[1]};`;
  const inTrick = [...view.seats.map((seat) => seat.played), ...view.spare];
  const cells = Object.entries(cards).map(([card, face]) => {
    const walk = view.phase === "walk" ? view.choices[card] : undefined;
    const marks = classes({
      red: face.isRed,
      exit: !face.rank,
      lair: card === "QS",
      step: view.phase && view.steps.includes(card),
      played: inTrick.includes(card),
      lit: walk,
      hinted: walk && hint?.cards.includes(card),
    });
    const props = { class: `place ${marks}`, style: at(card), "data-place": card };
    const content = face.rank ? index(face) : wayOut(face.suit);
    // Python says why a card that is not lit cannot be walked to.
    const meant = card === view.seats[0]?.place ? "stay" : (walk ?? `walk ${card}`);
    const onclick = view.phase === "walk" ? () => move(meant) : undefined;
    return h("div", { ...props, onclick }, content, walk && stepsLeft(face));
  });
  const places = view.seats.map((seat, number) => walks[number]?.[0] ?? seat.place);
  const pawns = places.map((place, seat) => {
    const company = places.flatMap((each, other) => (each === place ? [other] : []));
    const order = company.indexOf(seat);
    const spot = `--across: ${order % PAWNS_IN_A_ROW}; --up: ${Math.floor(order / PAWNS_IN_A_ROW)}`;
    return h("img", {
      class: classes({ pawn: true, yours: seat === 0, crowded: company.length > 2 }),
      src: board.pawns[seat],
      alt: view.seats[seat]?.whereabouts,
      style: `${at(place)} ${spot}`,
      "data-place": place,
    });
  });
  const floor = { class: "floor", style: `--rows: ${rows}; --columns: ${columns}` };
  return h("div", { class: "labyrinth" }, h("div", floor, cells, pawns));
}

/** Each player, above the card that they have played. @param {MoonBoard} board @param {MoonView} view */
export function trick({ cards, pawns }, view) {
  /** @param {string | null} card */
  function slot(card) {
    const face = card && cards[card];
    if (!face) return h("div", { class: "slot" });
    const marks = classes({ red: face.isRed, best: card === view.best });
    const props = { key: card, class: `card ${marks}`, role: "img", "aria-label": face.name };
    return h("div", { class: "slot" }, h("div", props, index(face)));
  }
  const players = view.seats.map(({ name, played, hearts, hasQueen, hasWon }, seat) =>
    h(
      "div",
      { class: classes({ player: true, acting: seat === view.toMove || hasWon }) },
      h("span", { class: "name" }, h("img", { src: pawns[seat], alt: "" }), name),
      slot(played),
      h(
        "span",
        { class: "taken", title: say("Taken in this hand") },
        hearts > 0 && h("b", { class: "hearts" }, `♥×${hearts}`),
        hasQueen && h("span", {}, cards.QS?.name),
      ),
    ),
  );
  const spare =
    view.spare.length > 0 &&
    h(
      "div",
      { class: "player spare" },
      h("span", { class: "name" }, term("cards", "Spare")),
      view.spare.map(slot),
    );
  return h("div", { class: classes({ trick: true, over: view.isTrickOver }) }, players, spare);
}

/** @param {MoonBoard} board @param {MoonView} view @param {MoonState} state @param {(card: string) => void} choose */
export function hand({ cards }, view, { picked, hint }, choose) {
  const isPlaying = view.isYours && view.phase === "play";
  const count = view.hand.length;
  const across = count > MOST_IN_A_ROW ? Math.ceil(count / 2) : count;
  const buttons = view.hand.map((card, number) => {
    const face = /** @type {CardFace} */ (cards[card]);
    const [row, isMoving] = [Math.floor(number / across), view.moving.includes(card)];
    const inRow = row ? count - across : across;
    const isLit = isPlaying && card in view.choices;
    const marks = classes({
      red: face.isRed,
      lit: isLit,
      barred: isPlaying && !isLit,
      picked: picked.includes(card),
      step: isMoving,
      received: view.received.includes(card),
      hinted: isPlaying && hint?.cards.includes(card),
    });
    const props = {
      type: "button",
      class: `card ${marks}`,
      style: `--of-all: ${number - (count - 1) / 2}; --of-row: ${(number % across) - (inRow - 1) / 2}; --row: ${row}`,
      "data-card": card,
      "aria-label": isMoving ? say("{card}, which would move you", { card: face.name }) : face.name,
      "aria-pressed": view.phase === "pass" && String(picked.includes(card)),
      "aria-disabled": String(!isLit && !(view.isYours && view.phase === "pass")),
      onclick: () => choose(card),
    };
    return h(
      "button",
      props,
      index(face),
      h("i", { class: "pip", "aria-hidden": "true" }, face.suit),
    );
  });
  const props = {
    class: classes({ hand: true, doubled: across < count }),
    style: `--count: ${count}; --across: ${across}`,
    role: "group",
    "aria-label": say("Your cards"),
  };
  return h("div", props, buttons);
}

/** A longer word gets smaller type. @param {string} suits those that pay for the step */
function wayOut(suits) {
  const word = term("a joker", "Exit");
  const props = { class: "way", style: `--letters: ${word.length}` };
  return h("span", props, h("b", {}, word), h("i", {}, suits));
}
