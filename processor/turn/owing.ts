// Letters owed. Each is a seat, a kind and a range of entries; it is worded only when it is sent.
import type { Seat } from "../../engine/table/events.ts";
import { type Answering, LONGEST_REPLY, type Receipt } from "../../engine/table/reply.ts";
import { hostOf, nameAt, playerAt } from "../../engine/table/state.ts";
import { must } from "../../engine/table/verdict.ts";
import { makeKey } from "../../mailer/keys.ts";
import type { Contents } from "../../mailer/write/letter.ts";
import type { Owed } from "../store/mail-state.ts";
import type { Desk, OpenGame } from "./desk.ts";

const MOST_REFUSALS = 20;
const KEPT = 3;
const NOTICES = 12;

export const seatMail = ({ mail }: OpenGame, seat: Seat) => must(mail.seats[seat], "seat");

/** Adds to a list that must stay short. */
export function keepLast<T>(list: T[], item: T, most: number): void {
  if (!list.includes(item)) list.push(item);
  list.splice(0, list.length - most);
}

/** A sentence for the seat's next routine letter. */
export const addNotice = (game: OpenGame, seat: Seat, notice: string) =>
  keepLast(seatMail(game, seat).notices, notice, NOTICES);

/** Someone who answered in time, though it did not count, has time to mend it. */
export function restartClock(desk: Desk, game: OpenGame, seat: Seat): void {
  const { clock } = seatMail(game, seat);
  if (clock?.since && !clock.restarted) Object.assign(clock, { since: desk.now, restarted: true });
}

/** Takes the unsent letter of this kind off the list, to be merged into a new one. */
function takeBack<K extends Contents["kind"]>(game: OpenGame, seat: Seat, kind: K, whisperer?: Seat) {
  const at = game.mail.owed.findIndex(
    ({ seat: to, contents }) =>
      to === seat && contents.kind === kind && (contents.kind !== "whisper" || contents.whisperer === whisperer),
  );
  return (at < 0 ? undefined : game.mail.owed.splice(at, 1)[0]) as (Owed & { contents: { kind: K } }) | undefined;
}

/** A merged letter gets a new key, and so a new Message-ID: the old one may have gone out before a crash. */
export function owe(
  desk: Desk,
  game: OpenGame,
  seat: Seat,
  contents: Contents,
  flags: Partial<Answering>,
  merged?: Owed,
): number {
  const { mail, file } = game;
  const serial = ++seatMail(game, seat).serial;
  const answering = { topic: file.game.rules.topic(file.game), ...flags };
  const key = makeKey(
    desk.post.club.secret,
    { game: mail.number, seat, serial, answering },
    seatMail(game, seat).tenure,
  );
  const asks =
    (contents.kind === "routine" || contents.kind === "invitation") && seatMail(game, seat).clock?.since === null;
  mail.owed.push({ tries: 0, ...merged, seat, key, contents, asks: asks || Boolean(merged?.asks) });
  return serial;
}

export function oweRoutine(
  desk: Desk,
  game: OpenGame,
  seat: Seat,
  more: { notice?: string; reminder?: number } = {},
): void {
  const mine = seatMail(game, seat);
  if (more.notice) addNotice(game, seat, more.notice);
  const [from, to] = [mine.told, game.file.log.length];
  mine.told = to;
  const invitation = takeBack(game, seat, "invitation");
  if (invitation && !mine.heard && mine.receipts.length === 0) {
    owe(desk, game, seat, { ...invitation.contents, to }, { invitation: true }, invitation);
    return;
  }
  const old = takeBack(game, seat, "routine");
  const receipts = [...(old?.contents.receipts ?? []), ...mine.receipts.splice(0)].slice(-12);
  const notices = [...new Set([...(old?.contents.notices ?? []), ...mine.notices.splice(0)])];
  const reminder = more.reminder ?? (mine.clock?.reminded ? old?.contents.reminder : undefined);
  owe(
    desk,
    game,
    seat,
    { kind: "routine", from: (invitation ?? old)?.contents.from ?? from, to, receipts, notices, reminder },
    // Until they accept, a "count me in" is table talk whichever letter it answers.
    playerAt(game.file.game.table, seat).joined ? {} : { invitation: true },
    old,
  );
}

/** Secrets, or one player's whispers, from this entry on. */
export function owePrivate(
  desk: Desk,
  game: OpenGame,
  seat: Seat,
  from: number,
  what: { sheet?: boolean; whisperer?: Seat },
): void {
  const { whisperer, sheet = false } = what;
  const old = takeBack(game, seat, whisperer === undefined ? "private" : "whisper", whisperer);
  const range = { from: Math.min(from, old?.contents.from ?? from), to: game.file.log.length };
  const contents: Contents =
    whisperer === undefined
      ? { kind: "private", sheet: sheet || (old?.contents.kind === "private" && old.contents.sheet), ...range }
      : { kind: "whisper", whisperer, ...range };
  owe(desk, game, seat, contents, { private: true, whisperer }, old);
}

export function owePrivateSheet(desk: Desk, game: OpenGame, seat: Seat): void {
  const played = game.file.game;
  if (played.rules.privateSheet(played.seenBy(seat)).length > 0)
    owePrivate(desk, game, seat, played.log.length, { sheet: true });
}

/** Refusals and the like are capped, so that a machine that answers everything runs out of letters to answer. */
export const mayAnswer = (desk: Desk, game: OpenGame, seat: Seat) =>
  desk.within(MOST_REFUSALS, "refusals", seatMail(game, seat).addresses[0] ?? "");

export function oweRefusal(desk: Desk, game: OpenGame, seat: Seat, receipt: Receipt, notices: string[]): void {
  const { kept, ...refused } = must(receipt.refused, "refusal");
  desk.account.refused += 1;
  restartClock(desk, game, seat);
  const serial = mayAnswer(desk, game, seat)
    ? owe(
        desk,
        game,
        seat,
        {
          kind: "refusal",
          receipt: { ...receipt, refused: { ...refused, kept: kept && { ...kept, text: "" } } },
          notices,
        },
        refused.answering,
      )
    : 0;
  if (kept) keepLast(seatMail(game, seat).kept, { serial, kept }, KEPT);
}

/** What a new address wrote is kept, and applied if the registered address confirms it. */
export function askAboutAddress(
  desk: Desk,
  game: OpenGame,
  seat: Seat,
  address: string,
  letter: { text: string; answering: Answering },
): void {
  const { strangers } = seatMail(game, seat);
  desk.account.ignored += 1;
  if (!mayAnswer(desk, game, seat)) return;
  restartClock(desk, game, seat);
  const asked = strangers.find((stranger) => stranger.address === address);
  const stranger = asked ?? { address, serial: owe(desk, game, seat, { kind: "confirm", address }, {}), letters: [] };
  keepLast(stranger.letters, { ...letter, text: letter.text.slice(0, LONGEST_REPLY + 1) }, KEPT);
  keepLast(strangers, stranger, KEPT);
}

export function reportDead(desk: Desk, game: OpenGame, seat: Seat): void {
  const { setup, table } = game.file.game;
  const mine = seatMail(game, seat);
  if (mine.dead) return;
  mine.dead = true;
  const name = nameAt(table, seat);
  const notice = `Letters to ${name} are being returned. The host can mend the address with \`seat: ${name}\` and a \`to:\` line.`;
  desk.account.remarks.push(`In ${game.id}: ${notice}`);
  if (hostOf(setup, table) !== seat) oweRoutine(desk, game, hostOf(setup, table), { notice });
}
