// What every screen is made of.

// biome-ignore lint/suspicious/noExplicitAny: each kind of event has a handler of its own
type Props = Record<string, string | boolean | undefined | ((event: any) => unknown)>;
type Child = Sketch | string | false | null | undefined;
type Children = Child | Child[];

/** An element, as `h` describes it. */
interface Sketch {
  tag: string;
  props: Props;
  children: (Sketch | string)[];
}

type Pair = [name: string, value: string];

interface Upload {
  option: string;
  name: string;
  id: string;
}

interface Route {
  name: string;
  options: Pair[];
  uploads?: Upload[];
  language?: string;
  /** Whether a tab or the header led here, back to the work as it was left. */
  resumes?: boolean;
}

interface News {
  /** Whether the site is kept for offline use. */
  isKept?: boolean;
  /** Takes the new release that is ready. */
  update?: () => void;
  /** The code of a language that was asked for, and could not be loaded. */
  missedLanguage?: string;
  /** The link that "Copy link" was last pressed for, and whether the browser let us copy it. */
  copy?: { address: string; isDone: boolean };
}

/** Back returns from a step, but not from a detail. */
type Change = "step" | "detail";
type Send<State> = (update: (state: State) => State, change?: Change) => void;

/** Work that a state needs done. Two with one key are the same work. */
interface Task<State> {
  key: string;
  /** What to show while it lasts, if anything. */
  waiting: string;
  change?: Change;
  run(signal: AbortSignal, report: (words: string) => void): Promise<(state: State) => State>;
  /** The state that gives this task up, after it has failed. Without this, it waits for "Try again". */
  drop?: (state: State, why: string) => State;
}
type Tasks<State> = (Task<State> | false | undefined)[];

interface Answered<Value> {
  key: string;
  value: Value;
}

interface Tools<State> {
  send: Send<State>;
  /** Of a task that failed or was stopped. */
  problem: import("./python.js").Problem | undefined;
  retry(): void;
}

/** Nothing here may change a state, or keep anything beside it. */
interface StudioScreen<State> {
  /** Which link of the header it belongs to. */
  section: string;
  title: string;
  /** The state for a link. Of the last one, only answers and preferences may be kept. */
  open(route: Route, last: Partial<State> | undefined): State;
  /** What the link lacks and a reload must not lose, such as Undo. `open` then gets it as `last`. */
  keep?(state: State): Partial<State>;
  /** The state after Stop, which no longer asks for any download, hint, move or maze. */
  withdraw?(state: State): State;
  /** Whether the tasks go on after the screen is left, as they do until a download is done. */
  owes?(state: State): boolean;
  /** A value that changes when the page should scroll to its top, as for a new game. */
  scene?(state: State): unknown;
  route(state: State): Route;
  tasks(state: State): Tasks<State>;
  view(state: State, tools: Tools<State>): Sketch;
  onKey?(event: KeyboardEvent, state: State, send: Send<State>, problem?: Error): void;
}

// biome-ignore lint/suspicious/noExplicitAny: the frame handles every screen alike, whatever its state
type AnyState = any;

// Each screen's state.

interface PrintState {
  options: Pair[];
  uploads: Upload[];
  /** The field that is being typed in. */
  typing?: string;
  showsMore: boolean;
  /** The fields that are brought out from under “More options”, because they are set. */
  lifted: string[];
  /** On a phone: the pages are one below another, large enough to read. */
  isEnlarged: boolean;
  /** How many pages to show. */
  pages: number;
  download?: "wanted" | "dropped";
  plan?: Answered<Answers["plan"]>;
  preview?: Answered<Answers["preview"]>;
}
type Edit = (change: (state: PrintState) => Partial<PrintState>, size?: Change) => void;

interface ReadState {
  options: Pair[];
  book?: Answered<Book>;
  /** The address of the figure that is enlarged. */
  enlarged?: string;
}

interface Choosing {
  options: Pair[];
  typedId?: string;
  /** A maze to look up before it is opened: by its ID, in a file, or a new one. */
  sought?: Question;
}

interface MinocardState extends Choosing {
  board?: Answered<Answers["minocard.board"]>;
  view?: Answered<MinocardView>;
  /** Taps and keys that are yet to be carried out. */
  presses: string[];
  /** The computer's actions that are yet to be shown. */
  frames: MinocardView[];
  refusal?: { words: string; offersPass?: boolean };
  hint?: Answers["minocard.hint"];
  review?: Answered<Answers["minocard.review"]>;
  lastGame?: Pair[];
}

interface MinocardEvents {
  pressed(state: MinocardState, press: string): MinocardState;
  changed(state: MinocardState, options: Pair[]): MinocardState;
  restarted(state: MinocardState, options: Pair[]): MinocardState;
  onMaze(state: MinocardState, layout: string): MinocardState;
  keys: Record<string, string>;
}

interface DesignState extends Choosing {
  brush: string;
  /** The layouts that Undo returns to. */
  earlier: string[];
  /** The drag, or the field, that made the last change. */
  stroke?: string;
  wantsFile?: boolean;
  sketch?: Answered<Answers["minocard.sketch"]>;
  verdict?: Answered<Answers["minocard.judge"] & { turns: number }>;
}

interface MoonState extends Choosing {
  board?: Answered<MoonBoard>;
  view?: Answered<MoonView>;
  /** The person's move, until it is answered. */
  move?: string;
  refusal?: string;
  /** The cards that are chosen for the pass. */
  picked: string[];
  /** By seat: the places that a pawn has yet to be shown on. */
  walks: Record<string, string[]>;
  wantsHint?: boolean;
  showsRules?: boolean;
  hint?: Answers["moon.hint"];
  /** How many pages of a lesson's opening have been read. */
  opening: number;
  /** The game's moves when a lesson's remark was last read. */
  read?: string;
  lastGame?: Pair[];
}

interface MoonEvents {
  chose(state: MoonState, card: string): MoonState;
  moved(state: MoonState, move: string): MoonState;
  changed(state: MoonState, name: string, value: string): MoonState;
  restarted(state: MoonState, name?: string, value?: string): MoonState;
  firstGame: Pair[];
}
