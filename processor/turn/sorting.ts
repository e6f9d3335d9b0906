// Whose a message is, judged by its headers alone.
import type { Seat } from "../../engine/table/events.ts";
import { privacyOf, readKey, type Ticket } from "../../mailer/keys.ts";
import { readEnvelope } from "../../mailer/read/envelope.ts";
import type { Arrival } from "../../mailer/transports/transport.ts";
import { addressOf } from "../club.ts";
import type { Post } from "../store/post.ts";
import type { Desk } from "./desk.ts";

export interface Keyed extends Ticket {
  id: string;
}

/** A message that may matter. Whether its key and sender count is judged in its turn, since earlier mail can change both. */
export interface Piece {
  arrival: Arrival;
  from: string;
  messageId: string | undefined;
  keys: string[];
  automatic: boolean;
}

/** The genuine keys among these, the most private letter's first. */
export function ticketsOf(post: Post, keys: string[]): Keyed[] {
  const numbered = (game: number) => [...post.games].find(([, mail]) => mail.number === game);
  return keys
    .slice(0, 50)
    .flatMap((key) => readKey(post.club.secret, key, (game, seat) => numbered(game)?.[1].seats[seat]?.tenure) ?? [])
    .map((ticket) => ({ ...ticket, id: numbered(ticket.game)?.[0] ?? "" }))
    .sort((a, b) => privacyOf(b) - privacyOf(a));
}

/** The seats that an address holds. */
export function seatsOf(post: Post, address: string): { id: string; seat: Seat }[] {
  return [...post.games].flatMap(([id, mail]) =>
    mail.seats.flatMap(({ addresses, left }, seat) => (!left && addresses.includes(address) ? { id, seat } : [])),
  );
}

const NO_SENDER =
  "A message was passed over because it has no From line with one address, or is a file that was not saved as UTF-8.";

const looksLikeBounce = ({ headers }: Arrival) =>
  /multipart\/report|mailer-daemon|postmaster/i.test(Buffer.from(headers).toString("latin1"));

export async function sortMail(desk: Desk, arrivals: Arrival[]): Promise<Piece[]> {
  const pieces: Piece[] = [];
  for (const arrival of arrivals) {
    const envelope = await readEnvelope(arrival.headers).catch(() => undefined);
    const { from = "", messageId, keys = [], automatic = false } = envelope ?? {};
    const known = () => ticketsOf(desk.post, keys).length > 0 || seatsOf(desk.post, from).length > 0;
    const wanted = automatic ? looksLikeBounce(arrival) : from !== "" && from !== addressOf(desk.club) && known();
    if (wanted) pieces.push({ arrival, from, messageId, keys, automatic });
    else desk.account.ignored += 1;
    if (from === "" && !automatic && !desk.account.remarks.includes(NO_SENDER)) desk.account.remarks.push(NO_SENDER);
  }
  return pieces;
}
