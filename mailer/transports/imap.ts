// Reads new mail by UID. Folders are opened read-only, so nothing is ever marked, moved or deleted.

import type { ImapFlow } from "imapflow";
import { droppedFault, LATER, serverAt } from "./faults.ts";
import { type Cursor, HOUR, isLevel, type Message, readFolder, tryFetch } from "./imap-folder.ts";
import { connect, replyFolders } from "./imap-session.ts";
import type { Login } from "./login.ts";
import { type Arrival, type Cursors, type Fetched, MailFault } from "./transport.ts";

interface ServerCursors {
  /** When the club was made. */
  started?: number;
  folders?: Record<string, Cursor>;
}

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
      const messages = new Map<string, Message>();
      const withheld: string[] = [];
      const reached = { ...before };
      const floor = Math.max(started, horizonOf(before) - HOUR);
      for (const { path, status, filed } of await replyFolders(client)) {
        if (status && isLevel(before[path], status)) continue;
        const read = await readFolder(client, path, before[path], filed ? floor : started).catch((error) => {
          if (path === "INBOX" || !client.usable) throw error;
          withheld.push(path);
        });
        if (!read) continue;
        reached[path] = read.cursor;
        withheld.push(...(read.cursor.waiting ?? []).map((uid) => `${path} ${uid}`));
        for (const message of read.messages) {
          // Gmail shows one message in several folders, and a host may file away what was read long ago.
          const id = `${message.size} ${message.arrived} ${Buffer.from(message.headers).toString("latin1")}`;
          if (!filed) messages.set(messages.has(id) ? `${path} ${message.uid}` : id, message);
          else if (!messages.has(id) && (message.again || message.arrived >= floor)) messages.set(id, message);
        }
      }
      return {
        arrivals: [...messages.values()].sort((a, b) => a.arrived - b.arrived),
        withheld,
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
        const bodies = await tryFetch(client, batch.map(({ uid }) => uid).join(), { source: true });
        // One message that the server refuses takes the rest of its batch with it.
        for (const { uid } of batch.length > 1 ? batch : [])
          if (!bodies.some((one) => one.uid === uid && one.source))
            bodies.push(...(await tryFetch(client, String(uid), { source: true })));
        return bodies;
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

/** All that arrived before this was dealt with, in whichever folder it then lay. */
function horizonOf(folders: Record<string, Cursor>): number {
  const waiting = Object.values(folders).filter((cursor) => cursor.waiting);
  const times = (waiting.length > 0 ? waiting : Object.values(folders)).map(({ time }) => time);
  return waiting.length > 0 ? Math.min(...times) : Math.max(0, ...times);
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
