// What a letter is made from. It is worded only when it is sent, from the game as it then stands.

import type { Seat } from "../../engine/table/log/events.ts";
import type { Receipt } from "../../engine/table/playing/reply.ts";
import type { Range } from "./context.ts";
import type { Doubt } from "./letters/seat.ts";

export type Contents =
  | ({ kind: "invitation" } & Range)
  /** The new story, what was understood of their replies, one question, ready replies and the sheet. */
  | ({ kind: "routine"; receipts: Receipt[]; notices: string[]; reminder?: number; safetyTo?: number } & Range)
  /** The Secrets told in the range and, when `status` asked for it, the private sheet. */
  | ({ kind: "private"; sheet: boolean } & Range)
  /** One player's whispers in the range. */
  | ({ kind: "whisper"; whisperer: Seat } & Range)
  /** The Lines, Veils and strikes in the range. */
  | ({ kind: "safety" } & Range)
  | { kind: "refusal"; receipt: Receipt; notices: string[]; earlier?: Receipt[] }
  /** Asks the registered address whether a reply was theirs. */
  | { kind: "confirm"; address: string; doubt: Doubt }
  | { kind: "farewell"; receipts: Receipt[] }
  /** To the address that had the seat. */
  | { kind: "unseated"; address: string; name: string; to: string };

export interface Stationery {
  seat: Seat;
  /** The reply key, which the subject must carry. */
  key: string;
  /** Where replies go. */
  replyTo: string;
  /** The site's address, ending in a slash, if the club has one. */
  site?: string;
  /** The terms that this player has already had explained. */
  explained: string[];
}

export interface Written {
  /** One message, or several if it is too long for one. The last has the question. */
  parts: { subject: string; text: string; html: string }[];
  /** The terms that this letter explained. */
  explains: string[];
}
