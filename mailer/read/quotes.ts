// Parts a reply into what was quoted and what was written above, between and below.
import { CLOSING_MARKER, OPENING_MARKER } from "../marker.ts";
import { type Head, hasAddress, hasKey, headsOf, wraps } from "./heads.ts";
import { hasWords, isBlank, type Line, lineOf } from "./lines.ts";
import type { Hints } from "./mail.ts";
import { answersIn, holdsOurs } from "./sent.ts";

export interface Parted {
  above: Line[];
  between: Line[][];
  below: Line[];
  /** Whether the quote runs to the very end of our letter. */
  whole: boolean;
  /** Whether an answer may be hidden in a quote that has no marks. */
  doubt: boolean;
}

/** Where the first quote starts, and where its head ends. */
type Start = Pick<Head, "from" | "to" | "before">;

const opens = ({ bare }: Line) => bare.includes(OPENING_MARKER);
const closes = ({ bare }: Line) => bare.includes(CLOSING_MARKER);

function nextWords(lines: Line[], from: number): number {
  let at = from;
  while (isBlank(lines[at])) at++;
  return at;
}

function endOfRun(lines: Line[], from: number): number {
  let at = from;
  while (lines[at]?.mark) at++;
  return at;
}

/** Tells whether a head names the club or the sender, as that of a real quote does. */
function partiesTo({ club }: Hints, sender: string | undefined): (text: string) => boolean {
  const names = [club?.address, club?.name, sender].flatMap((name) => name?.toLowerCase() || []);
  return (text) => {
    const untagged = text.toLowerCase().replace(/\+[\w-]{1,80}@/g, "@");
    return hasKey(text) || names.some((name) => untagged.includes(name));
  };
}

/** Our own letter's first line. A player who only mentions the marker has it in mid-line, and never closes it. */
function openingOf(lines: Line[]): number {
  const closing = lines.findLastIndex(closes);
  const first = lines.findIndex(({ bare }) => bare.startsWith(OPENING_MARKER));
  return first >= 0 ? first : lines.findLastIndex((line, at) => at <= closing && opens(line));
}

/** The quote that starts at this line, with whatever a program put above it. */
function startAt(lines: Line[], heads: Head[], line: number, isIntro: (text: string) => boolean): Start {
  let from = line;
  while (lines[from]?.mark && lines[from - 1]?.mark === lines[from]?.mark) from--;
  const last = lines.findLastIndex(({ bare }, at) => at < from && bare);
  const head = heads.find((head) => head.from <= from && head.to > last);
  if (head) return head;
  const intro = lines[last]?.bare ?? "";
  return {
    from: /\S \S.*[:：]$/.test(intro.slice(-120)) && intro.length < 120 && isIntro(intro) ? last : from,
    to: from,
  };
}

function findStart(lines: Line[], hints: Hints, sender: string | undefined): Start | undefined {
  const heads = headsOf(lines);
  const isKnown = partiesTo(hints, sender);
  const opening = openingOf(lines);
  // Once we know what a real quote looks like, any other head is part of the story.
  const strict = opening >= 0 || hints.club !== undefined;
  const starts: Start[] = [];

  const head = heads.find(({ from, to, text, sure }) => {
    const marked = Boolean(lines[from]?.mark || lines[nextWords(lines, to)]?.mark);
    if (!strict) return sure || marked;
    // A server may put a warning between the headers and our marker.
    const leads =
      sure && opening >= to && opening - to < 12 && !heads.some((next) => next.from >= to && next.from <= opening);
    return leads || (isKnown(text) && (sure || marked)) || (opening < 0 && marked && hasAddress(text));
  });
  if (head) starts.push(lines[head.from]?.mark ? startAt(lines, [], head.from, () => false) : head);
  if (opening >= 0) starts.push(startAt(lines, heads, opening, () => true));

  const limit = Math.min(lines.length, ...starts.map(({ from }) => from));
  for (let at = 0, runs = 0; at < limit && runs < 200; at++) {
    if (!lines[at]?.mark) continue;
    const run = lines.slice(at, endOfRun(lines, at));
    const intro = lines.findLast(({ bare }, n) => n < at && bare)?.bare ?? "";
    const cited = run[0]?.mark === "cite" || (/[:：]$/.test(intro) && isKnown(intro));
    // With the opening marker further down, marked lines up here are the writer's own, even if they repeat ours.
    if (opening < 0 && (cited || run.some(closes) || holdsOurs(run, hints.sent ?? []))) {
      starts.push(startAt(lines, heads, at, isKnown));
      break;
    }
    at += run.length;
    runs++;
  }
  return starts.sort((a, b) => a.from - b.from)[0];
}

