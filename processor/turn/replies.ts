// Applying what a player wrote, and owing them an answer.
import type { Entry, Seat } from "../../engine/table/events.ts";
import { shortened } from "../../engine/table/phrases.ts";
import { rehearse } from "../../engine/table/play.ts";
import type { Answering, Receipt } from "../../engine/table/reply.ts";
import type { Ticket } from "../../mailer/keys.ts";
import type { Reading } from "../../mailer/read/mail.ts";
import { addressOf } from "../club.ts";
import type { Desk, OpenGame } from "./desk.ts";
import { keepLast, owePrivateSheet, oweRefusal, seatMail, syncSeats } from "./owing.ts";

const TEXTS = 40;
const RECEIPTS = 12;

/** A refusal that the rules never saw the letter for. */
export const refusalOf = (answering: Answering, code: string, why: string, prose = ""): Receipt => ({
  orders: [],
  notes: [],
  requests: [],
  refused: { code, line: "", why, corrections: [], prose, answering: { ...answering, refusal: true } },
});

type Written = Pick<Reading, "text" | "notes">;

export function applyReply(
  desk: Desk,
  game: OpenGame,
  ticket: Omit<Ticket, "game">,
  written: Written,
  at: number,
): void {
  const { seat, serial, answering } = ticket;
  const { text, notes } = written;
  const mine = seatMail(game, seat);
  const { game: played, chance, log } = game.file;
  if (isRepeat(desk, game, ticket, text)) {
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
  if (seated.some(({ address }) => address === addressOf(desk.club))) {
    receipt = refusalOf(
      { ...answering, private: true },
      "club-address",
      "The club's own address cannot hold a seat.",
      text,
    );
    entries = [];
  }

  const first = log.length;
  for (const entry of entries) played.append(entry);
  desk.account.replies += 1;
  Object.assign(mine, { heard: true, dead: false });
  if (receipt.usedKept) mine.kept = mine.kept.filter((one) => one !== kept);
  if (receipt.refused) {
    oweRefusal(desk, game, seat, receipt, notes);
  } else {
    keepLast(
      game.mail.texts,
      {
        hash: desk.post.hash(seat, seatMail(game, seat).tenure, serial, text),
        entry: entries.length > 0 ? first : null,
      },
      TEXTS,
    );
    keepLast(
      mine.receipts,
      { ...receipt, orders: receipt.orders.map((order) => ({ ...order, text: shortened(order.text, 600) })) },
      RECEIPTS,
    );
    for (const note of notes) keepLast(mine.notices, note, RECEIPTS);
  }
  const hash = desk.post.hash(text);
  mine.echo =
    receipt.prose && receipt.orders.length === 0
      ? { hash, times: echoes(game, seat, hash) + 1, entries: log.length }
      : null;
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
    address: string;
    replaces: boolean;
  }[];

function echoes(game: OpenGame, seat: Seat, hash: string): number {
  const { echo } = seatMail(game, seat);
  return echo?.hash === hash && echo.entries >= game.file.log.length - 1 ? echo.times : 0;
}

/** The same text to the same letter; or the same prose to letter after letter, which is a machine that hides its nature. */
function isRepeat(desk: Desk, game: OpenGame, { seat, serial }: Omit<Ticket, "game">, text: string): boolean {
  const { echo } = seatMail(game, seat);
  if (echo && echo.hash === desk.post.hash(text) && echo.times >= 2 && echo.entries === game.file.log.length)
    return true;
  const hash = desk.post.hash(seat, seatMail(game, seat).tenure, serial, text);
  return game.mail.texts.some(
    (old) => old.hash === hash && (old.entry === null || !game.file.game.undone.has(old.entry)),
  );
}
