import { must } from "../playing/verdict.ts";
import { folded } from "../words/phrases.ts";
import type { HeldOrder, SealedTableEvent, Seat, TableEvent } from "./events.ts";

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
}

/** The sealed state that every game has. */
export interface SealedTable {
  postboxes: Postbox[];
  limits: { kind: "line" | "veil"; text: string }[];
  held: HeldOrder[];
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

function add(table: Table, pile: string, count: number): void {
  if (pile === SUPPLY) return;
  const coins = coinsOn(table, pile) + count;
  if (coins < 0) throw new Error(`Pile ${pile} would hold ${coins}`);
  if (coins === 0) delete table.piles[pile];
  else table.piles[pile] = coins;
}

export function evolveTable(table: Table, event: TableEvent): void {
  const change = (seat: Seat, to: Partial<Player>) => void Object.assign(playerAt(table, seat), to);
  switch (event.type) {
    case "Moved":
      add(table, event.from, -event.count);
      add(table, event.to, event.count);
      break;
    case "GameBegun":
    case "DiceRenewed":
      table.commitment = event.commitment;
      break;
    case "Drawn":
      table.draws = event.draw + 1;
      table.commitment = event.commitment;
      break;
    case "ChapterBegun":
      table.chapters += 1;
      break;
    case "PassageStruck":
      table.struck = table.struck.filter(({ passage }) => passage !== event.passage);
      table.struck.push({ passage: event.passage, author: event.author });
      break;
    case "PassageAmended":
      table.struck = table.struck.filter(({ passage }) => passage !== event.passage);
      break;
    case "Paused":
    case "Resumed":
      table.paused = event.type === "Paused";
      for (const player of table.players) player.overdue = null;
      break;
    case "Finished":
      table.finished = true;
      break;
    case "Joined":
      change(event.seat, { joined: true });
      break;
    case "PassStood":
      change(event.seat, { passes: event.scope });
      break;
    case "WentAway":
      change(event.seat, { away: { until: event.until }, overdue: null });
      break;
    case "CameBack":
      change(event.seat, { away: null });
      break;
    case "Left":
      change(event.seat, { left: true, away: null, overdue: null });
      break;
    case "Rejoined":
      change(event.seat, { left: false });
      break;
    case "FellOverdue":
      change(event.seat, { overdue: event.ask });
      break;
    case "SeatGiven":
      change(event.seat, {
        formerly: [...(playerAt(table, event.seat).formerly ?? []), { name: event.was, until: event.entry }],
      });
      change(event.seat, { name: event.name, joined: false, left: false, away: null, passes: null, overdue: null });
      break;
  }
}

export function evolveSealedTable(sealed: SealedTable, event: SealedTableEvent): void {
  const postbox = (seat: Seat) => must(sealed.postboxes[seat], "seat");
  switch (event.type) {
    case "Addressed": {
      const { addresses, tenure } = postbox(event.seat);
      if (event.replaces)
        sealed.postboxes[event.seat] = { addresses: [event.address], tenure: tenure + 1, signature: null, mail: "all" };
      else if (!addresses.includes(event.address)) addresses.unshift(event.address);
      break;
    }
    case "LimitSet":
      sealed.limits.push({ kind: event.kind, text: event.text });
      break;
    case "OrderHeld":
      sealed.held.push(event.held);
      break;
    case "OrderReleased":
    case "OrderLapsed":
      sealed.held = sealed.held.filter(({ id }) => id !== event.id);
      break;
    case "SignatureSet":
      postbox(event.seat).signature = event.text;
      break;
    case "MailChosen":
      postbox(event.seat).mail = event.mail;
      break;
  }
}
