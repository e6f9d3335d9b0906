// Which of the letters owed may go now.
import type { GameMail, Owed } from "../store/mail-state.ts";
import { type Desk, HOUR } from "./desk.ts";

export interface Due {
  id: string;
  owed: Owed;
}

/** A letter that must not go until it is released. */
export const NEVER = Number.MAX_SAFE_INTEGER;

/** Providers count over the last 24 hours, so this does too. */
export function lately(desk: Desk, sent: Record<number, number>): [hour: number, count: number][] {
  const hours = Object.entries(sent).map(([hour, count]): [number, number] => [Number(hour), count]);
  return hours.filter(([hour]) => hour > Math.floor(desk.now / HOUR) - 24);
}

const total = (desk: Desk, sent: Record<number, number>) =>
  lately(desk, sent).reduce((sum, [, count]) => sum + count, 0);

/** What may still be sent. Half the limit is set aside for the unfinished games in equal shares, and the rest is anyone's. */
export class Allowance {
  private readonly shares = new Map<string, number>();
  private common: number;

  constructor(desk: Desk) {
    const limit = desk.club.settings["send-limit"];
    const barred = (desk.post.club.barredUntil ?? 0) > desk.now;
    const playing = [...desk.post.games].filter(([, { finished }]) => !finished);
    this.common = barred ? 0 : Math.max(0, limit - total(desk, desk.post.club.sent));
    for (const [id, { sent }] of playing) {
      const share = Math.min(this.common, Math.max(0, Math.floor(limit / 2 / playing.length) - total(desk, sent)));
      this.shares.set(id, share);
      this.common -= share;
    }
  }

  left(id: string): number {
    return (this.shares.get(id) ?? 0) + this.common;
  }

  /** Takes a letter's messages out of it, if there is any room. */
  take(id: string, messages = 1): boolean {
    if (this.left(id) <= 0) return false;
    const share = this.shares.get(id) ?? 0;
    this.shares.set(id, Math.max(0, share - messages));
    this.common = Math.max(0, this.common - Math.max(0, messages - share));
    return true;
  }
}

export const isPrivate = ({ contents }: Owed) => contents.kind === "private" || contents.kind === "whisper";

/** A private letter waits until its address has sent an order. */
const deliverable = (mail: GameMail) =>
  mail.owed.filter((owed) => owed.notBefore !== NEVER && (!isPrivate(owed) || mail.seats[owed.seat]?.heard));

export const lettersOwed = (desk: Desk): Due[] =>
  [...desk.post.games].flatMap(([id, mail]) =>
    mail.owed.length > 0 && desk.has(id) ? deliverable(mail).map((owed) => ({ id, owed })) : [],
  );

/** Letters that ask something come first, with the private ones that they may speak of. A player's newest is the routine one. */
export function lettersDue(desk: Desk): Due[] {
  const ready = lettersOwed(desk).filter(({ owed }) => (owed.notBefore ?? 0) <= desk.now);
  const urgency = ({ owed }: Due) =>
    isPrivate(owed) || owed.contents.kind === "safety" ? 0 : owed.asks ? 1 : owed.contents.kind === "routine" ? 3 : 2;
  const allowance = new Allowance(desk);
  const chosen = ready.sort((a, b) => urgency(a) - urgency(b)).filter(({ id }) => allowance.take(id));
  // These go after the rest, so that the letter on top is the one whose answer sends what was kept.
  const keeps = ({ owed }: Due) => Number(["refusal", "confirm"].includes(owed.contents.kind));
  return chosen.sort((a, b) => keeps(a) - keeps(b));
}

/** When a letter that is waiting could next go. */
export function nextSending(desk: Desk): number {
  const { sent, barredUntil = 0 } = desk.post.club;
  const allowance = new Allowance(desk);
  const frees =
    barredUntil > desk.now ? barredUntil : (Math.min(...lately(desk, sent).map(([hour]) => hour)) + 24) * HOUR;
  return lettersOwed(desk).reduce(
    (next, { id, owed }) =>
      Math.min(next, Math.max(allowance.left(id) > 0 ? 0 : frees, owed.notBefore ?? desk.now + HOUR / 12)),
    Number.POSITIVE_INFINITY,
  );
}
