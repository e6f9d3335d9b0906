// A message in, and out of it all that its sender newly wrote.

import PostalMime, { type Email } from "postal-mime";
import { ruleSets } from "../../engine/rule-sets.ts";
import { OPENING_MARKER } from "../marker.ts";
import { OVER_LIMIT } from "../sending-limit.ts";
import { decoded } from "./added/encoded.ts";
import { whyNoReply } from "./added/no-reply.ts";
import { withoutRelayPart } from "./added/relay.ts";
import { leftOut } from "./added/signature.ts";
import { isAutomatic, isFailure } from "./automatic.ts";
import { bytesOf, keysIn, readHeaders } from "./envelope.ts";
import { isOfKey } from "./fingerprint.ts";
import {
  hasTooManyLines,
  isReadableHtml,
  isReadableText,
  MOST_MESSAGE_BYTES,
  MOST_TEXT_BYTES,
  REFUSALS,
} from "./limits.ts";
import { hasWords, type Line, plainLines } from "./lines.ts";
import { withPlainLinks } from "./links.ts";
import type { Hints, Reading } from "./mail.ts";
import { orderLines } from "./order-lines.ts";
import { ownWords } from "./own-words.ts";
import { part } from "./quote/quotes.ts";
import type { Clues } from "./quote/start.ts";
import { whyUnreadable } from "./unreadable.ts";

const ATTACHMENTS = "Attachments and pictures are not part of the game, so yours were left out.";

/** Node 20 decodes Outlook's windows-1252 as Latin-1, unless it is streaming, and so makes controls of its quotes. */
const withCurlyQuotes = (text: string) =>
  text.replace(/[\x80-\x9f]+/g, (run) => WINDOWS.decode(Buffer.from(run, "latin1"), { stream: true }));
const WINDOWS = new TextDecoder("windows-1252");

/** The HTML part comes first, since it keeps lines as they were typed. */
async function linesOf({ html = "", text }: Email): Promise<Line[] | undefined> {
  const page = html.replace(/data:[\w/+.-]{1,40};base64,[\w+/=]*/g, "");
  if (page && isReadableHtml(page)) {
    const lines = (await import("./html.ts")).htmlLines(withCurlyQuotes(page));
    if (hasWords(lines) || !text) return lines;
  }
  if (text === undefined) return html ? undefined : [];
  return isReadableText(text) ? plainLines(withCurlyQuotes(text)) : undefined;
}

/** What the headers add to the hints. */
function cluesOf(mail: Email, { club, sent = [] }: Hints): Clues {
  const [key] = keysIn(`${mail.inReplyTo} ${mail.subject}`);
  const quoted = sent.find((print) => key && isOfKey(print, key));
  return { club, sender: mail.from?.address, fresh: !mail.inReplyTo && !mail.references, sent, quoted };
}

/** A report returns the letter, or its headers, as a part of its own or in the text. */
function bounceOf(mail: Email, source: Uint8Array): Pick<Reading, "bounced" | "overLimit"> {
  const parts = mail.attachments.filter(({ mimeType }) => /^(?:message|text)\//.test(mimeType));
  const texts = parts.map(({ content }) => Buffer.from(content as ArrayBuffer).toString("latin1"));
  const report = [bytesOf(source).toString("latin1"), mail.text, ...texts].join("\n");
  // The Message-ID is one word, whereas a subject's key may be cut short by its encoding.
  const ids = report.match(/<np-\w+(?=[@.-])/gi)?.join(" ");
  // The letter itself may be quoted, and may speak of anything.
  const reasons = [
    mail.text?.split(OPENING_MARKER)[0],
    ...(report.match(/^(?:status|diagnostic-code):.*(?:\n[ \t].*)*/gim) ?? []),
  ];
  const overLimit = OVER_LIMIT.test(reasons.join(" ").replace(/\s+/g, " "));
  return { bounced: isFailure(mail, report) ? keysIn(ids ?? report) : [], overLimit };
}

/** The parser rejects a message only for passing its own limits on parts, nesting and headers. */
const parse = (source: Uint8Array) =>
  PostalMime.parse(source, { forceRfc822Attachments: true, maxPartCount: 500 }).catch(() => undefined);

/** A signature's logo and a cryptographic signature were not attached by the writer. */
const hasAttachments = ({ attachments }: Email) =>
  attachments.some(
    ({ mimeType, related, content }) =>
      !/signature|pgp-keys/.test(mimeType) && !(related && (content as ArrayBuffer).byteLength < 30_000),
  );

const ordersIn = ({ rules }: Hints) => orderLines(rules ? [rules] : ruleSets);

const nothing = (automatic: boolean): Reading => ({ automatic, text: "", notes: [], guesses: [], bounced: [] });

async function readWhole(source: Uint8Array, hints: Hints, automatic: boolean): Promise<Reading> {
  const refusal = (refused: string) => ({ ...nothing(automatic), refused });
  const mail = await parse(source);
  const body = mail && (await linesOf(mail));
  if (!mail) return refusal(REFUSALS.tangled);
  if (!body) return refusal(mail.text ? REFUSALS.text : REFUSALS.tangled);

  const { lines: plain, found } = decoded(body);
  const writer = { names: [hints.name, mail.from?.name].flatMap((name) => name || []), orders: ordersIn(hints) };
  const { lines, notes, guesses } = ownWords(part(plain, cluesOf(mail, hints)), writer, hints.signature);
  const text = lines
    .map((line) => line.text)
    .join("\n")
    .trimEnd();
  if (Buffer.byteLength(text) > MOST_TEXT_BYTES) return refusal(REFUSALS.text);
  const unreadable = !automatic && !hasWords(lines) && whyUnreadable(mail, found.has("encrypted"));
  if (unreadable) return refusal(unreadable);
  const noReply = !automatic && whyNoReply(mail, lines, writer.orders);
  if (noReply) return { ...nothing(automatic), noReply };
  const attached = hasAttachments(mail) || found.has("file") || found.has("encrypted");
  return {
    automatic,
    text: withPlainLinks(text),
    notes: attached ? [...notes, ATTACHMENTS] : notes,
    guesses,
    ...(automatic ? bounceOf(mail, source) : { bounced: [] }),
  };
}

/** The reading without a relay's part, if there is one that holds no order and is not all there is. */
async function readRelayed(source: Uint8Array, hints: Hints): Promise<Reading | undefined> {
  const [own, added] = (await withoutRelayPart(source)) ?? [];
  const footer = added && (await parse(added));
  const lines = footer && (await linesOf(footer));
  if (!own || !lines || !hasWords(lines) || lines.some(ordersIn(hints).has)) return undefined;
  const reading = await readWhole(own, hints, false);
  if (!reading.text && !reading.refused && !reading.noReply) return undefined;
  return { ...reading, guesses: [...reading.guesses, leftOut(lines, "notice")] };
}

export async function readMail(source: Uint8Array, hints: Hints = {}): Promise<Reading> {
  const automatic = isAutomatic(await readHeaders(source));
  if (source.length > MOST_MESSAGE_BYTES) return { ...nothing(automatic), refused: REFUSALS.message };
  if (hasTooManyLines(source)) return { ...nothing(automatic), refused: REFUSALS.text };
  return (automatic ? undefined : await readRelayed(source, hints)) ?? readWhole(source, hints, automatic);
}
