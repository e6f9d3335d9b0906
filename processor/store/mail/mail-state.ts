// What post.yaml holds. Times are in milliseconds.

import * as z from "zod/mini";
import type { Entry } from "../../../engine/table/log/entry.ts";
import type { Fits } from "../../../engine/table/log/shapes.ts";
import { is } from "../../../engine/table/log/shapes.ts";
import { Answering, Kept, Mend, Receipt } from "../../../engine/table/playing/reply.ts";
import { Contents, Doubt } from "../../../mailer/write/contents.ts";

const number = z.number();
/** Its events are checked in full once it is in a game's file. */
const SafetyEntry = z.custom<Entry>((entry) => Array.isArray(Object(entry).events));

/** The newest refresh token, and a hash of the one in the environment that it descends from. */
export const SavedToken = is.loose({
  from: is.text,
  token: is.text,
  at: number,
});
export type SavedToken = Fits<typeof SavedToken>;

export const ClubMail = is.loose({
  /** Signs reply keys and hashes messages. */
  secret: is.text,
  /** Those from before each `rekey`, by which old keys and messages are still known. */
  retired: is.list(is.text),
  cursors: is.record(z.unknown()),
  /** The name of every game begun, by its number. */
  games: is.list(is.text),
  /** Letters sent in each of the last 24 hours. */
  sent: is.record(number),
  /** What counts against the daily caps. */
  today: is.loose({ day: number, counts: is.record(number) }),
  committed: number,
  /** The provider has said that the account is past its limit, so nothing is sent before this. */
  barredUntil: is.optional(number),
  /** What the server would not hand over, and since when. */
  withheld: is.optional(is.record(number)),
  token: is.optional(SavedToken),
});
export type ClubMail = Fits<typeof ClubMail>;

/** Keyed hashes by which an entry's message, or its text to the same letter, is known if it comes again. */
export const Marks = is.loose({
  reply: is.optional(is.text),
  words: is.optional(is.text),
});
export type Marks = Fits<typeof Marks>;

/** Replies that wait for a `confirm` to one of the letters with these serials. */
export const Unconfirmed = is.loose({
  address: is.text,
  doubt: Doubt,
  serials: is.list(number),
  replies: is.list(is.loose({ serial: number, text: is.text, answering: Answering })),
});
export type Unconfirmed = Fits<typeof Unconfirmed>;

/** How far this seat's replies look like a machine's. */
export const Pulse = is.loose({
  score: number,
  /** Their last reply with no order: what it answered, how it began, and how many in a row were much the same. */
  last: is.optional(is.loose({ serial: number, ask: is.nullable(is.text), text: is.text, times: number })),
  /** Nothing that they send is played or answered until it holds an order. */
  stopped: is.flag,
});
export type Pulse = Fits<typeof Pulse>;

/** A block that has ended replies, and so may be a signature. Only hashes are kept. */
export const Ending = is.loose({
  hash: number,
  /** What stood above it the last time. */
  above: number,
  times: number,
  /** How many of those times it stood directly below an order. */
  belowOrders: number,
  signature: is.flag,
});
export type Ending = Fits<typeof Ending>;

const Clock = is.loose({
  ask: is.text,
  /** Null until the mail server has answered for the letter that asks. */
  since: is.nullable(number),
  reminded: number,
  /** It has been started afresh for an answer that did not count, which happens once. */
  restarted: is.flag,
});

export const Owed = is.loose({
  seat: is.seat,
  /** Its reply key, which also makes its Message-ID. */
  key: is.text,
  contents: Contents,
  /** It starts the seat's clock. */
  asks: is.yesOrNo,
  tries: number,
  /** How often the server has put it off for the sake of its address. */
  deferrals: is.optional(number),
  notBefore: is.optional(number),
});
export type Owed = Fits<typeof Owed>;

export const SeatMail = is.loose({
  /** Copied from the game, so that mail can be sorted without opening it. */
  addresses: is.list(is.text),
  tenure: number,
  left: is.yesOrNo,
  /** This address has sent an order, so it may be sent private letters. */
  heard: is.yesOrNo,
  dead: is.yesOrNo,
  /** The serial of their last letter. Each seat counts its own, so a key shows nothing of others' mail. */
  serial: number,
  /** A key of format 1 says less than its letter showed. Those with these serials had covered this entry. */
  lastOldKeys: is.optional(is.loose({ serials: is.list(number), seen: number })),
  /** The first entry that no routine letter has covered. */
  told: number,
  /** The ask in the last letter owed. */
  asked: is.nullable(is.text),
  clock: is.nullable(Clock),
  /** For the next routine letter. A notice brings no letter by itself. */
  receipts: is.list(Receipt),
  notices: is.list(is.text),
  explained: is.list(is.text),
  fingerprints: is.list(is.text),
  /** Each with the serials of the refusals that it can be sent from. */
  kept: is.list(is.loose({ serials: is.list(number), kept: Kept })),
  /** The ready replies of their last few refusals, so that one can be picked by its number. */
  mends: is.list(is.loose({ serial: number, offers: is.list(Mend) })),
  unconfirmed: is.list(Unconfirmed),
  /** Addresses whose mail fails DMARC, and has been confirmed as theirs. */
  vouched: is.list(is.text),
  pulse: Pulse,
  /** What this address has been found to send automatically: each a text, or its hash. */
  responders: is.list(is.text),
  endings: is.list(Ending),
  /** Hashes of the signatures and notices that they have been told are left out. */
  leftOut: is.list(number),
});
export type SeatMail = Fits<typeof SeatMail>;

export const GameMail = is.loose({
  number: number,
  /** It may have reply keys of format 1, which are not signed with its name. */
  oldKeys: is.flag,
  /** How many entries have been looked through for letters to owe. */
  entries: number,
  finished: is.yesOrNo,
  /** When a clock or an absence next runs out. */
  due: is.nullable(number),
  seats: is.list(SeatMail),
  owed: is.list(Owed),
  /** Letters just sent, in case one comes back. */
  recent: is.list(z.extend(Owed, { at: number })),
  /** Its letters in each of the last 24 hours. */
  sent: is.record(number),
  /** Recent messages that made no entry. The others are marked on their entries. */
  handled: is.list(is.text),
  /** Lines, Veils and strikes that are about to have a commit of their own. */
  safety: is.list(is.loose({ entry: SafetyEntry, marks: Marks })),
});
export type GameMail = Fits<typeof GameMail>;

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
  mends: [],
  unconfirmed: [],
  vouched: [],
  pulse: { score: 0 },
  responders: [],
  endings: [],
  leftOut: [],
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
