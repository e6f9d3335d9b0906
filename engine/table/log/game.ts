import { klona } from "klona/json";
import type { Knowing, Open, RuleSet } from "../contract.ts";
import { must } from "../playing/verdict.ts";
import type { Entry, Event, Log, Seat } from "./entry.ts";
import { Undone } from "./events.ts";
import { fold, startFolds } from "./folds.ts";
import { followMatters } from "./matters.ts";
import { Passages } from "./passages.ts";
import type { Folds, Marks, Setup } from "./state.ts";

/** A game as of its first `entries` entries, as plain JSON. It is only ever a short cut through the log. */
export interface Snapshot {
  entries: number;
  folds: Folds;
  passages: Marks;
  undone: number[];
}

interface Replay {
  /** An entry to leave out, as if it were undone. */
  without?: number;
  /** How many entries to fold, if not all. */
  upTo?: number;
  /** These see each public event from the first on, with the state just before it or just after. */
  before?(event: Event, folds: Folds, entry: number): void;
  each?(event: Event, t: Open, entry: number): void;
}

/** An entry's events cannot follow those before them. */
export class Unfoldable extends Error {
  constructor(
    readonly entry: number,
    cause: unknown,
  ) {
    super(`Entry ${entry} cannot be folded`, { cause });
  }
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

  snapshot(entries = this.log.length): Snapshot {
    const { folds, passages } = this.replay({ upTo: entries });
    return { entries, folds, passages: passages.abridged(), undone: [...this.undone] };
  }

  /** Folds the log afresh. */
  replay(options: Replay = {}) {
    const { without, upTo = this.log.length, before, each } = options;
    const whole = before || each || Math.min(without ?? upTo, upTo) < (this.base?.entries ?? 0);
    const from = whole ? undefined : this.base;
    const state = this.startAt(from);
    for (let at = from?.entries ?? 0; at < upTo; at++)
      this.fold(state, at, at === without || this.undone.has(at), options);
    return state;
  }

  private startAt(from: Snapshot | undefined) {
    return {
      folds: klona(from?.folds) ?? startFolds(this.rules, this.setup),
      passages: new Passages(this.log, klona(from?.passages)),
    };
  }

  private catchUp(from: number): void {
    let earliest = from;
    for (let at = from; at < this.log.length; at++) {
      for (const { entry } of this.entry(at).events.filter(Undone.is)) {
        if (!this.undone.has(entry)) earliest = Math.min(earliest, entry);
        this.undone.add(entry);
      }
    }
    if (earliest < (this.base?.entries ?? 0)) this.base = undefined;
    if (earliest < from) Object.assign(this, this.replay());
    else for (let at = from; at < this.log.length; at++) this.fold(this, at, this.undone.has(at));
  }

  private fold(
    { folds, passages }: Pick<Game, "folds" | "passages">,
    at: number,
    undone: boolean,
    watch: Replay = {},
  ): void {
    const { rules, setup } = this;
    const { events, sealed } = this.entry(at);
    const t = { rules, setup, passages, table: folds.table, state: folds.state };
    try {
      for (const event of events) {
        passages.follow(event, at, undone);
        if (Undone.is(event)) folds.timeline.undone = folds.timeline.changed = at;
        if (undone) continue;
        watch.before?.(event, folds, at);
        fold(rules, folds, event);
        watch.each?.(event, t, at);
      }
      if (undone) return;
      for (const event of sealed?.events ?? []) fold(rules, folds, event);
      if (events.length > 0) followMatters(folds.timeline, rules.matters(t), at);
    } catch (error) {
      throw new Unfoldable(at, error);
    }
  }
}
