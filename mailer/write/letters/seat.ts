// Letters about who holds a seat.

import { CONFIRM, REJOIN } from "../../../engine/table/asks/ready.ts";
import type { Receipt } from "../../../engine/table/playing/reply.ts";
import type { Doubt } from "../contents.ts";
import type { Context, Wording } from "../context.ts";
import { aside, paragraph, question, typed } from "../layout/blocks.ts";
import { replies } from "../sections/question.ts";
import { understood } from "../sections/receipt.ts";

const DOUBTS: Record<Doubt, { headline: string; came: string; yes: string }> = {
  address: {
    headline: "is this address yours?",
    came: "A reply to one of your letters came from an address that this game does not know:",
    yes: "Letters will then go to that address, and you may write from either.",
  },
  forged: {
    headline: "did you send this?",
    came: "A reply came with your address on it, but your provider's signature did not bear that out:",
    yes: "You will not be asked again.",
  },
  key: {
    headline: "did you send this?",
    came: "A reply came to a letter from before the host changed the club's key, from:",
    yes: "A reply to any newer letter needs no confirming.",
  },
};

export function confirmation(context: Context, { address, doubt }: { address: string; doubt: Doubt }): Wording {
  const { headline, came, yes } = DOUBTS[doubt];
  return {
    headline: `Your move: ${headline}`,
    blocks: [
      paragraph(came),
      typed(address),
      question("Was it you?"),
      paragraph(`It is kept, and nobody has seen it. To have it played, answer this letter with \`confirm\`. ${yes}`),
      ...replies(context, [CONFIRM]),
      aside(
        "If not, do nothing: it cannot play as you. Someone may have a copy of one of your letters, so tell your host.",
      ),
    ],
  };
}

export function farewell(context: Context, { receipts }: { receipts: Receipt[] }): Wording {
  return {
    headline: "You have left the game",
    blocks: [
      paragraph("You have given up your seat, and no more letters will come. Thank you for playing."),
      ...understood(context, receipts),
      paragraph(
        "If that was a slip, or you change your mind, answer `join`. It works until the host hands the seat on.",
      ),
      ...replies(context, [REJOIN]),
    ],
  };
}

/** It goes to the seat's old address, and does not name the new one. */
export function unseated({ name, to }: { name: string; to: string }): Wording {
  const what = name === to ? `has moved ${name}'s seat to another address` : `has given your seat to ${to}`;
  return {
    headline: name === to ? "Your seat has a new address" : "Your seat has been handed on",
    blocks: [
      paragraph(`The host ${what}. No more letters will come here, and replies to the old ones no longer count.`),
      paragraph("If that is a mistake, tell the host, who can give the seat back."),
    ],
  };
}
