// How a reply lies on the page: each line's neighbours, and what its mail program seems to have done to it.
import type { Line } from "./line.ts";

/** A line that is not blank. */
export interface Placed extends Line {
  /** The blank lines directly above it. */
  gap: Line[];
  previous?: Placed;
  next?: Placed;
  /** Its first word would not have fitted on the line directly above, so a mail program may have put it here. */
  wrapped: boolean;
}

/** Mail programs wrap between 70 and 78 columns. */
const NARROWEST = 70;
const WIDEST = 78;

export function overflows(above: Line, line: Line): boolean {
  const width = above.raw.trimEnd().length;
  return width <= WIDEST && width + 1 + (line.tidy.split(" ", 1)[0] ?? "").length >= NARROWEST;
}

export function place(lines: Line[]): Placed[] {
  // A link or a row of dashes stays long in any program, but a long line of words shows that nothing was wrapped.
  const unwrapped = lines.some(({ tidy }) => tidy.length > WIDEST && tidy.slice(WIDEST).includes(" "));
  const placed: Placed[] = [];
  let gap: Line[] = [];
  for (const line of lines) {
    if (!line.text) {
      gap.push(line);
      continue;
    }
    const previous = placed.at(-1);
    const wrapped = previous !== undefined && gap.length === 0 && !unwrapped && overflows(previous, line);
    const here: Placed = Object.assign(line, { gap, previous, next: undefined, wrapped });
    if (previous) previous.next = here;
    placed.push(here);
    gap = [];
  }
  return placed;
}

/** The line directly above or below, with no blank line between. */
export const lineAbove = (line: Placed) => (line.gap.length === 0 ? line.previous : undefined);
export const lineBelow = ({ next }: Placed) => (next?.gap.length === 0 ? next : undefined);

/** Outlook puts a blank line after every line. */
export const isDoubled = (lines: Placed[]) => lines.every(({ previous, gap }) => !previous || gap.length % 2 === 1);
