// Finds the letters that we sent inside a reply, by their fingerprints.
import { type Chunk, chunksOf, hashOf, lettersOf, SENTENCE_END } from "../fingerprint.ts";
import type { Line } from "../lines.ts";

type Span = [from: number, to: number];

/** A shorter sentence could be anyone's. */
const TELLING = 20;
/** No letter of ours has more sentences, and the search must stay quick. */
const MOST_CUTS = 4000;

/** Lines as one string of letters, with the places where a sentence may start or end. */
class Stream {
  letters = "";
  readonly cuts = new Set([0]);
  /** Where each line starts, and last where the last one ends. */
  readonly starts = [0];

  constructor(lines: Line[]) {
    let inLink = false;
    for (const { bare } of lines) {
      // A long link is broken over several lines, none of which has a space in it.
      const words: string = inLink ? bare.replace(/^[^\s>]*(?=>|$)/, "") : bare;
      inLink = (inLink && bare !== "" && words === "") || /<(?:https?|mailto):[^\s>]*$/.test(words.slice(-2000));
      for (const sentence of words.split(SENTENCE_END)) {
        this.letters += lettersOf(sentence);
        if (this.cuts.size < MOST_CUTS) this.cuts.add(this.letters.length);
      }
      this.starts.push(this.letters.length);
    }
  }

  /** The numbers of the lines that lie wholly in any of these stretches, which are in order. */
  linesIn(spans: Span[]): Set<number> {
    const lines = new Set<number>();
    let next = 0;
    for (const [line, end] of this.starts.slice(1).entries()) {
      while ((spans[next]?.[1] ?? end) < end) next++;
      if ((spans[next]?.[0] ?? Infinity) <= (this.starts[line] ?? 0)) lines.add(line);
    }
    return lines;
  }

  has({ length, hash }: Chunk, at: number): boolean {
    return this.cuts.has(at + length) && hashOf(this.letters.slice(at, at + length)) === hash;
  }

  find(chunk: Chunk, from = 0): number | undefined {
    for (const at of this.cuts) if (at >= from && this.has(chunk, at)) return at;
    return undefined;
  }
}

/** Whether these lines hold a sentence of ours. */
export function holdsOurs(lines: Line[], sent: string[]): boolean {
  if (sent.length === 0) return false;
  const stream = new Stream(lines);
  return sent.flatMap(chunksOf).some((chunk) => chunk.length >= TELLING && stream.find(chunk) !== undefined);
}

export interface Comparison {
  /** Numbers of the lines that are certainly not ours, and of those that certainly are. */
  added: Set<number>;
  ours: Set<number>;
  /** Whether the quote has grown somewhere, by words that cannot be told from ours. */
  grown: boolean;
}

const lengthOf = (chunks: Chunk[]) => chunks.reduce((sum, { length }) => sum + length, 0);

/** The lines that, taken out of a stretch, leave exactly these chunks. */
function inserted(stream: Stream, from: number, to: number, chunks: Chunk[]): Span | undefined {
  const extra = to - from - lengthOf(chunks);
  const starts = new Set(stream.starts.filter((at) => at >= from && at <= to).slice(0, 200));
  for (const at of extra > 0 ? starts : []) {
    if (!starts.has(at + extra)) continue;
    const rest = stream.letters.slice(from, at) + stream.letters.slice(at + extra, to);
    let end = 0;
    const fits = chunks.every(({ length, hash }) => {
      end += length;
      return hashOf(rest.slice(end - length, end)) === hash;
    });
    if (fits) return [at, at + extra];
  }
  return undefined;
}

/**
 * Lays a quote against the letter that it quotes. Lines count as added only when all of our letter is
 * accounted for, so that no part of it can pass for the writer's.
 */
export function compare(lines: Line[], print: string | undefined): Comparison {
  const stream = new Stream(print ? lines : []);
  const chunks = chunksOf(print ?? "");
  const [added, ours]: [Span[], Span[]] = [[], []];
  let [grown, shrunk] = [false, false];
  let missed: Chunk[] = [];
  for (const [n, chunk] of chunks.entries()) {
    const last = ours.at(-1);
    const end = last?.[1] ?? 0;
    // A short chunk may stand anywhere, an answer included, so only a telling one or a marker is searched for.
    const follows = last && missed.length === 0 && stream.has(chunk, end);
    const sought = chunk.length >= TELLING || n === 0 || n === chunks.length - 1;
    const at = follows ? end : sought ? stream.find(chunk, end) : undefined;
    if (at === undefined) {
      missed.push(chunk);
      continue;
    }
    const span = last && inserted(stream, end, at, missed);
    if (span) added.push(span);
    else if (last) grown ||= at - end > lengthOf(missed);
    shrunk ||= at - end < lengthOf(missed);
    if (last && at === end) last[1] += chunk.length;
    else ours.push([at, at + chunk.length]);
    missed = [];
  }
  // A letter may say a thing twice, so once any of it is gone, what is left of one saying could pass for an answer.
  const whole = !shrunk && missed.length === 0;
  return {
    added: stream.linesIn(whole ? added : []),
    ours: stream.linesIn(ours),
    grown: grown || (!whole && added.length > 0),
  };
}
