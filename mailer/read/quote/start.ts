// Where the quote starts. All above it is the writer's, however much of that looks like mail.
import { CLOSING_MARKER, OPENING_MARKER } from "../../marker.ts";
import { type Line, nextWords, previousWords } from "../lines.ts";
import type { Hints } from "../mail.ts";
import { type Head, hasAddress, hasKey, headsOf, isStamped } from "./heads.ts";
import { holdsOurs } from "./sent.ts";

export interface Clues {
  club: Hints["club"];
  sender: string | undefined;
  /** It is no reply but a new message, such as a ready reply's link makes. */
  fresh: boolean;
  /** Fingerprints of our last few letters, and of the one that it answers if that is among them. */
  sent: string[];
  quoted: string | undefined;
}

/** The quote's first line, and the first after its head. */
export type Start = Pick<Head, "from" | "to" | "before"> & Partial<Pick<Head, "kind">>;

export const opens = ({ bare }: Line) => bare.startsWith(OPENING_MARKER);
export const closes = ({ bare }: Line) => bare.includes(CLOSING_MARKER);

/** A real quote's head names the club or the sender, or repeats our subject. */
function isKnown(text: string, { club, sender }: Clues): boolean {
  const untagged = text.toLowerCase().replace(/\+[\w-]{1,80}@/g, "@");
  const named = [club?.address, sender].some((address) => address && untagged.includes(address.toLowerCase()));
  // The club may be named for a place in the story, so its name counts only beside a time, or all but alone.
  const byName = club?.name && text.includes(club.name) && (isStamped(text) || text.length < club.name.length + 14);
  return named || hasKey(text) || Boolean(byName);
}

/** Our own letter's first line. A player who only mentions the marker has it in mid-line, and never closes it. */
function openingOf(lines: Line[]): number {
  const first = lines.findIndex(opens);
  if (first >= 0) return first;
  const closing = lines.findLastIndex(closes);
  return lines.findLastIndex(({ bare }, at) => at <= closing && bare.includes(OPENING_MARKER));
}

/** The line above, if it ends in a colon and is short enough to be an attribution of a form that we do not know. */
function introTo(lines: Line[], line: number): string {
  const words = lines[previousWords(lines, line)]?.bare ?? "";
  return words.length < 120 && /\S \S.*[:：]$/.test(words) && !/^[\p{L}-]+: /u.test(words) ? words : "";
}

/** The quote that has this line in it, with whatever a program put above it. */
function startAt(lines: Line[], heads: Head[], line: number, isIntro: (text: string) => boolean): Start {
  let from = line;
  while (lines[from]?.mark && lines[from - 1]?.mark === lines[from]?.mark) from--;
  const above = previousWords(lines, from);
  const intro = introTo(lines, from);
  const head = heads.find((head) => head.from <= from && head.to > above);
  return head ?? { from: intro && isIntro(intro) ? above : from, to: from };
}

function firstHead(lines: Line[], heads: Head[], opening: number, clues: Clues): Head | undefined {
  // Once we know what the real quote looks like, any other head is part of the story.
  const strict = opening >= 0 || clues.club !== undefined || heads.some(({ text }) => hasKey(text));
  const lastSure = heads.findLast(({ sure, from }) => sure && lines[from]?.mark !== "typed")?.from ?? -1;
  const lastKnown = heads.findLast(({ text }) => isKnown(text, clues))?.from ?? -1;
  const nearest = heads.findLast(({ from }) => from <= opening);
  return heads.find((head) => {
    const { from, to, text, sure } = head;
    const marked = Boolean(lines[from]?.mark || lines[nextWords(lines, to)]?.mark);
    if (!strict) return sure || (marked && hasAddress(text)) || (from > lastSure && (marked || isStamped(text)));
    if (isKnown(text, clues)) return sure || marked;
    // A server may put a warning between the headers and our marker.
    if (opening >= 0) return sure && head === nearest && opening - to < 12;
    return marked && from > lastKnown && (hasAddress(text) || (isStamped(text) && !clues.fresh));
  });
}

/** With no marker and no head, marked lines are a quote if their program, their intro or their words say so. */
function firstMarked(lines: Line[], heads: Head[], limit: number, clues: Clues): Start | undefined {
  const known = (text: string) => isKnown(text, clues);
  // Each run costs a search for every sentence that we sent.
  for (let at = 0, searches = 200; at < limit; at++) {
    if (!lines[at]?.mark) continue;
    let end = at;
    while (lines[end]?.mark) end++;
    const run = lines.slice(at, end);
    const cited = run.some((line) => line.mark === "cite" || closes(line)) || known(introTo(lines, at));
    if (cited || (searches-- > 0 && holdsOurs(run, clues.sent))) return startAt(lines, heads, at, known);
    at = end;
  }
  return undefined;
}

export function findStart(lines: Line[], clues: Clues): Start | undefined {
  const heads = headsOf(lines);
  const opening = openingOf(lines);
  const head = firstHead(lines, heads, opening, clues);
  const headed = head && lines[head.from]?.mark ? startAt(lines, [], head.from, () => false) : head;
  // With the opening marker further down, marked lines above it are the writer's own, even if they repeat ours.
  const other =
    opening >= 0
      ? startAt(lines, heads, opening, () => true)
      : firstMarked(lines, heads, headed?.from ?? lines.length, clues);
  return headed && (!other || headed.from <= other.from) ? headed : other;
}
