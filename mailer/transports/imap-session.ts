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

/** Nobody puts a reply in these, unless to be rid of it. Gmail's starred and important mail is in its All Mail too. */
const UNREAD = ["\\Noselect", "\\NonExistent", "\\Sent", "\\Drafts", "\\Trash", "\\Flagged", "\\Important"];

export interface Folder extends Pick<ListResponse, "path" | "status"> {
  /** Mail does not arrive here by itself, but is put here by the host or a filter. */
  filed: boolean;
}

/** The inbox first. Where the server can (RFC 5819), the same round trip says how far each folder has got. */
export async function replyFolders(client: ImapFlow): Promise<Folder[]> {
  // The status of an open folder may be stale (RFC 3501, 6.3.10).
  const withStatus = client.capabilities.has("LIST-STATUS") && !client.mailbox;
  const listed = await client.list(withStatus ? { statusQuery: { uidNext: true, uidValidity: true } } : {});
  const others = listed
    .filter(
      ({ path, flags, specialUse }) => path !== "INBOX" && !UNREAD.some((use) => use === specialUse || flags.has(use)),
    )
    .map(({ path, status, flags, specialUse, name }) => ({
      path,
      status,
      filed: !(specialUse === "\\Junk" || flags.has("\\Junk") || JUNK_NAMES.test(name)),
    }));
  return [{ path: "INBOX", status: listed.find(({ path }) => path === "INBOX")?.status, filed: false }, ...others];
}
