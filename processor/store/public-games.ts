// Whole games without the key, for the site. Parsing is most of the cost, so what was parsed is cached.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ShelvedGame } from "../../site/shelf.ts";
import { LOCAL } from "../club.ts";
import { BUILD } from "../home.ts";
import { writeText } from "../text-file.ts";
import type { EntryLog } from "./entry-log.ts";
import { GameFile } from "./game-file.ts";
import { sha256 } from "./luck.ts";
import { gamePath } from "./paths.ts";

const checksum = (log: EntryLog, count: number, json: string) =>
  sha256([BUILD, sha256(log.upTo(count)), sha256(json)].join());

function parseAll(log: EntryLog, cache: string): void {
  const [line = "", count, sum] = /^(\d{1,9}) (\w+)\n/.exec(existsSync(cache) ? readFileSync(cache, "utf8") : "") ?? [];
  const cached = line && readFileSync(cache, "utf8").slice(line.length);
  if (cached && Number(count) <= log.length && sum === checksum(log, Number(count), cached))
    log.known = JSON.parse(cached);
  if (log.known.length === log.length) return;
  for (let entry = log.known.length; entry < log.length; entry++)
    log.known.push({ ...log.stored(entry), sealed: undefined });
  const json = JSON.stringify(log.known);
  writeText(cache, `${log.length} ${checksum(log, log.length, json)}\n${json}`);
}

export function shelve(dir: string, id: string, progress?: (step: string) => void): ShelvedGame {
  return {
    id,
    stamp: createHash("sha256")
      .update(BUILD)
      .update(readFileSync(join(dir, gamePath(id))))
      .digest("hex"),
    open: () =>
      GameFile.open(dir, id, { progress, prime: (log) => parseAll(log, join(dir, LOCAL, "cache", "entries", id)) })
        .game,
  };
}
