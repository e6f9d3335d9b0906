// A long game's older entries lie in closed volumes. Each file names the hash of the one before it.
import * as z from "zod/mini";
import { Fault } from "../../fault.ts";
import { gamePath, volumePath } from "../paths.ts";
import { sha256 } from "./chance.ts";
import { ENTRIES, ENTRY_START, formatHeader, type Header, parseAs, StoredEntry } from "./format.ts";

/** The entries in a closed volume. It is part of the format. */
export const VOLUME = 256;
/** So many always stay in game.yaml, since letters and `undo` look back a little. */
const KEPT_OPEN = 64;

export const RESTORE = "Restore the file from git history.";

const OneEntry = z.tuple([StoredEntry]);

/** One file's entries, as text. */
export class Volume {
  /** Where each entry starts, and where the last one ends. */
  private readonly starts: number[] = [];
  readonly text: string;

  constructor(
    readonly path: string,
    text: string,
    readonly first: number,
  ) {
    this.text = text.endsWith("\n") ? text : `${text}\n`;
    const body = this.text.indexOf(`\n${ENTRIES}`) + 1 + ENTRIES.length;
    for (let at = body; at < this.text.length; at = this.text.indexOf(`\n${ENTRY_START}`, at) + 1 || this.text.length)
      this.starts.push(at);
    this.starts.push(this.text.length);
  }

  /** The number after its last entry's. */
  get end(): number {
    return this.first + this.starts.length - 1;
  }

  get previous(): string | undefined {
    return /^previous: "?(\w+)"?$/m.exec(this.text.slice(0, this.starts[0]))?.[1];
  }

  /** The time of its first entry that has one. */
  get begun(): number {
    return Date.parse(/^ {2}at: (.+)$/m.exec(this.text)?.[1] ?? "");
  }

  source(from: number, to = from + 1): string {
    return this.text.slice(this.starts[from - this.first], this.starts[to - this.first]);
  }

  parse(entry: number): StoredEntry {
    const stored = parseAs(OneEntry, this.source(entry))?.[0];
    if (stored?.entry !== entry) throw this.damaged(entry, `entry ${entry} cannot be read`);
    return stored;
  }

  damaged(entry: number, what: string): Fault {
    const line = this.text.slice(0, this.starts[entry - this.first]).split("\n").length;
    return new Fault(`${this.path}, line ${line}: ${what}.`, RESTORE);
  }
}

/** The files for a header and the entries that follow its closed volumes. As many more are closed as can be. */
export function layOut(id: string, header: Header, sources: string[]): { files: Record<string, string>; open: Volume } {
  const files: Record<string, string> = {};
  let { volumes = 0, previous } = header;
  let from = 0;
  for (; sources.length - from >= VOLUME + KEPT_OPEN; from += VOLUME) {
    const head = `volume: ${++volumes}\n${previous ? `previous: "${previous}"\n` : ""}${ENTRIES}`;
    const text = head + sources.slice(from, from + VOLUME).join("");
    files[volumePath(id, volumes)] = text;
    previous = sha256(text);
  }
  const text = formatHeader({ ...header, volumes: volumes || undefined, previous }) + sources.slice(from).join("");
  return { files: { ...files, [gamePath(id)]: text }, open: new Volume(gamePath(id), text, volumes * VOLUME) };
}
