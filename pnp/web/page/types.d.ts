// The shapes of the messages that pnp/web/studio/ reads and writes.

type Pair = [name: string, value: string];
type Upload = [option: string, name: string, base64: string];
type Face = "front" | "back";

interface Question {
  do: string;
  options?: Pair[];
  files?: Upload[];
  details?: Record<string, string>;
}

interface Reply {
  answer?: unknown;
  error?: string;
  option?: string;
  progress?: string;
}

// Questions on one lane wait for each other on the static site.
type Lane = "print" | "moves" | "search";

interface Transport {
  send(
    lane: Lane,
    text: string,
    report: (words: string) => void,
    signal: AbortSignal,
  ): Promise<Reply>;
  stop(lane: Lane): void;
}

interface View {
  element: HTMLElement;
  show(name: string, options: URLSearchParams): void;
  leave(): void;
}

interface Field {
  name: string;
  label: string;
  help: string;
  kind: "text" | "flag" | "number" | "choice" | "file" | "named file";
  default: string;
  prominent: boolean;
  required: boolean;
  repeats: boolean;
  needs: string[];
  excludes: string[];
  choices: string[];
  least?: number;
  most?: number;
  mostMb?: number;
  pictures?: boolean;
}

interface Job {
  name: string;
  title: string;
  about: string;
  another: string;
  prints: boolean;
  fields: Field[];
}

interface Attachment {
  name: string;
  data: string;
}

interface CardArt {
  faces: Record<Face, { picture: string; spots: Record<string, [number, number]> }>;
  cell: [number, number];
  pieces: Record<string, string>;
}

interface Moment {
  moves: string;
  position: { space: string; face: Face; holes: string[]; reinforced: Record<Face, string[]> };
  toMove: "minotaur" | "daedalus" | null;
  isYours: boolean;
  actionsLeft: number;
  actions: number;
  verbs: string[];
  targets: string[];
  line: string[];
  punchable: string[];
  headline: string;
  prompt: string;
  log: string[];
}

type Drawing = Record<Face | "start" | "name" | "credit", string>;

interface Answers {
  forms: {
    jobs: Job[];
    welcome: Pair[];
    letterCountries: string[];
    noPixels: string;
    ornaments: Record<string, string>;
  };
  preview: {
    pages: string[];
    hasMore: boolean;
    report: string[];
    warnings: string[];
    advice: string[];
    command: string;
    settled: Pair[];
    layoutFile: Attachment | null;
  };
  download: Attachment;
  table: { title: string; art: CardArt; layouts: string[]; levels: string[]; view: Moment };
  move: Moment;
  opponent: { views: Moment[] };
  hint: { words: string; places: string[] };
  review: { words: string; moves: string };
  maze: { layout: string };
  sketch: {
    drawing: Drawing;
    blank: Drawing;
    art: CardArt;
    layouts: string[];
    file: Attachment;
  };
  judge: { findings: Pair[]; isFinal: boolean };
}
