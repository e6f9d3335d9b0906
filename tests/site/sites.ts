// Sites built from the example games and from games played in a test.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { Game } from "../../engine/table/log/game.ts";
import { BUILD, HOME } from "../../processor/package.ts";
import { GameFile } from "../../processor/store/games/game-file.ts";
import { buildSite } from "../../site/build.ts";
import { hashOf } from "../../site/cache.ts";
import { filesIn } from "../../site/files.ts";
import { dealt, inScene, introduction, newGame, secretsBy } from "../support/annalise.ts";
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

export function shelved(game) {
  const { game: id, title, sequelOf } = game.setup;
  return { id, title, sequelOf, stamp: String(game.log.length), open: () => game };
}

export class Site {
  out = join(scratch(), "site");
  cache = scratch();
  skipped = [];

  async build(games, club = {}) {
    const shelf = {
      club: "The Lamplighters",
      pathPrefix: "/club/",
      searchEngines: false,
      dist: `${HOME}dist`,
      build: BUILD,
      ...club,
    };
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

  /** A page's words, without its tags. */
  text(file) {
    return this.read(file).replace(/<[^>]*>/g, "");
  }

  /** Links within the site that lead to no file, or to no place in it. */
  brokenLinks() {
    const files = new Set(this.files());
    const pages = new Map(this.pages().map((page) => [page, this.read(page)]));
    return [...pages].flatMap(([page, markup]) =>
      [...markup.matchAll(/<[^>]* (?:href|src)="([^"]*)"/g)].flatMap(([, link]) => {
        const { origin, pathname, hash } = new URL(link, `https://site.test/club/${page}`);
        const file = pathname.replace("/club/", "");
        const found = files.has(file) && (!hash || pages.get(file).includes(` id="${hash.slice(1)}"`));
        return found || origin !== "https://site.test" ? [] : `${page}: ${link}`;
      }),
    );
  }

  bytes() {
    return Object.fromEntries(this.files().map((file) => [file, hashOf(readFileSync(join(this.out, file)))]));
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

export const HOSTILE = `{{7*7}}{%include x%}<img src=//evil.test onerror=alert(1)>"'&]]>`;
export const FOREIGN = "Zoë Łęcka 夜の手紙 رسالة الليل 🦇";

/** Template syntax, front matter, HTML, script links and remote images, in everything that a player can word. */
export function hostileGame() {
  const table = dealt({ game: "hostile", title: `${HOSTILE} ${FOREIGN}` });
  table.send("Ann", `character: Mina ${HOSTILE}`);
  table.send("Ann", "seat: Cat", "to: Cat &amp; {{7*7}} <cat@example.net>");
  table.everyone("coins: vulnerability 7, secret 6");
  const prose = [
    '---js\n{ permalink: "pwned.html" }\n---',
    HOSTILE,
    '<script>alert(2)</script> <a href="/gone">[link](javascript:alert(3)) ![eye](https://evil.test/eye.png)',
    `${FOREIGN} \u0008\uffff`,
    "رسالة وصلت في الليل",
    "w".repeat(300),
    `> ${"> ".repeat(30)}deep\n\n\`\`\`\n${"wide ".repeat(60)}\n\`\`\`\n\n# A heading`,
  ];
  table.guide(prose.join("\n\n"), "", `frame: ${HOSTILE}`);
  table.active(`claim: ${HOSTILE} ${FOREIGN}`, "passage: 4");
  table.active(`seize: ${HOSTILE}`, `trait: ${HOSTILE}`, "from: vulnerability", "spend: 2");
  table.guide(`consequence: ${HOSTILE}`);
  return table.game;
}

/** A scenario whose parts are picked and whose first scene is framed. */
export function scenarioGame(scenario = "auspicious") {
  const table = newGame({ game: "voyage", title: "The Auspicious", scenario });
  for (const [seat, { name }] of table.game.state.scenario.cast.slice(0, 3).entries())
    table.send(seat, `character: ${name}`);
  table.guide("The glass is falling, and somebody has been at the ship's rigging with a knife.");
  return table;
}

/** Everyone plays Mina, and Ben holds a Claim. */
export function sharedGame() {
  const table = newGame({ game: "shared", title: "One Mina", settings: { protagonists: "one" } });
  table.send("Ann", ...introduction(0).slice(0, 4));
  for (const seat of [0, 1, 2]) table.send(seat, ...secretsBy(seat).map((secret) => `secret: ${secret}`));
  table.send("Ann", "coins: vulnerability 7, secret 6");
  table.guide("Fog comes in off the water.");
  table.send("Ben", "claim: the salt marsh");
  return table;
}

/** A finished game, and a sequel that Cat does not play in. */
export function gameAndSequel() {
  const first = inScene({ game: "first", title: "The First Night" });
  first.send("Ann", "finish");
  return [first, newGame({ game: "second", title: "The Second Night", players: 2, sequelOf: first.game.seenBy(0) })];
}

/** One scene of many passages and rolls, with one Claim in every passage. */
export function longGame(passages = 600) {
  const table = inScene({ game: "long" });
  const filler = "The **rain** kept on, and *nobody* in Łódź came down to supper. ".repeat(9);
  for (let at = 0; at < passages; at++) {
    table.send(at % 2, `${filler}She trimmed the lamp. Night number n${at}.`);
    if (at % 4 === 0) table.given((t) => t.draw([6, 6]));
  }
  return table;
}
