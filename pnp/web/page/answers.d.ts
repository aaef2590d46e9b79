// The questions that pnp/web/studio/ reads, and the answers that it writes.

interface Question {
  options?: Pair[];
  uploads?: Upload[];
  details?: Record<string, string>;
}

interface Fault {
  error: string;
  option: string;
}

interface Reply extends Partial<Fault> {
  answer?: unknown;
  progress?: string;
  failure?: "gone" | "died" | "unloaded" | "too-large" | "fault";
  mostMb?: number;
  /** From a worker of the static site that has just started. */
  holdsLock?: boolean;
  share?: Share;
  outcome?: string;
}

/** What a worker of the static site is sent: a question's text, or one task of a shared search. */
type Message = { text: string; outcomes: Share["outcomes"]; mayShare: boolean } | { task: string };

/** A search to share: the pickles of its tasks and of its outcomes so far, by the task's name. */
interface Share {
  tasks: Record<string, string>;
  outcomes: Record<string, string>;
  /** The words to show as each further task is done. */
  progress: string[];
}

type Lane = "print" | "download" | "moves" | "search";
type Transport = (
  lane: Lane,
  text: string,
  signal: AbortSignal,
  report: (words: string) => void,
) => Promise<Reply>;

interface Field {
  name: string;
  label: string;
  help: string;
  kind: "text" | "flag" | "number" | "choice" | "choices" | "file" | "named-file";
  default: string;
  prominent: boolean;
  required: boolean;
  repeats: boolean;
  /** Each value with its words. */
  choices: Pair[];
  mostMb?: number;
  /** The texts that turn a flag on, in lower case. */
  yes?: string[];
  pictures?: { label: string; option: string; mostMb: number };
}

interface Job {
  name: string;
  title: string;
  about: string;
  another: string;
  prints: boolean;
  fresh: Pair[];
  fields: Field[];
}

interface Attachment {
  name: string;
  data: string;
}

type Places = Record<string, [number, number]>;
type Face = "front" | "back";
type Drawing = Record<Face | "start" | "name" | "credit", string>;

/** Lengths are shares of the card's width and height. */
interface CardArt {
  faces: Record<Face, { picture: string; centers: Places; gaps: Places }>;
  cell: [number, number];
  pieces: Record<string, string>;
}

interface MinocardView {
  moves: string;
  position: {
    space: string;
    face: Face;
    holes: string[];
    reinforced: Record<Face, string[]>;
    walls: Record<Face, string[]>;
  };
  hasWalls: boolean;
  toMove: "minotaur" | "daedalus" | null;
  isYours: boolean;
  actionsLeft: number;
  actionsLeftWords: string;
  actions: number;
  buttons: string[];
  targets: string[];
  line: string[];
  punchable: string[];
  headline: string;
  prompt: string | null;
  warnings: string[];
  lines: string;
  log: string[];
}

interface HintStep {
  words: string;
  spaces: Record<Face, string[]>;
}

interface CardFace {
  cell: [row: number, column: number];
  /** A joker has no rank, and two suits. */
  rank: string;
  suit: string;
  isRed: boolean;
  /** The steps from it to the nearer exit, if it has a way out. */
  stepsLeft: number | null;
  name: string;
}

interface MoonBoard {
  layout: string;
  title: string;
  rows: number;
  columns: number;
  cards: Record<string, CardFace>;
  pawns: string[];
  rulesHeading: string;
  /** The four rules of a trick, in their order. */
  rules: { when: string; what: string; full: string }[];
  exitRule: string;
  /** How many cards a pass is. */
  passed: number;
  defaults: Record<"players" | "level" | "match", string>;
  choices: Record<"players" | "level" | "match" | "length", Pair[]>;
  mostMb: number;
}

interface Player {
  name: string;
  place: string;
  whereabouts: string;
  played: string | null;
  hearts: number;
  hasQueen: boolean;
  hasWon: boolean;
}

interface MoonView {
  moves: string;
  phase: "pass" | "play" | "walk" | null;
  toMove: number | null;
  isYours: boolean;
  headline: string;
  handWords: string;
  isOut: boolean;
  /** The number of the rule that the trick on the table has set off. */
  rule: number | null;
  ruling: string | null;
  news: string | null;
  opening: { words: string; pointsAt: string }[];
  stepRule: string;
  recap: string | null;
  prompt: string | null;
  remark: string | null;
  seats: Player[];
  spare: string[];
  isTrickOver: boolean;
  best: string | null;
  hand: string[];
  received: string[];
  moving: string[];
  steps: string[];
  choices: Record<string, string>;
}

/** A stretch of a book's text in one style. It may lead to a web address, or to a page. */
interface Run {
  text: string;
  looks: string[];
  url: string;
  page?: number;
}

/** A figure's picture, with its size in mm. */
interface BookPicture {
  src: string;
  alt: string;
  width: number;
  height: number;
}

type BookPart =
  | { kind: "heading"; level: number; text: string }
  | { kind: "paragraph"; phrase: Run[] }
  | { kind: "bullets" | "steps"; items: BookPart[][] }
  | { kind: "aside"; parts: BookPart[] }
  | { kind: "table"; head: Run[][][]; body: Run[][][] }
  | ({ kind: "figure"; caption: Run[] } & BookPicture);

interface Book {
  game: string;
  title: string;
  /** The cover's lines below the title. */
  lines: Run[][];
  emblem: BookPicture;
  accent: string;
  wash: string;
  pages: { number: number; parts: BookPart[] }[];
}

interface Answers {
  start: {
    jobs: Job[];
    /** The form that each button of the first screen opens. */
    shortcuts: Record<string, { job: string; options: Pair[] }>;
    variant: Field[];
    mazes: Record<string, Drawing>;
    defaultMaze: string;
    layoutMb: number;
    /** Of a preview. */
    mostPages: number;
    play: {
      about: string;
      roles: Pair[];
      defaultRole: string;
      levels: Pair[];
      defaultLevel: string;
      buttons: Pair[];
      firstGame: Pair[];
    };
    blank: Drawing;
    letterCountries: string[];
    ornaments: Record<string, string>;
  };
  home: Record<string, string>;
  read: Book;
  plan: {
    heading: { title: string; about: string };
    aside: Record<string, string>;
    fault?: Fault;
    settled: Pair[];
    command: string;
  };
  preview: {
    pages: string[];
    hasMore: boolean;
    length: string;
    download: string | null;
    summary: string[];
    warnings: string[];
    advice: string[];
    games: { words: string; screen: string; options: Pair[] }[];
    layoutFile: Attachment | null;
  };
  download: Attachment;
  "minocard.board": { title: string; art: CardArt };
  "minocard.move": { view: MinocardView; refusal?: string; offersPass?: boolean };
  "minocard.opponent": { frames: MinocardView[]; view: MinocardView };
  /** By the game's moves at each point of the turn. */
  "minocard.hint": Record<string, HintStep>;
  "minocard.review": { words: string; moves: string };
  "minocard.layout": { layout: string };
  "minocard.sketch": {
    drawing: Drawing;
    art: CardArt;
    file: Attachment;
    isWinnable: boolean;
    /** Why the name or the credit could not be printed. */
    faults: Record<"name" | "credit", string | null>;
  };
  "minocard.judge": { findings: Pair[]; headline: string; isFinal: boolean };
  "moon.board": MoonBoard;
  "moon.layout": { layout: string };
  "moon.move": { view: MoonView; walks: Record<string, string[]>; refusal?: string };
  "moon.opponent": Answers["moon.move"];
  "moon.hint": { cards: string[]; words: string };
}
