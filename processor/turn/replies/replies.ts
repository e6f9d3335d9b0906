// Applying what a player wrote, and owing them an answer.

import type { Entry, Seat } from "../../../engine/table/log/entry.ts";
import { Undone } from "../../../engine/table/log/events.ts";
import { nameAt } from "../../../engine/table/log/state.ts";
import { Addressed, Rejoined } from "../../../engine/table/orders/events.ts";
import { type Played, rehearse } from "../../../engine/table/playing/play.ts";
import type { Receipt } from "../../../engine/table/playing/reply.ts";
import { shortened } from "../../../engine/table/words/phrases.ts";
import type { Ticket } from "../../../mailer/keys.ts";
import type { Guess } from "../../../mailer/read/mail.ts";
import { orderLines } from "../../../mailer/read/order-lines.ts";
import type { Doubt } from "../../../mailer/write/contents.ts";
import { addressOf } from "../../club/club.ts";
import type { SeatMail } from "../../store/mail/mail-state.ts";
import { isPrivate } from "../letters/outbox.ts";
import { addNotice, owePrivateSheet, oweRoutine, seatMail } from "../letters/queue.ts";
import { syncSeats } from "../letters/seats.ts";
import type { OpenGame, Run } from "../run.ts";
import { untold, withoutEnding } from "./endings.ts";
import { keptFor, oweRefusal, refusalOf, releaseRefusals } from "./refusals.ts";
import { isRepeat, wordsOf } from "./repeats.ts";
import { judgeReply, showsPerson } from "./responders.ts";
import { askedIn, askToConfirm, confirm } from "./unconfirmed.ts";

export interface Incoming extends Omit<Ticket, "game"> {
  text: string;
  /** What the reader left out. */
  notes: string[];
  guesses: Guess[];
  at: number;
  /** The message's own mark. */
  hash: string;
  from: string;
  doubt?: Doubt;
  /** Its key is from before a `rekey`, or it was itself kept, so it can confirm nothing. */
  secondHand?: boolean;
}

const REPEATED = "The same words had already come in answer to that letter, so they were played only once.";
const AUTOMATIC =
  "Much the same words came from you three times running, so they are now taken for an automatic reply and passed over. If you meant them, send them again with `anyway` on a line below.";
const STOPPED =
  "Every letter to you has been answered, and never with an order, as an auto-responder would. So replies from you are set aside until one holds an order. Send `join`, and they are all returned to you.";

/** Plays a reply, passes it on, keeps it or returns it. */
export function takeReply(run: Run, game: OpenGame, whole: Incoming): void {
  const { seat, serial, answering, from, doubt } = whole;
  const mine = seatMail(game, seat);
  const asked = whole.secondHand ? undefined : askedIn(mine, serial);
  const confirming = asked && (!doubt || asked.address === from || mine.addresses.includes(from)) ? asked : undefined;
  const tryOut = (text: string) =>
    rehearse(game.file.game, game.file.chance, {
      seat,
      text,
      answering,
      at: new Date(whole.at).toISOString(),
      kept: keptFor(mine, serial, answering)?.kept,
      offered: mine.mends.find((one) => one.serial === serial)?.offers,
      newAddress: confirming?.address,
    });
  const { table, rules } = game.file.game;
  const writer = { names: [nameAt(table, seat)], orders: orderLines([rules]) };
  const { text, guesses, count } = withoutEnding(mine, whole.text, writer, (words) => tryOut(words).ordered);
  const reply = { ...whole, text };
  const played = tryOut(text);
  const confirmed = addressesIn(played.entry).some(({ replaces }) => !replaces) ? confirming : undefined;
  if (doubt && !confirmed) {
    run.summary.ignored += 1;
    // An answer to the question itself, such as "Yes, that's me", is nothing to play later.
    askToConfirm(
      run,
      game,
      seat,
      from,
      doubt,
      confirming && text.length < 40 ? undefined : { serial, text, answering },
    );
    return;
  }
  if (setAside(run, game, reply, played)) return;
  if (!played.repeatable && isRepeat(run, game, reply)) {
    run.summary.ignored += 1;
    mine.receipts.push({ orders: [], notes: [REPEATED], requests: [] });
    return;
  }
  const why = objection(run, game, seat, played.entry);
  if (why) {
    const { refused } = refusalOf({ ...answering, private: true }, "address-taken", why, text);
    Object.assign(played, { entry: undefined, receipt: { orders: [], notes: [], requests: [], refused } });
  }
  append(run, game, reply, played);
  count(Boolean(played.receipt.refused || played.entry?.events.some(Undone.is)));
  const notes = [...reply.notes, ...untold(mine, [...reply.guesses, ...guesses])];
  const refusal = answer(run, game, { ...reply, notes }, played.receipt);
  // The refusal goes where the question went, so an answer to it proves as much.
  if (refusal && asked) asked.serials.push(refusal);
  if (played.entry) syncSeats(run, game);
  if (!confirmed || why) return;
  for (const [at, kept] of confirm(mine, confirmed).entries())
    takeReply(run, game, {
      ...reply,
      ...kept,
      notes: [],
      guesses: [],
      doubt: undefined,
      secondHand: true,
      hash: run.post.hash(reply.hash, "kept", at),
    });
}

