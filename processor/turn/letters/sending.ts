// Wording and sending letters, and recording what became of each.

import { nameAt } from "../../../engine/table/log/state.ts";
import { ticketOf } from "../../../mailer/keys.ts";
import { fingerprint } from "../../../mailer/read/fingerprint.ts";
import { type Delivery, MailFault, type Outgoing, type Transport } from "../../../mailer/transports/transport.ts";
import { writeLetter } from "../../../mailer/write/index.ts";
import { addressOf, siteOf } from "../../club/club.ts";
import type { Owed } from "../../store/mail/mail-state.ts";
import { nextDue } from "../clocks.ts";
import { countLetter } from "../replies/responders.ts";
import { HOUR, type OpenGame, type Run } from "../run.ts";
import { Allowance, type Due, lately } from "./outbox.ts";
import { keepLast, seatMail } from "./queue.ts";
import { giveUp } from "./undelivered.ts";

export interface Worded extends Pick<Sent, "id" | "key" | "explains"> {
  parts: Outgoing[];
}

export interface Sent {
  id: string;
  key: string;
  at: number;
  delivery: Delivery;
  explains: string[];
  /** Of each message that the server took. */
  fingerprints: string[];
}

/** A letter put off this often has been tried for about five days. */
const MOST_DEFERRALS = 24;
const backOff = (deferrals: number) => Math.min(6 * HOUR, 60_000 * 4 ** (deferrals - 1));
/** A provider that returns a letter does so at once, and each turn reads the mail before it sends any. */
const RETURNS_WITHIN = HOUR;

function compose(run: Run, game: OpenGame, { seat, key, contents }: Owed): Worded {
  const { settings } = run.club;
  const mine = seatMail(game, seat);
  const address = addressOf(run.club);
  const domain = address.split("@")[1];
  const replyTo = settings["plus-addressing"] ? address.replace("@", `+${key}@`) : address;
  // A mail program may send its answer to any letter of a thread, so a private letter is in none.
  // The thread's root holds no key, so a reply's References name just the letter that it answers.
  const thread = ticketOf(key).answering.private
    ? undefined
    : `<${run.post.hash("thread", game.id, seat, mine.tenure)}@${domain}>`;
  // Gmail's button may not keep a body, so the subject says it.
  const leave = `mailto:${replyTo}?subject=${encodeURIComponent(`unsubscribe [${key}]`)}&body=leave`;
  const stationery = { seat, key, replyTo, site: siteOf(run.club), explained: mine.explained };
  const { parts, explains } = writeLetter(game.file.game, contents, stationery);
  const reader =
    contents.kind === "unseated"
      ? contents
      : { name: nameAt(game.file.game.table, seat), address: mine.addresses[0] ?? "" };
  const envelope = {
    from: { name: settings.name, address },
    to: { name: reader.name, address: reader.address },
    replyTo,
    inReplyTo: thread,
    references: thread ? [thread] : [],
    date: new Date(run.time()),
    headers: {
      "Auto-Submitted": "auto-generated",
      "X-Auto-Response-Suppress": "All",
      "List-Unsubscribe": `<${leave}>`,
    },
  };
  const idOf = (at: number) => `<${key}${at < parts.length - 1 ? `.${at + 1}` : ""}@${domain}>`;
  return {
    id: game.id,
    key,
    explains,
    parts: parts.map((part, at) => ({ ...part, ...envelope, messageId: idOf(at) })),
  };
}

export async function wordLetters(run: Run, due: Due[]): Promise<Worded[]> {
  const letters: Worded[] = [];
  const allowance = new Allowance(run);
  for (const { id, owed } of due) {
    const game = await run.open(id);
    try {
      const letter = game && compose(run, game, owed);
      if (letter && allowance.take(id, letter.parts.length)) letters.push(letter);
    } catch (error) {
      run.report(`A letter in ${id} must wait.`, error);
    }
  }
  return letters;
}

/** Stops at the first fault of the mail server; the rest stay owed. */
export async function sendLetters(run: Run, transport: Transport, letters: Worded[]): Promise<Sent[]> {
  const sent: Sent[] = [];
  for (const { id, key, explains, parts } of letters) {
    if (sent.length % 10 === 9) run.progress?.(`Sending letter ${sent.length + 1} of ${letters.length}`);
    try {
      let delivery: Delivery = { outcome: "sent" };
      const fingerprints: string[] = [];
      for (const part of parts) {
        delivery = await transport.send(part);
        if (delivery.outcome !== "sent") break;
        fingerprints.push(fingerprint(part));
      }
      sent.push({ id, key, at: run.time(), delivery, explains, fingerprints });
      run.summary.sent += fingerprints.length;
      if (delivery.outcome === "deferred")
        run.remark(`The mail server put off a letter in ${id} (${delivery.code}). It will be tried again.`);
    } catch (error) {
      run.report(error instanceof MailFault ? "Letters must wait." : `A letter in ${id} must wait.`, error);
      if (error instanceof MailFault) break;
    }
  }
  return sent;
}

/** It goes by key, so it can be done again on fresh mail state after a lost push. */
export async function recordSent(run: Run, all: Sent[]): Promise<void> {
  for (const sent of all) {
    const hour = Math.floor(sent.at / HOUR);
    const game = await run.open(sent.id);
    for (const tally of [run.post.club, game?.mail ?? []].flat())
      tally.sent = {
        ...Object.fromEntries(lately(run, tally.sent)),
        [hour]: (tally.sent[hour] ?? 0) + sent.fingerprints.length,
      };
    const owed = game?.mail.owed.find(({ key }) => key === sent.key);
    if (game && owed) record(run, game, owed, sent);
  }
  for (const game of run.games.values()) game.mail.due = nextDue(game);
}

function record(run: Run, game: OpenGame, owed: Owed, { at, delivery, explains, fingerprints }: Sent): void {
  const { mail } = game;
  const mine = seatMail(game, owed.seat);
  // A letter that gets through after a deferral gives its reader their full time.
  if (owed.asks && mine.clock && (mine.clock.since === null || delivery.outcome === "sent")) mine.clock.since = at;
  if (delivery.outcome === "deferred") {
    if (!delivery.blameless) owed.deferrals = (owed.deferrals ?? 0) + 1;
    owed.notBefore = at + backOff(owed.deferrals ?? owed.tries);
    if ((owed.deferrals ?? 0) < MOST_DEFERRALS) return;
  }
  mail.owed = mail.owed.filter((one) => one !== owed);
  if (delivery.outcome !== "sent") {
    giveUp(run, game, owed.seat, owed);
    return;
  }
  mail.recent = [...mail.recent.filter((one) => one.at > run.now - RETURNS_WITHIN).slice(-200), { ...owed, at }];
  mine.explained = [...new Set([...mine.explained, ...explains])];
  for (const print of fingerprints) keepLast(mine.fingerprints, print, 2 + fingerprints.length);
  countLetter(mine);
}
