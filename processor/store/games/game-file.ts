// games/GAME/game.yaml, opened with the key or without it.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ruleSetNamed } from "../../../engine/rule-sets.ts";
import { Game } from "../../../engine/table/log/game.ts";
import { must } from "../../../engine/table/playing/verdict.ts";
import { Fault } from "../../fault.ts";
import { readText } from "../../text-file.ts";
import { gamePath, snapshotPath } from "../paths.ts";
import { newKey } from "../seal.ts";
import { chanceOf } from "./chance.ts";
import { EntryLog } from "./entry-log.ts";
import { ENTRIES, FORMAT, formatEntry, formatHeader, type Header, headerOf, type StoredEntry } from "./format.ts";
import { type GameKeys, newestKey, unwrapKeys, wrapKeys } from "./game-keys.ts";
import { formatSnapshot, parseSnapshot, SNAPSHOT_EVERY } from "./snapshot.ts";

export interface OpenOptions {
  /** The club's key. Without it, only the public part of the game is there. */
  key?: string;
  /** Fold every entry afresh, trusting no snapshot. */
  whole?: boolean;
  /** Called before anything is folded, to hand the log entries that are already parsed. */
  prime?(log: EntryLog): void;
  progress?(step: string): void;
}

const RESTORE = "Restore the file from git history.";

export class GameFile {
  readonly game: Game;
  readonly log: EntryLog;
  readonly header: Header;
  private readonly keys: GameKeys | undefined;
  private head: string;
  private saved: number;

  static open(dir: string, id: string, options: OpenOptions = {}): GameFile {
    const text = readText(join(dir, gamePath(id)), gamePath(id));
    if (text === undefined) throw new Fault(`There is no game called ${id}.`, "`nightpost status` lists the games.");
    const snapshot = join(dir, snapshotPath(id));
    return new GameFile(
      id,
      text,
      options,
      options.whole || !existsSync(snapshot) ? "" : readFileSync(snapshot, "utf8"),
    );
  }

  /** Whether this is the folder's own game, sealed under this key. */
  static isOf(dir: string, id: string, key: string): boolean {
    const header = headerOf(readText(join(dir, gamePath(id))) ?? "");
    return header?.game === id && unwrapKeys(key, header.key) !== undefined;
  }

  /** The file for a game that has only just been begun. */
  static create({ setup, log }: Game, key: string, gameKey: string): GameFile {
    const file = new GameFile(
      setup.game,
      formatHeader({ format: FORMAT, ...setup, key: wrapKeys(key, [{ from: 0, key: gameKey }]) }),
      { key },
      "",
    );
    file.game.append(must(log.at(0), "opening entry"));
    return file;
  }

  private constructor(
    readonly id: string,
    text: string,
    { key, prime, progress }: OpenOptions,
    snapshot: string,
  ) {
    const path = gamePath(id);
    const damaged = (offset: number, what: string) =>
      new Fault(`${path}, line ${text.slice(0, offset).split("\n").length}: ${what}.`, RESTORE);
    if (Number(/^format: (\d+)$/m.exec(text.slice(0, 2000))?.[1]) > FORMAT) {
      throw new Fault(`${path} is from a newer Nightpost.`, "Upgrade the club.");
    }
    const split = text.indexOf(`\n${ENTRIES}`) + 1;
    const header = headerOf(text);
    if (!header) throw damaged(0, "its header cannot be read");
    const { format: _, key: wrapped, ...setup } = header;
    const rules = ruleSetNamed(setup.rules);
    if (!rules) throw damaged(0, "it names rules that this Nightpost does not have");
    this.header = header;
    this.head = text.slice(0, split + ENTRIES.length).replace(/^format: \d+$/m, `format: ${FORMAT}`);
    this.keys = key ? unwrapKeys(key, wrapped) : undefined;
    if (key && !this.keys) throw new Fault(`NIGHTPOST_KEY does not open ${path}.`, `If the key is right: ${RESTORE}`);

    const body = text.slice(this.head.length) + (text.endsWith("\n") ? "" : "\n");
    this.log = new EntryLog(
      body,
      this.keys,
      (offset, what) => damaged(this.head.length + offset, what),
      (entry, of) => progress?.(`Reading ${id}: entry ${entry} of ${of}`),
    );
    this.saved = this.log.length;
    prime?.(this.log);
    const from = parseSnapshot(snapshot, rules, setup, this.log, this.keys && newestKey(this.keys));
    try {
      this.game = new Game(rules, setup, this.log, from);
    } catch (error) {
      throw error instanceof Fault ? error : new Fault(`${path} has events that do not add up.`, RESTORE);
    }
  }

  get chance() {
    return chanceOf(newestKey(this.keys ?? []));
  }

  /** Seals all later entries under a new key of the game's own, from which the dice are promised afresh. */
  rekey(clubKey: string): void {
    const keys = must(this.keys, "game keys");
    keys.push({ from: this.log.length, key: newKey() });
    this.head = formatHeader({ ...this.header, format: FORMAT, key: wrapKeys(clubKey, keys) });
    const renewed = { type: "DiceRenewed", commitment: this.chance.commitment(this.game.table.draws) };
    this.game.append({ final: true, events: [renewed] });
    this.game.base = undefined;
  }

  /** The game's files with each entry changed, and with a snapshot that holds nothing of how they were. */
  rewritten(edit: (entry: StoredEntry) => StoredEntry, key: string): Record<string, string> {
    const entries = Array.from({ length: this.log.length }, (_, number) => formatEntry(edit(this.log.stored(number))));
    const text = this.head + entries.join("");
    const { game, log } = new GameFile(this.id, text, { key }, "");
    return {
      [gamePath(this.id)]: text,
      [snapshotPath(this.id)]: formatSnapshot(game, log, newestKey(this.keys ?? [])),
    };
  }

  /** Whether there are entries that `changes` has not yet given. */
  get changed(): boolean {
    return this.log.length !== this.saved;
  }

  /** The files to write, by path, for all that has changed since this was last called. */
  changes(): Record<string, string> {
    const { length } = this.log;
    if (length === this.saved) return {};
    this.saved = length;
    const files = { [gamePath(this.id)]: this.head + this.log.upTo(length) };
    if (length - (this.game.base?.entries ?? 0) < SNAPSHOT_EVERY) return files;
    return { ...files, [snapshotPath(this.id)]: formatSnapshot(this.game, this.log, newestKey(this.keys ?? [])) };
  }
}
