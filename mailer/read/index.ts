// A message in, and out of it all that its sender newly wrote.

import PostalMime, { type Email } from "postal-mime";
import { OPENING_MARKER } from "../marker.ts";
import { OVER_LIMIT } from "../sending-limit.ts";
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
import { part } from "./quotes.ts";
import { unsigned } from "./signature.ts";
import type { Clues } from "./start.ts";

const NOTES = {
  attachments: "Attachments and pictures are not part of the game, so yours were left out.",
  below: "You wrote above the quoted letter, so the text below its end was not read.",
  inside:
    "If you wrote inside the quoted letter, some of that could not be told from the quote. Send it again, above the quote.",
  signature: "The end of your letter was taken for a signature, and was not read.",
};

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

function newText(mail: Email, lines: Line[], hints: Hints): Pick<Reading, "text" | "notes"> {
  const parted = part(lines, cluesOf(mail, hints));
  const above = unsigned(parted.above, hints.signature);
  const below = unsigned(parted.below, hints.signature);
  const between = parted.between.map((answer) => unsigned(answer)).filter((answer) => hasWords(answer.lines));
  // Company footers stand below the quote. But one who answers point by point, and cuts off the rest, ends there too.
  const readsBelow = !hasWords(above.lines) || (between.length > 0 && !parted.whole);
  const kept = [above, ...between, ...(readsBelow ? [below] : [])].filter((piece) => piece.lines.length > 0);
  const text = kept.map((piece) => piece.lines.map((line) => line.text).join("\n")).join("\n\n");
  const notes = [
    !readsBelow && hasWords(below.lines) && NOTES.below,
    (parted.grown || (parted.above !== lines && !text)) && NOTES.inside,
    [above, ...between, below].some(({ doubt }) => doubt) && NOTES.signature,
  ];
  return { text: text.trimEnd(), notes: notes.filter((note) => note !== false) };
}

/** A report returns the letter, or its headers, as a part of its own or in the text. */
function bounceOf(mail: Email, source: Uint8Array): Pick<Reading, "bounced" | "overLimit"> {
  const parts = mail.attachments.filter(({ mimeType }) => /^(?:message|text)\//.test(mimeType));
  const decoded = parts.map(({ content }) => Buffer.from(content as ArrayBuffer).toString("latin1"));
  const report = [bytesOf(source).toString("latin1"), mail.text, ...decoded].join("\n");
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

export async function readMail(source: Uint8Array, hints: Hints = {}): Promise<Reading> {
  const automatic = isAutomatic(await readHeaders(source));
  const refusal = (refused: string): Reading => ({ automatic, text: "", notes: [], bounced: [], refused });
  if (source.length > MOST_MESSAGE_BYTES) return refusal(REFUSALS.message);
  if (hasTooManyLines(source)) return refusal(REFUSALS.text);
  // The parser rejects a message only for passing its own limits on parts, nesting and headers.
  const mail = await PostalMime.parse(source, { forceRfc822Attachments: true, maxPartCount: 500 }).catch(
    () => undefined,
  );
  const lines = mail && (await linesOf(mail));
  if (!mail) return refusal(REFUSALS.tangled);
  if (!lines) return refusal(mail.text ? REFUSALS.text : REFUSALS.tangled);

  const { text, notes } = newText(mail, lines, hints);
  if (Buffer.byteLength(text) > MOST_TEXT_BYTES) return refusal(REFUSALS.text);
  // A signature's logo and a cryptographic signature were not attached by the writer.
  const attached = mail.attachments.some(
    ({ mimeType, related, content }) =>
      !/signature|pgp-keys/.test(mimeType) && !(related && (content as ArrayBuffer).byteLength < 30_000),
  );
  return {
    automatic,
    text: withPlainLinks(text),
    notes: attached ? [...notes, NOTES.attachments] : notes,
    ...(automatic ? bounceOf(mail, source) : { bounced: [] }),
  };
}
