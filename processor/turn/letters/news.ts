// Who is owed a letter for what has happened since the game was last looked through.

import { asksOf } from "../../../engine/table/asks/asks.ts";
import type { Told } from "../../../engine/table/contract.ts";
import type { Seat } from "../../../engine/table/log/entry.ts";
import { allSeats, formerHolder, playerAt } from "../../../engine/table/log/state.ts";
import { tellEntry } from "../../../engine/table/words/tell.ts";
import { ticketOf } from "../../../mailer/keys.ts";
import { nextDue, windClocks } from "../clocks.ts";
import type { OpenGame, Run } from "../run.ts";
import { owePrivate, oweRoutine, oweSafety, oweWhisper, seatMail } from "./queue.ts";
import { syncSeats, tellWhisperer } from "./seats.ts";

export function oweNews(run: Run, game: OpenGame): void {
  const { mail, file } = game;
  syncSeats(run, game);
  const newlyAsked = windClocks(game);
  for (const seat of allSeats(file.game.table)) {
    const { left } = playerAt(file.game.table, seat);
    const news: Told[] = [];
    for (let entry = mail.entries; entry < file.log.length; entry++) {
      // What was whispered to the seat's last holder is not for its new one, who is sent the Secret afresh.
      const gone = left || formerHolder(file.game.table, seat, entry) !== undefined;
      for (const told of tellEntry(file.game, entry, seat)) {
        if (told.kind === "whisper" && gone) tellWhisperer(run, game, told.seat);
        else if (told.kind === "whisper") oweWhisper(run, game, seat, entry, told.seat);
        else if (gone) continue;
        else if (told.kind === "secret") owePrivate(run, game, seat, entry);
        else if (told.kind === "safety") oweSafety(run, game, seat, entry);
        else news.push(told);
      }
    }
    if (left) continue;
    // A letter still waiting to go is brought up to date, so that its key says what it will show.
    const stale = (...kinds: string[]) =>
      mail.owed.some(
        ({ seat: to, key, contents }) =>
          to === seat &&
          kinds.includes(contents.kind) &&
          ticketOf(key).answering.seen < file.log.length - 1 &&
          mail.entries < file.log.length,
      );
    if (stale("private")) owePrivate(run, game, seat, file.log.length);
    if (wantsLetter(game, seat, news) || stale("routine", "invitation") || newlyAsked.includes(seat))
      oweRoutine(run, game, seat);
  }
  Object.assign(mail, { entries: file.log.length, finished: file.game.table.finished, due: nextDue(game) });
}

function wantsLetter(game: OpenGame, seat: Seat, news: Told[]): boolean {
  const played = game.file.game;
  const mine = seatMail(game, seat);
  // A rule set's idle asks are standing invitations. The table's, such as to amend or to skip, are worth a letter.
  const invitations =
    played.table.finished || !played.rules.quorate(played) ? [] : played.rules.asks(played).filter(({ idle }) => idle);
  const ask = asksOf(played).find(
    ({ id, seat: asked }) => asked === seat && !invitations.some((idle) => idle.id === id && idle.seat === seat),
  );
  const changed = ask !== undefined && ask.id !== mine.asked;
  mine.asked = ask?.id ?? null;

  const anything = news.length > 0 || (mine.receipts.length > 0 && !mine.dead);
  if (changed || played.folds.sealed.postboxes[seat]?.mail === "all") return changed || anything;
  const wanted = mine.receipts.some(({ requests }) => requests.length > 0);
  return wanted || (anything && ((ask !== undefined && !ask.idle) || played.table.finished !== game.mail.finished));
}

/** Appends the Lines, Veils and strikes that were set aside, in an order that says nothing of when they came. */
export function enactSafety(run: Run, game: OpenGame): void {
  const { log, game: played } = game.file;
  for (const { entry, marks } of game.mail.safety
    .splice(0)
    .sort((a, b) => String(a.marks.reply).localeCompare(String(b.marks.reply)))) {
    log.mark(log.length, marks);
    played.append(entry);
  }
  oweNews(run, game);
}
