// The libraries' errors quote addresses and the server's prose. Only what is worded here is ever shown.
import { MailFault } from "./transport.ts";

export interface Place {
  protocol: "IMAP" | "SMTP";
  host: string;
  port: number;
  /** TLS from the first byte. Otherwise STARTTLS is required. */
  secure: boolean;
  oauth: boolean;
}

/** The fields that Node, imapflow and nodemailer put on an error. */
export interface LibraryError {
  message?: string;
  code?: string;
  originalCode?: string;
  tlsFailed?: boolean;
  authenticationFailed?: boolean;
  serverResponseCode?: string;
  responseStatus?: string;
  responseCode?: number;
  response?: unknown;
  command?: string;
}

const PORTS = {
  IMAP: "imaps:// goes with port 993, and imap:// with 143",
  SMTP: "smtps:// goes with port 465, and smtp:// with 587",
};
export const LATER = "Nothing is lost: the next turn tries again.";

export const serverAt = ({ protocol, host, port }: Place) => `The ${protocol} server at ${host}:${port}`;

export const isCertificateError = (error: LibraryError) =>
  /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(error.originalCode ?? error.code ?? "");

/** Why connecting or logging in failed. */
export function connectionFault(place: Place, thrown: unknown): MailFault {
  if (thrown instanceof MailFault) return thrown;
  const error = thrown as LibraryError;
  const server = serverAt(place);
  const setting = `the ${place.protocol.toLowerCase()} setting`;
  const checkPort = `Check the host and port in ${setting}: ${PORTS[place.protocol]}.`;
  const code = error.originalCode ?? error.code ?? "";

  if (isCertificateError(error)) {
    return new MailFault(
      "certificate",
      `${server} has a certificate that cannot be trusted (${code}).`,
      "Use the host name that the provider documents. For a server of your own, name its certificate in NODE_EXTRA_CA_CERTS.",
    );
  }
  if (error.serverResponseCode === "UNAVAILABLE" || String(error.responseCode).startsWith("4")) {
    return new MailFault("refused", `${server} is turning callers away for now.`, LATER);
  }
  if (/SmtpClientAuthentication is disabled/i.test(String(error.response))) {
    return new MailFault(
      "login",
      `${server} has SMTP switched off for this mailbox.`,
      "On Microsoft 365, an admin can turn on Authenticated SMTP. Outlook.com has no such switch, so use another provider.",
    );
  }
  if (error.authenticationFailed || error.code === "EAUTH") return loginFault(place);
  if (code.startsWith("ERR_SSL") || error.tlsFailed || error.code === "ETLS") {
    const lack = place.secure ? "does not speak TLS on that port" : "does not offer STARTTLS";
    return new MailFault("no-tls", `${server} ${lack}, and Nightpost sends nothing in the clear.`, checkPort);
  }
  const why = /ENOTFOUND|EAI_AGAIN|EDNS/.test(code) ? "cannot be found" : "does not answer";
  return new MailFault("unreachable", `${server} ${why}.`, `${checkPort} If they are right, try again later.`);
}

export function loginFault(place: Place): MailFault {
  return new MailFault(
    "login",
    `${serverAt(place)} refused the login.`,
    place.oauth
      ? `Check that the OAuth2 token is this mailbox's, and that ${place.protocol} is switched on for it.`
      : `Check NIGHTPOST_PASSWORD. Most providers want an app password, and some need ${place.protocol} switched on.`,
  );
}

export const droppedFault = (place: Place) => new MailFault("dropped", `${serverAt(place)} hung up.`, LATER);
