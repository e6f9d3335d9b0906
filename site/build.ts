// Brings the site's folder up to date. With nothing to do, it opens no game and loads nothing more than this.
import type { Kin } from "./book/book.ts";
import { Cache } from "./cache.ts";
import { Output } from "./output.ts";
import type { Building, Shelf, ShelvedGame } from "./shelf.ts";
import type { SiteWriter } from "./writer.ts";

/** No game's name has a space in it. */
const CLUB = "the club";

function kinOf({ id, sequelOf }: ShelvedGame, games: ShelvedGame[]): Kin {
  const named = (some: ShelvedGame[]) => some.map((game) => ({ id: game.id, title: game.title }));
  return {
    before: named(games.filter((game) => game.id === sequelOf)),
    after: named(games.filter((game) => game.sequelOf === id)),
  };
}

export async function buildSite(shelf: Shelf, building: Building): Promise<void> {
  const { club, url, pathPrefix, searchEngines } = shelf;
  const cache = new Cache(building.cache, `${shelf.build}${JSON.stringify([club, url, pathPrefix, searchEngines])}`);
  const output = new Output(building.out, cache);
  const games = new Set(shelf.games.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
  let writer: SiteWriter | undefined;
  const writing = async () => {
    writer ??= new (await import("./writer.ts")).SiteWriter(shelf, cache);
    return writer;
  };

  try {
    // A game that fails is left off, so the second pass takes the links to it off its kin's title pages.
    for (const _pass of ["games", "kin"]) {
      const standing = [...games];
      for (const game of standing) {
        const kin = kinOf(game, standing);
        const key = JSON.stringify([game.stamp, kin]);
        if (output.keeps(game.id, key)) continue;
        building.progress?.(`Setting ${game.id}`);
        const making = output.open(game.id);
        try {
          making.close(key, await (await writing()).game(game, kin, making));
        } catch (error) {
          games.delete(game);
          building.skipped?.(game.id, error);
        }
      }
    }
    const cards = [...games].flatMap(({ id }) => output.cardOf(id) ?? []);
    const key = JSON.stringify(cards);
    if (!output.keeps(CLUB, key)) {
      const making = output.open(CLUB);
      await (await writing()).club(cards, making);
      making.close(key);
    }
    await writer?.finish();
  } finally {
    await writer?.close();
  }
  output.finish();
}
