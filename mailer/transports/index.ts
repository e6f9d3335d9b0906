import type { Mailbox, ServerMailbox, Transport } from "./transport.ts";

/** Opens no connection: each is made on first use, and a turn that sends nothing never loads the sending half. */
export async function openTransport(mailbox: Mailbox): Promise<Transport> {
  if (mailbox.kind === "folder") return (await import("./folder.ts")).folderTransport(mailbox.folder);

  const { loginsOf } = await import("./login.ts");
  const logins = loginsOf(mailbox);
  const receiver = lazily(async () => new (await import("./imap.ts")).Receiver(logins.imap));
  const sender = lazily(async () => new (await import("./smtp.ts")).Sender(logins.smtp));
  return {
    start: async () => (await receiver.get()).start(),
    fetch: async (cursors) => (await receiver.get()).fetch(cursors),
    prepare: sender.get,
    send: async (mail) => (await sender.get()).send(mail),
    async close() {
      await Promise.all([receiver.close(), sender.close()]);
    },
  };
}

/** Logs in to one of the servers and leaves again. Throws a MailFault if it cannot. */
export async function tryLogin(mailbox: ServerMailbox, which: "imap" | "smtp"): Promise<void> {
  const login = (await import("./login.ts")).loginsOf(mailbox)[which];
  const half =
    which === "imap" ? new (await import("./imap.ts")).Receiver(login) : new (await import("./smtp.ts")).Sender(login);
  await half.open();
  await half.close();
}

function lazily<Half extends { close(): Promise<void> }>(make: () => Promise<Half>) {
  let half: Promise<Half> | undefined;
  return { get: () => (half ??= make()), close: async () => (await half)?.close() };
}
