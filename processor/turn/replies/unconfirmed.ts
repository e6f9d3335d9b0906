// A reply that may not be its seat's own is kept until a `confirm` answers the letter that asks about it. That letter
// goes to the registered address, so its key proves who reads that mailbox.
import type { Seat } from "../../../engine/table/log/entry.ts";
import { LONGEST_REPLY } from "../../../engine/table/playing/reply.ts";
import type { Doubt } from "../../../mailer/write/contents.ts";
import type { SeatMail, Unconfirmed } from "../../store/mail/mail-state.ts";
import { addNotice, owe, restartClock, seatMail, takeBack } from "../letters/queue.ts";
import { DAY, type OpenGame, type Run } from "../run.ts";
import { mayAnswer } from "./refusals.ts";
import type { Keyed, Sorted } from "./sorting.ts";

/** A responder at the new address would answer every one. */
const MOST_ASKINGS = 4;

export function doubtAbout(game: OpenGame, ticket: Keyed, { from, forged }: Sorted): Doubt | undefined {
  const { addresses, vouched } = seatMail(game, ticket.seat);
  if (!addresses.includes(from)) return "address";
  if (forged && !vouched.includes(from)) return "forged";
  return ticket.standing === "retired" ? "key" : undefined;
}

/** What the letter with this serial asked about. */
export const askedIn = (mine: SeatMail, serial: number) =>
  mine.unconfirmed.find(({ serials }) => serials.includes(serial));

export function askToConfirm(
  run: Run,
  game: OpenGame,
  seat: Seat,
  address: string,
  doubt: Doubt,
  reply?: Unconfirmed["replies"][number],
): void {
  const mine = seatMail(game, seat);
  let kept = mine.unconfirmed.find((one) => one.address === address && one.doubt === doubt);
  if (!kept) {
    kept = { address, doubt, serials: [], replies: [] };
    mine.unconfirmed.push(kept);
  }
  if (reply) kept.replies.push({ ...reply, text: reply.text.slice(0, LONGEST_REPLY + 1) });
  restartClock(run, game, seat);
  const unsent = takeBack(
    game,
    seat,
    "confirm",
    ({ contents }) => contents.address === address && contents.doubt === doubt,
  );
  if (unsent) {
    game.mail.owed.push(unsent);
  } else if (kept.serials.length >= MOST_ASKINGS) {
    addNotice(
      game,
      seat,
      "Replies in your name are being kept. If they are yours, answer `confirm` to a letter that asked about them.",
    );
  } else {
    const later = mayAnswer(run, game, seat) ? {} : { notBefore: run.now + DAY };
    // A "yes" in answer to it must not be published.
    kept.serials.push(
      owe(run, game, seat, { kind: "confirm", address, doubt }, { private: true, seen: mine.told - 1 }, later),
    );
  }
}

/** Gives the replies that can now be played. */
export function confirm(mine: SeatMail, asked: Unconfirmed): Unconfirmed["replies"] {
  mine.unconfirmed = mine.unconfirmed.filter((one) => one !== asked);
  if (asked.doubt === "forged") mine.vouched.push(asked.address);
  return asked.replies;
}
