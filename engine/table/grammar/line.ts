/** One line of a reply, with what a phone or a rich editor does to an order taken off. */
export interface Line {
  /** As typed, for prose. */
  raw: string;
  /** Without indent or bullet. Empty for a blank line. */
  text: string;
  indent: number;
  bulleted: boolean;
  /** The words before a colon, in lower case and joined by hyphens. */
  key?: string;
  /** The same as typed, and what follows the colon. */
  label: string;
  rest: string;
}

const INVISIBLE = /[\u200b\u2060\ufeff\u00ad\u200e\u200f]/g;
const BULLET = /^(?:(?:[*+]|\d{1,2}[.)]) |[-•◦▪●‣·–—] ?(?![-–—]))+/;
const KEYED = /^([*_`]{0,3})([^:：*_`]{1,80}?) ?([*_`]{0,3}) ?[:：](.*)$/;

export const asWord = (label: string) => label.toLowerCase().replace(/[\s_‐‑–—-]+/g, "-");

export function readLine(raw: string): Line {
  const spaced = raw.replace(INVISIBLE, "").replace(/\t/g, "  ").replace(/\s/g, " ");
  const trimmed = spaced.trim().replace(/ {2,}/g, " ").replace(/[‘’‚]/g, "'").replace(/[“”„]/g, '"');
  const bullet = BULLET.exec(trimmed.slice(0, 12))?.[0] ?? "";
  const text = trimmed.slice(bullet.length) || trimmed;
  const line = {
    raw,
    text,
    indent: spaced.length - spaced.trimStart().length + bullet.length,
    bulleted: bullet !== "",
  };
  const [, opening = "", label, closing, after = ""] = KEYED.exec(text) ?? [];
  if (label === undefined) return { ...line, label: "", rest: "" };
  // Emphasis that opens before the word closes after the colon, or at the end of the line.
  const open = opening !== "" && closing === "";
  const rest = !open
    ? after
    : after.startsWith(opening)
      ? after.slice(opening.length)
      : after.replace(/[*_`]{1,3}$/, "");
  return { ...line, key: asWord(label), label, rest: rest.trim() };
}
