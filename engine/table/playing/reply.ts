// What goes into the engine from a player, and what comes back.
import type { Seat } from "../log/events.ts";
import type { Offer } from "../orders/order.ts";

/** What the engine must know of the letter that a reply answers. Its reply key carries this. */
export interface Answering {
  /** The newest entry that it covered. */
  seen: number;
  invitation?: boolean;
  /** It held a Secret or a whisper. */
  private?: boolean;
  /** Prose in reply goes to this seat alone. */
  whisperer?: Seat;
  refusal?: boolean;
  reminder?: boolean;
}

/** A refused letter, kept so that its prose need not be typed again. It is mail state, and sealed. */
export interface Kept {
  text: string;
  answering: Answering;
  /** Its prose was stopped, so only `anyway` uses it. */
  stopped: boolean;
  /** Its writer was told why it might not go out, so `anyway` overrules that. */
  warned?: boolean;
  /** Its writer has since made another move, so it no longer goes with an answer to a newer letter. */
  passedOver?: boolean;
}

export interface Reply {
  seat: Seat;
  /** All that the player newly wrote. */
  text: string;
  at: string;
  answering: Answering;
  /** What the refusal being answered kept; in answer to any other letter, the newest thing kept for this seat. */
  kept?: Kept;
  /** The address that the letter being answered asked this seat to `confirm`. */
  newAddress?: string;
}

/** What was understood of a reply. Plain JSON, to be kept until a letter has carried it. */
export interface Receipt {
  /** The orders that were carried out, held or ignored. A private one's text is left out. */
  orders: { text: string; outcome: "done" | "held" | "ignored"; note?: string }[];
  prose?: { as: "passage" | "amendment"; passage: number } | { as: "talk" } | { as: "whisper"; to: Seat };
  /** Its prose was left out, being already this passage. */
  repeats?: number;
  notes: string[];
  /** What `help` and `status` asked for. An empty `help` is the list of orders. */
  requests: ({ help: string } | { status: true })[];
  refused?: Refused;
  /** What became of the kept letter that came with the reply. If it was used and refused again, it is kept anew. */
  kept?: "used" | "replaced" | "passed over";
}

export interface Mend extends Offer {
  /** It is a ready reply to this ask, and is stale once that has gone. */
  ask?: string;
}

export interface Refused {
  code: string;
  /** The line or lines at fault, as typed. */
  line: string;
  why: string;
  /** The question as it now stands, for a writer who had not seen it. */
  question?: string;
  /** Replies to offer in its place, the likeliest first. */
  corrections: Mend[];
  /** The prose that was not published, to be returned to its writer. */
  prose: string;
  kept?: Kept;
  /** What the refusal's own letter is. If it is private, it may hold a Secret or a whisper. */
  answering: Answering;
}

export const LONGEST_REPLY = 100 * 1024;
export const MOST_ORDERS = 100;
