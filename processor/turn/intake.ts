// Taking in the mail: each message once, in order of arrival, and only from someone who may send it.
import { must } from "../../engine/table/verdict.ts";
import { readMail } from "../../mailer/read/index.ts";
import { MOST_MESSAGE_BYTES, REFUSALS } from "../../mailer/read/limits.ts";
import type { Arrival, Fetched } from "../../mailer/transports/transport.ts";
import { addressOf } from "../club.ts";
import type { Desk, OpenGame } from "./desk.ts";
import {
  askAboutAddress,
  keepLast,
  mayAnswer,
  oweRefusal,
  oweRoutine,
  reportDead,
  restartClock,
  seatMail,
} from "./owing.ts";
import { applyReply, refusalOf } from "./replies.ts";
import { type Keyed, type Piece, seatsOf, ticketsOf } from "./sorting.ts";

const MOST_REPLIES = 1000;
const HANDLED = 200;

/** Gives the messages that must wait for a later turn, each with the game that it was for. */
export async function takeIn(desk: Desk, fetched: Fetched, pieces: Piece[]): Promise<Map<Arrival, string>> {
  const waiting = new Map<Arrival, string>();
  const fits = ({ size }: Arrival) => size <= MOST_MESSAGE_BYTES;
  const sources = fetched.sources(pieces.map(({ arrival }) => arrival).filter(fits))[Symbol.asyncIterator]();
  for (const [at, piece] of pieces.entries()) {
    if (at % 10 === 9) desk.progress?.(`Reading message ${at + 1} of ${pieces.length}`);
    const source: Uint8Array | null | undefined = fits(piece.arrival) ? (await sources.next()).value?.[1] : undefined;
    // It was moved while being fetched, and will turn up in its new folder.
    if (source === null) continue;
    const stuck = await takeOne(desk, piece, source);
    if (stuck) waiting.set(piece.arrival, stuck);
  }
  await sources.return?.();
  return waiting;
}

async function takeOne(desk: Desk, piece: Piece, source: Uint8Array | undefined): Promise<string | undefined> {
  if (piece.automatic) return takeBounce(desk, source);
  const tickets = ticketsOf(desk.post, piece.keys);
  const held = seatsOf(desk.post, piece.from);
  const own = tickets.find((ticket) => held.some(({ id, seat }) => id === ticket.id && seat === ticket.seat));
  // Someone seated in the game who has another player's key is not that player's new address.
  const ticket = own ?? tickets.find(({ id }) => !held.some((seat) => seat.id === id));
  if (!ticket)
    return takeKeyless(
      desk,
      piece,
      source,
      held.filter(({ id }) => desk.has(id)),
    );

  const game = await desk.open(ticket.id);
  if (!game) return ticket.id;
  const hash = hashOf(desk, piece, source);
  if (seatMail(game, ticket.seat).left || game.mail.handled.includes(hash) || game.file.log.hasReply(hash)) {
    desk.account.ignored += 1;
    return undefined;
  }
  try {
    const before = game.file.log.length;
    await takeKeyed(desk, game, ticket, piece, source, own !== undefined);
    // Each entry's mark is different, so that none shows which letter an anonymous order came in.
    for (let entry = before; entry < game.file.log.length; entry++)
      game.file.log.markReply(entry, entry === before ? hash : desk.post.hash(hash, entry));
    if (game.file.log.length === before) keepLast(game.mail.handled, hash, HANDLED);
    return undefined;
  } catch (error) {
    desk.report(`A reply in ${game.id} must wait.`, error);
    return game.id;
  }
}

/** The raw body stands for the text, because how a text is read can change with a `signature`. */
function hashOf(desk: Desk, { from, messageId, arrival }: Piece, source: Uint8Array | undefined): string {
  const whole = Buffer.from(source ?? arrival.headers)
    .toString("latin1")
    .replaceAll("\r\n", "\n");
  return desk.post.hash(
    from,
    messageId ?? "",
    (messageId && source ? whole.slice(whole.indexOf("\n\n")) : whole).trim(),
  );
}

async function takeKeyed(
  desk: Desk,
  game: OpenGame,
  ticket: Keyed,
  piece: Piece,
  source: Uint8Array | undefined,
  registered: boolean,
) {
  const { seat } = ticket;
  const refuse = (code: string, why: string) => {
    desk.account[registered ? "replies" : "ignored"] += 1;
    if (registered) oweRefusal(desk, game, seat, refusalOf(ticket.answering, code, why), []);
  };
  if (!source) return refuse("too-large", REFUSALS.message);
  if (registered && !desk.within(MOST_REPLIES, "replies", game.mail.number, seat)) {
    return refuse(
      "too-many",
      "One seat may send 1,000 replies a day, so this one was not read. Send it again tomorrow.",
    );
  }
  const reading = await readMail(source, {
    club: { name: desk.club.settings.name, address: addressOf(desk.club) },
    signature: must(game.file.game.folds.sealed.postboxes[seat], "seat").signature ?? undefined,
    sent: seatMail(game, seat).fingerprints,
  });
  if (reading.automatic) desk.account.ignored += 1;
  else if (reading.refused) refuse("too-large", reading.refused);
  else if (!registered)
    askAboutAddress(desk, game, seat, piece.from, { text: reading.text, answering: ticket.answering });
  else applyReply(desk, game, ticket, reading, desk.fixedTime ?? piece.arrival.arrived ?? desk.now);
}

/** A player who writes with no key gets a fresh letter in each game that they might have meant. */
async function takeKeyless(desk: Desk, piece: Piece, source: Uint8Array | undefined, held: ReturnType<typeof seatsOf>) {
  const playing = held.filter(({ id }) => !desk.post.games.get(id)?.finished);
  const hash = hashOf(desk, piece, source);
  desk.account.ignored += 1;
  for (const { id, seat } of playing.length > 0 ? playing : held.slice(-1)) {
    const game = await desk.open(id);
    if (!game) return id;
    if (game.mail.handled.includes(hash) || !mayAnswer(desk, game, seat)) continue;
    keepLast(game.mail.handled, hash, HANDLED);
    restartClock(desk, game, seat);
    oweRoutine(desk, game, seat, {
      notice:
        "A message came from you that answered none of your letters, so nothing was done with it. Reply to this letter, with the subject left as it is, and send your words again.",
    });
  }
  return undefined;
}

async function takeBounce(desk: Desk, source: Uint8Array | undefined): Promise<undefined> {
  desk.account.ignored += 1;
  const reading = source && (await readMail(source));
  const [ticket] = ticketsOf(desk.post, reading?.bounced ?? []);
  const game = ticket && (await desk.open(ticket.id));
  if (game) reportDead(desk, game, ticket.seat);
}