/** Some programs wrap a quoted line and leave the marks off its rest. */
function isBrokenOff(lines: Line[], from: number, to: number): boolean {
  if (lines[from - 1]?.mark !== "typed" || !lines[to]?.mark || to - from > 8) return false;
  return lines.slice(from, to).every(({ bare }, n) => {
    const upper = lines[from + n - 1]?.text.trimEnd() ?? "";
    const inLink = /[<(]https?:[^\s>)]*$/.test(upper.slice(-500)) || /^[<(](?:https?|mailto):/.test(bare);
    return bare && (inLink || (!/^[\p{L}-]+:(?: |$)/u.test(bare) && upper.length < 100 && wraps(upper, bare, 72)));
  });
}

/** The stretches of a marked quote that have no mark, up to the line `to`. */
function unmarkedIn(lines: Line[], from: number, to: number, isQuoted: (line: Line) => boolean): Line[][] {
  const stretches: Line[][] = [];
  for (let at = from, start = from; at < to; at++) {
    if (!isQuoted(lines[at] as Line)) continue;
    if (at > start && !isBrokenOff(lines, start, at)) stretches.push(lines.slice(start, at));
    start = at + 1;
  }
  return stretches;
}

/** Buttons are in the HTML part alone, so a fingerprint does not know them. */
const isButton = ({ text }: Line) => /mailto:|\]\(https?:|<https?:/.test(text);

function answered(quote: Line[], sent: string[]): Pick<Parted, "between" | "doubt"> {
  const { added, doubt } = answersIn(quote, sent);
  const between: Line[][] = [];
  for (const at of added) {
    if (!added.has(at - 1)) between.push([]);
    const line = quote[at] as Line;
    if (!isButton(line)) between.at(-1)?.push(line);
  }
  return { between, doubt };
}

export function part(lines: Line[], hints: Hints, sender: string | undefined): Parted {
  const start = findStart(lines, hints, sender);
  if (!start) return { above: lines, between: [], below: [], whole: false, doubt: false };
  const above = [...lines.slice(0, start.from), ...(start.before ? [lineOf(start.before)] : [])];
  const rest = lines.slice(nextWords(lines, start.to));
  const closing = rest.findLastIndex(closes);
  const mark = rest[0]?.mark;

  if (!mark || rest.some((line) => !line.mark && (closes(line) || line.bare.startsWith(OPENING_MARKER)))) {
    const end = closing < 0 ? rest.length : closing + 1;
    const inside = answered(rest.slice(0, end), hints.sent ?? []);
    return { above, ...inside, below: rest.slice(end), whole: closing >= 0 };
  }

  // In HTML the quote is a blockquote, so a typed `>` is the writer's. So is any mark below the end of our letter.
  const isQuoted = (line: Line) => line.mark !== undefined && (line.mark === "typed") === (mark === "typed");
  let end = closing < 0 ? rest.findLastIndex(isQuoted) + 1 : closing + 1;
  while (rest[end] && isQuoted(rest[end] as Line)) end++;
  const between = unmarkedIn(rest, 0, end, isQuoted).map((stretch) => withoutHead(stretch, false));
  return {
    above,
    between: between.filter(hasWords),
    below: withoutHead(rest.slice(end), true),
    whole: closing >= 0,
    doubt: false,
  };
}

/** Each of several quotes may have its own head, and an older message may follow the last. */
function withoutHead(stretch: Line[], last: boolean): Line[] {
  const end = stretch.findLastIndex(({ bare }) => bare);
  const head = headsOf(stretch).find(({ to, text, sure }) => (last ? sure && hasAddress(text) : to > end));
  return stretch.slice(0, head?.from);
}
