// Reads new mail by UID. Folders are opened read-only, so nothing is ever marked, moved or deleted.
import type { ImapFlow, StatusObject } from "imapflow";
import { droppedFault, LATER, serverAt } from "./faults.ts";
import { connect, replyFolders } from "./imap-session.ts";
import type { Login } from "./login.ts";
import { type Arrival, type Cursors, type Fetched, MailFault } from "./transport.ts";

interface Cursor {
  validity: string;
  /** The highest UID dealt with. */
  uid: number;
  /** When the newest message dealt with arrived, or the oldest that still waits. */
  time: number;
  /** Lower UIDs that are to be fetched again. */
  waiting?: number[];
}

interface ServerCursors {
  /** When the club was made. */
  started?: number;
  folders?: Record<string, Cursor>;
}

interface Message extends Arrival {
  arrived: number;
  path: string;
  validity: string;
  uid: number;
}

const HOUR = 3_600_000;
const BATCH = { messages: 50, bytes: 8 * 1024 * 1024 };

export class Receiver {
  private client: ImapFlow | undefined;

  constructor(private readonly login: Login) {}

  start(): Promise<Cursors> {
    return this.session(async (client) => {
      // IMAP keeps times to the second.
      const started = Math.floor(Date.now() / 1000) * 1000;
      const folders: Record<string, Cursor> = {};
      for (const { path, status } of await replyFolders(client)) {
        const end = status?.uidNext ? status : await client.mailboxOpen(path, { readOnly: true });
        folders[path] = { validity: String(end.uidValidity), uid: (end.uidNext ?? 1) - 1, time: started };
      }
      return { started, folders };
    });
  }

  fetch(cursors: Cursors): Promise<Fetched> {
    const { started = 0, folders: before = {} } = cursors as ServerCursors;
    return this.session(async (client) => {
      const messages: Message[] = [];
      const reached = { ...before };
      for (const { path, status } of await replyFolders(client)) {
        if (status && isLevel(before[path], status)) continue;
        const read = await readFolder(client, path, before[path], started);
        for (const message of read.messages) messages.push(message);
        reached[path] = read.cursor;
      }
      return {
        arrivals: messages.sort((a, b) => a.arrived - b.arrived),
        sources: (wanted) => this.sources(wanted as Message[]),
        cursors: (waiting) => ({ started, folders: holdBack(reached, waiting as Message[]) }),
        acknowledge() {},
      };
    });
  }

  private async *sources(wanted: Message[]): AsyncIterable<[Arrival, Uint8Array | null]> {
    for (const batch of batches(wanted)) {
      const [{ path, validity }] = batch;
      const found = await this.session(async (client) => {
        const open = client.mailbox && client.mailbox.path === path && client.mailbox;
        const folder = open || (await client.mailboxOpen(path, { readOnly: true }));
        if (String(folder.uidValidity) !== validity) throw new Error("The folder was renumbered.");
        const uids = batch.map(({ uid }) => uid);
        return client.fetchAll(uids, { source: true }, { uid: true });
      });
      for (const message of batch) {
        yield [message, found.find(({ uid, source }) => uid === message.uid && source)?.source ?? null];
      }
    }
  }

  /** Connects and logs in, unless that is done already. */
  async open(): Promise<ImapFlow> {
    if (!this.client?.usable) this.client = await connect(this.login);
    return this.client;
  }

  private async session<Result>(work: (client: ImapFlow) => Promise<Result>): Promise<Result> {
    const client = await this.open();
    try {
      const result = await work(client);
      if (client.usable) return result;
    } catch {
      if (client.usable) throw new MailFault("refused", `${serverAt(this.login)} would not hand over the mail.`, LATER);
    }
    throw droppedFault(this.login);
  }

  async close() {
    await this.client?.logout().catch(() => {});
    this.client?.close();
  }
}

function isLevel(cursor: Cursor | undefined, end: Pick<StatusObject, "uidValidity" | "uidNext">): boolean {
  return cursor?.validity === String(end.uidValidity) && cursor.uid + 1 === end.uidNext && !cursor.waiting;
}

async function readFolder(client: ImapFlow, path: string, before: Cursor | undefined, started: number) {
  const folder = await client.mailboxOpen(path, { readOnly: true });
  const validity = String(folder.uidValidity);
  const sameNumbers = before?.validity === validity;
  const cursor: Cursor = {
    validity,
    uid: Math.max(sameNumbers ? before.uid : 0, (folder.uidNext || 1) - 1),
    time: before?.time ?? started,
  };
  if (folder.exists === 0 || isLevel(before, folder)) return { cursor, messages: [] };

  // In a folder that is new or has been renumbered, only the time of arrival says what is new.
  const since = Math.max(started, cursor.time - HOUR);
  const range = sameNumbers
    ? [...(before.waiting ?? []), `${before.uid + 1}:*`].join(",")
    : await rangeSince(client, since);
  const found = range
    ? await client.fetchAll(range, { headers: true, size: true, internalDate: true }, { uid: true })
    : [];

  const now = Date.now();
  const messages: Message[] = [];
  for (const { uid, headers, size = 0, internalDate } of found.sort((a, b) => a.uid - b.uid)) {
    // With no headers, this is only the server's news of a changed flag.
    if (!headers) continue;
    const arrived = internalDate instanceof Date ? internalDate.getTime() : now;
    cursor.uid = Math.max(cursor.uid, uid);
    // `n:*` gives the last message even when that is below n (RFC 3501, 6.4.8).
    if (sameNumbers ? uid <= before.uid && !before.waiting?.includes(uid) : arrived < since) continue;
    cursor.time = Math.max(cursor.time, Math.min(arrived, now));
    messages.push({ path, validity, uid, arrived, size, headers });
  }
  return { cursor, messages };
}

/** A range that holds all that arrived since this time. SEARCH knows only dates, in a zone of its own choosing. */
async function rangeSince(client: ImapFlow, time: number): Promise<string | undefined> {
  if (time === 0) return "1:*";
  const uids = await client.search({ since: new Date(time - 24 * HOUR) }, { uid: true });
  if (!Array.isArray(uids)) throw new Error("The search was refused.");
  return uids.length > 0 ? `${uids[0]}:*` : undefined;
}

function holdBack(reached: Record<string, Cursor>, waiting: Message[]): Record<string, Cursor> {
  const folders = structuredClone(reached);
  for (const { path, uid, arrived } of waiting) {
    const cursor = folders[path] as Cursor;
    cursor.waiting = [...(cursor.waiting ?? []), uid];
    cursor.time = Math.min(cursor.time, arrived);
  }
  return folders;
}

/** Runs of messages from one folder, each small enough to hold in memory. */
function* batches(messages: Message[]): Iterable<[Message, ...Message[]]> {
  let batch: [Message, ...Message[]] | undefined;
  let bytes = 0;
  for (const message of messages) {
    bytes += message.size;
    if (batch?.[0].path === message.path && batch.length < BATCH.messages && bytes <= BATCH.bytes) {
      batch.push(message);
      continue;
    }
    if (batch) yield batch;
    batch = [message];
    bytes = message.size;
  }
  if (batch) yield batch;
}
