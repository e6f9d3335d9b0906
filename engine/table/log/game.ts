import { klona } from "klona/json";
import type { Knowing, Open } from "../context.ts";
import { must } from "../playing/verdict.ts";
import type { RuleSet } from "../rule-set.ts";
import type { Entry, Event, Seat, TableEvent } from "./events.ts";
import { type Folds, foldPublic, foldSealed, startFolds } from "./folds.ts";
import { followMatters } from "./matters.ts";
import { type Log, type Mark, Passages } from "./passages.ts";
import type { Setup } from "./state.ts";

/** A game as of its first `entries` entries, as plain JSON. It is only ever a short cut through the log. */
export interface Snapshot {
  entries: number;
  folds: Folds;
  marks: Mark[];
  undone: number[];
}

/** A log of entries, and the state that they add up to. */
export class Game implements Open {
  folds: Folds;
  passages: Passages;
  /** The entries that `undo` has cancelled. */
  readonly undone: Set<number>;
  /** The snapshot that it was opened from, until `undo` cancels an entry that is in it. */
  base: Snapshot | undefined;

  constructor(
    readonly rules: RuleSet,
    readonly setup: Setup,
    readonly log: Log = [],
    from?: Snapshot,
  ) {
    this.base = from;
    ({ folds: this.folds, passages: this.passages } = this.startAt(from));
    this.undone = new Set(from?.undone);
    this.catchUp(from?.entries ?? 0);
  }

  get table() {
    return this.folds.table;
  }

  get state() {
    return this.folds.state;
  }

  entry(number: number): Entry {
    return must(this.log.at(number), `entry ${number}`);
  }

  /** The game as one seat's rules see it. */
  seenBy(seat: Seat): Knowing {
    return { rules: this.rules, setup: this.setup, passages: this.passages, ...this.folds, seat };
  }

  append(entry: Entry): void {
    this.log.push(entry);
    this.catchUp(this.log.length - 1);
  }

  /** It shares its parts with the game, so write it out before the next `append`. */
  snapshot(): Snapshot {
    return { entries: this.log.length, folds: this.folds, marks: this.passages.marks, undone: [...this.undone] };
  }

  /** Folds the log afresh, leaving out `without` too. `each` sees the public state just after each public event. */
  replay(options: { without?: number; each?(event: Event, t: Open, entry: number): void } = {}) {
    const whole = options.each || (options.without ?? this.log.length) < (this.base?.entries ?? 0);
    const from = whole ? undefined : this.base;
    const { folds, passages } = this.startAt(from);
    const open = { rules: this.rules, setup: this.setup, passages, table: folds.table, state: folds.state };
    for (let at = from?.entries ?? 0; at < this.log.length; at++) {
      const undone = at === options.without || this.undone.has(at);
      this.fold(folds, passages, at, undone, options.each && ((event) => options.each?.(event, open, at)));
    }
    return { folds, passages };
  }

  private startAt(from: Snapshot | undefined) {
    return {
      folds: klona(from?.folds) ?? startFolds(this.rules, this.setup),
      passages: new Passages(this.log, klona(from?.marks)),
    };
  }

  private catchUp(from: number): void {
    let earliest = from;
    for (let at = from; at < this.log.length; at++) {
      for (const event of this.entry(at).events as TableEvent[]) {
        if (event.type !== "Undone") continue;
        this.undone.add(event.entry);
        earliest = Math.min(earliest, event.entry);
      }
    }
    if (earliest < (this.base?.entries ?? 0)) this.base = undefined;
    if (earliest < from) Object.assign(this, this.replay());
    else for (let at = from; at < this.log.length; at++) this.fold(this.folds, this.passages, at, this.undone.has(at));
  }

  private fold(folds: Folds, passages: Passages, at: number, undone: boolean, each?: (event: Event) => void): void {
    const entry = this.entry(at);
    for (const event of entry.events) {
      passages.follow(event as TableEvent, at, undone);
      if (event.type === "Undone") folds.timeline.undone = folds.timeline.changed = at;
      if (undone) continue;
      foldPublic(this.rules, folds, event);
      each?.(event);
    }
    if (undone) return;
    for (const event of entry.sealed?.events ?? []) foldSealed(this.rules, folds, event);
    if (entry.events.length === 0) return;
    const t = { rules: this.rules, setup: this.setup, passages, table: folds.table, state: folds.state };
    followMatters(folds.timeline, this.rules.matters(t), at);
  }
}
