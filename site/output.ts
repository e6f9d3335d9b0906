// The site's folder, and a ledger of what is in it, so that a build makes only what has changed.
import { lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Card } from "./book/book.ts";
import { type Cache, hashOf } from "./cache.ts";

/** Some files, made together from what `key` stands for. Each has its size and time, by which git too knows a file. */
interface FileSet {
  key: string;
  files: Record<string, string>;
}

/** The sets of one game, or of the club. */
interface Area {
  key: string;
  card?: Card;
  sets: Record<string, FileSet>;
}

const LEDGER = "ledger";

export class Output {
  private readonly old: Map<string, Area>;
  private readonly areas = new Map<string, Area>();
  private changed = false;

  constructor(
    private readonly folder: string,
    private readonly cache: Cache,
  ) {
    this.old = new Map(cache.read<[string, Area][]>(LEDGER));
  }

  cardOf(name: string): Card | undefined {
    return this.areas.get(name)?.card;
  }

  /** Keeps an area if it was made from the same key and none of its files has been touched. */
  keeps(name: string, key: string): boolean {
    if (this.areas.has(name)) return this.areas.get(name)?.key === key;
    const area = this.old.get(name);
    if (area?.key !== key || !Object.values(area.sets).every((set) => this.intact(set))) return false;
    this.areas.set(name, area);
    return true;
  }

  /** Makes an area afresh. It counts only once it is closed. */
  open(name: string): Making {
    const before = new Map(Object.entries((this.areas.get(name) ?? this.old.get(name))?.sets ?? {}));
    const sets: Area["sets"] = {};
    this.areas.delete(name);
    this.changed = true;
    const claim: Making["claim"] = (id, key) => {
      const old = before.get(id);
      const set = old?.key === key && this.intact(old) ? old : { key, files: {} };
      sets[id] = set;
      return set === old ? undefined : (path, content) => this.write(set, path, content);
    };
    return {
      claim,
      file: (path, content) => claim(path, hashOf(content))?.(path, content),
      close: (key, card) => void this.areas.set(name, { key, card, sets }),
    };
  }

  /** Removes all that no area holds, and saves the ledger. */
  finish(): void {
    const sets = [...this.areas.values()].flatMap((area) => Object.values(area.sets));
    this.sweep("", new Set(sets.flatMap(({ files }) => Object.keys(files))));
    if (this.changed) this.cache.write(LEDGER, [...this.areas]);
  }

  private sweep(below: string, wanted: Set<string>): boolean {
    const left = readdirSync(join(this.folder, below), { withFileTypes: true }).filter((entry) => {
      const path = below + entry.name;
      if (entry.isDirectory() ? this.sweep(`${path}/`, wanted) : wanted.has(path)) return true;
      (entry.isDirectory() ? rmdirSync : rmSync)(join(this.folder, path));
      return false;
    });
    return left.length > 0;
  }

  private write(set: FileSet, path: string, content: string | Uint8Array): void {
    const file = join(this.folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    set.files[path] = this.signature(path);
  }

  private intact({ files }: FileSet): boolean {
    const made = Object.entries(files);
    return made.length > 0 && made.every(([path, signature]) => this.signature(path) === signature);
  }

  private signature(path: string): string {
    const stat = lstatSync(`${this.folder}/${path}`, { throwIfNoEntry: false });
    return `${stat?.size} ${stat?.mtimeMs}`;
  }
}

export type Write = (path: string, content: string | Uint8Array) => void;

export interface Making {
  /** Gives a way to write the set's files, or nothing if they are there already. */
  claim(set: string, key: string): Write | undefined;
  /** A set of one file, whose content is its key. */
  file: Write;
  close(key: string, card?: Card): void;
}
