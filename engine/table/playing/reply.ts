// What goes into the engine from a player, and what comes back. The mail state stores these, so each has a shape.
import type { Seat } from "../log/entry.ts";
import { type Fits, is } from "../log/shapes.ts";

const perhaps = is.optional(is.yesOrNo);
const text = is.optional(is.text);

/** What the engine must know of the letter that a reply answers. Its reply key carries this. */
export const Answering = is.loose({
  /** The newest entry that it covered. */
  seen: is.int,
  invitation: perhaps,
  /** It held a Secret or a whisper. */
  private: perhaps,
  /** Prose in reply goes to this seat alone. */
  whisperer: is.optional(is.seat),
  refusal: perhaps,
  reminder: perhaps,
});
export type Answering = Fits<typeof Answering>;

/** A refused reply, kept so that its prose need not be typed again. It is mail state, and sealed. */
export const Kept = is.loose({
  text: is.text,
  answering: Answering,
  /** Its prose was stopped, so only `anyway` uses it. */
  stopped: is.yesOrNo,
  /** Its writer was told why it might not go out, so `anyway` overrules that. */
  warned: perhaps,
  /** Its writer has since made another move, so it no longer goes with an answer to a newer letter. */
  passedOver: perhaps,
});
export type Kept = Fits<typeof Kept>;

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
  /** The ready replies of the refusal being answered. */
  offered?: Mend[];
}

/** An offer. With `ask`, it is a ready reply to that ask, and is stale once that has gone. */
export const Mend = is.loose({ label: is.text, text: is.text, note: text, ask: text });
export type Mend = Fits<typeof Mend>;

const Refused = is.loose({
  code: is.text,
  /** The line or lines at fault, as typed. */
  line: is.text,
  why: is.text,
  /** The question as it now stands, for a writer who had not seen it. */
  question: text,
  /** Replies to offer in its place, the likeliest first. */
  corrections: is.list(Mend),
  /** The prose that was not published, to be returned to its writer. */
  prose: is.text,
  kept: is.optional(Kept),
  /** What the refusal's own letter is. If it is private, it may hold a Secret or a whisper. */
  answering: Answering,
});
export type Refused = Fits<typeof Refused>;

/** What was understood of a reply, to be kept until a letter has carried it. */
export const Receipt = is.loose({
  /** The orders that were carried out, held or ignored. A private one's text is left out. */
  orders: is.list(is.loose({ text: is.text, outcome: is.oneOf("done", "held", "ignored"), note: text })),
  prose: is.optional(
    is.either([
      is.loose({ as: is.oneOf("passage", "amendment"), passage: is.count }),
      is.loose({ as: is.oneOf("talk") }),
      is.loose({ as: is.oneOf("whisper"), to: is.seat }),
    ]),
  ),
  /** Its prose was left out, being already this passage. */
  repeats: is.optional(is.count),
  notes: is.list(is.text),
  /** What `help` and `status` asked for. An empty `help` is the list of orders. */
  requests: is.list(is.either([is.loose({ help: is.text }), is.loose({ status: is.flag })])),
  refused: is.optional(Refused),
  /** What became of the kept reply that came with this one. If it was used and refused again, it is kept anew. */
  kept: is.optional(is.oneOf("used", "replaced", "passed over")),
});
export type Receipt = Fits<typeof Receipt>;

export const LONGEST_REPLY = 100 * 1024;
export const MOST_ORDERS = 100;
