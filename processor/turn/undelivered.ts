// Letters that did not arrive. Nothing in one is lost: it is owed again, at once or when its address is heard from.
import type { Seat } from "../../engine/table/events.ts";
import { hostOf, nameAt, seatsTaken } from "../../engine/table/state.ts";
import type { Owed } from "../store/mail-state.ts";
import { type Desk, HOUR, type OpenGame } from "./desk.ts";
import { isPrivate } from "./outbox.ts";
import { addNotice, oweAfresh, oweRoutine, seatMail } from "./owing.ts";
import { ticketsOf } from "./sorting.ts";

/** Gmail bars an account for up to a day, and gives no time. */
const BARRED = 4 * HOUR;

/** Under a new key, since a provider may drop a Message-ID that it has seen. */
function oweAgain(desk: Desk, game: OpenGame, letter: Owed): void {
  const { seat, contents } = letter;
  const mine = seatMail(game, seat);
  if (contents.kind === "routine") {
    mine.told = Math.min(mine.told, contents.from);
    mine.receipts.unshift(...contents.receipts);
    mine.notices.unshift(...contents.notices);
    return;
  }
  oweAfresh(desk, game, letter);
}

export async function takeBounce(desk: Desk, source: Uint8Array | undefined): Promise<string | undefined> {
  desk.account.ignored += 1;
  const reading = source && (await (await import("../../mailer/read/index.ts")).readMail(source));
  const ticket = ticketsOf(desk.post, reading?.bounced ?? []).find(({ standing }) => standing !== "ended");
  if (!ticket) return undefined;
  const game = await desk.open(ticket.id);
  if (!game) return ticket.id;
  const { seat } = ticket;
  const mine = seatMail(game, seat);
  const letter = game.mail.recent.find(({ key }) => ticket.key.startsWith(key));
  game.mail.recent = game.mail.recent.filter((one) => one !== letter);
  if (!reading?.overLimit) {
    giveUp(desk, game, seat, letter);
    return undefined;
  }
  desk.post.club.barredUntil = desk.now + BARRED;
  desk.remark(
    "The provider returned a letter, because the club's account is past its sending limit. Letters wait, and will go again. If this recurs, lower `send-limit`.",
  );
  if (!letter) return undefined;
  // Nobody's time runs for a question that they never got.
  if (letter.asks && mine.clock) mine.clock.since = null;
  oweAgain(desk, game, letter);
  if (letter.contents.kind === "routine" && !mine.left)
    oweRoutine(desk, game, seat, { reminder: letter.contents.reminder });
  return undefined;
}

/** The address is dead. What was private waits, and the story is told again, for when it is heard from. */
export function giveUp(desk: Desk, game: OpenGame, seat: Seat, letter: Owed | undefined): void {
  if (letter?.contents.kind === "unseated" || seatMail(game, seat).left) return;
  const mine = seatMail(game, seat);
  if (letter && (isPrivate(letter) || letter.contents.kind === "routine")) oweAgain(desk, game, letter);
  mine.heard = false;
  if (mine.dead) return;
  mine.dead = true;

  const { setup, table } = game.file.game;
  const [name, host] = [nameAt(table, seat), hostOf(setup, table)];
  const mend = `The host can mend the address with \`seat: ${name}\` and a \`to:\` line.`;
  const notice = `Letters to ${name} are being returned. ${seat === host ? `Please tell ${name} some other way. ` : ""}${mend}`;
  desk.remark(`In ${game.id}: ${notice}`);
  for (const told of seatMail(game, host).dead ? seatsTaken(table) : [host]) {
    if (seatMail(game, told).dead) continue;
    addNotice(game, told, notice);
    oweRoutine(desk, game, told);
  }
}
