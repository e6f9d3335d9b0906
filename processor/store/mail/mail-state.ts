// What post.yaml holds. Times are in milliseconds.
import type { Entry, Seat } from "../../../engine/table/log/events.ts";
import type { Answering, Kept, Receipt } from "../../../engine/table/playing/reply.ts";
import type { Cursors } from "../../../mailer/transports/transport.ts";
import type { Contents } from "../../../mailer/write/letter.ts";
import type { Doubt } from "../../../mailer/write/letters/seat.ts";

export interface ClubMail {
  /** Signs reply keys and hashes messages. */
  secret: string;
  /** Those from before each `rekey`, by which old keys and messages are still known. */
  retired: string[];
  cursors: Cursors;
  /** The name of every game begun, by its number. */
  games: string[];
  /** Letters sent in each of the last 24 hours. */
  sent: Record<number, number>;
  /** What counts against the daily caps. */
  today: { day: number; counts: Record<string, number> };
  committed: number;
  /** The provider has said that the account is past its limit, so nothing is sent before this. */
  barredUntil?: number;
  /** What the server would not hand over, and since when. */
  withheld?: Record<string, number>;
  token?: SavedToken;
}

/** The newest refresh token, and a hash of the one in the environment that it descends from. */
export interface SavedToken {
  from: string;
  token: string;
  at: number;
}

export interface GameMail {
  number: number;
  /** It may have reply keys of format 1, which are not signed with its name. */
  oldKeys?: true;
  /** How many entries have been looked through for letters to owe. */
  entries: number;
  finished: boolean;
  /** When a clock or an absence next runs out. */
  due: number | null;
  seats: SeatMail[];
  owed: Owed[];
  /** Letters just sent, in case one comes back. */
  recent: (Owed & { at: number })[];
  /** Its letters in each of the last 24 hours. */
  sent: Record<number, number>;
  /** Recent messages that made no entry. The others are marked on their entries. */
  handled: string[];
  /** Lines, Veils and strikes that are about to have a commit of their own. */
  safety: { entry: Entry; marks: Marks }[];
}

/** Keyed hashes by which an entry's message, or its text to the same letter, is known if it comes again. */
export interface Marks {
  reply?: string;
  words?: string;
}

export interface SeatMail {
  /** Copied from the game, so that mail can be sorted without opening it. */
  addresses: string[];
  tenure: number;
  left: boolean;
  /** This address has sent an order, so it may be sent private letters. */
  heard: boolean;
  dead: boolean;
  /** The serial of their last letter. Each seat counts its own, so a key shows nothing of others' mail. */
  serial: number;
  /** A key of format 1 says less than its letter showed. Those with these serials had covered this entry. */
  lastOldKeys?: { serials: number[]; seen: number };
  /** The first entry that no routine letter has covered. */
  told: number;
  /** The ask in the last letter owed. */
  asked: string | null;
  clock: Clock | null;
  /** For the next routine letter. A notice brings no letter by itself. */
  receipts: Receipt[];
  notices: string[];
  explained: string[];
  fingerprints: string[];
  /** Each with the serials of the refusals that it can be sent from. */
  kept: { serials: number[]; kept: Kept }[];
  unconfirmed: Unconfirmed[];
  /** Addresses whose mail fails DMARC, and has been confirmed as theirs. */
  vouched: string[];
  pulse: Pulse;
  /** What this address has been found to send automatically: each a text, or its hash. */
  responders: string[];
}

/** Replies that wait for a `confirm` to one of the letters with these serials. */
export interface Unconfirmed {
  address: string;
  doubt: Doubt;
  serials: number[];
  replies: { serial: number; text: string; answering: Answering }[];
}

/** How far this seat's replies look like a machine's. */
export interface Pulse {
  score: number;
  /** Their last reply with no order: what it answered, how it began, and how many in a row were much the same. */
  last?: { serial: number; ask: string | null; text: string; times: number };
  /** Nothing that they send is played or answered until it holds an order. */
  stopped?: true;
}

interface Clock {
  ask: string;
  /** Null until the mail server has answered for the letter that asks. */
  since: number | null;
  reminded: number;
  /** It has been started afresh for an answer that did not count, which happens once. */
  restarted?: true;
}

export interface Owed {
  seat: Seat;
  /** Its reply key, which also makes its Message-ID. */
  key: string;
  contents: Contents;
  /** It starts the seat's clock. */
  asks: boolean;
  tries: number;
  /** How often the server has put it off for the sake of its address. */
  deferrals?: number;
  notBefore?: number;
}

export const newSeatMail = (tenure: number, told: number): SeatMail => ({
  addresses: [],
  tenure,
  left: false,
  heard: false,
  dead: false,
  serial: 0,
  told,
  asked: null,
  clock: null,
  receipts: [],
  notices: [],
  explained: [],
  fingerprints: [],
  kept: [],
  unconfirmed: [],
  vouched: [],
  pulse: { score: 0 },
  responders: [],
});

export const newGameMail = (number: number): GameMail => ({
  number,
  entries: 0,
  finished: false,
  due: null,
  seats: [],
  owed: [],
  recent: [],
  sent: {},
  handled: [],
  safety: [],
});
