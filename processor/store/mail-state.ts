// What post.yaml holds. Times are in milliseconds.
import type { Seat } from "../../engine/table/events.ts";
import type { Answering, Kept, Receipt } from "../../engine/table/reply.ts";
import type { Cursors } from "../../mailer/transports/transport.ts";
import type { Contents } from "../../mailer/write/letter.ts";

export interface ClubMail {
  /** Signs reply keys and hashes messages. It outlives a change of the club's key. */
  secret: string;
  cursors: Cursors;
  /** The name of every game begun, by its number. */
  games: string[];
  /** Letters sent in each of the last 24 hours. */
  sent: Record<number, number>;
  /** What counts against the daily caps. */
  today: { day: number; counts: Record<string, number> };
  committed: number;
}

export interface GameMail {
  number: number;
  /** How many entries have been looked through for letters to owe. */
  entries: number;
  finished: boolean;
  /** When a clock or an absence next runs out. */
  due: number | null;
  seats: SeatMail[];
  owed: Owed[];
  /** Recent messages that made no entry. The others are marked on their entries. */
  handled: string[];
  /** Recent texts, each with the letter that it answered, and the entry that it made. */
  texts: { hash: string; entry: number | null }[];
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
  /** The first entry that no routine letter has covered. */
  told: number;
  /** The ask in the last letter owed. */
  asked: string | null;
  clock: Clock | null;
  /** For the next routine letter. */
  receipts: Receipt[];
  notices: string[];
  explained: string[];
  fingerprints: string[];
  /** By the serial of the refusal that kept each. */
  kept: { serial: number; kept: Kept }[];
  /** Addresses not yet confirmed, by the serial of the letter that asked, with what they wrote. */
  strangers: { serial: number; address: string; letters: { text: string; answering: Answering }[] }[];
  /** The last prose that came with no orders, how often in a row, and the log's length after it. */
  echo: { hash: string; times: number; entries: number } | null;
  /** The hash of words that this address has been found to send automatically. */
  responder: string | null;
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
  /** After a deferral. */
  notBefore?: number;
}
