// A game's files, opened with the key or without it.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { ruleSetNamed } from "../../../engine/rule-sets.ts";
import { DiceRenewed } from "../../../engine/table/log/events.ts";
import { Game, Unfoldable } from "../../../engine/table/log/game.ts";
import { FORMAT } from "../../../engine/table/log/stored.ts";
import { must } from "../../../engine/table/playing/verdict.ts";
import { Fault } from "../../fault.ts";
import { readText } from "../../text-file.ts";
import { gamePath, snapshotPath, volumePath } from "../paths.ts";
import { newKey } from "../seal.ts";
import { chanceOf } from "./chance.ts";
import type { LogSource } from "./entry-log.ts";
import { EntryLog, range } from "./entry-log.ts";
import { formatEntry, formatHeader, type Header, headerOf, type StoredEntry } from "./format.ts";
import { type GameKeys, newestKey, unwrapKeys, wrapKeys } from "./game-keys.ts";
import { formatSnapshot, parseSnapshot, SNAPSHOT_EVERY, SNAPSHOT_LAG } from "./snapshot.ts";
import { layOut, RESTORE, VOLUME, Volume } from "./volumes.ts";

export interface OpenOptions {
  /** The club's key. Without it, only the public part of the game is there. */
  key?: string;
  /** Fold every entry afresh, trusting no snapshot. */
  whole?: boolean;
  parsed?: LogSource["parsed"];
  progress?(step: string): void;
}

/** A file's text by its path in the club, if there is such a file. */
type Reader = (path: string) => string | undefined;

export class GameFile {
  readonly game: Game;
  readonly log: EntryLog;
  private readonly keys: GameKeys | undefined;
  private header: Header;
  private saved: number;

  static open(dir: string, id: string, options: OpenOptions = {}): GameFile {
    const snapshot = join(dir, snapshotPath(id));
    const read = (path: string) => readText(join(dir, path), path);
    return new GameFile(
      id,
      read,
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
    const head = formatHeader({ format: FORMAT, ...setup, key: wrapKeys(key, [{ from: 0, key: gameKey }]) });
    const file = new GameFile(setup.game, () => head, { key });
    file.game.append(must(log.at(0), "opening entry"));
    return file;
  }

  private constructor(
    readonly id: string,
    read: Reader,
    { key, parsed, progress }: OpenOptions,
    snapshot = "",
  ) {
    const path = gamePath(id);
    const text = read(path);
    if (text === undefined) throw new Fault(`There is no game called ${id}.`, "`nightpost status` lists the games.");
    if (Number(/^format: (\d+)$/m.exec(text.slice(0, 2000))?.[1]) > FORMAT) {
      throw new Fault(`${path} is from a newer Nightpost.`, "Upgrade the club.");
    }
    const header = headerOf(text);
    if (!header) throw new Fault(`${path}, line 1: its header cannot be read.`, RESTORE);
    const { format: _, key: wrapped, volumes = 0, previous: __, ...setup } = header;
    const rules = ruleSetNamed(setup.rules);
    if (!rules) throw new Fault(`${path}, line 1: it names rules that this Nightpost does not have.`, RESTORE);
    this.header = header;
    const keys = key ? unwrapKeys(key, wrapped) : undefined;
    if (key && !keys) throw new Fault(`NIGHTPOST_KEY does not open ${path}.`, `If the key is right: ${RESTORE}`);
    this.keys = keys;

    const closed = (number: number) => {
      progress?.(`Reading ${id}: volume ${number} of ${volumes}`);
      const file = volumePath(id, number);
      const volume = new Volume(file, read(file) ?? "", (number - 1) * VOLUME);
      if (volume.end !== number * VOLUME) throw new Fault(`${file} is missing, or has lost entries.`, RESTORE);
      return volume;
    };
    const newest = new Volume(path, text, volumes * VOLUME);
    this.log = new EntryLog({ rules, keys, newest, closed, parsed });
    this.saved = this.log.length;
    try {
      this.game = new Game(
        rules,
        setup,
        this.log,
        parseSnapshot(snapshot, rules, setup, newest, keys && newestKey(keys)),
      );
    } catch (error) {
      if (!(error instanceof Unfoldable)) throw error;
      const { entry, cause } = error;
      throw cause instanceof Fault
        ? cause
        : this.log.volumeOf(entry).damaged(entry, `entry ${entry} has events that do not add up`);
    }
  }

  get chance() {
    return chanceOf(newestKey(this.keys ?? []));
  }

  /** Seals all later entries under a new key of the game's own, from which the dice are promised afresh. */
  rekey(clubKey: string): void {
    const keys = must(this.keys, "game keys");
    keys.push({ from: this.log.length, key: newKey() });
    this.header = { ...this.header, key: wrapKeys(clubKey, keys) };
    const commitment = this.chance.commitment(this.game.table.draws);
    this.game.append({ final: true, events: [DiceRenewed({ commitment })] });
    this.game.base = undefined;
  }

  /** The game's files with each entry changed, and with a snapshot that holds nothing of how they were. */
  rewritten(edit: (entry: StoredEntry) => StoredEntry, key: string): Record<string, string> {
    const sources = range(0, this.log.length).map((number) => {
      const stored = this.log.stored(number);
      const edited = edit(stored);
      return isDeepStrictEqual(stored, edited) ? this.log.source(number) : formatEntry(edited);
    });
    const { files, open } = layOut(
      this.id,
      { ...this.header, format: FORMAT, volumes: 0, previous: undefined },
      sources,
    );
    const { game } = new GameFile(this.id, (path) => files[path], { key });
    return { ...files, [snapshotPath(this.id)]: formatSnapshot(game, open, newestKey(this.keys ?? [])) };
  }

  /** The files of a game that is in an older format, in today's. No entry is changed, so it takes no key. */
  upgraded(): Record<string, string> {
    return this.header.format < FORMAT ? this.laidOut().files : {};
  }

  /** Whether there are entries that `changes` has not yet given. */
  get changed(): boolean {
    return this.log.length !== this.saved;
  }

  /** The files to write, by path, for all that has changed since this was last called. */
  changes(): Record<string, string> {
    if (!this.changed) return {};
    this.saved = this.log.length;
    const { files, open } = this.laidOut();
    const behind = this.log.length - (this.game.base?.entries ?? 0);
    if (open.first === this.log.newest.first && behind < SNAPSHOT_EVERY + SNAPSHOT_LAG) return files;
    return { ...files, [snapshotPath(this.id)]: formatSnapshot(this.game, open, newestKey(this.keys ?? [])) };
  }

  private laidOut() {
    const sources = range(this.log.newest.first, this.log.length).map((number) => this.log.source(number));
    return layOut(this.id, { ...this.header, format: FORMAT }, sources);
  }
}
