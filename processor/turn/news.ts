// Who is owed a letter for what has happened since the game was last looked through.

import { asksOf } from "../../engine/table/asks.ts";
import type { Seat } from "../../engine/table/events.ts";
import { seatsTaken } from "../../engine/table/state.ts";
import { type Told, tellEntry } from "../../engine/table/tell.ts";
import { nextDue, windClocks } from "./clocks.ts";
import type { Desk, OpenGame } from "./desk.ts";
import { owePrivate, oweRoutine, seatMail } from "./owing.ts";
import { syncSeats } from "./seats.ts";

export function oweNews(desk: Desk, game: OpenGame): void {
  const { mail, file } = game;
  syncSeats(desk, game);
  const newlyAsked = windClocks(game);
  for (const seat of seatsTaken(file.game.table)) {
    const news: Told[] = [];
    for (let entry = mail.entries; entry < file.log.length; entry++) {
      for (const told of tellEntry(file.game, entry, seat)) {
        if (told.kind === "secret") owePrivate(desk, game, seat, entry, {});
        else if (told.kind === "whisper") owePrivate(desk, game, seat, entry, { whisperer: told.seat });
        else news.push(told);
      }
    }
    const wanted = wantsLetter(game, seat, news);
    // A letter still waiting to go is brought up to date, so that its key names the topic that it will be worded for.
    const stale =
      mail.entries < file.log.length &&
      mail.owed.some((owed) => owed.seat === seat && ["routine", "invitation"].includes(owed.contents.kind));
    if (wanted || stale || newlyAsked.includes(seat)) oweRoutine(desk, game, seat);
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

  const anything = news.length + mine.receipts.length + mine.notices.length > 0;
  if (changed || played.folds.sealed.postboxes[seat]?.mail === "all") return changed || anything;
  const wanted = mine.receipts.some(({ requests }) => requests.length > 0) || news.some(({ kind }) => kind === "limit");
  return wanted || (anything && ((ask !== undefined && !ask.idle) || played.table.finished !== game.mail.finished));
}
