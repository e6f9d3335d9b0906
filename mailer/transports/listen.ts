// Waits for mail without fetching any: IMAP IDLE (RFC 2177) on a server, file events on a folder.
import { mkdirSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ImapFlow } from "imapflow";
import { droppedFault } from "./faults.ts";
import { isMailFile } from "./folder.ts";
import { type Login, loginsOf } from "./login.ts";
import { type Mailbox, MailFault } from "./transport.ts";

export interface Listener {
  /** Listening has begun, or begun again. Mail may have come while it had not. */
  ready(): void;
  mail(): void;
  /** Listening has stopped or could not begin, and will be tried again. */
  lost(fault: MailFault): void;
}

/** How often to renew IDLE, which also finds a dead connection, and to look for a junk folder that has appeared. */
const RENEW = 60_000;
const RETRY = { first: 250, longest: 60_000, afterRefusedLogin: 15 * 60_000 };
/** A file may be written in several pieces. */
const FILE_SETTLES = 100;

/** Resolves once the signal has ended it and every connection is closed. */
export async function listen(mailbox: Mailbox, listener: Listener, signal: AbortSignal): Promise<void> {
  if (mailbox.kind === "folder") return listenToFolder(join(mailbox.folder, "in"), listener, signal);
  const login = loginsOf(mailbox).imap;
  let pause = RETRY.first;
  while (!signal.aborted) {
    const began = Date.now();
    try {
      await listenToServer(login, listener, signal);
    } catch (error) {
      if (signal.aborted) return;
      const fault = error instanceof MailFault ? error : droppedFault(login);
      listener.lost(fault);
      if (Date.now() - began > RETRY.longest) pause = RETRY.first;
      await sleep(pause, undefined, { signal }).catch(() => {});
      // Providers lock an account that keeps offering a wrong password.
      pause = Math.min(pause * 2, fault.code === "login" ? RETRY.afterRefusedLogin : RETRY.longest);
    }
  }
}

/** IDLE watches one folder, so each has a connection of its own. Throws when any of them ends. */
async function listenToServer(login: Login, listener: Listener, signal: AbortSignal) {
  const { connect, replyFolders } = await import("./imap-session.ts");
  const clients = new Map<string, ImapFlow>();
  const ended = new AbortController();
  const end = () => ended.abort();
  signal.addEventListener("abort", end);

  async function follow(path: string) {
    const client = await connect(login, { disableAutoIdle: false, autoIdleDelay: 10, maxIdleTime: RENEW });
    clients.set(path, client);
    client.on("close", end);
    client.on("exists", () => listener.mail());
    await client.mailboxOpen(path, { readOnly: true });
    return client;
  }

  try {
    const inbox = await follow("INBOX");
    for (let first = true; !signal.aborted; first = false) {
      const added = (await replyFolders(inbox)).filter(({ path, filed }) => !filed && !clients.has(path));
      for (const { path } of added) await follow(path);
      if (first) listener.ready();
      else if (added.length > 0) listener.mail();
      await sleep(RENEW, undefined, { signal: ended.signal });
    }
  } finally {
    signal.removeEventListener("abort", end);
    for (const client of clients.values()) client.close();
  }
}

async function listenToFolder(tray: string, listener: Listener, signal: AbortSignal) {
  mkdirSync(tray, { recursive: true });
  let settling: NodeJS.Timeout | undefined;
  const watcher = watch(tray, { signal }, (_event, name) => {
    if (name && !isMailFile(name)) return;
    clearTimeout(settling);
    settling = setTimeout(listener.mail, FILE_SETTLES);
  });
  listener.ready();
  await new Promise((closed, failed) => watcher.on("close", () => closed(undefined)).on("error", failed));
  clearTimeout(settling);
}
