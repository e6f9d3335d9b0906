import { must } from "../playing/verdict.ts";
import { folded, wordCount } from "../words/phrases.ts";
import type { Event, Log, Seat } from "./entry.ts";
import { PassageAmended, PassageSetAside, PassageStruck, PassageWritten } from "./events.ts";
import type { Mark, Marks, Passage, PassageIndex } from "./state.ts";

/** A search looks through this many of the newest passages, so that it costs the same however long the story. */
const RECENT = 300;

type Written = ReturnType<typeof PassageWritten>;

const markOf = ({ seat, scene, text }: Written, entry: number): Mark => ({
  entry,
  seat,
  ...(scene && { scene }),
  words: wordCount(text),
});

export class Passages implements PassageIndex {
  private readonly searched = new WeakMap<Mark, string>();

  constructor(
    private readonly log: Log,
    private readonly index: Marks = { written: 0, undone: 0, marks: {} },
  ) {}

  get next(): number {
    return this.index.written + 1;
  }

  get count(): number {
    return this.index.written - this.index.undone;
  }

  mark(number: number): Mark | undefined {
    if (number < 1 || number >= this.next) return undefined;
    this.index.marks[number] ??= this.lookUp(number);
    return this.index.marks[number];
  }

  get(number: number): Passage | undefined {
    const mark = this.mark(number);
    if (!mark || mark.gone) return undefined;
    for (const event of this.log.at(mark.entry)?.events ?? []) {
      const holds = PassageWritten.is(event) || PassageAmended.is(event);
      if (holds && event.passage === number) return { number, seat: mark.seat, text: event.text };
    }
    return undefined;
  }

  find(words: string): Passage | undefined {
    const wanted = folded(words);
    const longest = wanted.split(" ").reduce((best, word) => (word.length > best.length ? word : best));
    for (let number = Math.max(1, this.next - RECENT); wanted && number < this.next; number++) {
      const mark = must(this.mark(number), "passage");
      if (mark.gone || this.log.mayHold?.(mark.entry, longest) === false) continue;
      if (this.foldedText(number, mark).includes(` ${wanted} `)) return this.get(number);
    }
    return undefined;
  }

  newest(by: (seat: Seat) => boolean = () => true): number | undefined {
    for (let number = this.next - 1; number > 0; number--) {
      const mark = must(this.mark(number), "passage");
      if (!mark.gone && by(mark.seat)) return number;
    }
    return undefined;
  }

  follow(event: Event, entry: number, undone: boolean): void {
    const { index } = this;
    if (PassageWritten.is(event)) {
      index.marks[event.passage] = { ...markOf(event, entry), ...(undone && { gone: "undone" }) };
      index.written = event.passage;
      if (undone) index.undone += 1;
    } else if (PassageAmended.is(event) && !undone) {
      index.marks[event.passage] = {
        ...markOf({ ...event, type: "PassageWritten", scene: this.mark(event.passage)?.scene }, entry),
        amended: true,
      };
    } else if (PassageSetAside.is(event) && !undone) {
      const mark = this.mark(event.passage);
      if (mark) mark.gone ??= "aside";
      index.undone += 1;
    } else if (PassageStruck.is(event)) {
      const mark = this.mark(event.passage);
      if (mark) mark.gone ??= "struck";
    }
  }

  /** Every mark, for a reader of the whole story. */
  all(): Marks {
    const { marks, written } = this.index;
    for (let entry = 0; entry < this.log.length; entry++) {
      const event = this.writtenIn(entry);
      if (event && event.passage <= written) marks[event.passage] ??= markOf(event, entry);
    }
    return this.index;
  }

  /** The marks that are recent, or that the log does not give at a glance. */
  abridged(): Marks {
    const kept = Object.entries(this.index.marks).filter(
      ([number, { amended, gone }]) => amended || gone || Number(number) >= this.next - RECENT,
    );
    return { ...this.index, marks: Object.fromEntries(kept) };
  }

  private writtenIn(entry: number): Written | undefined {
    return this.log.at(entry)?.events.find(PassageWritten.is);
  }

  /** Passages are numbered in the order of their entries, so the search can halve the log. */
  private lookUp(number: number): Mark {
    for (let [low, high] = [0, this.log.length]; low < high; ) {
      const middle = (low + high) >> 1;
      let entry = middle;
      while (entry < high && !this.writtenIn(entry)) entry++;
      const event = entry < high ? this.writtenIn(entry) : undefined;
      if (event?.passage === number) return markOf(event, entry);
      if (event && event.passage < number) low = entry + 1;
      else high = middle;
    }
    throw new Error(`Missing passage ${number}`);
  }

  private foldedText(number: number, mark: Mark): string {
    const text = this.searched.get(mark) ?? ` ${folded(this.get(number)?.text ?? "")} `;
    this.searched.set(mark, text);
    return text;
  }
}
