// Wording and sending letters, and recording what became of each.
import { nameAt } from "../../engine/table/state.ts";
import { fingerprint } from "../../mailer/read/fingerprint.ts";
import { type Delivery, MailFault, type Outgoing, type Transport } from "../../mailer/transports/transport.ts";
import { writeLetter } from "../../mailer/write/index.ts";
import { addressOf, siteOf } from "../club.ts";
import type { Owed } from "../store/mail-state.ts";
import { nextDue } from "./clocks.ts";
import { type Desk, HOUR, type OpenGame } from "./desk.ts";
import { type Due, isPrivate, sentLately } from "./outbox.ts";
import { keepLast, reportDead, seatMail } from "./owing.ts";

export type Worded = Outgoing & Pick<Sent, "id" | "key" | "explains">;

export interface Sent {
  id: string;
  key: string;
  at: number;
  delivery: Delivery;
  explains: string[];
  fingerprint: string;
}

/** A letter deferred this often has been tried for about five days. */
const MOST_TRIES = 24;
const backOff = (tries: number) => Math.min(6 * HOUR, 60_000 * 4 ** (tries - 1));

function compose(desk: Desk, game: OpenGame, { seat, key, contents }: Owed): Outgoing & { explains: string[] } {
  const { settings } = desk.club;
  const mine = seatMail(game, seat);
  const address = addressOf(desk.club);
  const domain = address.split("@")[1];
  const replyTo = settings["plus-addressing"] ? address.replace("@", `+${key}@`) : address;
  const thread = `<${desk.post.hash("thread", game.id, seat, mine.tenure)}@${domain}>`;
  const leave = `mailto:${replyTo}?subject=${encodeURIComponent(`[${key}]`)}&body=leave`;
  return {
    ...writeLetter(game.file.game, contents, {
      seat,
      key,
      replyTo,
      site: siteOf(desk.club),
      explained: mine.explained,
    }),
    from: { name: settings.name, address },
    to: { name: nameAt(game.file.game.table, seat), address: mine.addresses[0] ?? "" },
    replyTo,
    messageId: `<${key}@${domain}>`,
    // The thread's root holds no key, so a reply's References name just the letter that it answers.
    inReplyTo: thread,
    references: [thread],
    date: new Date(desk.time()),
    headers: {
      "Auto-Submitted": "auto-generated",
      "X-Auto-Response-Suppress": "All",
      "List-Unsubscribe": `<${leave}>`,
    },
  };
}

export async function wordLetters(desk: Desk, due: Due[]): Promise<Worded[]> {
  const letters: Worded[] = [];
  for (const { id, owed } of due) {
    const game = await desk.open(id);
    try {
      if (game) letters.push({ id, key: owed.key, ...compose(desk, game, owed) });
    } catch (error) {
      desk.report(`A letter in ${id} must wait.`, error);
    }
  }
  return letters;
}

/** Stops at the first fault of the mail server; the rest stay owed. */
export async function sendLetters(desk: Desk, transport: Transport, letters: Worded[]): Promise<Sent[]> {
  const sent: Sent[] = [];
  for (const { id, key, explains, ...mail } of letters) {
    if (sent.length % 10 === 9) desk.progress?.(`Sending letter ${sent.length + 1} of ${letters.length}`);
    try {
      const delivery = await transport.send(mail);
      sent.push({ id, key, at: desk.time(), delivery, explains, fingerprint: fingerprint(mail) });
      if (delivery.outcome === "sent") desk.account.sent += 1;
      else if (delivery.outcome === "deferred")
        desk.account.remarks.push(
          `The mail server put off a letter in ${id} (${delivery.code}). It will be tried again.`,
        );
    } catch (error) {
      desk.report(error instanceof MailFault ? "Letters must wait." : `A letter in ${id} must wait.`, error);
      if (error instanceof MailFault) break;
    }
  }
  return sent;
}

/** It goes by key, so it can be done again on fresh mail state after a lost push. */
export async function recordSent(desk: Desk, all: Sent[]): Promise<void> {
  const { club } = desk.post;
  club.sent = Object.fromEntries(sentLately(desk));
  for (const sent of all) {
    const hour = Math.floor(sent.at / HOUR);
    if (sent.delivery.outcome === "sent") club.sent[hour] = (club.sent[hour] ?? 0) + 1;
    const game = await desk.open(sent.id);
    const owed = game?.mail.owed.find(({ key }) => key === sent.key);
    if (game && owed) record(desk, game, owed, sent);
  }
  for (const game of desk.games.values()) game.mail.due = nextDue(game);
}

function record(desk: Desk, game: OpenGame, owed: Owed, { at, delivery, explains, fingerprint }: Sent): void {
  const mine = seatMail(game, owed.seat);
  const outcome = delivery.outcome === "deferred" && owed.tries >= MOST_TRIES ? "dead" : delivery.outcome;
  // A letter that gets through after a deferral gives its reader their full time.
  if (owed.asks && mine.clock && (mine.clock.since === null || outcome === "sent")) mine.clock.since = at;
  if (outcome === "deferred") {
    owed.notBefore = at + backOff(owed.tries);
    return;
  }
  const { contents } = owed;
  if (outcome === "sent" || !isPrivate(owed)) {
    game.mail.owed.splice(game.mail.owed.indexOf(owed), 1);
  }
  if (outcome === "sent") {
    mine.explained = [...new Set([...mine.explained, ...explains])];
    keepLast(mine.fingerprints, fingerprint, 3);
    return;
  }
  // What was private waits, and the story is told again, for when the address is heard from.
  mine.heard = false;
  if (contents.kind === "routine") mine.told = Math.min(mine.told, contents.from);
  reportDead(desk, game, owed.seat);
}
