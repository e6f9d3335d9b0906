// A game file's entries, each parsed only when it is asked for.

import * as z from "zod/mini";
import type { Entry } from "../../../engine/table/log/events.ts";
import type { Log } from "../../../engine/table/log/passages.ts";
import { folded } from "../../../engine/table/words/phrases.ts";
import type { Marks } from "../mail/mail-state.ts";
import { seal, unseal } from "../seal.ts";
import { ENTRY_START, formatEntry, parseAs, StoredEntry } from "./format.ts";
import { type GameKeys, keyAt } from "./game-keys.ts";

const OneEntry = z.tuple([StoredEntry]);

export class EntryLog implements Log {
  /** Where each entry starts in the text, and where the last one ends. */
  private readonly starts: number[] = [];
  private readonly opened = new Map<number, Entry>();
  private readonly marks = new Map<number, Marks>();
  private readonly written: string[] = [];
  private parsed = 0;
  /** Entries already parsed, from the first on. */
  known: StoredEntry[] = [];
  length: number;

  constructor(
    /** The file from its first entry on. */
    private readonly text: string,
    private readonly keys: GameKeys | undefined,
    private readonly damaged: (offset: number, what: string) => Error,
    private readonly parsing: (entry: number, of: number) => void,
  ) {
    for (let at = 0; at < text.length; at = text.indexOf(`\n${ENTRY_START}`, at) + 1 || text.length)
      this.starts.push(at);
    this.length = this.starts.length;
    this.starts.push(text.length);
  }

  /** How many entries the file had when it was read. */
  get read(): number {
    return this.starts.length - 1;
  }

  /** The text of the first `count` entries. */
  upTo(count: number): string {
    return count <= this.read
      ? this.text.slice(0, this.starts[count])
      : this.text +
          this.added()
            .slice(0, count - this.read)
            .join("");
  }

  stored(number: number): StoredEntry {
    if (!this.known[number] && ++this.parsed % 200 === 0) this.parsing(number + 1, this.length);
    const stored = this.known[number] ?? parseAs(OneEntry, this.source(number))?.[0];
    if (stored?.entry !== number) throw this.damaged(this.starts[number] ?? 0, `entry ${number} cannot be read`);
    return stored;
  }

  at(number: number): Entry | undefined {
    if (number >= this.length) return undefined;
    const entry = this.opened.get(number) ?? this.open(this.stored(number));
    this.opened.set(number, entry);
    return entry;
  }

  push(entry: Entry): void {
    this.opened.set(this.length++, entry);
  }

  mayHold(number: number, word: string): boolean {
    if (this.opened.has(number)) return true;
    const source = this.source(number);
    // Folding is slow, and changes the letters of a word only where there is an accent or an apostrophe in it.
    return /[^\n -~]|[\\']/.test(source)
      ? source.includes("\\") || folded(source).includes(word)
      : source.toLowerCase().includes(word);
  }

  /** Records which message made an entry, so that the mail state need not grow with the game. */
  mark(number: number, marks: Marks): void {
    this.marks.set(number, marks);
  }

  /** The entries from this one on that bear any of these marks. */
  marked(hashes: string[], from: number): number[] {
    const numbers = Array.from({ length: this.length - from }, (_, at) => from + at);
    return numbers.filter((number) => {
      const text = number < this.read ? this.source(number) : Object.values(this.marks.get(number) ?? {}).join();
      return hashes.some((hash) => text.includes(hash));
    });
  }

  /** The text of each entry pushed since the file was read. */
  added(): string[] {
    for (let number = this.read + this.written.length; number < this.length; number++) {
      const { events, sealed, ...origin } = this.opened.get(number) as Entry;
      this.written.push(
        formatEntry({
          entry: number,
          ...origin,
          ...this.marks.get(number),
          events: events.length > 0 ? (events as StoredEntry["events"]) : undefined,
          sealed: sealed && seal(keyAt(this.keys ?? [], number), `entry ${number}`, sealed),
        }),
      );
    }
    return this.written;
  }

  private source(number: number): string {
    return this.text.slice(this.starts[number], this.starts[number + 1]);
  }

  private open({ entry: number, reply: _, words: __, events = [], sealed, ...origin }: StoredEntry): Entry {
    if (!sealed || !this.keys) return { ...origin, events };
    const inside = unseal<Entry["sealed"]>(keyAt(this.keys, number), `entry ${number}`, sealed);
    if (!inside) throw this.damaged(this.starts[number] ?? 0, `the sealed part of entry ${number} does not open`);
    return { ...origin, events, sealed: inside };
  }
}
