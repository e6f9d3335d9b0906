// Applying what a player wrote, and owing them an answer.

import type { Entry, Seat } from "../../engine/table/events.ts";
import { shortened } from "../../engine/table/phrases.ts";
import { rehearse } from "../../engine/table/play.ts";
import type { Answering, Receipt } from "../../engine/table/reply.ts";
import type { Reading } from "../../mailer/read/mail.ts";
import { addressOf } from "../club.ts";
import type { Desk, OpenGame } from "./desk.ts";
import { isPrivate } from "./outbox.ts";
import { addNotice, keepLast, owePrivateSheet, oweRefusal, seatMail } from "./owing.ts";
import { type Answered, catchesResponder, isRepeat, remember } from "./repeats.ts";
import { syncSeats } from "./seats.ts";

const RECEIPTS = 12;

/** A refusal that the rules never saw the letter for. */
export const refusalOf = (answering: Answering, code: string, why: string, prose = ""): Receipt => ({
  orders: [],
  notes: [],
  requests: [],
  refused: { code, line: "", why, corrections: [], prose, answering: { ...answering, refusal: true } },
});

type Written = Pick<Reading, "text" | "notes">;

export function applyReply(desk: Desk, game: OpenGame, ticket: Answered, written: Written, at: number): void {
  const { seat, serial, answering } = ticket;
  const { text, notes } = written;
  const mine = seatMail(game, seat);
  const { game: played, chance, log } = game.file;
  if (isRepeat(desk, game, ticket, text) || catchesResponder(desk, game, ticket, text)) {
    desk.account.ignored += 1;
    return;
  }
  const kept = mine.kept.findLast((one) => !answering.refusal || one.serial === serial);
  const stranger =
    mine.strangers.find((one) => one.serial === serial) ??
    (mine.strangers.length === 1 ? mine.strangers[0] : undefined);
  const reply = {
    seat,
    text,
    answering,
    at: new Date(at).toISOString(),
    kept: kept?.kept,
    newAddress: stranger?.address,
  };
  let { receipt, entries } = rehearse(played, chance, reply);
  const seated = addressesIn(entries);
  const why = seated.map((one) => objection(desk, game, one)).find(Boolean);
  if (why) {
    receipt = refusalOf({ ...answering, private: true }, "address-taken", why, text);
    entries = [];
  }

  const first = log.length;
  for (const entry of entries) played.append(entry);
  // An anonymous order counts as a reply of its own, or a public log would show whose letter it came in.
  desk.account.replies += Math.max(1, entries.length);
  mine.dead = false;
  // Prose alone may be a "Who is this?" from a mistyped address.
  mine.heard ||= receipt.orders.length > 0;
  if (!mine.heard && game.mail.owed.some((owed) => owed.seat === seat && isPrivate(owed)))
    addNotice(game, seat, "A private letter is waiting for you. Send `join`, or any other order, and it will come.");
  if (receipt.usedKept) mine.kept = mine.kept.filter((one) => one !== kept);
  if (receipt.refused) {
    oweRefusal(desk, game, seat, receipt, notes);
  } else {
    keepLast(
      mine.receipts,
      { ...receipt, orders: receipt.orders.map((order) => ({ ...order, text: shortened(order.text, 600) })) },
      RECEIPTS,
    );
    for (const note of notes) addNotice(game, seat, note);
  }
  remember(desk, game, ticket, text, receipt, first);
  if (receipt.requests.some((request) => "status" in request)) owePrivateSheet(desk, game, seat);
  if (entries.length > 0) syncSeats(desk, game);

  if (!stranger || !seated.some(({ address, replaces }) => address === stranger.address && !replaces)) return;
  mine.strangers = mine.strangers.filter((one) => one !== stranger);
  for (const letter of stranger.letters)
    applyReply(
      desk,
      game,
      { seat, serial: stranger.serial, answering: letter.answering },
      { text: letter.text, notes: [] },
      at,
    );
}

const addressesIn = (entries: Entry[]) =>
  entries.flatMap(({ sealed }) => (sealed?.events ?? []).filter(({ type }) => type === "Addressed")) as unknown as {
    seat: Seat;
    address: string;
    replaces: boolean;
  }[];

/** Why an address may not be given this seat, if it may not. */
function objection(desk: Desk, { mail }: OpenGame, { seat, address }: { seat: Seat; address: string }) {
  if (address === addressOf(desk.club)) return "The club's own address cannot hold a seat.";
  const taken = mail.seats.some(({ addresses, left }, other) => other !== seat && !left && addresses.includes(address));
  return taken ? "That address has another seat in this game, and would be sent the Secrets of both." : undefined;
}
