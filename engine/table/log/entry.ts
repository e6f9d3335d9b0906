/** A player's place at the table, counted from 0. */
export type Seat = number;

export interface Event {
  type: string;
}

export type Sealed<E extends Event = Event> = E & { readers: Seat[] };

/** The events of one reply or deadline. An entry's number is its place in the log; entry 0 opens the game. */
export interface Entry extends Origin {
  events: Event[];
  /** Absent when there is none, and always when the game was opened without the key. */
  sealed?: Origin & { events: Sealed[] };
}

/** Sealed along with an entry that has no public events, and never recorded for an anonymous order. */
export interface Origin {
  seat?: Seat;
  at?: string;
  /** The scene that it was played in. */
  scene?: string;
  /** Something hidden was drawn or shown, so `undo` stops here. */
  final?: true;
}

/** A game's entries. An array is one; the store gives one that parses an entry only when it is asked for. */
export interface Log {
  readonly length: number;
  at(entry: number): Entry | undefined;
  push(entry: Entry): void;
  /** A quick test that may say yes wrongly, but never no. `word` is folded. */
  mayHold?(entry: number, word: string): boolean;
}
