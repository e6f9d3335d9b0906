// What reading mail and waiting for it both need of an IMAP server.
import { ImapFlow, type ImapFlowOptions, type ListResponse } from "imapflow";
import { connectionFault } from "./faults.ts";
import type { Login } from "./login.ts";

export async function connect(login: Login, options: ImapFlowOptions = {}): Promise<ImapFlow> {
  const client = new ImapFlow({
    host: login.host,
    port: login.port,
    secure: login.secure,
    doSTARTTLS: login.secure ? undefined : true,
    tls: { rejectUnauthorized: true },
    auth: await login.credentials(),
    // The default logger prints the login and the server's prose.
    logger: false,
    // Each of these would cost a round trip, and a turn needs none of them.
    disableCompression: true,
    disableAutoEnable: true,
    disableAutoIdle: true,
    connectionTimeout: 30_000,
    socketTimeout: 120_000,
    ...options,
  });
  // imapflow has no option for this: it spares the LSUB that would follow every LIST.
  Object.assign(client, { skipLsub: true });
  // The command under way fails too, and that is where the fault is reported.
  client.on("error", () => {});
  try {
    await client.connect();
    return client;
  } catch (error) {
    client.close();
    throw connectionFault(login, error);
  }
}

const JUNK_NAMES = /^(junk|spam|bulk)( ?e?-?mail)?$/i;

/** The inbox and every junk folder. Where the server can (RFC 5819), the same round trip says how far each has got. */
export async function replyFolders(client: ImapFlow): Promise<Pick<ListResponse, "path" | "status">[]> {
  // The status of an open folder may be stale (RFC 3501, 6.3.10).
  const withStatus = client.capabilities.has("LIST-STATUS") && !client.mailbox;
  const listed = await client.list(withStatus ? { statusQuery: { uidNext: true, uidValidity: true } } : {});
  const junk = listed.filter(
    ({ flags, specialUse, name }) =>
      !flags.has("\\Noselect") && (specialUse === "\\Junk" || flags.has("\\Junk") || JUNK_NAMES.test(name)),
  );
  return [listed.find(({ path }) => path === "INBOX") ?? { path: "INBOX" }, ...junk];
}
