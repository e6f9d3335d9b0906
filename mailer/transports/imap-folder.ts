// What is new in one IMAP folder. A message that the server withholds stays wanted, and holds up no other.
import type { FetchMessageObject, FetchQueryObject, ImapFlow, StatusObject } from "imapflow";
import type { Arrival } from "./transport.ts";

export interface Cursor {
  validity: string;
  /** The highest UID dealt with. */
  uid: number;
  /** When the newest message dealt with arrived, or the oldest that still waits. */
  time: number;
  /** Lower UIDs that are to be fetched again. */
  waiting?: number[];
}

export interface Message extends Arrival {
  arrived: number;
  path: string;
  validity: string;
  uid: number;
}

export const HOUR = 3_600_000;
const HEADERS = { headers: true, size: true, internalDate: true };

export function isLevel(cursor: Cursor | undefined, end: Pick<StatusObject, "uidValidity" | "uidNext">): boolean {
  return cursor?.validity === String(end.uidValidity) && cursor.uid + 1 === end.uidNext && !cursor.waiting;
}

/** Nothing if the server refuses. A lost connection still throws. */
export async function tryFetch(client: ImapFlow, range: string, query: FetchQueryObject) {
  try {
    return await client.fetchAll(range, query, { uid: true });
  } catch (error) {
    if (client.usable) return [];
    throw error;
  }
}

async function search(client: ImapFlow, query: Parameters<ImapFlow["search"]>[0]): Promise<number[]> {
  const uids = await client.search(query, { uid: true });
  if (!Array.isArray(uids)) throw new Error("The search was refused.");
  return uids;
}

/** `floor` is a time before which nothing in this folder is new. */
export async function readFolder(client: ImapFlow, path: string, before: Cursor | undefined, floor: number) {
  const folder = await client.mailboxOpen(path, { readOnly: true });
  const validity = String(folder.uidValidity);
  const sameNumbers = before?.validity === validity;
  const last = sameNumbers ? before.uid : 0;
  const cursor: Cursor = { validity, uid: Math.max(last, (folder.uidNext || 1) - 1), time: before?.time ?? floor };
  const messages: Message[] = [];
  if (folder.exists === 0 || isLevel(before, folder)) return { cursor, messages };

  // In a folder that is new or has been renumbered, only the time of arrival says what is new.
  const since = Math.max(floor, cursor.time - HOUR);
  // SEARCH knows only dates, in a zone of its own choosing.
  const recent = sameNumbers
    ? undefined
    : await search(client, since > 0 ? { since: new Date(since - 24 * HOUR) } : { all: true });
  if (recent?.length === 0) return { cursor, messages };
  const waiting = sameNumbers ? (before.waiting ?? []) : [];
  const range = recent ? `${recent[0]}:*` : [...waiting, `${last + 1}:*`].join(",");

  const found = new Map<number, FetchMessageObject>();
  // `n:*` gives the last message even when that is below n (RFC 3501, 6.4.8).
  const isWanted = (uid: number) => uid > last || waiting.includes(uid);
  const take = async (some: string) => {
    // With no headers, a response is only the server's news of a changed flag.
    for (const one of await tryFetch(client, some, HEADERS))
      if (one.headers && isWanted(one.uid)) found.set(one.uid, one);
  };
  await take(range);
  // A gap is mail that has since been removed, or that the server left out.
  const gaps =
    !folder.uidNext || [...found.keys()].filter((uid) => uid <= cursor.uid).length < waiting.length + cursor.uid - last;
  const there = (recent ?? (gaps ? await search(client, { uid: range }) : [])).filter(isWanted);
  for (const uid of there) if (!found.has(uid)) await take(String(uid));
  const withheld = there.filter((uid) => !found.has(uid));
  if (withheld.length > 0) cursor.waiting = withheld;
  cursor.uid = [...withheld, ...found.keys()].reduce((most, uid) => Math.max(most, uid), cursor.uid);

  const now = Date.now();
  for (const { uid, headers, size = 0, internalDate } of [...found.values()].sort((a, b) => a.uid - b.uid)) {
    const arrived = internalDate instanceof Date ? internalDate.getTime() : now;
    if (!headers || (!sameNumbers && arrived < since)) continue;
    cursor.time = Math.max(cursor.time, Math.min(arrived, now));
    messages.push({ path, validity, uid, arrived, size, headers, again: waiting.includes(uid) });
  }
  return { cursor, messages };
}
