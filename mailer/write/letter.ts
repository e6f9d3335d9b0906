// What a letter is made from. It is worded only when it is sent, from the game as it then stands.

import type { Seat } from "../../engine/table/log/entry.ts";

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
