// Telling a writer what was guessed of their reply, and how to take it back.
import { withoutKeys } from "../reading/guards.ts";
import type { Understood } from "../understanding/understood.ts";
import { listed, quoted, shortened } from "../words/phrases.ts";
import type { Receipt } from "./reply.ts";

/** Talk is signed, so beside a Line it would tell who drew that. */
export const talkToSend = ({ talk = "", answering, commands, orderOf }: Understood) =>
  answering.private || commands.some((command) => orderOf(command).anonymous) ? "" : talk;

export function noteGuesses(
  receipt: Receipt,
  understood: Understood,
  after: { final: boolean; finished: boolean },
): void {
  const { plain = [], talk, answering, orderOf } = understood;
  const words = listed([...new Set(plain.map(({ word }) => `\`${word}\``))]);
  const [mend] = plain.flatMap((command) => orderOf(command).spoken?.mend ?? []);
  const undoes = !after.final && plain.some((command) => !orderOf(command).aside);
  const back = mend ?? (undoes ? "If that is not what you meant, reply `undo`." : "");
  if (words) receipt.notes.push(`Your words were understood as ${words}. ${back}`.trim());
  if (!talk) return;

  const quote = quoted(shortened(withoutKeys(talk).replace(/\s+/g, " "), 80));
  const otherwise = after.finished || answering.invitation ? "" : "If that was story, reply `story`.";
  if (!talkToSend(understood)) {
    const why = answering.private
      ? "you wrote them in answer to a private letter"
      : "they might show who set the boundary";
    receipt.notes.push(`Your other words went to nobody, since ${why}.`);
  } else if (receipt.prose || words) {
    receipt.notes.push(`${quote} went to the players as table talk. ${otherwise}`.trim());
  } else {
    receipt.prose = { as: "talk" };
    if (otherwise) receipt.notes.push(otherwise);
  }
}
