// What the headers say. Strangers' mail gets no further than this, so it stays light and never throws.
import PostalMime, { addressParser, type Email } from "postal-mime";
import { REPLY_KEY } from "../../engine/table/reading/guards.ts";
import { isAutomatic } from "./automatic.ts";
import type { Envelope } from "./mail.ts";

/** Servers refuse far smaller headers than this. */
const MOST_HEADER_BYTES = 256 * 1024;
const KEYED = ["references", "in-reply-to", "to", "cc", "delivered-to", "x-original-to"];

export const keysIn = (text: string) => [...new Set(text.toLowerCase().match(REPLY_KEY))];

export const bytesOf = (source: Uint8Array) => Buffer.from(source.buffer, source.byteOffset, source.byteLength);

export async function readHeaders(source: Uint8Array): Promise<Email> {
  const start = bytesOf(source).subarray(0, MOST_HEADER_BYTES);
  const end = start.toString("latin1").search(/\n\r?\n/);
  const none: Email = { headers: [], headerLines: [], attachments: [] };
  return PostalMime.parse(end < 0 ? start : start.subarray(0, end + 1)).catch(() => none);
}

/** The provider's own results come first, under one id. A forged copy below them cannot take them back (RFC 8601, 5). */
function failsDmarc(results: string[]): boolean {
  const idOf = (result = "") => result.split(/[;\s]/)[0];
  const own = results.filter((result) => idOf(result) === idOf(results[0]));
  const verdicts = own.flatMap(
    (result) => /(?:^|;)\s*dmarc=(\w+)/i.exec(result.replace(/\([^()]*\)|"[^"]*"/g, ""))?.[1] ?? [],
  );
  return verdicts.some((verdict) => verdict.toLowerCase() === "fail");
}

export async function readEnvelope(headers: Uint8Array): Promise<Envelope> {
  const mail = await readHeaders(headers);
  const values = (keys: string[]) => mail.headers.filter(({ key }) => keys.includes(key)).map(({ value }) => value);
  const senders = values(["from"])
    .flatMap((value) => addressParser(value, { flatten: true }))
    .flatMap(({ address }) => address || []);
  // Apple Mail marks its button's message as automatic.
  const unsubscribes =
    /^\s*unsubscribe\s*(?:\[[^\]]*\]\s*)?$/i.test(mail.subject ?? "") || values(["x-apple-unsubscribe"]).length > 0;
  return {
    from: senders.length === 1 ? senders[0]?.toLowerCase() : undefined,
    messageId: mail.messageId,
    // Some programs wrap a long subject in the middle of its key.
    keys: keysIn([mail.subject?.replace(/\[[^[\]]*\]/g, (tag) => tag.replace(/\s/g, "")), ...values(KEYED)].join(" ")),
    automatic: !unsubscribes && isAutomatic(mail),
    forged: failsDmarc(values(["authentication-results"])),
    unsubscribes,
  };
}
