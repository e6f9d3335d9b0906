// Letters about a reply that could not be taken as it came.
import { promptFor } from "../../engine/table/prompt.ts";
import type { Receipt, Refused } from "../../engine/table/reply.ts";
import { must } from "../../engine/table/verdict.ts";
import { aside, type Block, heading, paragraph, question, typed } from "./blocks.ts";
import type { Desk, Sheaf } from "./desk.ts";
import { privacy } from "./private.ts";
import { needingNoProse, replies } from "./question.ts";
import { understood } from "./receipt.ts";
import { beginningOf } from "./room.ts";
import { notices } from "./routine.ts";

function returned({ prose, kept, code }: Refused): Block[] {
  if (!prose) return [];
  const fate =
    !kept || code === "never-published"
      ? "Here it is, to copy and mend."
      : kept.stopped
        ? "It is kept. Answer `anyway` to publish it as it is, or copy it and put it another way."
        : "It is kept, so you need not type it again: answer this letter with orders alone, and it goes with them.";
  return [heading("Your prose"), aside(fate), beginningOf(prose, 25_000, typed)];
}

export function refusal(desk: Desk, contents: { receipt: Receipt; notices: string[] }): Sheaf {
  const { receipt } = contents;
  const refused = must(receipt.refused, "refusal");
  const { answering, line, why } = refused;
  // Other replies may have been applied since this one was refused.
  const asked = promptFor(desk.game.seenBy(desk.seat))?.ask.id;
  const corrections = refused.corrections.filter(({ ask }) => ask === undefined || ask === asked);
  const partly = receipt.orders.length > 0 || receipt.prose !== undefined;
  const ready = replies(desk, answering.private ? needingNoProse(desk, corrections) : corrections);
  return {
    headline: `${answering.private ? "Private. " : ""}Your move: mend your reply`,
    blocks: [
      ...(answering.private ? [privacy(desk, answering.whisperer)] : []),
      ...notices(contents.notices),
      paragraph(
        partly
          ? "Only the first part of your reply went through."
          : "Your reply did not go through. Nothing has changed, and nobody else has seen it.",
      ),
      ...(line ? [aside("You wrote:"), typed(line)] : []),
      question(why),
      ...understood(desk, [receipt]),
      ...(ready.length > 0 ? [heading("To mend it"), ...ready] : []),
      ...returned(refused),
      aside("Stuck? Reply `help`."),
    ],
  };
}

export function newAddress(desk: Desk, address: string): Sheaf {
  return {
    headline: "Your move: is this address yours?",
    blocks: [
      paragraph("A reply to one of your letters came from an address that this game does not know:"),
      typed(address),
      question("Is it yours?"),
      paragraph(
        "If so, answer `confirm` from the address that this letter came to. Letters will then go to the new one, and you may write from either.",
      ),
      ...replies(desk, [{ label: "Yes, it is mine", text: "confirm" }]),
      aside(
        "If not, do nothing: it cannot play as you. Someone may have a copy of one of your letters, so tell your host.",
      ),
    ],
  };
}
