// Which of the letters owed may go now.
import type { GameMail, Owed } from "../../store/mail/mail-state.ts";
import { HOUR, type Run } from "../run.ts";

export interface Due {
  id: string;
  owed: Owed;
}

/** A letter that must not go until it is released. */
export const NEVER = Number.MAX_SAFE_INTEGER;

/** Providers count over the last 24 hours, so this does too. */
export function lately(run: Run, sent: Record<number, number>): [hour: number, count: number][] {
  const hours = Object.entries(sent).map(([hour, count]): [number, number] => [Number(hour), count]);
  return hours.filter(([hour]) => hour > Math.floor(run.now / HOUR) - 24);
}

const total = (run: Run, sent: Record<number, number>) => lately(run, sent).reduce((sum, [, count]) => sum + count, 0);

/** What may still be sent. Half the limit is set aside for the unfinished games in equal shares, and the rest is anyone's. */
export class Allowance {
  private readonly shares = new Map<string, number>();
  private common: number;

  constructor(run: Run) {
    const limit = run.club.settings["send-limit"];
    const barred = (run.post.club.barredUntil ?? 0) > run.now;
    const playing = [...run.post.games].filter(([, { finished }]) => !finished);
    this.common = barred ? 0 : Math.max(0, limit - total(run, run.post.club.sent));
    for (const [id, { sent }] of playing) {
      const share = Math.min(this.common, Math.max(0, Math.floor(limit / 2 / playing.length) - total(run, sent)));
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

export const lettersOwed = (run: Run): Due[] =>
  [...run.post.games].flatMap(([id, mail]) =>
    mail.owed.length > 0 && run.has(id) ? deliverable(mail).map((owed) => ({ id, owed })) : [],
  );

/** Letters that ask something come first, with the private ones that they may speak of. A player's newest is the routine one. */
export function lettersDue(run: Run): Due[] {
  const ready = lettersOwed(run).filter(({ owed }) => (owed.notBefore ?? 0) <= run.now);
  const urgency = ({ owed }: Due) =>
    isPrivate(owed) || owed.contents.kind === "safety" ? 0 : owed.asks ? 1 : owed.contents.kind === "routine" ? 3 : 2;
  const allowance = new Allowance(run);
  const chosen = ready.sort((a, b) => urgency(a) - urgency(b)).filter(({ id }) => allowance.take(id));
  // These go after the rest, so that the letter on top is the one whose answer sends what was kept.
  const keeps = ({ owed }: Due) => Number(["refusal", "confirm"].includes(owed.contents.kind));
  return chosen.sort((a, b) => keeps(a) - keeps(b));
}

/** When a letter that is waiting could next go. */
export function nextSending(run: Run): number {
  const { sent, barredUntil = 0 } = run.post.club;
  const allowance = new Allowance(run);
  const frees =
    barredUntil > run.now ? barredUntil : (Math.min(...lately(run, sent).map(([hour]) => hour)) + 24) * HOUR;
  return lettersOwed(run).reduce(
    (next, { id, owed }) =>
      Math.min(next, Math.max(allowance.left(id) > 0 ? 0 : frees, owed.notBefore ?? run.now + HOUR / 12)),
    Number.POSITIVE_INFINITY,
  );
}
