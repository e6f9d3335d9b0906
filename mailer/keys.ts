// A reply key says which letter is being answered, and proves that its holder was sent that letter. Nothing is stored.
import { createHmac, timingSafeEqual } from "node:crypto";
import type { Seat } from "../engine/table/events.ts";
import type { Answering } from "../engine/table/reply.ts";

export interface Ticket {
  /** The game's number in the mail state. */
  game: number;
  seat: Seat;
  /** Tells this letter from the seat's others. */
  serial: number;
  answering: Answering;
}

const FLAGS = ["invitation", "private", "refusal"] as const;
/** In base 36: game, seat, flags, whisperer, topic and serial. */
const WIDTHS = [3, 1, 1, 1, 4, 4];
/** 72 bits, which can be guessed at only by sending mail. */
const SIGNATURE = 14;

function signed(secret: string, fields: string, tenure: number): string {
  const mac = createHmac("sha256", secret).update(`reply key ${fields} ${tenure}`).digest("hex");
  return `np-${fields}${BigInt(`0x${mac}`).toString(36).slice(-SIGNATURE)}`;
}

export function makeKey(secret: string, { game, seat, serial, answering }: Ticket, tenure: number): string {
  const flags = FLAGS.reduce((bits, flag, at) => bits | (answering[flag] ? 1 << at : 0), 0);
  const numbers = [game, seat, flags, (answering.whisperer ?? -1) + 1, answering.topic, serial];
  return signed(
    secret,
    numbers.map((number, at) => number.toString(36).padStart(WIDTHS[at] ?? 0, "0")).join(""),
    tenure,
  );
}

const FIELDS_END = WIDTHS.reduce((end, width) => end + width, "np-".length);

/** What a key claims, unchecked. Only for a letter that Nightpost has itself just written. */
export function ticketOf(key: string): Ticket {
  let end = "np-".length;
  const [game = 0, seat = 0, flags = 0, whisperer = 0, topic = 0, serial = 0] = WIDTHS.map((width) => {
    end += width;
    return Number.parseInt(key.slice(end - width, end), 36);
  });
  const answering: Answering = { topic, ...(whisperer > 0 && { whisperer: whisperer - 1 }) };
  for (const [at, flag] of FLAGS.entries()) if (flags & (1 << at)) answering[flag] = true;
  return { game, seat, serial, answering };
}

/** What a key says, if it is genuine. `tenureOf` gives the seat's present tenure, so keys from before a `seat` order fail. */
export function readKey(
  secret: string,
  key: string,
  tenureOf: (game: number, seat: Seat) => number | undefined,
): Ticket | undefined {
  const ticket = ticketOf(key);
  const tenure = tenureOf(ticket.game, ticket.seat);
  if (tenure === undefined) return undefined;
  const [given, right] = [
    Buffer.from(key.slice(0, FIELDS_END + SIGNATURE)),
    Buffer.from(signed(secret, key.slice(3, FIELDS_END), tenure)),
  ];
  return given.length === right.length && timingSafeEqual(given, right) ? ticket : undefined;
}

/** When a reply carries several keys, the letter that keeps its prose closest wins. */
export function privacyOf({ answering }: Ticket): number {
  if (answering.whisperer !== undefined) return 2;
  return answering.private ? 3 : answering.invitation ? 1 : 0;
}
