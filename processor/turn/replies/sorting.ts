// Whose a message is, judged by its headers alone.
import type { Seat } from "../../../engine/table/log/entry.ts";
import { isSignedBy, isWhole, privacyOf, type Ticket, ticketOf } from "../../../mailer/keys.ts";
import { readEnvelope } from "../../../mailer/read/envelope.ts";
import type { Envelope } from "../../../mailer/read/mail.ts";
import type { Arrival } from "../../../mailer/transports/transport.ts";
import { addressOf } from "../../club/club.ts";
import type { GameMail } from "../../store/mail/mail-state.ts";
import type { Post } from "../../store/mail/post.ts";
import type { Run } from "../run.ts";

export interface Keyed extends Ticket {
  id: string;
  key: string;
  /** `retired` is from before a `rekey`, and `ended` from before its seat was given anew. */
  standing: "good" | "retired" | "ended";
}

/** A message that may matter. Whether its key and sender count is judged in its turn, since earlier mail can change both. */
export interface Sorted extends Envelope {
  arrival: Arrival;
  from: string;
}

function standingIn({ club }: Post, id: string, mail: GameMail, key: string, ticket: Ticket) {
  const newest = mail.seats[ticket.seat]?.tenure ?? 0;
  const names = mail.oldKeys && mail.number === ticket.game ? [id, undefined] : [id];
  for (let tenure = newest; tenure > 0; tenure--) {
    const secret = [club.secret, ...club.retired].find((secret) =>
      names.some((game) => isSignedBy({ secret, game, tenure }, key)),
    );
    if (secret) return tenure < newest ? "ended" : secret === club.secret ? "good" : "retired";
  }
  return undefined;
}

function keyedOf(post: Post, key: string): Keyed | undefined {
  const ticket = ticketOf(key);
  // The number only says where to look first: games are numbered afresh if the mail state is restored.
  const games = [...post.games].sort(
    ([, a], [, b]) => Number(b.number === ticket.game) - Number(a.number === ticket.game),
  );
  for (const [id, mail] of games) {
    const standing = standingIn(post, id, mail, key, ticket);
    if (!standing) continue;
    const old = mail.seats[ticket.seat]?.lastOldKeys;
    // A private letter went just before the routine one.
    const serials = [ticket.serial, ticket.serial + (ticket.answering.private ? 1 : 0)];
    if (old?.serials.some((serial) => serials.includes(serial)))
      ticket.answering.seen = Math.max(ticket.answering.seen, old.seen);
    return { ...ticket, id, key, standing };
  }
  return undefined;
}

/** The club's own keys among these, the most private letter's first. */
export function ticketsOf(post: Post, keys: string[]): Keyed[] {
  return keys
    .slice(0, 50)
    .flatMap((key) => (isWhole(key) && keyedOf(post, key)) || [])
    .sort((a, b) => privacyOf(b) - privacyOf(a));
}

/** The seats that an address holds, or has left. */
export function seatsOf(post: Post, address: string): { id: string; seat: Seat; left: boolean }[] {
  return [...post.games].flatMap(([id, mail]) =>
    mail.seats.flatMap(({ addresses, left }, seat) => (addresses.includes(address) ? { id, seat, left } : [])),
  );
}

const NO_SENDER =
  "A message was passed over because it has no From line with one address, or is a file that was not saved as UTF-8.";

const looksLikeBounce = ({ headers }: Arrival) =>
  /multipart\/report|mailer-daemon|postmaster/i.test(Buffer.from(headers).toString("latin1"));

export async function sortMail(run: Run, arrivals: Arrival[]): Promise<Sorted[]> {
  const sorted: Sorted[] = [];
  for (const arrival of arrivals) {
    const envelope = await readEnvelope(arrival.headers).catch(() => undefined);
    const { from = "", keys = [], automatic = false } = envelope ?? {};
    // Gmail's All Mail holds the club's own letters too.
    if (from === addressOf(run.club)) continue;
    const known = () => keys.some(isWhole) || seatsOf(run.post, from).length > 0;
    const wanted = automatic ? looksLikeBounce(arrival) : from !== "" && known();
    if (envelope && wanted) sorted.push({ ...envelope, arrival, from });
    else run.summary.ignored += 1;
    if (from === "" && !automatic) run.remark(NO_SENDER);
  }
  return sorted;
}
