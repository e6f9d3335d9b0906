// A game's entries. A volume is read, and an entry parsed and checked, only when it is asked for.
import type { RuleSet } from "../../../engine/table/contract.ts";
import type { Entry, Log } from "../../../engine/table/log/entry.ts";
import { FORMAT, Misshapen, readEvents } from "../../../engine/table/log/stored.ts";
import { folded } from "../../../engine/table/words/phrases.ts";
import { Fault } from "../../fault.ts";
import type { Marks } from "../mail/mail-state.ts";
import { seal, unseal } from "../seal.ts";
import { sha256 } from "./chance.ts";
import { formatEntry, SealedPart, type StoredEntry } from "./format.ts";
import { type GameKeys, keyAt } from "./game-keys.ts";
import { RESTORE, VOLUME, type Volume } from "./volumes.ts";

export interface LogSource {
  rules: RuleSet;
  keys: GameKeys | undefined;
  /** game.yaml, as it was read. */
  newest: Volume;
  /** Counted from 1. */
  closed(number: number): Volume;
  /** Gives a closed volume's entries by a quicker way than parsing them. */
  parsed?(volume: Volume): StoredEntry[];
}

export const range = (from: number, to: number) => Array.from({ length: to - from }, (_, at) => from + at);

export class EntryLog implements Log {
  private readonly volumes: Volume[] = [];
  private readonly parsed: (StoredEntry[] | undefined)[] = [];
  private readonly opened = new Map<number, Entry>();
  private readonly marks = new Map<number, Marks>();
  private readonly written = new Map<number, string>();
  readonly newest: Volume;
  length: number;

  constructor(private readonly from: LogSource) {
    this.newest = from.newest;
    this.length = from.newest.end;
  }

  volumeOf(entry: number): Volume {
    if (entry >= this.newest.first) return this.newest;
    const at = Math.floor(entry / VOLUME);
    this.volumes[at] ??= this.from.closed(at + 1);
    return this.volumes[at];
  }

  stored(entry: number): StoredEntry {
    const volume = this.volumeOf(entry);
    if (volume === this.newest) return volume.parse(entry);
    const at = volume.first / VOLUME;
    this.parsed[at] ??= this.from.parsed?.(volume);
    return this.parsed[at]?.[entry - volume.first] ?? volume.parse(entry);
  }

  at(number: number): Entry | undefined {
    if (number < 0 || number >= this.length) return undefined;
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

  /** The entries from this one on that bear any of these marks. No volume is read that ended before `since`. */
  marked(hashes: string[], from: number, since: number): number[] {
    let volume = this.newest;
    while (volume.first > from && !(volume.begun < since)) volume = this.volumeOf(volume.first - 1);
    return range(Math.max(from, volume.first), this.length).filter((number) => {
      const text = number < this.newest.end ? this.source(number) : Object.values(this.marks.get(number) ?? {}).join();
      return hashes.some((hash) => text.includes(hash));
    });
  }

  /** An entry as it stands in its file, or as it will. */
  source(number: number): string {
    const entry = number < this.newest.end ? undefined : this.opened.get(number);
    if (!entry) return this.volumeOf(number).source(number);
    const { events, sealed, ...origin } = entry;
    const text =
      this.written.get(number) ??
      formatEntry({
        entry: number,
        v: [FORMAT, this.from.rules.version],
        ...origin,
        ...this.marks.get(number),
        events: events.length > 0 ? events : undefined,
        sealed: sealed && seal(keyAt(this.from.keys ?? [], number), `entry ${number}`, sealed),
      });
    this.written.set(number, text);
    return text;
  }

  checkChain(): void {
    for (let next = this.newest; next.first > 0; ) {
      const volume = this.volumeOf(next.first - 1);
      if (sha256(volume.text) !== next.previous)
        throw new Fault(`${volume.path} has changed since it was closed.`, RESTORE);
      next = volume;
    }
  }

  private open({ entry: number, v, reply: _, words: __, events = [], sealed, ...origin }: StoredEntry): Entry {
    const { rules, keys } = this.from;
    const damaged = (what: string) => this.volumeOf(number).damaged(number, what);
    try {
      const entry = { ...origin, events: readEvents(rules, events, false, v) };
      if (!sealed || !keys) return entry;
      const inside = SealedPart.safeParse(unseal(keyAt(keys, number), `entry ${number}`, sealed)).data;
      if (!inside) throw damaged(`the sealed part of entry ${number} does not open`);
      return { ...entry, sealed: { ...inside, events: readEvents(rules, inside.events, true, v) } };
    } catch (error) {
      throw error instanceof Misshapen ? damaged(`in entry ${number}, ${error.message}`) : error;
    }
  }
}
