// A reply key says which letter is being answered, and proves that its holder was sent that letter. Nothing is stored.
import { createHmac, timingSafeEqual } from "node:crypto";
import type { Seat } from "../engine/table/log/entry.ts";
import type { Answering } from "../engine/table/playing/reply.ts";

export interface Ticket {
  /** The game's number in the mail state. */
  game: number;
  seat: Seat;
  /** Tells this letter from the seat's others. */
  serial: number;
  answering: Answering;
}

const FLAGS = ["invitation", "private", "refusal", "reminder"] as const;
/** In base 36: game, seat, flags, whisperer, the newest entry covered, and serial. */
const WIDTHS = [3, 1, 1, 1, 4, 4];
/** 72 bits, which can be guessed at only by sending mail. */
const SIGNATURE = 14;

/** What a key is signed for. It fails in any other game, and once the seat has been given anew. */
export interface Signer {
  secret: string;
  /** Absent in keys of format 1. */
  game?: string;
  tenure: number;
}

function signed({ secret, game, tenure }: Signer, fields: string): string {
  const mac = createHmac("sha256", secret)
    .update(`reply key ${fields} ${tenure}${game ? ` ${game}` : ""}`)
    .digest("hex");
  return `np-${fields}${BigInt(`0x${mac}`).toString(36).slice(-SIGNATURE)}`;
}

export function makeKey(signer: Signer, { game, seat, serial, answering }: Ticket): string {
  const flags = FLAGS.reduce((bits, flag, at) => bits | (answering[flag] ? 1 << at : 0), 0);
  const numbers = [game, seat, flags, (answering.whisperer ?? -1) + 1, answering.seen, serial];
  return signed(signer, numbers.map((number, at) => number.toString(36).padStart(WIDTHS[at] ?? 0, "0")).join(""));
}

const FIELDS_END = WIDTHS.reduce((end, width) => end + width, "np-".length);

/** What a key claims, unchecked. */
export function ticketOf(key: string): Ticket {
  let end = "np-".length;
  const [game = 0, seat = 0, flags = 0, whisperer = 0, seen = 0, serial = 0] = WIDTHS.map((width) => {
    end += width;
    return Number.parseInt(key.slice(end - width, end), 36);
  });
  const answering: Answering = { seen, ...(whisperer > 0 && { whisperer: whisperer - 1 }) };
  for (const [at, flag] of FLAGS.entries()) if (flags & (1 << at)) answering[flag] = true;
  return { game, seat, serial, answering };
}

/** It has all of a key's length, so it was not cut short on its way. */
export const isWhole = (key: string) => key.length >= FIELDS_END + SIGNATURE;

export function isSignedBy(signer: Signer, key: string): boolean {
  const given = Buffer.from(key.slice(0, FIELDS_END + SIGNATURE));
  const right = Buffer.from(signed(signer, key.slice("np-".length, FIELDS_END)));
  return given.length === right.length && timingSafeEqual(given, right);
}

/** When a reply carries several keys, the letter that keeps its prose closest wins. */
export function privacyOf({ answering }: Ticket): number {
  if (answering.whisperer !== undefined) return 2;
  return answering.private ? 3 : answering.invitation ? 1 : 0;
}
