// OAuth2 (RFC 6749, section 6): a lasting refresh token buys the short-lived access tokens that servers want.
import { isCertificateError, type LibraryError } from "./faults.ts";
import { MailFault, type OAuth } from "./transport.ts";

/** A token this close to its end is not worth presenting. */
const MARGIN = 60_000;

/** One token serves IMAP and SMTP until it runs out. */
export function accessTokens({ tokenUrl, clientId, clientSecret, scope, ...oauth }: OAuth): () => Promise<string> {
  let held: { token: string; until: number } | undefined;
  let { refreshTokens } = oauth;
  return async () => {
    if (held && Date.now() < held.until) return held.token;
    let answer: Record<string, unknown> = {};
    for (const refresh of refreshTokens) {
      const form = { refresh_token: refresh, client_id: clientId, client_secret: clientSecret, scope };
      answer = await askIssuer(tokenUrl, { grant_type: "refresh_token", ...form });
      if (answer.error !== "invalid_grant") break;
    }
    if (typeof answer.access_token !== "string") throw refusal(answer);
    if (typeof answer.refresh_token === "string" && answer.refresh_token !== refreshTokens[0]) {
      refreshTokens = [answer.refresh_token];
      oauth.renewed?.(answer.refresh_token);
    }
    held = { token: answer.access_token, until: Date.now() + Number(answer.expires_in ?? 0) * 1000 - MARGIN };
    return held.token;
  };
}

/** Posts a form to one of the provider's OAuth2 endpoints. A refusal is an answer too, with `error` set. */
export async function askIssuer(
  url: string,
  form: Record<string, string | undefined>,
): Promise<Record<string, unknown>> {
  const { protocol, host } = new URL(url);
  if (protocol !== "https:") {
    throw new MailFault("no-tls", "The OAuth2 address does not use TLS.", "In nightpost.yaml, start it with https://.");
  }
  const fields = Object.entries(form).filter((field): field is [string, string] => Boolean(field[1]));
  try {
    const response = await fetch(url, {
      method: "POST",
      body: new URLSearchParams(fields),
      redirect: "error",
      signal: AbortSignal.timeout(30_000),
    });
    return { ...(await response.json()) };
  } catch (error) {
    const untrusted = isCertificateError(((error as Error).cause ?? {}) as LibraryError);
    throw new MailFault(
      untrusted ? "certificate" : "unreachable",
      `The OAuth2 service at ${host} ${untrusted ? "has a certificate that cannot be trusted" : "gave no usable answer"}.`,
      "Check its address in nightpost.yaml. If that is right, try again later.",
    );
  }
}

/** Microsoft's own codes, each with its cause and its mend. Its descriptions may name the account, so none is shown. */
const MICROSOFT: [codes: RegExp, cause: string, mend: string][] = [
  [
    /^(7000218|70002)$/,
    "The application does not allow public client flows.",
    "Turn them on under its Authentication.",
  ],
  [
    /^(700016|50194|50020|50059|9002331|9002332|9002346)$/,
    "Microsoft does not know the application for this kind of account.",
    "Check the client id, and that its supported account types include this mailbox's.",
  ],
  [
    /^(53003|530036|53000)$/,
    "The organisation's policy blocks signing in with a code.",
    "Its admin can exempt this mailbox from the policy on device code flow. Otherwise use another provider.",
  ],
  [
    /^(65001|90094)$/,
    "The organisation has not consented to the application.",
    "Have its admin grant consent, under API permissions.",
  ],
];

/** Why Microsoft said no, if it is Microsoft and its reason is a known one. */
export function knownRefusal(answer: Record<string, unknown>): MailFault | undefined {
  const code = /AADSTS(\d+)/.exec(String(answer.error_description))?.[1];
  const [, cause, mend = ""] = MICROSOFT.find(([codes]) => codes.test(code ?? "")) ?? [];
  return cause ? new MailFault("login", `${cause.slice(0, -1)} (AADSTS${code}).`, mend) : undefined;
}

export function refusal(answer: Record<string, unknown>): MailFault {
  const { error } = answer;
  const known = knownRefusal(answer);
  if (known) return known;
  if (error === "invalid_grant") {
    return new MailFault(
      "login",
      "The OAuth2 refresh token has expired or been revoked.",
      "Get a new one with `nightpost login`, and set NIGHTPOST_REFRESH_TOKEN to it wherever turns run.",
    );
  }
  if (error === "temporarily_unavailable" || error === "server_error") {
    return new MailFault("unreachable", "The OAuth2 service is out of order.", "Try again later.");
  }
  return new MailFault(
    "login",
    "The OAuth2 service refused this application.",
    "Check the client id and scope in nightpost.yaml, and NIGHTPOST_CLIENT_SECRET if the application has one.",
  );
}
