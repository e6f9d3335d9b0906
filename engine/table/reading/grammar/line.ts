/** One line of a reply, with what a phone or a rich editor does to an order taken off. */
export interface Line {
  /** As typed, for prose. */
  raw: string;
  /** With plain spaces and straight quotes, and no indent. */
  tidy: string;
  /** The same without its bullet. Empty for a blank line. */
  text: string;
  indent: number;
  bulleted: boolean;
  /** The words before a colon, in lower case and joined by hyphens. */
  key?: string;
  /** The same as typed, and what follows the colon. */
  label: string;
  rest: string;
}

const INVISIBLE = /[\u200b\u2060\ufeff\u00ad\u200e\u200f\u202a-\u202e]/g;
/** U+F0B7 is Word's bullet. */
const BULLET = /^(?:(?:[*+]|--|\d{1,2}[.)]) |[-‐‑−•◦▪■●○‣⁃·–—\uf0b7](?: |(?![-–—])))+/;
const KEYED = /^([*_`]{0,3})([^:：*_`][^:：*`]{0,79}?) ?([*_`]{0,3}) ?[:：](.*)$/;

export const asWord = (label: string) => label.toLowerCase().replace(/[\s_‐‑–—-]+/g, "-");

export function readLine(raw: string): Line {
  const spaced = raw.replace(INVISIBLE, "").replace(/\t/g, "  ").replace(/\s/g, " ");
  const tidy = spaced.trim().replace(/ {2,}/g, " ").replace(/[‘’‚]/g, "'").replace(/[“”„]/g, '"');
  const bullet = BULLET.exec(tidy.slice(0, 12))?.[0] ?? "";
  const text = tidy.slice(bullet.length) || tidy;
  const indent = spaced.length - spaced.trimStart().length + bullet.length;
  const [, opening = "", label = "", closing, after = ""] = KEYED.exec(text) ?? [];
  // Emphasis that opens before the word closes after the colon, or at the end of the line.
  const open = opening !== "" && closing === "";
  const rest = !open
    ? after
    : after.startsWith(opening)
      ? after.slice(opening.length)
      : after.slice(0, after.endsWith(opening) ? -opening.length : undefined);
  const key = label ? asWord(label.replace(/^(["'])(.+)\1$/, "$2")) : undefined;
  return { raw, tidy, text, indent, bulleted: bullet !== "", key, label, rest: rest.trim() };
}
