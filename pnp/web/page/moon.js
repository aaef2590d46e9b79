/** The state of Shoot the Moon's screen. Python holds the rules: this passes on moves, and paces the answers. */

import { moonView } from "./moon-view.js";
import { asking, notPlayed, pause } from "./python.js";
import { only, optionOf, withOption, without } from "./route.js";
import { current, keyOf } from "./store.js";
import { say } from "./words.js";

const CARD_PAUSE_MS = 450;
const TRICK_PAUSE_MS = 2200;
const QUIET_TRICK_PAUSE_MS = 1100;
const STEP_PAUSE_MS = 320;
/** The lesson. On its deal, a newcomer who takes the hints steps early, meets a heart and the Q♠, and escapes in one hand. @type {Pair[]} */
const FIRST_GAME = [
  ["level", "beginner"],
  ["seed", "first963"],
  ["lesson", "1"],
];

/** @type {StudioScreen<MoonState>} */
export const moonScreen = {
  section: "play",
  get title() {
    return say("Play Shoot the Moon");
  },
  open: ({ options }, last) => ({
    options: options.length ? options : FIRST_GAME,
    board: last?.board,
    view: last?.view,
    picked: [],
    walks: {},
    opening: 0,
  }),
  route: ({ options }) => ({ name: "table", options }),
  tasks,
  withdraw: (state) => ({ ...state, move: undefined, wantsHint: false, sought: undefined }),
  view: (state, tools) =>
    moonView(state, tools, { chose, moved, changed, restarted, firstGame: FIRST_GAME }),
};

/** @param {MoonState} state */
const viewOf = (state) => current(state.view, keyOf(state.options));

/** @param {MoonState} state @returns {Tasks<MoonState>} */
function tasks(state) {
  const { options, move, sought } = state;
  const [layout, view] = [only(options, "layout"), viewOf(state)];
  const isWalking = Object.values(state.walks).some((walk) => walk.length);
  const isBeingRead = state.showsRules || (!!view?.remark && state.read !== view.moves);
  const laying = say("Laying out the labyrinth");
  return [
    !current(state.board, keyOf(layout)) &&
      asking("moon.board", { options: layout }, laying, (state, value) => ({
        ...state,
        board: { key: keyOf(layout), value },
      })),
    !view && asking("moon.move", { options }, laying, arrived),
    view &&
      !!move &&
      asking("moon.move", { options, details: { move } }, "", arrived, {
        change: "step",
        drop: (state, why) => ({ ...state, move: undefined, refusal: notPlayed(why) }),
      }),
    view?.phase && !view.isYours && !move && !isWalking && !isBeingRead
      ? asking("moon.opponent", { options }, "", arrived, { delayMs: pace(view) })
      : undefined,
    view?.isYours &&
      state.wantsHint &&
      asking(
        "moon.hint",
        { options },
        say("Asking a master"),
        (/** @type {MoonState} */ state, hint) => ({
          ...state,
          hint,
          wantsHint: false,
          picked: view.phase === "pass" ? hint.cards : [],
        }),
        { drop: (state, why) => ({ ...state, wantsHint: false, refusal: why }) },
      ),
    isWalking && {
      key: keyOf(state.walks),
      waiting: "",
      run: () => pause(STEP_PAUSE_MS).then(() => stepped),
    },
    sought &&
      asking(
        "moon.layout",
        sought,
        laying,
        (/** @type {MoonState} */ state, { layout }) => {
          scrollTo(0, 0);
          return restarted(state, "layout", layout);
        },
        { change: "step" },
      ),
  ];
}

/** A finished trick stays long enough to be read, unless a lesson has already waited. @param {MoonView} view */
function pace({ isTrickOver, phase, remark, ruling, news }) {
  if (!isTrickOver || phase !== "play" || (remark && !news)) return CARD_PAUSE_MS;
  return ruling || news ? TRICK_PAUSE_MS : QUIET_TRICK_PAUSE_MS;
}

/** @param {MoonState} state @param {Answers["moon.move"]} answer @returns {MoonState} */
function arrived(state, { view, walks, refusal }) {
  const options = withOption(state.options, "moves", view.moves);
  const shown = {
    ...state,
    options,
    view: { key: keyOf(options), value: view },
    move: undefined,
  };
  if (refusal) return { ...shown, refusal };
  return { ...shown, walks, picked: [], hint: undefined, refusal: undefined };
}

/** @param {MoonState} state @returns {MoonState} */
function stepped(state) {
  const walks = Object.entries(state.walks).map(([seat, walk]) => [seat, walk.slice(1)]);
  return { ...state, walks: Object.fromEntries(walks) };
}

/** A card of the hand was tapped. Python says why one may not be played. @param {MoonState} state @param {string} card */
function chose(state, card) {
  if (viewOf(state)?.opening[state.opening]) return state;
  if (viewOf(state)?.phase !== "pass") return moved(state, `play ${card}`);
  const others = state.picked.filter((each) => each !== card);
  const most = state.board?.value.passed ?? 0;
  const picked = state.picked.includes(card) ? others : [...others, card].slice(-most);
  return { ...state, picked, refusal: undefined };
}

/** A second tap, before the first is answered, was meant for the same turn. @param {MoonState} state @param {string} move @returns {MoonState} */
function moved(state, move) {
  const view = viewOf(state);
  if (!view || state.move || !(view.isYours || move === "undo" || move === "finish")) return state;
  return { ...state, move, wantsHint: false, walks: {}, read: undefined, sought: undefined };
}

/** The same game, with another option. @param {MoonState} state @param {string} name @param {string} value @returns {MoonState} */
const changed = (state, name, value) => ({
  ...state,
  options: withOption(state.options, name, value),
});

/** A new deal, with a way back. @param {MoonState} state @param {string} name @param {string} value @returns {MoonState} */
function restarted({ options, board, view, lastGame }, name = "moves", value = "") {
  const kept = withOption(without(options, "moves", "lesson"), name, value);
  return {
    options: withOption(kept, "seed", Math.random().toString(36).slice(2, 8)),
    board,
    view,
    lastGame: optionOf(options, "moves") ? options : lastGame,
    picked: [],
    walks: {},
    opening: 0,
  };
}
