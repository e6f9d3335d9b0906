// Building the site. No key is read on this path.

import { existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { describeError } from "../fault.ts";
import { BUILD, HOME } from "../package.ts";
import { sha256 } from "../store/games/chance.ts";
import { withLock } from "../store/git/lock.ts";
import { gameIds, gamePath } from "../store/paths.ts";
import { readText, writeText } from "../text-file.ts";
import { type Club, LOCAL, withSlash } from "./club.ts";

export const SITE_FOLDER = "_site";

export interface BuildOptions {
  /** The path that the site is served under. The default comes from the `site` setting. */
  pathPrefix?: string;
  /** The site's address, in place of the `site` setting. */
  url?: string;
  /** Builds even if nothing seems to have changed. */
  force?: boolean;
  progress?(step: string): void;
}

/** Builds the site if it is behind. A damaged game is left off it, and named among the problems. */
export async function updateSite(
  club: Club,
  options: BuildOptions = {},
): Promise<{ built: boolean; problems: string[] }> {
  const { dir, settings } = club;
  const url = withSlash(options.url ?? settings.site);
  const pathPrefix = `/${options.pathPrefix ?? (url ? new URL(url).pathname : "")}/`.replace(/\/+/g, "/");
  const about = { club: settings.name, url, pathPrefix, searchEngines: settings["search-engines"] };
  const out = join(dir, SITE_FOLDER);
  const note = join(dir, LOCAL, "built");
  const ids = gameIds(dir);
  const times = ids.map((id) => statSync(join(dir, gamePath(id)))).map(({ size, mtimeMs }) => [size, mtimeMs]);
  const stamp = sha256(JSON.stringify([BUILD, about, ids, times]));
  if (!options.force && existsSync(join(out, "index.html")) && readText(note) === stamp)
    return { built: false, problems: [] };

  // Left alone, V8 lets the garbage of a long story grow to three times what is in use before it collects any.
  (await import("node:v8")).setFlagsFromString("--heap-growing-percent=30");
  const [{ buildSite }, { shelve }] = await Promise.all([
    import("../../site/build.ts"),
    import("../store/games/public-games.ts"),
  ]);
  const problems = new Set<string>();
  const games = ids.map((id) => shelve(dir, id, options.progress));
  const skipped = (id: string, error: unknown) =>
    problems.add(`The game ${id} is left off the site. ${describeError(error)}`);
  await withLock(dir, async () => {
    rmSync(note, { force: true });
    await buildSite(
      { ...about, games, dist: join(HOME, "dist"), build: BUILD },
      { out, cache: join(dir, LOCAL, "cache", "site"), progress: options.progress, skipped },
    );
    if (problems.size === 0) writeText(note, stamp);
  });
  return { built: true, problems: [...problems] };
}
