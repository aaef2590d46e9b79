/** The table's state. Python holds the rules: this passes on moves, and paces the answers. */

import { heartsView } from "./hearts-view.js";
import { asking, pause } from "./python.js";
import { only, optionOf, withOption, without } from "./route.js";
import { current, keyOf } from "./store.js";
import { say } from "./words.js";

const CARD_PAUSE_MS = 450;
const TRICK_PAUSE_MS = 1700;
const STEP_PAUSE_MS = 320;
/** Its deal lets a newcomer take an early step. @type {Pair[]} */
const FIRST_GAME = [
  ["level", "beginner"],
  ["seed", "first75"],
  ["lesson", "1"],
];

/** @type {StudioScreen<HeartsState>} */
export const heartsScreen = {
  section: "play",
  get title() {
    return say("Play Shoot the Moon");
  },
  open: ({ options }, last) => ({
    options: options.length ? options : FIRST_GAME,
    furniture: last?.furniture,
    scene: last?.scene,
    picked: [],
    walks: {},
    opening: 0,
  }),
  route: ({ options }) => ({ name: "table", options }),
  tasks,
  view: (state, tools) =>
    heartsView(state, tools, { chose, moved, changed, restarted, firstGame: FIRST_GAME }),
};

/** @param {HeartsState} state */
const sceneOf = (state) => current(state.scene, keyOf(state.options));

/** @param {HeartsState} state @returns {Tasks<HeartsState>} */
function tasks(state) {
  const { options, move, sought } = state;
  const [layout, scene] = [only(options, "layout"), sceneOf(state)];
  const isWalking = Object.values(state.walks).some((walk) => walk.length);
  const isBeingRead = !!scene?.remark && state.read !== scene.moves;
  const laying = say("Laying out the labyrinth");
  return [
    !current(state.furniture, keyOf(layout)) &&
      asking("furniture", { options: layout }, laying, (state, value) => ({
        ...state,
        furniture: { key: keyOf(layout), value },
      })),
    !scene && asking("turn", { options }, laying, arrived),
    scene &&
      !!move &&
      asking("turn", { options, details: { move } }, "", arrived, { change: "step" }),
    scene?.phase && !scene.isYours && !move && !isWalking && !isBeingRead
      ? asking("rival", { options }, "", arrived, { delayMs: pace(scene) })
      : undefined,
    scene?.isYours &&
      state.wantsHint &&
      asking("suggest", { options }, say("Asking a master"), (state, hint) => ({
        ...state,
        hint,
        wantsHint: false,
        picked: scene.phase === "pass" ? hint.cards : [],
      })),
    isWalking && {
      key: keyOf(state.walks),
      waiting: "",
      run: () => pause(STEP_PAUSE_MS).then(() => stepped),
    },
    sought &&
      asking(
        "labyrinth",
        sought,
        laying,
        (/** @type {HeartsState} */ state, { layout }) => {
          scrollTo(0, 0);
          return restarted(state, "layout", layout);
        },
        { change: "step" },
      ),
  ];
}

/** A finished trick stays long enough to be read, unless a lesson has already waited. @param {Scene} scene */
const pace = ({ isTrickOver, phase, remark }) =>
  isTrickOver && phase === "play" && !remark ? TRICK_PAUSE_MS : CARD_PAUSE_MS;

/** @param {HeartsState} state @param {Answers["turn"]} answer @returns {HeartsState} */
function arrived(state, { scene, walks, refusal }) {
  const options = withOption(state.options, "moves", scene.moves);
  const shown = {
    ...state,
    options,
    scene: { key: keyOf(options), value: scene },
    move: undefined,
  };
  if (refusal) return { ...shown, refusal };
  return { ...shown, walks, picked: [], hint: undefined, refusal: undefined };
}

/** @param {HeartsState} state @returns {HeartsState} */
function stepped(state) {
  const walks = Object.entries(state.walks).map(([seat, walk]) => [seat, walk.slice(1)]);
  return { ...state, walks: Object.fromEntries(walks) };
}

/** A card of the hand was tapped. Python says why one may not be played. @param {HeartsState} state @param {string} card */
function chose(state, card) {
  if (sceneOf(state)?.phase !== "pass") return moved(state, `play ${card}`);
  const others = state.picked.filter((each) => each !== card);
  const most = state.furniture?.value.passed ?? 0;
  const picked = state.picked.includes(card) ? others : [...others, card].slice(-most);
  return { ...state, picked, refusal: undefined };
}

/** A second tap, before the first is answered, was meant for the same turn. @param {HeartsState} state @param {string} move @returns {HeartsState} */
function moved(state, move) {
  const scene = sceneOf(state);
  if (!scene || state.move || !(scene.isYours || move === "undo")) return state;
  return { ...state, move, wantsHint: false, walks: {}, read: undefined, sought: undefined };
}

/** The same game, with another option. @param {HeartsState} state @param {string} name @param {string} value @returns {HeartsState} */
const changed = (state, name, value) => ({
  ...state,
  options: withOption(state.options, name, value),
});

/** A new deal, with a way back. @param {HeartsState} state @param {string} name @param {string} value @returns {HeartsState} */
function restarted({ options, furniture, scene, lastGame }, name = "moves", value = "") {
  const kept = withOption(without(options, "moves", "lesson"), name, value);
  return {
    options: withOption(kept, "seed", Math.random().toString(36).slice(2, 8)),
    furniture,
    scene,
    lastGame: optionOf(options, "moves") ? options : lastGame,
    picked: [],
    walks: {},
    opening: 0,
  };
}
