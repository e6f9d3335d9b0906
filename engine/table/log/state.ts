import { must } from "../playing/verdict.ts";
import { folded } from "../words/phrases.ts";
import type { Seat } from "./entry.ts";
import type { Timeline } from "./matters.ts";
import { type Fits, is } from "./shapes.ts";

/** What a game is created with. It is public and never changes. */
export interface Setup {
  game: string;
  title: string;
  rules: string;
  players: string[];
  settings: Record<string, string>;
  /** The game that this one follows. */
  sequelOf?: string;
}

interface Player {
  name: string;
  /** Who had the seat before, oldest first, each with the entry that handed it on. */
  formerly?: { name: string; until: number }[];
  joined: boolean;
  left: boolean;
  /** `until` is null for a skipped player, who is away until they write. */
  away: { until: string | null } | null;
  /** "always", or the scene that their standing pass covers. */
  passes: string | null;
  /** The ask that they have let run past its last reminder. */
  overdue: string | null;
}

/** The public state that every game has. */
export interface Table {
  players: Player[];
  /** Every pile of coins or tokens, by id. An empty pile is absent. */
  piles: Record<string, number>;
  chapters: number;
  draws: number;
  /** The hash of the next draw's proof. */
  commitment: string;
  /** Struck passages that wait to be amended. */
  struck: { passage: number; author: Seat }[];
  paused: boolean;
  finished: boolean;
}

interface Postbox {
  /** The first is where letters go; replies count from any. */
  addresses: string[];
  /** Rises when the seat is given anew, which ends its old reply keys. */
  tenure: number;
  signature: string | null;
  mail: "all" | "turn";
  /** Their last words that were taken for table talk, which `story` would publish. */
  guessed?: { text: string; entry: number };
}

export const HeldOrder = is.object({
  id: is.text,
  seat: is.seat,
  ask: is.text,
  /** A phrase's id. */
  until: is.text,
  /** The order's id, and what was typed for it. */
  order: is.text,
  value: is.text,
  details: is.record(is.list(is.text)),
  /** The newest entry that its writer had seen. */
  seen: is.count,
});
export type HeldOrder = Fits<typeof HeldOrder>;

/** The sealed state that every game has. */
export interface SealedTable {
  postboxes: Postbox[];
  limits: { kind: "line" | "veil"; text: string }[];
  held: HeldOrder[];
}

/** A game's whole state, as plain JSON: the public fold (`table`, `state`, `timeline`) and the sealed one. */
export interface Folds {
  table: Table;
  state: unknown;
  timeline: Timeline;
  sealed: SealedTable;
  hidden: unknown;
}

/** Where a passage's current text is, and whose it is. */
export interface Mark {
  entry: number;
  seat: Seat;
  scene?: string;
  /** How many words it has, so that most passages can be told from a text without being read. */
  words: number;
  amended?: true;
  gone?: "struck" | "undone" | "aside";
}

export interface Marks {
  written: number;
  undone: number;
  /** By number. One that is absent is as it was first written, and is looked up in the log. */
  marks: Record<number, Mark>;
}

export interface Passage {
  number: number;
  seat: Seat;
  text: string;
}

/** The passages stay outside the folded state, which would otherwise grow with the story. */
export interface PassageIndex {
  /** Numbers are never reused, even after `undo`. */
  readonly next: number;
  readonly count: number;
  mark(number: number): Mark | undefined;
  all(): Marks;
  /** Nothing for one that is struck or undone. */
  get(number: number): Passage | undefined;
  /** The first that holds these words, among the last few hundred. */
  find(words: string): Passage | undefined;
  /** The number of the newest whose author passes the test. */
  newest(by?: (seat: Seat) => boolean): number | undefined;
}

/** The bottomless pile that coins come from and go back to. */
export const SUPPLY = "supply";

export const startTable = (setup: Setup): Table => ({
  players: setup.players.map((name) => ({ name, joined: false, left: false, away: null, passes: null, overdue: null })),
  piles: {},
  chapters: 0,
  draws: 0,
  commitment: "",
  struck: [],
  paused: false,
  finished: false,
});

export const startSealedTable = (setup: Setup): SealedTable => ({
  postboxes: setup.players.map(() => ({ addresses: [], tenure: 0, signature: null, mail: "all" })),
  limits: [],
  held: [],
});

export const playerAt = (table: Table, seat: Seat) => must(table.players[seat], "seat");
export const nameAt = (table: Table, seat: Seat) => playerAt(table, seat).name;
export const coinsOn = (table: Table, pile: string) => table.piles[pile] ?? 0;
export const allSeats = (table: Table) => table.players.map((_, seat) => seat);
export const seatsTaken = (table: Table) => allSeats(table).filter((seat) => !playerAt(table, seat).left);
export const seatsPresent = (table: Table) => allSeats(table).filter((seat) => isPresent(table, seat));

/** The table with the names that its seats had at an entry, so that nobody is told as doing what another did. */
export function namedAt(table: Table, entry: number): Table {
  const players = table.players.map((player) => {
    const then = player.formerly?.find(({ until }) => entry <= until);
    return then ? { ...player, name: then.name } : player;
  });
  return { ...table, players };
}

/** Who had the seat at this entry, if another person has it now. */
export function formerHolder(table: Table, seat: Seat, entry: number): string | undefined {
  const { name, formerly = [] } = playerAt(table, seat);
  const then = formerly.find(({ until }) => entry < until)?.name;
  return then !== undefined && folded(then) !== folded(name) ? then : undefined;
}

export function isPresent(table: Table, seat: Seat): boolean {
  const player = playerAt(table, seat);
  return !player.left && !player.away;
}

/** A host who has left, or been skipped, hands the duty on. Otherwise their silence could stop a game for good. */
export function hostOf(setup: Setup, table: Table): Seat {
  const named = Math.max(0, setup.players.indexOf(setup.settings.host ?? ""));
  const taken = [named, ...allSeats(table)].filter((seat) => !playerAt(table, seat).left);
  return taken.find((seat) => playerAt(table, seat).away?.until !== null) ?? taken[0] ?? named;
}

export const changePlayer = (table: Table, seat: Seat, to: Partial<Player>) =>
  void Object.assign(playerAt(table, seat), to);
