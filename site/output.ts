// The site's folder, and a ledger of what is in it, so that a build makes only what has changed.
import { lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Card } from "../templates/site/book.ts";
import { type Cache, hashOf } from "./cache.ts";

/** Some files, made together from what `key` stands for. Each has its size and time, by which git too knows a file. */
interface Piece {
  key: string;
  files: Record<string, string>;
}

/** The pieces of one game, or of the club. */
interface Account {
  key: string;
  card?: Card;
  pieces: Record<string, Piece>;
}

const LEDGER = "ledger";

export class Output {
  private readonly old: Map<string, Account>;
  private readonly accounts = new Map<string, Account>();
  private changed = false;

  constructor(
    private readonly folder: string,
    private readonly cache: Cache,
  ) {
    this.old = new Map(cache.read<[string, Account][]>(LEDGER));
  }

  cardOf(name: string): Card | undefined {
    return this.accounts.get(name)?.card;
  }

  /** Keeps an account if it was made from the same key and none of its files has been touched. */
  keeps(name: string, key: string): boolean {
    if (this.accounts.has(name)) return this.accounts.get(name)?.key === key;
    const account = this.old.get(name);
    if (account?.key !== key || !Object.values(account.pieces).every((piece) => this.intact(piece))) return false;
    this.accounts.set(name, account);
    return true;
  }

  /** Makes an account afresh. It counts only once it is closed. */
  open(name: string): Making {
    const before = new Map(Object.entries((this.accounts.get(name) ?? this.old.get(name))?.pieces ?? {}));
    const pieces: Account["pieces"] = {};
    this.accounts.delete(name);
    this.changed = true;
    const claim: Making["claim"] = (id, key) => {
      const old = before.get(id);
      const piece = old?.key === key && this.intact(old) ? old : { key, files: {} };
      pieces[id] = piece;
      return piece === old ? undefined : (path, content) => this.write(piece, path, content);
    };
    return {
      claim,
      file: (path, content) => claim(path, hashOf(content))?.(path, content),
      close: (key, card) => void this.accounts.set(name, { key, card, pieces }),
    };
  }

  /** Removes all that no account holds, and saves the ledger. */
  finish(): void {
    const pieces = [...this.accounts.values()].flatMap((account) => Object.values(account.pieces));
    this.sweep("", new Set(pieces.flatMap(({ files }) => Object.keys(files))));
    if (this.changed) this.cache.write(LEDGER, [...this.accounts]);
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

  private write(piece: Piece, path: string, content: string | Uint8Array): void {
    const file = join(this.folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    piece.files[path] = this.signature(path);
  }

  private intact({ files }: Piece): boolean {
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
  /** Gives a way to write the piece's files, or nothing if they are there already. */
  claim(piece: string, key: string): Write | undefined;
  /** A piece of one file, whose content is its key. */
  file: Write;
  close(key: string, card?: Card): void;
}
