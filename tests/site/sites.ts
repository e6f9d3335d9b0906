// Sites built from the example games and from games played in a test.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { Game } from "../../engine/table/game.ts";
import { GameFile } from "../../processor/store/game-file.ts";
import { buildSite } from "../../site/build.ts";
import { filesIn } from "../../site/files.ts";
import { scratch } from "../support/club.ts";

export const NOVEL = "short-weight";
export const PAPER = "we-regret-the-error";

export const example = (id) => GameFile.open(fileURLToPath(new URL("../../", import.meta.url)), id).game;

/** A game as it stood just after the nth event of a type, or as it stands, with changes to its setup. */
export function variant(game, setup, [type, nth] = ["", 0]) {
  const log = Array.from({ length: game.log.length }, (_, at) => game.entry(at));
  const last = log.filter(({ events }) => events.some((event) => event.type === type))[nth];
  return new Game(game.rules, { ...game.setup, ...setup }, last ? log.slice(0, log.indexOf(last) + 1) : log);
}

export const shelved = (game) => ({ id: game.setup.game, stamp: String(game.log.length), open: () => game });

export class Site {
  out = join(scratch(), "site");
  cache = scratch();
  skipped = [];

  async build(games, club = {}) {
    const shelf = { club: "The Lamplighters", pathPrefix: "/club/", searchEngines: false, ...club };
    const { out, cache } = this;
    const all = games.map((game) => (game instanceof Game ? shelved(game) : game));
    await buildSite({ ...shelf, games: all }, { out, cache, skipped: (id) => this.skipped.push(id) });
    return this;
  }

  files() {
    return filesIn(this.out);
  }

  pages() {
    return this.files().filter((file) => file.endsWith(".html"));
  }

  read(file) {
    return readFileSync(join(this.out, file), "utf8");
  }

  bytes() {
    return Object.fromEntries(this.files().map((file) => [file, readFileSync(join(this.out, file), "base64")]));
  }

  /** A file's text, with an EPUB unzipped and a search index inflated. */
  unpacked(file) {
    const bytes = readFileSync(join(this.out, file));
    if (file.endsWith(".epub")) return String(Buffer.concat(Object.values(unzipSync(bytes))));
    return String(file.includes(".pf_") ? gunzipSync(bytes) : bytes);
  }

  /** The files that hold a word in any form. */
  holding(word) {
    return this.files().filter((file) => this.unpacked(file).toLowerCase().includes(word.toLowerCase()));
  }
}
