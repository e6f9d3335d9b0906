// What reading a reply gives: what was understood, or the mistake that stopped it.

import type { Offer, Order } from "../contract.ts";
import type { Answering, Kept, Receipt } from "../playing/reply.ts";
import type { Refusal } from "../playing/verdict.ts";
import type { Command } from "../reading/grammar/command.ts";
import type { Parsed } from "../reading/grammar/parse.ts";
export interface Understood extends Parsed {
  /** The letter that the prose answered, which settles its audience. */
  answering: Answering;
  /** The writer has asked for what would be stopped to go out all the same. */
  anyway: boolean;
  kept?: Receipt["kept"];
  /** What was kept stays as it is, if this reply is refused. */
  unchanged?: Kept;
  /** Its only prose was a greeting, a sign-off or a word about the mending, which has been left out. */
  greeted?: boolean;
  /** What goes to the table, sealed. */
  talk?: string;
  /** The orders that were not typed as orders. */
  plain?: Command[];
  /** Its prose is known to be story. */
  sorted?: boolean;
  /** Why its writer is asked before anything is done. */
  doubt?: Mistake;
  orderOf(command: Command): Order;
}

export interface Mistake {
  refusal: Refusal;
  line: string;
  command?: Command;
  /** The line may be a Secret. */
  private?: boolean;
  /** The line picks one of the ready replies, so all of them are offered again. */
  picks?: true;
  /** The only replies to offer in its place. */
  offers?: Offer[];
}
