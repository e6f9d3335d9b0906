// Which of the letters owed may go now.
import type { GameMail, Owed } from "../store/mail-state.ts";
import { type Desk, HOUR } from "./desk.ts";

export interface Due {
  id: string;
  owed: Owed;
}

/** Providers count over the last 24 hours, so this does too. */
export function sentLately(desk: Desk): [hour: number, count: number][] {
  const hours = Object.entries(desk.post.club.sent).map(([hour, count]): [number, number] => [Number(hour), count]);
  return hours.filter(([hour]) => hour > Math.floor(desk.now / HOUR) - 24);
}

const room = (desk: Desk) =>
  Math.max(0, desk.club.settings["send-limit"] - sentLately(desk).reduce((sum, [, count]) => sum + count, 0));

export const isPrivate = ({ contents }: Owed) => contents.kind === "private" || contents.kind === "whisper";

/** A private letter waits until its address has sent an order. */
const deliverable = (mail: GameMail) => mail.owed.filter((owed) => !isPrivate(owed) || mail.seats[owed.seat]?.heard);

export const lettersOwed = (desk: Desk): Due[] =>
  [...desk.post.games].flatMap(([id, mail]) =>
    mail.owed.length > 0 && desk.has(id) ? deliverable(mail).map((owed) => ({ id, owed })) : [],
  );

/** Letters that ask something come first, with the private ones that they may speak of. A player's newest is the routine one. */
export function lettersDue(desk: Desk): Due[] {
  const ready = lettersOwed(desk).filter(({ owed }) => (owed.notBefore ?? 0) <= desk.now);
  const urgency = ({ owed }: Due) => (isPrivate(owed) ? 0 : owed.asks ? 1 : owed.contents.kind === "routine" ? 3 : 2);
  const chosen = ready.sort((a, b) => urgency(a) - urgency(b)).slice(0, room(desk));
  // A refusal goes after the rest, so that the letter on top is the one that keeps the prose.
  return chosen.sort((a, b) => Number(a.owed.contents.kind === "refusal") - Number(b.owed.contents.kind === "refusal"));
}

/** When a letter that is waiting could next go. */
export function nextSending(desk: Desk): number {
  const opens = room(desk) > 0 ? 0 : (Math.min(...sentLately(desk).map(([hour]) => hour)) + 24) * HOUR;
  return lettersOwed(desk).reduce(
    (next, { owed }) => Math.min(next, Math.max(opens, owed.notBefore ?? desk.now + HOUR / 12)),
    Number.POSITIVE_INFINITY,
  );
}
