// Finds the letters that we sent inside a reply, by their fingerprints.
import { hashOf, lettersOf, type Piece, piecesOf, SENTENCE_END } from "./fingerprint.ts";
import type { Line } from "./lines.ts";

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
    for (const { bare } of lines) {
      for (const sentence of bare.split(SENTENCE_END)) {
        this.letters += lettersOf(sentence);
        if (this.cuts.size < MOST_CUTS) this.cuts.add(this.letters.length);
      }
      this.starts.push(this.letters.length);
    }
  }

  has({ length, hash }: Piece, at: number): boolean {
    return this.cuts.has(at + length) && hashOf(this.letters.slice(at, at + length)) === hash;
  }

  find(piece: Piece, from = 0): number | undefined {
    for (const at of this.cuts) if (at >= from && this.has(piece, at)) return at;
    return undefined;
  }
}

/** Whether these lines hold a sentence of ours. */
export function holdsOurs(lines: Line[], sent: string[]): boolean {
  if (sent.length === 0) return false;
  const stream = new Stream(lines);
  return sent.flatMap(piecesOf).some((piece) => piece.length >= TELLING && stream.find(piece) !== undefined);
}

export interface Answers {
  /** Numbers of the lines that are certainly not ours. */
  added: Set<number>;
  /** Whether the quote was changed in some way that could hide an answer. */
  doubt: boolean;
}

/** The lines that, taken out of a stretch, leave exactly these pieces. */
function inserted(stream: Stream, from: number, to: number, pieces: Piece[]): [number, number] | undefined {
  const extra = to - from - pieces.reduce((sum, { length }) => sum + length, 0);
  const starts = new Set(stream.starts.filter((at) => at >= from && at <= to).slice(0, 200));
  for (const at of extra > 0 ? starts : []) {
    if (!starts.has(at + extra)) continue;
    const rest = stream.letters.slice(from, at) + stream.letters.slice(at + extra, to);
    let end = 0;
    const fits = pieces.every(({ length, hash }) => {
      end += length;
      return hashOf(rest.slice(end - length, end)) === hash;
    });
    if (fits) return [at, at + extra];
  }
  return undefined;
}

function align(stream: Stream, pieces: Piece[]): Answers & { found: number } {
  const answers = { added: new Set<number>(), doubt: false, found: 0 };
  let end: number | undefined;
  let missed: Piece[] = [];
  for (const [n, piece] of pieces.entries()) {
    // A short piece may stand anywhere, an answer included, so only a telling one or a marker holds the place.
    const holds = piece.length >= TELLING || n === 0 || n === pieces.length - 1;
    const at = holds
      ? stream.find(piece, end)
      : end !== undefined && !missed[0] && stream.has(piece, end)
        ? end
        : undefined;
    if (at === undefined) {
      missed.push(piece);
      continue;
    }
    const span = end === undefined ? undefined : inserted(stream, end, at, missed);
    for (const [line, start] of span ? stream.starts.entries() : []) {
      if (span && start >= span[0] && (stream.starts[line + 1] ?? Infinity) <= span[1]) answers.added.add(line);
    }
    const ours = missed.reduce((sum, { length }) => sum + length, 0);
    answers.doubt ||= end !== undefined && !span && at > end && at - end !== ours;
    answers.found += piece.length;
    [end, missed] = [at + piece.length, []];
  }
  answers.doubt ||= (end ?? 0) < stream.letters.length;
  return answers;
}

/**
 * What was typed into a quote that has no marks. Lines count as added only when all of our letter around them is
 * accounted for, so that no part of it can pass for the writer's.
 */
export function answersIn(lines: Line[], sent: string[]): Answers {
  const stream = new Stream(sent.length > 0 ? lines : []);
  const [best] = sent.map((print) => align(stream, piecesOf(print))).sort((a, b) => b.found - a.found);
  return best ?? { added: new Set(), doubt: false };
}
