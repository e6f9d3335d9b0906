// Where a mail server is, and how to log in to it.
import type { Place } from "./faults.ts";
import { accessTokens } from "./oauth.ts";
import { MailFault, type Server, type ServerMailbox } from "./transport.ts";

export interface Login extends Place {
  credentials(): Promise<{ user: string; pass: string } | { user: string; accessToken: string }>;
}

const USUAL_PORTS = { IMAP: { tls: 993, starttls: 143 }, SMTP: { tls: 465, starttls: 587 } };

export function loginsOf({ address, imap, smtp, oauth }: ServerMailbox) {
  const token = oauth && accessTokens(oauth);

  function login(protocol: Place["protocol"], { url, password }: Server): Login {
    const { protocol: scheme, hostname, port, username } = new URL(url);
    const secure = scheme.endsWith("s:");
    const user = decodeURIComponent(username) || address;
    return {
      protocol,
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port) || USUAL_PORTS[protocol][secure ? "tls" : "starttls"],
      secure,
      oauth: token !== undefined,
      async credentials() {
        if (token) return { user, accessToken: await token() };
        if (password) return { user, pass: password };
        throw new MailFault(
          "login",
          "The mailbox's password is not set.",
          "Put NIGHTPOST_PASSWORD in .env or the environment. On GitHub, add it as a repository secret.",
        );
      },
    };
  }

  return { imap: login("IMAP", imap), smtp: login("SMTP", smtp) };
}
