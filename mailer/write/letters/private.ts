// The only letters that carry a Secret or a whisper. Nothing in them is cut short, since it is nowhere else to be read.

import { promptFor } from "../../../engine/table/asks/prompt.ts";
import { readyFor } from "../../../engine/table/asks/ready.ts";
import type { Told } from "../../../engine/table/contract.ts";
import type { Seat } from "../../../engine/table/log/entry.ts";
import { formerHolder, nameAt, playerAt } from "../../../engine/table/log/state.ts";
import { blank } from "../../../engine/table/words/phrases.ts";
import { tellEntry } from "../../../engine/table/words/tell.ts";
import { type Context, type Range, type Wording, whoseMove } from "../context.ts";
import { aside, heading, notice, paragraph, prose, question } from "../layout/blocks.ts";
import { wholeOf } from "../layout/room.ts";
import { replies } from "../sections/question.ts";
import { sections } from "../sections/sheet.ts";

/** Says that a letter is private, and what becomes of prose sent in reply. */
export const privacy = ({ game }: Context, whisperer?: Seat) =>
  notice(
    whisperer === undefined
      ? "This letter is private. Orders in your reply count as usual, but prose is returned to you, not published. To add to the story, answer an ordinary letter."
      : `This letter is private. Prose in your reply goes to ${nameAt(game.table, whisperer)} alone, and not into the story.`,
  );

const toldIn = ({ game, seat }: Context, { from, to }: Range): Told[] =>
  Array.from({ length: to - from }, (_, at) => tellEntry(game, from + at, seat)).flat();

export function secrets(context: Context, contents: Range & { sheet: boolean }): Wording {
  const t = context.game.seenBy(context.seat);
  const told = toldIn(context, contents).flatMap((one) => (one.kind === "secret" ? question(one.text) : []));
  const shown = [...told, ...(contents.sheet ? sections(t.rules.privateSheet(t)) : [])];
  const prompt = promptFor(t);
  const waited = prompt && !prompt.ask.idle;
  const ready = replies(context, readyFor(t, { private: true }).offers);
  const answers = ready.length > 0 ? ready : [aside("Answer this in reply to your newest letter that is not private.")];
  return {
    // A subject that asked for prose would draw it to the one letter that cannot take it.
    headline: `Private. ${ready.length > 0 ? whoseMove(context) : "For your eyes only"}`,
    blocks: [
      privacy(context),
      heading("For your eyes only"),
      ...(shown.length > 0 ? shown : [paragraph("You have nothing hidden just now.")]),
      ...(told.length > 0 ? [aside("If you lose this letter, `status` sends all that you know in secret.")] : []),
      ...(waited ? [heading("Your move"), paragraph(prompt.ask.question), ...answers] : []),
    ],
  };
}

export function whispers(context: Context, contents: Range & { whisperer: Seat }): Wording {
  const { table } = context.game;
  const former = formerHolder(table, contents.whisperer, contents.from);
  const name = former ?? nameAt(table, contents.whisperer);
  const left = former !== undefined || playerAt(table, contents.whisperer).left;
  const heard = toldIn(context, contents).flatMap((one) =>
    one.kind === "whisper" && one.seat === contents.whisperer
      ? wholeOf(one.text, (text) => prose(`${name} · to you alone`, text))
      : [],
  );
  const back = { label: `Whisper back to ${name}`, text: `${blank("your whisper")}\n\nwhisper: ${name}` };
  return {
    headline: `Private. ${name} whispers to you`,
    blocks: [
      left
        ? notice(`This letter is private. ${name} has since left the game, and cannot be answered.`)
        : privacy(context, contents.whisperer),
      ...heard,
      ...(left ? [] : [heading("If you like"), ...replies(context, [back])]),
    ],
  };
}
