// Telling a new reply from the same words again, whether a person sent them twice or a machine sends them always.
import type { Receipt } from "../../engine/table/reply.ts";
import type { Ticket } from "../../mailer/keys.ts";
import type { Desk, OpenGame } from "./desk.ts";
import { addNotice, keepLast, seatMail } from "./owing.ts";

export type Answered = Omit<Ticket, "game">;

const TEXTS = 40;
const AUTOMATIC =
  "The same words came from you three times running, so they are now taken for an automatic reply and passed over. If you meant them, change a word and send them again.";

const textHash = (desk: Desk, game: OpenGame, { seat, serial }: Answered, text: string) =>
  desk.post.hash(seat, seatMail(game, seat).tenure, serial, text);

/** The same text to the same letter, unless the first was undone. */
export function isRepeat(desk: Desk, game: OpenGame, letter: Answered, text: string): boolean {
  const hash = textHash(desk, game, letter, text);
  return game.mail.texts.some(
    (old) => old.hash === hash && (old.entry === null || !game.file.game.undone.has(old.entry)),
  );
}

/** Only a machine answers its own receipt twice over in the same words. Once caught, they never count again. */
export function catchesResponder(desk: Desk, game: OpenGame, { seat }: Answered, text: string): boolean {
  const mine = seatMail(game, seat);
  const { echo, responder } = mine;
  const hash = desk.post.hash(text);
  if (hash !== responder && echo?.hash === hash && echo.times >= 2 && echo.entries === game.file.log.length) {
    mine.responder = hash;
    addNotice(game, seat, AUTOMATIC);
  }
  return hash === mine.responder;
}

/** `first` is how long the log was before this reply. */
export function remember(desk: Desk, game: OpenGame, letter: Answered, text: string, receipt: Receipt, first: number) {
  const mine = seatMail(game, letter.seat);
  const entries = game.file.log.length;
  if (!receipt.refused) {
    const entry = entries > first ? first : null;
    keepLast(game.mail.texts, { hash: textHash(desk, game, letter, text), entry }, TEXTS);
  }
  const hash = desk.post.hash(text);
  const before = mine.echo?.hash === hash && mine.echo.entries >= entries - 1 ? mine.echo.times : 0;
  mine.echo = receipt.prose && receipt.orders.length === 0 ? { hash, times: before + 1, entries } : null;
}
