// Owing refusals, and keeping the prose that each returns.
import type { Seat } from "../../engine/table/events.ts";
import type { Answering, Receipt } from "../../engine/table/reply.ts";
import { must } from "../../engine/table/verdict.ts";
import { ticketOf } from "../../mailer/keys.ts";
import type { Owed, SeatMail } from "../store/mail-state.ts";
import { type Desk, HOUR, type OpenGame } from "./desk.ts";
import { NEVER } from "./outbox.ts";
import { owe, restartClock, seatMail, takeBack } from "./owing.ts";

const MOST_REFUSALS = 20;

/** A refusal that the rules never saw the letter for. */
export const refusalOf = (answering: Answering, code: string, why: string, prose = ""): Receipt => ({
  orders: [],
  notes: [],
  requests: [],
  refused: { code, line: "", why, corrections: [], prose, answering: { ...answering, refusal: true } },
});

/** Counts one against the letters that an address may earn in a day by its mistakes. */
export const mayAnswer = (desk: Desk, game: OpenGame, seat: Seat) =>
  desk.count("refusals", seatMail(game, seat).addresses[0] ?? "") <= MOST_REFUSALS;

/** What the refusal being answered kept, or in answer to any other letter, the newest thing kept. */
export const keptFor = (mine: SeatMail, serial: number, { refusal }: Answering) =>
  mine.kept.findLast(({ serials }) => !refusal || serials.includes(serial));

const isGathering = ({ contents }: Owed) => contents.kind === "refusal" && contents.earlier !== undefined;

/**
 * Gives the letter's serial. Past a day's share, refusals are gathered into one letter an hour. With `parked`, they are
 * gathered until `releaseRefusals`.
 */
export function oweRefusal(
  desk: Desk,
  game: OpenGame,
  seat: Seat,
  receipt: Receipt,
  notices: string[] = [],
  parked = false,
): number {
  const { kept, ...refused } = must(receipt.refused, "refusal");
  const mine = seatMail(game, seat);
  desk.account.refused += 1;
  restartClock(desk, game, seat);
  const letterFor = (answering: Answering) => ({
    kind: "refusal" as const,
    receipt: { ...receipt, refused: { ...refused, answering, kept: kept && { ...kept, text: "" } } },
  });
  let serial: number;
  if (!parked && mayAnswer(desk, game, seat)) {
    serial = owe(desk, game, seat, { ...letterFor(refused.answering), notices }, refused.answering);
  } else {
    const old = takeBack(game, seat, "refusal", isGathering);
    const earlier = old ? [...(old.contents.earlier ?? []), old.contents.receipt] : [];
    // The gathered letter returns their prose whole, and only its newest refusal can be answered.
    mine.kept = mine.kept.filter(({ serials }) => !old || String(serials) !== String(ticketOf(old.key).serial));
    const secret = earlier.some((one) => one.refused?.answering.private);
    const answering = { ...refused.answering, ...(secret && { private: true }) };
    const contents = { ...letterFor(answering), notices: [...(old?.contents.notices ?? []), ...notices], earlier };
    serial = owe(desk, game, seat, contents, answering, {
      notBefore: parked ? NEVER : (old?.notBefore ?? desk.now + HOUR),
    });
  }
  if (kept) mine.kept.push({ serials: [serial], kept });
  return serial;
}

export function releaseRefusals(game: OpenGame, seat: Seat): void {
  for (const owed of game.mail.owed) if (owed.seat === seat && owed.notBefore === NEVER) owed.notBefore = undefined;
}
