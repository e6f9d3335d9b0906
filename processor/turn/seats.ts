import { must } from "../../engine/table/verdict.ts";
import type { SeatMail } from "../store/mail-state.ts";
import type { Desk, OpenGame } from "./desk.ts";
import { owe, owePrivateSheet, seatMail } from "./owing.ts";

/** Follows the game's seats. One that is new, or given anew, starts afresh with an invitation. */
export function syncSeats(desk: Desk, game: OpenGame): void {
  const { mail, file } = game;
  for (const [seat, { addresses, tenure }] of file.game.folds.sealed.postboxes.entries()) {
    const { left } = must(file.game.table.players[seat], "seat");
    const fresh = mail.seats[seat]?.tenure !== tenure;
    if (fresh || left) mail.owed = mail.owed.filter((owed) => owed.seat !== seat);
    if (fresh) mail.seats[seat] = newSeat(tenure, file.log.length);
    Object.assign(seatMail(game, seat), { addresses: [...addresses], left });
    if (!fresh) continue;
    owe(desk, game, seat, { kind: "invitation", from: 0, to: file.log.length }, { invitation: true });
    if (tenure > 1) owePrivateSheet(desk, game, seat);
  }
}

const newSeat = (tenure: number, told: number): SeatMail => ({
  addresses: [],
  tenure,
  left: false,
  heard: false,
  dead: false,
  serial: 0,
  told,
  asked: null,
  clock: null,
  receipts: [],
  notices: [],
  explained: [],
  fingerprints: [],
  kept: [],
  strangers: [],
  echo: null,
  responder: null,
});