/** Sets aside a reply that seems to be a machine's, and says whether it did. */
function setAside(run: Run, game: OpenGame, { seat, serial, text, answering }: Incoming, played: Played): boolean {
  const mine = seatMail(game, seat);
  const { stopped } = mine.pulse;
  if (showsPerson(played.receipt, text)) {
    mine.pulse = { score: 0 };
    if (stopped) releaseRefusals(game, seat);
    return false;
  }
  const verdict = judgeReply(mine, serial, text, run.post.hashes(text), played);
  if (!verdict) return false;
  run.summary.ignored += 1;
  addNotice(game, seat, verdict === "stopped" ? STOPPED : AUTOMATIC);
  if (verdict === "stopped") {
    const why = "It was set aside, since it came as an auto-responder's would.";
    oweRefusal(run, game, seat, refusalOf({ ...answering, private: true }, "automatic", why, text), [], true);
  }
  if (!stopped && verdict !== "known" && !mine.left) oweRoutine(run, game, seat);
  return true;
}

function append(run: Run, game: OpenGame, reply: Incoming, { entry, safety, receipt }: Played): void {
  const { game: played, log } = game.file;
  const marks = {
    reply: reply.hash,
    words: receipt.refused ? run.post.hash(reply.hash) : wordsOf(run, game, reply)[0],
  };
  if (entry) {
    log.mark(log.length, marks);
    played.append(entry);
  }
  for (const [at, one] of safety.entries()) {
    // Each entry's marks are different, so that none shows which letter an anonymous order came in.
    const own = { reply: run.post.hash(marks.reply, at), words: run.post.hash(marks.words, at) };
    game.mail.safety.push({ entry: one, marks: entry || at > 0 ? own : marks });
  }
  // An anonymous order counts as a reply of its own, or a public log would show whose letter it came in.
  run.summary.replies += Math.max(1, safety.length + Number(Boolean(entry)));
}

/** Tells the writer what became of it. Gives the serial of the refusal, if it earned one. */
function answer(run: Run, game: OpenGame, reply: Incoming, receipt: Receipt): number | undefined {
  const { seat, serial, answering, notes } = reply;
  const mine = seatMail(game, seat);
  const old = keptFor(mine, serial, answering);
  if (receipt.requests.some((request) => "status" in request)) owePrivateSheet(run, game, seat);
  hear(game, mine, seat, receipt);
  if (old && receipt.kept === "passed over") old.kept.passedOver = true;
  else if (receipt.kept) mine.kept = mine.kept.filter((one) => one !== old);
  if (!receipt.refused) {
    const orders = receipt.orders.map((order) => ({ ...order, text: shortened(order.text, 600) }));
    mine.receipts.push({ ...receipt, orders });
    for (const note of notes) addNotice(game, seat, note);
    return undefined;
  }
  const refusal = oweRefusal(run, game, seat, receipt, notes);
  // Whichever of a run of refusals is answered, the prose that they kept goes, and goes once.
  if (receipt.kept && receipt.refused.kept) mine.kept.at(-1)?.serials.push(...(old?.serials ?? []));
  else if (answering.refusal && !receipt.refused.prose && !receipt.kept) {
    mine.kept = mine.kept.filter(({ serials }) => !old || !serials.includes(refusal));
    old?.serials.push(refusal);
  }
  return refusal;
}

function hear(game: OpenGame, mine: SeatMail, seat: Seat, { orders }: Receipt): void {
  mine.dead = false;
  // Prose alone may be a "Who is this?" from a mistyped address.
  mine.heard ||= orders.length > 0;
  if (!mine.heard && game.mail.owed.some((owed) => owed.seat === seat && isPrivate(owed)))
    addNotice(game, seat, "A private letter is waiting for you. Send `join`, or any other order, and it will come.");
}

const addressesIn = (entry: Entry | undefined) => (entry?.sealed?.events ?? []).filter(Addressed.is);

/** Why an entry may not seat the addresses that it does, if it may not. */
function objection(run: Run, { mail }: OpenGame, writer: Seat, entry: Entry | undefined): string | undefined {
  const returning = entry?.events.some(Rejoined.is) ? (mail.seats[writer]?.addresses ?? []) : [];
  for (const { seat, address } of [...addressesIn(entry), ...returning.map((address) => ({ seat: writer, address }))]) {
    if (address === addressOf(run.club)) return "The club's own address cannot hold a seat.";
    if (mail.seats.some(({ addresses, left }, other) => other !== seat && !left && addresses.includes(address)))
      return "That address has another seat in this game, and would be sent the Secrets of both.";
  }
  return undefined;
}
