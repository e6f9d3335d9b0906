import type { ZodMiniType } from "zod/mini";
import type { Ask } from "./asks/asks.ts";
import type { Acting, Kinds, Knowing, Open, Seated } from "./context.ts";
import type { Sealed, Seat, TableEvent } from "./log/events.ts";
import type { Matter } from "./log/matters.ts";
import type { Setup } from "./log/state.ts";
import type { Order } from "./orders/order.ts";
import type { Refusal, Verdict } from "./playing/verdict.ts";
import type { Command } from "./reading/grammar/command.ts";

/** A game's rules. docs/rule-sets.md walks through writing one. */
export interface RuleSet<R extends Kinds = Kinds> {
  /** As typed after `--rules`. */
  id: string;
  title: string;
  /** What the game is, in a sentence or two, for someone just invited. */
  pitch: string;
  /** Who made the game, and where to get it. */
  credit: string;
  fewestSeats: number;
  settings: Record<string, Setting>;
  /** What a `--scenario` file must hold. Every scalar arrives as a string, and every key as lower-case-with-hyphens. */
  scenario?: ZodMiniType;
  /** The game's own words, each explained when a player first meets it. */
  terms: Record<string, string>;
  orders: Order<R>[];

  start(setup: Setup): R["state"];
  startHidden(setup: Setup): R["hidden"];
  /** Changes `state`, a private copy, to follow the event. It applies no rules and keeps no part of the event. */
  evolve(state: R["state"], event: R["event"] | TableEvent): void;
  evolveHidden(hidden: R["hidden"], event: Sealed<R["sealedEvent"]>): void;

  /** Gives the events of entry 0, or refuses the settings. */
  begin(t: Acting<R>, opening: Opening<R>): Refusal | void;
  /** Takes one step that nobody need be asked for, if one is due. The table calls it until it gives no event. */
  advance(t: Acting<R>): void;
  /** Called only when `advance` has nothing to do. */
  asks(t: Open<R>): Ask<R>[];
  /** Whether enough players are present for play to go on. */
  quorate(t: Open<R>): boolean;
  /** What orders can be about without naming it. The table returns one whose writer had not seen that. */
  matters(t: Open<R>): Matter[];
  /** Names the scene that `pass: scene` would cover. */
  scene(t: Open<R>): string;
  /** What a `pass` does when its sender has no optional ask: held for one on its way, or else ignored. */
  passAhead?(t: Seated<R>): Verdict;
  /** Sorts a letter's orders, in place, where the sequence typed should not matter. */
  arrange?(commands: Command[]): void;
  beforeProse?(t: Acting<R>): void;
  afterReply?(t: Acting<R>): void;

  /** The one place where a public event is put into words. Events carry the names that this needs. */
  tell(event: R["event"], t: Open<R>): string | undefined;
  /** Likewise for a sealed event and one of its readers. These words travel only in private letters. */
  tellSealed(event: Sealed<R["sealedEvent"]>, t: Seated<R>): string | undefined;
  /** Unrevealed Secrets that this seat wrote or has been shown. */
  secrets(t: Knowing<R>): Secret[];
  /** What `status` sends in a private letter. */
  privateSheet(t: Knowing<R>): Section[];
  /** The rule set's part of `status --json`. `players` goes by seat. */
  view(t: Open<R>): { phase: string; players: { character: string | null }[] };
  sheets(t: Open<R>): Sheet[];
  /** What lies in the middle of the table. */
  board(t: Open<R>): Section[];
  /** Every public number that the host may `correct`. */
  numbers(t: Open<R>): PublicNumber<R>[];
}

export interface Setting {
  help: string;
  /** The first is the default. Without them, the value is a player's name. */
  choices?: string[];
}

export interface Opening<R extends Kinds = Kinds> {
  /** What the rule set's `scenario` schema made of the file. */
  scenario?: unknown;
  /** The game that this one follows, opened with the key. */
  sequelOf?: Omit<Knowing<R>, "seat">;
}

export interface Secret {
  text: string;
  /** The seat's own, which an order that `reveals` would publish. */
  own?: boolean;
  /** Not even `anyway` publishes it. */
  never?: boolean;
}

export interface Sheet {
  id: string;
  name: string;
  /** Who plays the character. */
  seats: Seat[];
  sections: Section[];
}

export interface Section {
  title: string;
  rows: { label: string; text?: string; coins?: number; die?: number }[];
}

export type PublicNumber<R extends Kinds = Kinds> =
  | { name: string; pile: string }
  | { name: string; value: number; least: number; most: number; set(t: Acting<R>, value: number): void };

export const filled = (sections: Section[]) => sections.filter(({ rows }) => rows.length > 0);
