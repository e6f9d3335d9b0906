// Letters about a reply that could not be taken as it came.
import { promptFor } from "../../../engine/table/asks/prompt.ts";
import type { Receipt, Refused } from "../../../engine/table/playing/reply.ts";
import { must } from "../../../engine/table/playing/verdict.ts";
import type { Context, Wording } from "../context.ts";
import { aside, type Block, heading, paragraph, question, typed } from "../layout/blocks.ts";
import { wholeOf } from "../layout/room.ts";
import { replies } from "../sections/question.ts";
import { understood } from "../sections/receipt.ts";
import { privacy } from "./private.ts";
import { notices } from "./routine.ts";

function returned({ prose, kept, code }: Refused): Block[] {
  if (!prose) return [];
  const fate =
    !kept || code === "never-published"
      ? "Here it is, to copy and mend."
      : kept.stopped
        ? "It is kept. Answer `anyway` to publish it as it is, or copy it and put it another way."
        : "It is kept, so you need not type it again: answer with the orders alone, and it goes with them.";
  return [heading("Your prose"), aside(fate), ...wholeOf(prose, typed)];
}

/** Past a day's share, refusals are gathered. Only the newest can be answered, so the others' prose is to copy. */
function gathered(context: Context, earlier: Receipt[]): Block[] {
  return earlier.flatMap((receipt) => {
    const { line, why, prose } = must(receipt.refused, "refusal");
    const written = [line, prose !== line && prose].flatMap((text) => (text ? wholeOf(text, typed) : []));
    return [
      heading("An earlier reply that did not go through"),
      ...written,
      paragraph(why),
      ...understood(context, [receipt]),
    ];
  });
}

export function refusal(
  context: Context,
  contents: { receipt: Receipt; notices: string[]; earlier?: Receipt[] },
): Wording {
  const { receipt } = contents;
  const refused = must(receipt.refused, "refusal");
  const { answering, line, why } = refused;
  // Other replies may have been applied since this one was refused.
  const asked = promptFor(context.game.seenBy(context.seat))?.ask.id;
  const corrections = refused.corrections.filter(({ ask }) => ask === undefined || ask === asked);
  const partly = receipt.orders.length > 0 || receipt.prose !== undefined;
  const ready = replies(context, corrections);
  return {
    headline: `${answering.private ? "Private. " : ""}Your move: mend your reply`,
    blocks: [
      ...(answering.private ? [privacy(context, answering.whisperer)] : []),
      ...notices(contents.notices),
      ...gathered(context, contents.earlier ?? []),
      ...(contents.earlier?.length ? [heading("Your newest reply")] : []),
      paragraph(
        partly
          ? "Only part of your reply went through."
          : "Your reply did not go through, and nobody else has seen it.",
      ),
      ...(line ? [aside("You wrote:"), typed(line)] : []),
      ...(refused.question ? [paragraph(why), question(refused.question)] : [question(why)]),
      ...understood(context, [receipt]),
      ...(ready.length > 0 ? [heading("To mend it"), ...ready] : []),
      ...returned(refused),
      aside("Stuck? Reply `help`."),
    ],
  };
}
