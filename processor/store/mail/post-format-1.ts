// Brings the parts of a format 1 post.yaml to today's shape.
import { ticketOf } from "../../../mailer/keys.ts";
import { type ClubMail, type GameMail, newGameMail, newSeatMail } from "./mail-state.ts";

// biome-ignore lint/suspicious/noExplicitAny: the old shapes are known only here, and the result is checked.
type Old = any;

/** A letter's `topic` was the entry that began what it was about, so its reader had seen at least that. */
const withSeen = (old: Old): Old =>
  JSON.parse(JSON.stringify(old), (key, value) => {
    if (key !== "answering") return value;
    const { topic, ...rest } = value;
    return { seen: topic, ...rest };
  });

export const clubFromFormat1 = (club: Old): ClubMail => ({ ...club, retired: [] });

function seatFromFormat1({ kept, strangers, echo: _, responder, ...seat }: Old, owed: Old[]) {
  // The newest letter that was neither a refusal nor a question about an address, and any private one sent with it.
  const others = [...kept, ...strangers].map(({ serial }) => serial);
  for (const { key, contents } of owed) if (contents.kind !== "routine") others.push(ticketOf(key).serial);
  let newest = seat.serial;
  while (others.includes(newest)) newest--;
  const serials = Array.from({ length: seat.serial - newest + 1 }, (_, at) => newest + at);
  return {
    ...newSeatMail(seat.tenure, seat.told),
    ...seat,
    lastOldKeys: { serials, seen: seat.told - 1 },
    kept: kept.map(({ serial, kept }: Old) => ({ serials: [serial], kept: { ...kept, passedOver: serial < newest } })),
    unconfirmed: strangers.map(({ serial, address, letters }: Old) => ({
      address,
      doubt: "address",
      serials: [serial],
      replies: letters.map((letter: Old) => ({ serial, ...letter })),
    })),
    responders: responder ? [responder] : [],
  };
}

export function gameFromFormat1(old: Old): GameMail {
  const { texts, seats, owed, handled, ...game } = withSeen(old);
  return {
    ...newGameMail(game.number),
    ...game,
    oldKeys: true,
    seats: seats.map((seat: Old, at: number) =>
      seatFromFormat1(
        seat,
        owed.filter((one: Old) => one.seat === at),
      ),
    ),
    owed: owed.flatMap((one: Old) => {
      const { kind, to } = one.contents;
      if (kind === "confirm") return { ...one, contents: { ...one.contents, doubt: "address" } };
      // A routine letter was also to tell of Lines, Veils and strikes.
      return kind === "routine" ? { ...one, contents: { ...one.contents, safetyTo: to } } : one;
    }),
    handled: [...handled, ...texts.flatMap(({ hash, entry }: Old) => (entry === null ? [] : hash))],
  };
}
