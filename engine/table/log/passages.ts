import { folded, wordCount } from "../words/phrases.ts";
import type { Entry, Seat, TableEvent } from "./events.ts";

/** A game's entries. An array is one; the store gives one that parses an entry only when it is asked for. */
export interface Log {
  readonly length: number;
  at(entry: number): Entry | undefined;
  push(entry: Entry): void;
  /** A quick test that may say yes wrongly, but never no. `word` is folded. */
  mayHold?(entry: number, word: string): boolean;
}

/** Where a passage's current text is, and whose it is. */
export interface Mark {
  entry: number;
  seat: Seat;
  /** How many words it has, so that most passages can be told from a text without being read. */
  words: number;
  gone?: "struck" | "undone";
}

export interface Passage {
  number: number;
  seat: Seat;
  text: string;
}

/** The index of passages. It stays outside the folded state, which would otherwise grow with the story. */
export class Passages {
  constructor(
    private readonly log: Log,
    /** Passage N is at N - 1. */
    readonly marks: Mark[] = [],
  ) {}

  /** Numbers are never reused, even after `undo`. */
  get next(): number {
    return this.marks.length + 1;
  }

  get count(): number {
    return this.marks.reduce((count, mark) => count + (mark.gone === "undone" ? 0 : 1), 0);
  }

  mark(number: number): Mark | undefined {
    return this.marks[number - 1];
  }

  /** Nothing for one that is struck or undone. */
  get(number: number): Passage | undefined {
    const mark = this.mark(number);
    if (!mark || mark.gone) return undefined;
    for (const event of (this.log.at(mark.entry)?.events ?? []) as TableEvent[]) {
      const holds = event.type === "PassageWritten" || event.type === "PassageAmended";
      if (holds && event.passage === number) return { number, seat: mark.seat, text: event.text };
    }
    return undefined;
  }

  /** The first passage that holds these words. */
  find(words: string): Passage | undefined {
    const wanted = folded(words);
    const longest = wanted.split(" ").reduce((best, word) => (word.length > best.length ? word : best));
    for (const [at, mark] of wanted ? this.marks.entries() : []) {
      if (mark.gone || this.log.mayHold?.(mark.entry, longest) === false) continue;
      if (this.foldedText(at + 1, mark).includes(` ${wanted} `)) return this.get(at + 1);
    }
    return undefined;
  }

  /** The number of the newest passage whose author passes the test. */
  newest(by: (seat: Seat) => boolean = () => true): number | undefined {
    return this.marks.findLastIndex((mark) => !mark.gone && by(mark.seat)) + 1 || undefined;
  }

  follow(event: TableEvent, entry: number, undone: boolean): void {
    if (event.type === "PassageWritten" || (event.type === "PassageAmended" && !undone)) {
      this.marks[event.passage - 1] = {
        entry,
        seat: event.seat,
        words: wordCount(event.text),
        ...(undone && { gone: "undone" }),
      };
    } else if (event.type === "PassageStruck") {
      const mark = this.mark(event.passage);
      if (mark) mark.gone ??= "struck";
    }
  }

  private readonly searched = new WeakMap<Mark, string>();

  private foldedText(number: number, mark: Mark): string {
    const text = this.searched.get(mark) ?? ` ${folded(this.get(number)?.text ?? "")} `;
    this.searched.set(mark, text);
    return text;
  }
}
