// What web/board/page sends. The names are those of lib/scorekeeper/views.py.

/** Wordings of one thing, the fullest first. */
export type Phrase = string[];
export type Board = (string | null)[];
export type Key = "roll" | "place" | "stop";

export interface View {
  kind: "turn" | "scores" | "list" | "message" | "entry";
  topic: string;
  /** The label of each action on offer. */
  actions: Record<string, string | undefined>;
  thinking: boolean;
  faces: string[];
  board: Board;
  final: Board;
  in_jail: string[];
  groups: [string, number][];
}

export interface Message extends View {
  title: string;
  text: string;
  figures: [string, string][];
  page: number;
  pages: number;
}

export interface Column {
  name: string;
  carried: number;
  first_round: number;
  turns: number[];
  corrected: number[];
  total: number;
}

interface Frame extends View {
  /** How many menus are open. */
  depth: number;
  rules: string;
  buttons: Record<Key, { action: string; label: string; short: string } | null>;
  /** In scan mode, the choice that has come round. */
  scan: { label: string; position: string } | null;
  columns?: Column[];
  refusal?: string;
  hints?: string[];
}

/** The view of the game itself: a turn, the scores between turns, or the pad. */
export interface Game extends Frame {
  mode: string;
  round: number;
  turns: number;
  started: boolean;
  names: string[];
  bots: boolean[];
  totals: number[];
  seat: number;
  /** Whose turn it is, even while the last one's result shows. Nobody's, once the game is over. */
  player: number | null;
  target: number;
  need: string;
  standing: Phrase;
  score?: number;
  made_of?: Phrase;
  status?: Phrase;
  warning?: Phrase;
  risk?: Phrase;
  homes?: string[][];
  rolling?: boolean;
  result?: "" | "banked" | "jailed";
  jailed?: boolean;
  note?: string;
  text?: string;
  last_turn?: Phrase;
  remarks?: Phrase[];
  order?: number[];
  winners?: number[];
  celebrating?: boolean;
  /** Missing if the coach is off. */
  reviews?: Message[];
}

/** A view that lies over the game. */
export interface Menu extends Frame, Message {
  cursor: number;
  note?: Phrase;
  rows?: { label: string; value: string; closes: boolean; opens: boolean }[];
  leaves?: Message[];
  what?: "name" | "number";
  keys?: string[][];
  row?: number;
  column?: number;
}

export interface Setup {
  players: string[];
  target: number;
  rules: string;
  mode: string;
}

export interface Problem {
  field: string;
  seat: number | null;
  cause: string;
}

export interface Table {
  setup: Setup;
  draft: Setup;
  started: boolean;
  over: boolean;
  knownNames: string[];
}

/** The journal in hex, and a placing or a pad entry that has yet to be played. */
export interface Memory {
  flash: string;
  hand: { at: string; placing: unknown[] } | null;
}

export interface Changes {
  game?: Game;
  /** null once the last menu has closed. */
  frame?: Menu | null;
  sounds?: string[];
  saved?: Memory;
  busy?: boolean;
  crash?: "restarted" | "stuck";
}
