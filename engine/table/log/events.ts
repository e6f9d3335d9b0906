import type { Command } from "../reading/grammar/command.ts";

/** A player's place at the table, counted from 0. */
export type Seat = number;

export interface Event {
  type: string;
}

export type Sealed<E extends Event = Event> = E & { readers: Seat[] };

/** The events of one letter or deadline. An entry's number is its place in the log; entry 0 opens the game. */
export interface Entry extends Origin {
  events: Event[];
  /** Absent when there is none, and always when the game was opened without the key. */
  sealed?: Origin & { events: Sealed[] };
}

/** Sealed along with an entry that has no public events, and never recorded for an anonymous order. */
export interface Origin {
  seat?: Seat;
  at?: string;
  /** Something hidden was drawn or shown, so `undo` stops here. */
  final?: true;
}

export type TableEvent =
  | { type: "GameBegun"; commitment: string }
  | { type: "Joined"; seat: Seat }
  | { type: "ChapterBegun"; part: string; title: string }
  | { type: "ChapterNamed"; title: string }
  | { type: "PassageWritten"; passage: number; seat: Seat; text: string }
  | { type: "PassageStruck"; passage: number; author: Seat }
  | { type: "PassageAmended"; passage: number; seat: Seat; text: string }
  | { type: "Moved"; from: string; to: string; count: number }
  | { type: "Drawn"; draw: number; sides: number[]; faces: number[]; proof: string; commitment: string }
  | { type: "Undone"; seat: Seat; entry: number }
  | { type: "PassStood"; seat: Seat; scope: string | null }
  | { type: "WentAway"; seat: Seat; until: string | null }
  | { type: "CameBack"; seat: Seat }
  | { type: "Left"; seat: Seat }
  | { type: "Rejoined"; seat: Seat }
  | { type: "DiceRenewed"; commitment: string }
  | { type: "Paused"; seat: Seat }
  | { type: "Resumed"; seat: Seat }
  | { type: "FellOverdue"; seat: Seat; ask: string }
  | { type: "Defaulted"; seat: Seat; what: string }
  | { type: "SeatGiven"; seat: Seat; name: string; was: string; entry: number }
  | { type: "Corrected"; seat: Seat; what: string; was: number; value: number; why?: string }
  | { type: "Finished"; seat?: Seat };

export type SealedTableEvent =
  | { type: "Addressed"; seat: Seat; address: string; replaces: boolean }
  | { type: "Talked"; seat: Seat; text: string }
  | { type: "Whispered"; seat: Seat; to: Seat; text: string }
  | { type: "LimitSet"; kind: "line" | "veil"; text: string }
  | { type: "OrderHeld"; held: HeldOrder }
  | { type: "OrderReleased"; id: string }
  | { type: "OrderLapsed"; id: string; word: string; why: string }
  | { type: "SignatureSet"; seat: Seat; text: string }
  | { type: "MailChosen"; seat: Seat; mail: "all" | "turn" };

export interface HeldOrder {
  id: string;
  seat: Seat;
  ask: string;
  until: string;
  command: Command;
  /** The newest entry that its writer had seen. */
  answered: number;
}
