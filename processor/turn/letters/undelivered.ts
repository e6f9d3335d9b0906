// Letters that did not arrive. Nothing in one is lost: it is owed again, at once or when its address is heard from.
import type { Seat } from "../../../engine/table/log/entry.ts";
import { hostOf, nameAt, seatsTaken } from "../../../engine/table/log/state.ts";
import type { Owed } from "../../store/mail/mail-state.ts";
import { ticketsOf } from "../replies/sorting.ts";
import { HOUR, type OpenGame, type Run } from "../run.ts";
import { isPrivate } from "./outbox.ts";
import { addNotice, oweAfresh, oweRoutine, seatMail } from "./queue.ts";

/** Gmail bars an account for up to a day, and gives no time. */
const BARRED = 4 * HOUR;

/** Under a new key, since a provider may drop a Message-ID that it has seen. */
function oweAgain(run: Run, game: OpenGame, letter: Owed): void {
  const { seat, contents } = letter;
  const mine = seatMail(game, seat);
  if (contents.kind === "routine") {
    mine.told = Math.min(mine.told, contents.from);
    mine.receipts.unshift(...contents.receipts);
    mine.notices.unshift(...contents.notices);
    return;
  }
  oweAfresh(run, game, letter);
}

export async function takeBounce(run: Run, source: Uint8Array | undefined): Promise<string | undefined> {
  run.summary.ignored += 1;
  const reading = source && (await (await import("../../../mailer/read/index.ts")).readMail(source));
  const ticket = ticketsOf(run.post, reading?.bounced ?? []).find(({ standing }) => standing !== "ended");
  if (!ticket) return undefined;
  const game = await run.open(ticket.id);
  if (!game) return ticket.id;
  const { seat } = ticket;
  const mine = seatMail(game, seat);
  const letter = game.mail.recent.find(({ key }) => ticket.key.startsWith(key));
  game.mail.recent = game.mail.recent.filter((one) => one !== letter);
  if (!reading?.overLimit) {
    giveUp(run, game, seat, letter);
    return undefined;
  }
  run.post.club.barredUntil = run.now + BARRED;
  run.remark(
    "The provider returned a letter, because the club's account is past its sending limit. Letters wait, and will go again. If this recurs, lower `send-limit`.",
  );
  if (!letter) return undefined;
  // Nobody's time runs for a question that they never got.
  if (letter.asks && mine.clock) mine.clock.since = null;
  oweAgain(run, game, letter);
  if (letter.contents.kind === "routine" && !mine.left)
    oweRoutine(run, game, seat, { reminder: letter.contents.reminder });
  return undefined;
}

/** The address is dead. What was private waits, and the story is told again, for when it is heard from. */
export function giveUp(run: Run, game: OpenGame, seat: Seat, letter: Owed | undefined): void {
  if (letter?.contents.kind === "unseated" || seatMail(game, seat).left) return;
  const mine = seatMail(game, seat);
  if (letter && (isPrivate(letter) || letter.contents.kind === "routine")) oweAgain(run, game, letter);
  mine.heard = false;
  if (mine.dead) return;
  mine.dead = true;

  const { setup, table } = game.file.game;
  const [name, host] = [nameAt(table, seat), hostOf(setup, table)];
  const mend = `The host can mend the address with \`seat: ${name}\` and a \`to:\` line.`;
  const notice = `Letters to ${name} are being returned. ${seat === host ? `Please tell ${name} some other way. ` : ""}${mend}`;
  run.remark(`In ${game.id}: ${notice}`);
  for (const told of seatMail(game, host).dead ? seatsTaken(table) : [host]) {
    if (seatMail(game, told).dead) continue;
    addNotice(game, told, notice);
    oweRoutine(run, game, told);
  }
}
