// Whole games without the key, for the site. Parsing is most of the cost, so closed volumes are cached.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Cache, hashOf } from "../../../site/cache.ts";
import type { ShelvedGame } from "../../../site/shelf.ts";
import { LOCAL } from "../../club/club.ts";
import { BUILD } from "../../package.ts";
import { gamePath } from "../paths.ts";
import { range } from "./entry-log.ts";
import { ENTRIES, Header, parseAs, type StoredEntry } from "./format.ts";
import { GameFile } from "./game-file.ts";
import type { Volume } from "./volumes.ts";

function parsed(volume: Volume, cache: Cache): StoredEntry[] {
  const [name, source] = [hashOf(volume.path), hashOf(volume.text)];
  const cached = cache.read<{ source: string; entries: StoredEntry[] }>(name);
  if (cached?.source === source) return cached.entries;
  const entries = range(volume.first, volume.end).map((entry) => ({ ...volume.parse(entry), sealed: undefined }));
  cache.write(name, { source, entries });
  return entries;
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
    open: () => GameFile.open(dir, id, { progress, parsed: (volume) => parsed(volume, cache) }).game,
  };
}
