// What rules are handed. Each context adds to the one before, and a rule asks for the least that it needs.

import type { Event, SealedTableEvent, Seat, TableEvent } from "./log/events.ts";
import type { Timeline } from "./log/matters.ts";
import type { Passages } from "./log/passages.ts";
import type { SealedTable, Setup, Table } from "./log/state.ts";
import type { Command } from "./reading/grammar/command.ts";
import type { RuleSet } from "./rule-set.ts";

/** The four types that a rule set brings. Both states are plain JSON. */
export interface Kinds {
  state: unknown;
  hidden: unknown;
  event: Event;
  sealedEvent: Event;
}

/** All that is public. Whatever is made from this alone cannot leak. */
export interface Open<R extends Kinds = Kinds> {
  readonly rules: RuleSet;
  readonly setup: Setup;
  readonly table: Table;
  readonly state: R["state"];
  readonly passages: Passages;
}

export interface Seated<R extends Kinds = Kinds> extends Open<R> {
  readonly seat: Seat;
}

/** With the sealed state of every seat. Show a seat only its own part. Without the key, it is as the game started. */
export interface Knowing<R extends Kinds = Kinds> extends Seated<R> {
  readonly hidden: R["hidden"];
  readonly sealed: SealedTable;
}

/** A step in progress. Each event takes effect as it is given, so the next line of a rule sees its result. */
export interface Acting<R extends Kinds = Kinds> extends Knowing<R> {
  /** The number that this entry will have. */
  readonly entry: number;
  readonly now: string;
  /** The newest entry that the letter being answered had covered. */
  readonly seen: number;
  readonly timeline: Timeline;
  /** The passage that this letter publishes, if it does. */
  readonly prose: { passage: number; text: string } | undefined;
  /** The orders of this letter, and those carried out so far. Both are empty once the letter is over. */
  readonly commands: readonly Command[];
  readonly done: readonly Command[];
  /** An address that the sender has been asked to `confirm`. */
  readonly newAddress: string | undefined;
  emit(event: R["event"] | TableEvent): void;
  seal(readers: Seat[], event: R["sealedEvent"] | SealedTableEvent): void;
  move(from: string, to: string, count: number): void;
  /** A public, provable draw: a face from 1 up for each count of sides. Final. */
  draw(sides: number[]): number[];
  /** An unpublished choice from 0 to `count - 1`. Final. */
  pickHidden(count: number): number;
  /** Marks this step as one that showed something hidden. */
  showsHidden(): void;
  /** A new opaque id. */
  mint(kind: string): string;
  /** Adds a sentence to the sender's receipt. */
  note(text: string): void;
}
