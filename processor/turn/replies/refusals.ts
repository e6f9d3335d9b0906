// Owing refusals, and keeping the prose that each returns.

import type { Seat } from "../../../engine/table/log/entry.ts";
import type { Answering, Receipt } from "../../../engine/table/playing/reply.ts";
import { must } from "../../../engine/table/playing/verdict.ts";
import { ticketOf } from "../../../mailer/keys.ts";
import type { Owed, SeatMail } from "../../store/mail/mail-state.ts";
import { NEVER } from "../letters/outbox.ts";
import { keepLast, owe, restartClock, seatMail, takeBack } from "../letters/queue.ts";
import { HOUR, type OpenGame, type Run } from "../run.ts";

const MOST_REFUSALS = 20;
const MENDS_KEPT = 4;

/** A refusal that the rules never saw the letter for. */
export const refusalOf = (answering: Answering, code: string, why: string, prose = ""): Receipt => ({
  orders: [],
  notes: [],
  requests: [],
  refused: { code, line: "", why, corrections: [], prose, answering: { ...answering, refusal: true } },
});

/** Counts one against the letters that an address may earn in a day by its mistakes. */
export const mayAnswer = (run: Run, game: OpenGame, seat: Seat) =>
  run.count("refusals", seatMail(game, seat).addresses[0] ?? "") <= MOST_REFUSALS;

/** What the refusal being answered kept, or in answer to any other letter, the newest thing kept. */
export const keptFor = (mine: SeatMail, serial: number, { refusal }: Answering) =>
  mine.kept.findLast(({ serials }) => !refusal || serials.includes(serial));

const isGathering = ({ contents }: Owed) => contents.kind === "refusal" && contents.earlier !== undefined;

/**
 * Gives the letter's serial. Past a day's share, refusals are gathered into one letter an hour. With `parked`, they are
 * gathered until `releaseRefusals`.
 */
export function oweRefusal(
  run: Run,
  game: OpenGame,
  seat: Seat,
  receipt: Receipt,
  notices: string[] = [],
  parked = false,
): number {
  const { kept, ...refused } = must(receipt.refused, "refusal");
  const mine = seatMail(game, seat);
  run.summary.refused += 1;
  restartClock(run, game, seat);
  const letterFor = (answering: Answering) => ({
    kind: "refusal" as const,
    receipt: { ...receipt, refused: { ...refused, answering, kept: kept && { ...kept, text: "" } } },
  });
  let serial: number;
  if (!parked && mayAnswer(run, game, seat)) {
    serial = owe(run, game, seat, { ...letterFor(refused.answering), notices }, refused.answering);
  } else {
    const old = takeBack(game, seat, "refusal", isGathering);
    const earlier = old ? [...(old.contents.earlier ?? []), old.contents.receipt] : [];
    // The gathered letter returns their prose whole, and only its newest refusal can be answered.
    mine.kept = mine.kept.filter(({ serials }) => !old || String(serials) !== String(ticketOf(old.key).serial));
    const secret = earlier.some((one) => one.refused?.answering.private);
    const answering = { ...refused.answering, ...(secret && { private: true }) };
    const contents = { ...letterFor(answering), notices: [...(old?.contents.notices ?? []), ...notices], earlier };
    serial = owe(run, game, seat, contents, answering, {
      notBefore: parked ? NEVER : (old?.notBefore ?? run.now + HOUR),
    });
  }
  if (refused.corrections.length > 0) keepLast(mine.mends, { serial, offers: refused.corrections }, MENDS_KEPT);
  if (kept) mine.kept.push({ serials: [serial], kept });
  return serial;
}

export function releaseRefusals(game: OpenGame, seat: Seat): void {
  for (const owed of game.mail.owed) if (owed.seat === seat && owed.notBefore === NEVER) owed.notBefore = undefined;
}
