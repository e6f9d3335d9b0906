// Letters owed. Each is a seat, a kind and a range of entries; it is worded only when it is sent.
import type { Seat } from "../../../engine/table/log/entry.ts";
import { formerHolder, playerAt } from "../../../engine/table/log/state.ts";
import type { Answering } from "../../../engine/table/playing/reply.ts";
import { must } from "../../../engine/table/playing/verdict.ts";
import { makeKey, ticketOf } from "../../../mailer/keys.ts";
import type { Contents } from "../../../mailer/write/contents.ts";
import type { Owed } from "../../store/mail/mail-state.ts";
import type { OpenGame, Run } from "../run.ts";

export const seatMail = ({ mail }: OpenGame, seat: Seat) => must(mail.seats[seat], "seat");

/** Adds to a list that must stay short. */
export function keepLast<T>(list: T[], item: T, most: number): void {
  if (!list.includes(item)) list.push(item);
  list.splice(0, list.length - most);
}

/** A sentence for the seat's next routine letter. */
export function addNotice(game: OpenGame, seat: Seat, notice: string): void {
  const { notices } = seatMail(game, seat);
  if (!notices.includes(notice)) notices.push(notice);
}

/** Someone who answered in time, though it did not count, has time to mend it. */
export function restartClock(run: Run, game: OpenGame, seat: Seat): void {
  const { clock } = seatMail(game, seat);
  if (clock?.since && !clock.restarted) Object.assign(clock, { since: run.now, restarted: true });
}

type OwedOf<K> = Owed & { contents: { kind: K } };

/** Takes an unsent letter of this kind off the list, to be merged into a new one. */
export function takeBack<K extends Contents["kind"]>(
  game: OpenGame,
  seat: Seat,
  kind: K,
  fits = (_owed: OwedOf<K>) => true,
) {
  const owed = game.mail.owed.find(
    (one): one is OwedOf<K> => one.seat === seat && one.contents.kind === kind && fits(one as OwedOf<K>),
  );
  game.mail.owed = game.mail.owed.filter((one) => one !== owed);
  return owed;
}

/** A merged letter gets a new key, and so a new Message-ID: the old one may have gone out before a crash. */
export function owe(
  run: Run,
  game: OpenGame,
  seat: Seat,
  contents: Contents,
  flags: Partial<Answering>,
  merged?: Partial<Owed>,
): number {
  const { mail, file } = game;
  const mine = seatMail(game, seat);
  const serial = ++mine.serial;
  const answering = { seen: file.log.length - 1, ...flags };
  // The letter to a seat's old address must be no key to it.
  const tenure = contents.kind === "unseated" ? mine.tenure - 1 : mine.tenure;
  const key = makeKey(
    { secret: run.post.club.secret, game: game.id, tenure },
    { game: mail.number, seat, serial, answering },
  );
  const asks = (contents.kind === "routine" || contents.kind === "invitation") && mine.clock?.since === null;
  mail.owed.push({ tries: 0, ...merged, seat, key, contents, asks: asks || Boolean(merged?.asks) });
  return serial;
}

/** The same letter under a new key. What could be sent or confirmed from the old one can be from this. */
export function oweAfresh(run: Run, game: OpenGame, { seat, key, contents }: Owed, merged?: Owed): void {
  const old = ticketOf(key);
  const serial = owe(run, game, seat, contents, old.answering, merged);
  const { kept, unconfirmed, mends } = seatMail(game, seat);
  for (const one of mends) if (one.serial === old.serial) one.serial = serial;
  for (const { serials } of [...kept, ...unconfirmed]) if (serials.includes(old.serial)) serials.push(serial);
}

export function oweRoutine(
  run: Run,
  game: OpenGame,
  seat: Seat,
  more: { reminder?: number; safetyTo?: number } = {},
): void {
  const mine = seatMail(game, seat);
  const [told, to] = [mine.told, game.file.log.length];
  mine.told = to;
  const invitation = takeBack(game, seat, "invitation");
  if (invitation && !mine.heard && mine.receipts.length === 0) {
    owe(run, game, seat, { ...invitation.contents, to }, { invitation: true }, invitation);
    return;
  }
  const old = takeBack(game, seat, "routine");
  const from = Math.min(told, (invitation ?? old)?.contents.from ?? told);
  const receipts = [...(old?.contents.receipts ?? []), ...mine.receipts.splice(0)];
  const notices = [...new Set([...(old?.contents.notices ?? []), ...mine.notices.splice(0)])];
  const reminder = more.reminder ?? (mine.clock?.reminded ? old?.contents.reminder : undefined);
  const safetyTo = more.safetyTo ?? old?.contents.safetyTo;
  // Until they accept, a "count me in" is table talk whichever letter it answers.
  const flags = { invitation: !playerAt(game.file.game.table, seat).joined, reminder: Boolean(reminder) };
  owe(run, game, seat, { kind: "routine", from, to, receipts, notices, reminder, safetyTo }, flags, old);
}

/** The Secrets from this entry on, and with `sheet`, all that the seat knows in secret. */
export function owePrivate(run: Run, game: OpenGame, seat: Seat, from: number, sheet = false): void {
  const old = takeBack(game, seat, "private");
  const range = { from: Math.min(from, old?.contents.from ?? from), to: game.file.log.length };
  owe(
    run,
    game,
    seat,
    { kind: "private", sheet: sheet || Boolean(old?.contents.sheet), ...range },
    { private: true },
    old,
  );
}

/** Its key names this entry, so that an answer goes to whoever then had the seat, or to nobody. */
export function oweWhisper(run: Run, game: OpenGame, seat: Seat, entry: number, whisperer: Seat): void {
  const holder = (at: number) => formerHolder(game.file.game.table, whisperer, at);
  const old = takeBack(
    game,
    seat,
    "whisper",
    ({ contents }) => contents.whisperer === whisperer && holder(contents.from) === holder(entry),
  );
  const contents = { kind: "whisper", whisperer, from: old?.contents.from ?? entry, to: entry + 1 } as const;
  owe(run, game, seat, contents, { private: true, whisperer, seen: entry }, old);
}

/** It shows nothing of the story, so an answer to it counts as one to the seat's last routine letter. */
export function oweSafety(run: Run, game: OpenGame, seat: Seat, entry: number): void {
  const old = takeBack(game, seat, "safety");
  const flags = { seen: seatMail(game, seat).told - 1, invitation: !playerAt(game.file.game.table, seat).joined };
  owe(run, game, seat, { kind: "safety", from: old?.contents.from ?? entry, to: entry + 1 }, flags, old);
}

export function owePrivateSheet(run: Run, game: OpenGame, seat: Seat): void {
  const played = game.file.game;
  if (played.rules.privateSheet(played.seenBy(seat)).length > 0) owePrivate(run, game, seat, played.log.length, true);
}
