// Knowing a message, or a text, that has come before. A reply can only have made entries later than its letter.

import type { Ticket } from "../../../mailer/keys.ts";
import { keepLast, seatMail } from "../letters/queue.ts";
import type { OpenGame, Run } from "../run.ts";
import { DAY } from "../run.ts";

const HANDLED = 500;
/** The search goes back this long before a message arrived, so that it does not grow with the story. */
const LOOK_BACK = 30 * DAY;

const isPending = ({ mail }: OpenGame, hashes: string[]) =>
  mail.safety.some(({ marks }) => hashes.some((hash) => hash === marks.reply || hash === marks.words));

const isHandled = (game: OpenGame, hashes: string[]) =>
  hashes.some((hash) => game.mail.handled.includes(hash)) || isPending(game, hashes);

export const isKnown = (game: OpenGame, hashes: string[], seen: number, arrived = Number.POSITIVE_INFINITY) =>
  isHandled(game, hashes) || game.file.log.marked(hashes, seen, arrived - LOOK_BACK).length > 0;

/** For a message that has left its mark on no entry. */
export function remember(game: OpenGame, hash: string, seen: number): void {
  if (!isKnown(game, [hash], seen)) keepLast(game.mail.handled, hash, HANDLED);
}

type Answered = Omit<Ticket, "game"> & { text: string };

export const wordsOf = (run: Run, game: OpenGame, { seat, serial, text }: Answered) =>
  run.post.hashes(seat, seatMail(game, seat).tenure, serial, text);

/** The same text to the same letter, unless the first was undone. */
export function isRepeat(run: Run, game: OpenGame, reply: Answered): boolean {
  const hashes = wordsOf(run, game, reply);
  const { log, game: played } = game.file;
  return (
    isHandled(game, hashes) ||
    log.marked(hashes, reply.answering.seen, run.now - LOOK_BACK).some((entry) => !played.undone.has(entry))
  );
}
