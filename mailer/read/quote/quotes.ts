// Parts a reply into what was quoted and what was written above, between and below.
import { lettersOf } from "../fingerprint.ts";
import { hasWords, type Line, lineOf, nextWords } from "../lines.ts";
import { hasAddress, hasKey, headsOf, wraps } from "./heads.ts";
import { compare } from "./sent.ts";
import { type Clues, closes, findStart, opens, type Start } from "./start.ts";

export interface Parted {
  /** Whether there is a quote at all. */
  quoted: boolean;
  above: Line[];
  between: Line[][];
  below: Line[];
  /** Whether the quote runs to the very end of our letter. */
  whole: boolean;
  /** Whether something was typed into the quote that cannot be told from it. */
  grown: boolean;
}

/** The lines whose numbers pass the test, in runs. */
function runsOf(lines: Line[], test: (at: number) => boolean): Line[][] {
  const runs: Line[][] = [];
  let open = false;
  for (const [at, line] of lines.entries()) {
    const passes = test(at);
    if (passes && !open) runs.push([]);
    if (passes) runs.at(-1)?.push(line);
    open = passes;
  }
  return runs;
}

/** Some programs wrap a quoted line and leave the marks off its rest. This gives the numbers of such lines. */
function brokenOff(lines: Line[], ours: Set<number>): Set<number> {
  const broken = new Set<number>();
  for (const [at, { bare, mark }] of lines.entries()) {
    if (mark || !bare || !(lines[at - 1]?.mark === "typed" || broken.has(at - 1))) continue;
    const upper = lines[at - 1]?.text.trimEnd() ?? "";
    const inLink = /[<(](?:https?|mailto):[^\s>)]*$/.test(upper.slice(-500)) || /^[<(](?:https?|mailto):/.test(bare);
    const resumes = lines.slice(at + 1, at + 9).find((line) => line.mark || !line.bare)?.mark;
    const likely = resumes && upper.length < 100 && !/^[\p{L}-]+:(?: |$)/u.test(bare) && wraps(upper, bare, 68);
    const known = ours.has(at) && (upper.length + bare.length > 60 || broken.has(at - 1));
    if (inLink || known || (likely && !ours.has(at - 1))) broken.add(at);
  }
  return broken;
}

/** Each of several quotes may have its own head, and an older message may follow the last. */
function withoutHead(stretch: Line[], last: boolean): Line[] {
  const end = stretch.findLastIndex(({ bare }) => bare);
  const head = headsOf(stretch).find(({ to, text, sure }) => (last ? sure && hasAddress(text) : to > end));
  return stretch.slice(0, head?.from);
}

/** How the quote's lines are set off, if they are. */
function markOf(rest: Line[], start: Start): Line["mark"] {
  if (rest.some((line) => !line.mark && (opens(line) || closes(line)))) return undefined;
  // Some write between the attribution and the quote. Under headers, or above another head, it is an older reply.
  const opening = rest.findIndex(opens);
  const inserted = start.kind === "attribution" && opening > 0 && headsOf(rest.slice(0, opening)).length === 0;
  return rest[inserted ? opening : 0]?.mark;
}

export function part(lines: Line[], clues: Clues): Parted {
  const start = findStart(lines, clues);
  if (!start) return { quoted: false, above: lines, between: [], below: [], whole: false, grown: false };
  const above = [...lines.slice(0, start.from), ...(start.before ? [lineOf(start.before)] : [])];
  const rest = lines.slice(nextWords(lines, start.to));
  const closing = rest.findLastIndex(closes);
  const whole = closing >= 0;
  const mark = markOf(rest, start);

  if (!mark) {
    const quote = whole ? rest.slice(0, closing + 1) : rest;
    const { added, grown } = compare(quote, clues.quoted);
    const answers = runsOf(quote, (at) => added.has(at)).map(withoutEdges);
    // What is left of a damaged link has no words to be known by, but it may have our key, or escapes.
    const between = answers.filter((answer) => !answer.some(({ text }) => hasKey(text) || /%(?:0A|0D|5D)/.test(text)));
    return {
      quoted: true,
      above,
      between,
      below: withoutHead(rest.slice(quote.length), true),
      whole,
      grown: grown || between.length < answers.length,
    };
  }

  const { added, ours } = compare(rest, clues.quoted);
  const broken = brokenOff(rest, ours);
  // In HTML the quote is a blockquote, so a typed `>` is the writer's. So is any mark below the end of our letter.
  const isQuoted = (at: number) =>
    broken.has(at) || (rest[at]?.mark !== undefined && (rest[at].mark === "typed") === (mark === "typed"));
  let end = whole ? closing + 1 : rest.findLastIndex((_, at) => isQuoted(at)) + 1;
  while (isQuoted(end)) end++;
  const between = runsOf(rest, (at) => at < end && !isQuoted(at)).filter(hasWords);
  return {
    quoted: true,
    above,
    between: between.map((stretch) => withoutHead(stretch, false)),
    below: withoutHead(rest.slice(end), true),
    whole,
    grown: hasWords(rest.filter((_, at) => added.has(at) && isQuoted(at))),
  };
}

/** Only letters were compared, so a line with none, at either end of an answer, may be a rule or a link of ours. */
function withoutEdges(answer: Line[]): Line[] {
  const isWritten = (line: Line) => lettersOf(line.bare) !== "";
  return answer.slice(answer.findIndex(isWritten), answer.findLastIndex(isWritten) + 1);
}
