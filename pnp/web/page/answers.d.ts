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
}

type Lane = "print" | "moves" | "search";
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

interface PlayView {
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
  name: string;
}

interface Furniture {
  layout: string;
  title: string;
  rows: number;
  columns: number;
  cards: Record<string, CardFace>;
  pawns: string[];
  opening: string[];
  /** How many cards a pass is. */
  passed: number;
  usual: Record<"players" | "level" | "match", string>;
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

interface Scene {
  moves: string;
  phase: "pass" | "play" | "walk" | null;
  toMove: number | null;
  isYours: boolean;
  headline: string;
  handWords: string;
  ruling: string | null;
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

interface Answers {
  start: {
    jobs: Job[];
    variant: Field[];
    mazes: Record<string, Drawing>;
    usualMaze: string;
    layoutMb: number;
    /** Of a preview. */
    mostPages: number;
    play: {
      roles: Pair[];
      usualRole: string;
      levels: Pair[];
      usualLevel: string;
      buttons: Pair[];
      firstGame: Pair[];
    };
    blank: Drawing;
    letterCountries: string[];
    ornaments: Record<string, string>;
  };
  home: Record<string, string>;
  plan: { aside: Record<string, string>; fault?: Fault; settled: Pair[]; command: string };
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
  table: { title: string; art: CardArt };
  move: { view: PlayView; refusal?: string; offersPass?: boolean };
  opponent: { frames: PlayView[]; view: PlayView };
  /** By the game's moves at each point of the turn. */
  hint: Record<string, HintStep>;
  review: { words: string; moves: string };
  maze: { layout: string };
  sketch: { drawing: Drawing; art: CardArt; file: Attachment };
  judge: { findings: Pair[]; headline: string; isFinal: boolean };
  furniture: Furniture;
  labyrinth: { layout: string };
  turn: { scene: Scene; walks: Record<string, string[]>; refusal?: string };
  rival: Answers["turn"];
  suggest: { cards: string[]; words: string };
}
