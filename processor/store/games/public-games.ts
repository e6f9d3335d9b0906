// Whole games without the key, for the site. Parsing is most of the cost, so what was parsed is cached.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Cache, hashOf } from "../../../site/cache.ts";
import type { ShelvedGame } from "../../../site/shelf.ts";
import { LOCAL } from "../../club/club.ts";
import { BUILD } from "../../package.ts";
import { gamePath } from "../paths.ts";
import type { EntryLog } from "./entry-log.ts";
import { ENTRIES, Header, parseAs, type StoredEntry } from "./format.ts";
import { GameFile } from "./game-file.ts";

/** Parsing this many entries again is quicker than writing a long game's cache again. */
const CACHE_EVERY = 100;

function parseAll(log: EntryLog, cache: Cache, id: string): void {
  const cached = cache.read<{ source: string; entries: StoredEntry[] }>(id);
  const fits =
    cached && cached.entries.length <= log.length && cached.source === hashOf(log.upTo(cached.entries.length));
  log.known = fits ? cached.entries : [];
  const from = log.known.length;
  for (let entry = from; entry < log.length; entry++) log.known.push({ ...log.stored(entry), sealed: undefined });
  if (log.length - from >= CACHE_EVERY) cache.write(id, { source: hashOf(log.upTo(log.length)), entries: log.known });
}

export function shelve(dir: string, id: string, progress?: (step: string) => void): ShelvedGame {
  const file = readFileSync(join(dir, gamePath(id)));
  // A header that cannot be read is reported when the game is opened.
  const header = parseAs(Header, String(file.subarray(0, file.indexOf(`\n${ENTRIES.trim()}`) + 1)));
  const cache = new Cache(join(dir, LOCAL, "cache", "entries"), BUILD);
  return {
    id,
    title: header?.title ?? id,
    sequelOf: header?.sequelOf,
    stamp: hashOf(BUILD, file),
    open: () => GameFile.open(dir, id, { progress, prime: (log) => parseAll(log, cache, id) }).game,
  };
}
