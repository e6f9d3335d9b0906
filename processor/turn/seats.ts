// Keeping the mail state in step with who sits where.

import type { Seat } from "../../engine/table/events.ts";
import { nameAt, playerAt, seatsTaken } from "../../engine/table/state.ts";
import { newSeatMail, type SeatMail } from "../store/mail-state.ts";
import { windClocks } from "./clocks.ts";
import type { Desk, OpenGame } from "./desk.ts";
import { addNotice, owe, owePrivateSheet, oweRoutine, seatMail } from "./owing.ts";

/** A seat that is new, or given anew, starts afresh with an invitation. Whoever loses one is told. */
export function syncSeats(desk: Desk, game: OpenGame): void {
  const { mail, file } = game;
  for (const [seat, { addresses, tenure }] of file.game.folds.sealed.postboxes.entries()) {
    const { left } = playerAt(file.game.table, seat);
    const old = mail.seats[seat];
    if (old?.tenure !== tenure) {
      if (old) dropLetters(desk, game, seat, true);
      mail.seats[seat] = { ...newSeatMail(tenure, file.log.length), addresses: [...addresses], left };
      if (old) tellUnseated(desk, game, seat, old);
      owe(desk, game, seat, { kind: "invitation", from: 0, to: file.log.length }, { invitation: true });
      if (tenure > 1) owePrivateSheet(desk, game, seat);
      continue;
    }
    const was = old.left;
    Object.assign(old, { addresses: [...addresses], left });
    if (left && (!was || old.receipts.length > 0)) {
      const receipts = [...dropLetters(desk, game, seat, false), ...old.receipts.splice(0)];
      owe(desk, game, seat, { kind: "farewell", receipts }, {});
    } else if (was && !left) {
      owePrivateSheet(desk, game, seat);
      oweRoutine(desk, game, seat, { safetyTo: file.log.length });
    }
  }
}

/** Drops the seat's unsent letters, or unless `all`, those that do not answer a reply. Gives the receipts in them. */
function dropLetters(desk: Desk, game: OpenGame, seat: Seat, all: boolean) {
  const spared = all ? ["unseated"] : ["unseated", "refusal", "confirm"];
  const dropped = game.mail.owed.filter((owed) => owed.seat === seat && !spared.includes(owed.contents.kind));
  game.mail.owed = game.mail.owed.filter((owed) => !dropped.includes(owed));
  const mine = seatMail(game, seat);
  for (const { contents } of dropped) {
    if (contents.kind === "routine") mine.told = Math.min(mine.told, contents.from);
    if (contents.kind === "whisper") tellWhisperer(desk, game, contents.whisperer);
  }
  return dropped.flatMap(({ contents }) => ("receipts" in contents ? contents.receipts : []));
}

export function tellWhisperer(desk: Desk, game: OpenGame, whisperer: Seat): void {
  addNotice(
    game,
    whisperer,
    "A whisper of yours went to nobody, since the player that it was for lost or left their seat first.",
  );
  if (!seatMail(game, whisperer).left) oweRoutine(desk, game, whisperer);
}

function tellUnseated(desk: Desk, game: OpenGame, seat: Seat, { addresses: [address], left, dead }: SeatMail): void {
  if (!address || left || dead || seatMail(game, seat).addresses.includes(address)) return;
  const { table } = game.file.game;
  const name = playerAt(table, seat).formerly?.at(-1)?.name ?? "";
  owe(desk, game, seat, { kind: "unseated", address, name, to: nameAt(table, seat) }, {});
}

/** Rebuilds the mail state of a game under way. Each player gets a letter with their question. */
export function adopt(desk: Desk, game: OpenGame): void {
  const { mail, file } = game;
  const { length } = file.log;
  Object.assign(mail, { entries: length, oldKeys: true, finished: file.game.table.finished });
  for (const [seat, { addresses, tenure }] of file.game.folds.sealed.postboxes.entries()) {
    const { left, joined } = playerAt(file.game.table, seat);
    // Past any serial that the lost state can have given out.
    mail.seats[seat] = {
      ...newSeatMail(tenure, length),
      addresses: [...addresses],
      left,
      heard: joined,
      serial: 1000 + 10 * length,
    };
    if (left || mail.finished) continue;
    addNotice(
      game,
      seat,
      "The club's record of its letters was lost and has been rebuilt. If a reply of yours had no answer, send it again.",
    );
    owePrivateSheet(desk, game, seat);
  }
  windClocks(game);
  for (const seat of mail.finished ? [] : seatsTaken(file.game.table)) oweRoutine(desk, game, seat);
}
