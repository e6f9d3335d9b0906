// The one form that plain and HTML bodies are both brought to.

export interface Line {
  /** As Markdown, quote marks included. */
  text: string;
  /** Without quote marks, emphasis or outer spaces: what the rules look at. Empty for a blank line. */
  bare: string;
  /** How it is set off: by a typed `>`, by a blockquote, or by one that the mail program calls a citation. */
  mark?: "typed" | "block" | "cite";
  /** The mail program says that it is part of a signature. */
  signature?: boolean;
}

/** Programs put these round a line of right-to-left text, where they would hide an order's word or a quote's mark. */
const DIRECTION = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

export function lineOf(given: string, block?: "block" | "cite"): Line {
  const text = given.replace(DIRECTION, "");
  const marks = /^ {0,3}>[>\s]*/.exec(text)?.[0] ?? "";
  const plain = text.slice(marks.length).replace(/\s+/g, " ");
  const bare = plain.replace(/[*\u200b-\u200d\ufeff]/g, "").trim() || (plain.includes("*") ? "*" : "");
  return { text, bare, mark: block ?? (marks ? "typed" : undefined) };
}

export const plainLines = (body: string): Line[] => body.split(/\r\n?|\n/).map((text) => lineOf(text));

export const hasWords = (lines: Line[]) =>
  lines.some(({ bare }) => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(bare));

export const trimmed = (lines: Line[]) =>
  lines.slice(
    Math.max(
      0,
      lines.findIndex((line) => line.bare),
    ),
    lines.findLastIndex((line) => line.bare) + 1,
  );

/** The number of the last line before this one that has anything on it, or -1. */
export function previousWords(lines: Line[], before: number): number {
  let at = before - 1;
  while (lines[at]?.bare === "") at--;
  return at;
}

/** The number of the first line from here on that has anything on it, be it only a quote mark. */
export function nextWords(lines: Line[], from: number): number {
  let at = from;
  while (lines[at]?.bare === "" && !lines[at]?.mark) at++;
  return at;
}

export const isRule = (line: Line | undefined) => /^[-_=~—]{2,}$|^—$/.test(line?.bare ?? "");

/** The number of the first line of the paragraph that has this one. */
export function paragraphStart(lines: Line[], line: number): number {
  let at = Math.max(0, line);
  while (lines[at - 1]?.bare) at--;
  return at;
}
