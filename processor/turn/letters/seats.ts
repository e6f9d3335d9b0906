// Keeping the mail state in step with who sits where.

import type { Seat } from "../../../engine/table/log/entry.ts";
import { nameAt, playerAt, seatsTaken } from "../../../engine/table/log/state.ts";
import { newSeatMail, type SeatMail } from "../../store/mail/mail-state.ts";
import { windClocks } from "../clocks.ts";
import type { OpenGame, Run } from "../run.ts";
import { addNotice, owe, owePrivateSheet, oweRoutine, seatMail } from "./queue.ts";

/** A seat that is new, or given anew, starts afresh with an invitation. Whoever loses one is told. */
export function syncSeats(run: Run, game: OpenGame): void {
  const { mail, file } = game;
  for (const [seat, { addresses, tenure }] of file.game.folds.sealed.postboxes.entries()) {
    const { left } = playerAt(file.game.table, seat);
    const old = mail.seats[seat];
    if (old?.tenure !== tenure) {
      if (old) dropLetters(run, game, seat, true);
      mail.seats[seat] = { ...newSeatMail(tenure, file.log.length), addresses: [...addresses], left };
      if (old) tellUnseated(run, game, seat, old);
      owe(run, game, seat, { kind: "invitation", from: 0, to: file.log.length }, { invitation: true });
      if (tenure > 1) owePrivateSheet(run, game, seat);
      continue;
    }
    const was = old.left;
    Object.assign(old, { addresses: [...addresses], left });
    if (left && (!was || old.receipts.length > 0)) {
      const receipts = [...dropLetters(run, game, seat, false), ...old.receipts.splice(0)];
      owe(run, game, seat, { kind: "farewell", receipts }, {});
    } else if (was && !left) {
      owePrivateSheet(run, game, seat);
      oweRoutine(run, game, seat, { safetyTo: file.log.length });
    }
  }
}

/** Drops the seat's unsent letters, or unless `all`, those that do not answer a reply. Gives the receipts in them. */
function dropLetters(run: Run, game: OpenGame, seat: Seat, all: boolean) {
  const spared = all ? ["unseated"] : ["unseated", "refusal", "confirm"];
  const dropped = game.mail.owed.filter((owed) => owed.seat === seat && !spared.includes(owed.contents.kind));
  game.mail.owed = game.mail.owed.filter((owed) => !dropped.includes(owed));
  const mine = seatMail(game, seat);
  for (const { contents } of dropped) {
    if (contents.kind === "routine") mine.told = Math.min(mine.told, contents.from);
    if (contents.kind === "whisper") tellWhisperer(run, game, contents.whisperer);
  }
  return dropped.flatMap(({ contents }) => ("receipts" in contents ? contents.receipts : []));
}

export function tellWhisperer(run: Run, game: OpenGame, whisperer: Seat): void {
  addNotice(
    game,
    whisperer,
    "A whisper of yours went to nobody, since the player that it was for lost or left their seat first.",
  );
  if (!seatMail(game, whisperer).left) oweRoutine(run, game, whisperer);
}

function tellUnseated(run: Run, game: OpenGame, seat: Seat, { addresses: [address], left, dead }: SeatMail): void {
  if (!address || left || dead || seatMail(game, seat).addresses.includes(address)) return;
  const { table } = game.file.game;
  const name = playerAt(table, seat).formerly?.at(-1)?.name ?? "";
  owe(run, game, seat, { kind: "unseated", address, name, to: nameAt(table, seat) }, {});
}

/** Rebuilds the mail state of a game under way. Each player gets a letter with their question. */
export function adopt(run: Run, game: OpenGame): void {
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
    owePrivateSheet(run, game, seat);
  }
  windClocks(game);
  for (const seat of mail.finished ? [] : seatsTaken(file.game.table)) oweRoutine(run, game, seat);
}
