// What the turn learns from a message.
import type { RuleSet } from "../../engine/table/contract.ts";

/** All that the headers say. */
export interface Envelope {
  /** The sender's address in lower case, if there is exactly one. */
  from: string | undefined;
  messageId: string | undefined;
  /** Whatever has a reply key's shape in the subject, References, In-Reply-To or a recipient, in lower case. */
  keys: string[];
  /** A bounce, an out-of-office note or other mail that no person wrote. */
  automatic: boolean;
  /** The club's own provider found that it did not come from the domain in its From line. */
  forged: boolean;
  /** It is what a mail program's Unsubscribe button sends. */
  unsubscribes: boolean;
}

export interface Hints {
  /** The club's name and address, by which a quote's attribution is found in any language. */
  club?: { name: string; address: string };
  /** The game's rules, by which an order is told from a signature. Without them, any built-in game's order is one. */
  rules?: RuleSet;
  /** What the table calls the sender. */
  name?: string;
  /** The start of the line at which this sender's signature begins. */
  signature?: string;
  /** `fingerprint()` of the letters that this may be quoting. */
  sent?: string[];
}

/** Words that were taken for a program's or for a sign-off, and the sentence that says so. */
export interface Guess {
  text: string;
  note: string;
}

export interface Reading {
  automatic: boolean;
  /** All that the sender newly wrote, as Markdown. */
  text: string;
  /** Sentences for the receipt about what was left out: attachments, or text below the quote. */
  notes: string[];
  /** The same words come with every reply, so their writer need be told only once. */
  guesses: Guess[];
  /** It is a reaction or an absence note, and this says so. `text` is then empty. */
  noReply?: string;
  /** For a report that a letter can never be delivered: the reply keys of the letter returned. */
  bounced: string[];
  /** The report blames the club's own sending limit, and not the recipient. */
  overLimit?: boolean;
  /** Why nothing could be read, for the sender: the message is past a limit, or in a closed form. `text` is then empty. */
  refused?: string;
}
