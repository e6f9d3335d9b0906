// What was understood of a player's replies.

import { nameAt } from "../../../engine/table/log/state.ts";
import type { Receipt } from "../../../engine/table/playing/reply.ts";
import { shortened } from "../../../engine/table/words/phrases.ts";
import type { Context } from "../context.ts";
import { type Block, heading, step } from "../layout/blocks.ts";

const OUTCOMES = { done: "Done", held: "Sent ahead", ignored: "Not needed" };

function proseWent({ game }: Context, prose: NonNullable<Receipt["prose"]>): string {
  if (prose.as === "whisper") return `Your prose was whispered to ${nameAt(game.table, prose.to)} alone.`;
  if (prose.as === "talk") return "Your words went to the players as table talk, and not into the story.";
  return prose.as === "passage" ? `Your prose is passage ${prose.passage}.` : `You rewrote passage ${prose.passage}.`;
}

function* linesOf(context: Context, receipts: Receipt[]): Iterable<Block> {
  for (const { prose, orders, notes } of receipts) {
    if (prose) yield step(proseWent(context, prose));
    for (const { text, outcome, note } of orders) {
      const flat = shortened(text.replaceAll("\n", " / ").replaceAll("`", "'"), 300);
      yield step(`${OUTCOMES[outcome]}: \`${flat}\`${note ? ` ${note}` : ""}`);
    }
    yield* notes.map(step);
  }
}

export function understood(context: Context, receipts: Receipt[]): Block[] {
  const lines = [...linesOf(context, receipts)];
  return lines.length > 0 ? [heading(receipts.length > 1 ? "Your last replies" : "Your last reply"), ...lines] : [];
}
