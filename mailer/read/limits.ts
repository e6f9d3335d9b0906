// Each check is cheap, and comes before the work that it guards.
import { LONGEST_REPLY } from "../../engine/table/playing/reply.ts";
import { bytesOf } from "./envelope.ts";

export const MOST_MESSAGE_BYTES = 25 * 1024 * 1024;
export const MOST_TEXT_BYTES = LONGEST_REPLY;
/** A body has room for the most new text and a long quote. */
const MOST_BODY = 1024 * 1024;
const MOST_BODY_LINES = 120_000;
/** As many as the largest attachment has. */
const MOST_LINES = 450_000;
const MOST_TAGS = 40_000;
const MOST_DEPTH = 400;

export const REFUSALS = {
  message: "Your message is larger than 25 MB, so it was not read. Send it again without attachments.",
  text: "Your letter has more than 100 KB of text, so it was not read. Send it in several parts.",
  tangled: "Your message is too long or too deeply nested to read. Send it again as plain text, without the quote.",
};

function hasMore(text: Buffer | string, character: string, most: number): boolean {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) if (++count > most) return true;
  return false;
}

export const hasTooManyLines = (source: Uint8Array) => hasMore(bytesOf(source), "\n", MOST_LINES);

export const isReadableText = (text: string) => text.length <= MOST_BODY && !hasMore(text, "\n", MOST_BODY_LINES);

const TAG = /<!--.*?(?:-->|$)|<(\/?)([a-z][^\s/<>]*)(?:[^<>"]+|"[^"]{0,2000}")*/gs;

/** Elements that have no end tag, or need none. */
const UNNESTED = /^(?:br|hr|img|meta|link|base|col|input|wbr|area|p|li|td|th|tr)$/;

/** Elements that the parser opens again in every paragraph, until they are closed. */
const REOPENED = /^(?:a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)$/;

/** The HTML parser takes time by the square of the nesting, and of one tag's attributes. */
export function isReadableHtml(html: string): boolean {
  if (!isReadableText(html) || hasMore(html, "<", MOST_TAGS)) return false;
  const open: string[] = [];
  let reopened = 0;
  let work = 0;
  for (const [tag, closing, name = ""] of html.toLowerCase().matchAll(TAG)) {
    work += reopened;
    if (work > 4 * MOST_TAGS || (tag.length > 4000 && hasMore(tag.replace(/"[^"]*"/g, ""), " ", 500))) return false;
    if (!name || UNNESTED.test(name)) continue;
    const at = closing ? open.lastIndexOf(name) : open.push(name) - 1;
    if (at > MOST_DEPTH) return false;
    if (closing && at >= 0) open.splice(at, 1);
    if (at >= 0 && REOPENED.test(name)) reopened += closing ? -1 : 1;
  }
  return true;
}
