import fs from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { Game } from "../../engine/table/log/game.ts";
import { GameFile } from "../../processor/store/games/game-file.ts";
import { shelve } from "../../processor/store/games/public-games.ts";
import { writeText } from "../../processor/text-file.ts";
import { inScene } from "../support/annalise.ts";
import { scratch } from "../support/club.ts";
import { example, NOVEL, PAPER, Site, shelved, variant } from "./sites.ts";

const [novel, paper] = [example(NOVEL), example(PAPER)];

describe("the example games", () => {
  let site;
  beforeAll(async () => {
    site = await new Site().build([novel, paper]);
  });

  test("have no broken link", () => {
    expect(site.brokenLinks()).toEqual([]);
  });

  test("ask search engines to stay away, unless the host opts in", async () => {
    expect(site.pages().filter((page) => !site.read(page).includes('content="noindex'))).toEqual([]);
    const open = await new Site().build([paper], { searchEngines: true });
    expect(open.holding("noindex")).toEqual([]);
    expect(open.files()).not.toContain("robots.txt");
  });

  test("come with the guide and the orders", () => {
    expect(site.read("guide/index.html")).toContain('<h2 id="answer-a-letter">');
    expect(site.read("guide/annalise/index.html")).toContain('<h3 id="seize">');
  });

  test("leave the running of the table out of the story", () => {
    expect(site.read(`${NOVEL}/story/index.html`)).not.toMatch(/joins the table|ready to move on|The next scene is/);
  });

  test("give every passage a number and a permalink", () => {
    const story = site.read(`${NOVEL}/story/index.html`);
    const numbered = [...story.matchAll(/id="p(\d+)"><p class="by"><a href="[^"]*\/chapter\/\d+\.html#p\1"/g)];
    expect(numbered).toHaveLength(novel.passages.count);
  });

  test("come out the same again, in any order and any time zone", async () => {
    vi.stubEnv("TZ", "Pacific/Kiritimati");
    const again = await new Site().build([example(PAPER), example(NOVEL)]);
    vi.unstubAllEnvs();
    expect(again.bytes()).toEqual(site.bytes());
  });
});

test("a second build opens no unchanged game, and rewrites no unchanged chapter", async () => {
  const site = await new Site().build([variant(novel, {}, ["Rolled", 3]), paper]);
  const written = () => fs.statSync(join(site.out, NOVEL, "chapter/2.html")).mtimeMs;
  const before = written();
  const open = vi.fn();
  const later = variant(novel, {}, ["Rolled", 4]);

  await site.build([later, { ...shelved(paper), open }]);

  expect(open).not.toHaveBeenCalled();
  expect(written()).toBe(before);
  expect(site.bytes()).toEqual((await new Site().build([later, paper])).bytes());
});

test("a damaged cache, and files lost, changed or added in the output, change no result", async () => {
  const site = await new Site().build([paper]);
  const clean = site.bytes();

  fs.rmSync(join(site.out, PAPER, "search/1/pagefind-entry.json"));
  fs.writeFileSync(join(site.out, PAPER, "chapter/1.html"), "scribbled on");
  fs.cpSync(join(site.out, "guide"), join(site.out, "stray"), { recursive: true });
  expect((await site.build([paper])).bytes()).toEqual(clean);
  expect(fs.existsSync(join(site.out, "stray"))).toBe(false);

  for (const name of fs.readdirSync(site.cache)) {
    const file = join(site.cache, name);
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll("Ferdinand", "Fernandinho"));
  }
  fs.rmSync(join(site.out, PAPER), { recursive: true });
  expect((await site.build([paper])).bytes()).toEqual(clean);
});

test("struck, amended and undone prose is gone from every file", async () => {
  const table = inScene();
  table.active("Mina finds the grimalkin by the lamp.");
  table.guide("The wyvernish door opens.");
  table.active("She eats the quinceberry.");
  const site = await new Site().build([table.game]);
  const kinds = (word) => new Set(site.holding(word).map((file) => file.split(".").at(-1)));
  expect([...kinds("grimalkin")]).toEqual(expect.arrayContaining(["html", "xml", "epub", "json", "pf_fragment"]));

  table.active("undo");
  table.send("Cat", "strike: 5");
  table.guide("The oakenshaw door opens.", "", "amend: 6");
  await site.build([table.game]);

  for (const word of ["grimalkin", "wyvernish", "quinceberr"]) {
    expect(site.holding(word)).toEqual([]);
    expect(
      fs
        .readdirSync(site.cache)
        .map((name) => fs.readFileSync(join(site.cache, name)))
        .join(),
    ).not.toContain(word);
  }
  expect([...kinds("oakenshaw")]).toEqual(expect.arrayContaining(["html", "xml", "epub", "json", "pf_fragment"]));
  expect(site.read("test/story/index.html")).toMatch(/id="p5".*This passage was struck/);
  expect(site.brokenLinks()).toEqual([]);
});

test("nothing sealed reaches the site, even from a game opened with the key", async () => {
  const table = inScene();
  table.active("ooc: the pangolin lecture ran late");
  table.active("Meet me at the saltlantern.", "", "whisper: Ben");
  table.guide("line: spiderlings");
  const site = await new Site().build([table.game]);
  for (const word of ["pangolin", "saltlantern", "spiderlings", "Lammas", "shilling", "ann@example.org"])
    expect(site.holding(word)).toEqual([]);
});

test("a damaged game is left off, and the others stand", async () => {
  const site = await new Site().build([novel, paper]);
  const open = () => {
    throw new Error("torn");
  };
  await site.build([{ ...shelved(novel), sequelOf: PAPER, stamp: "torn", open }, paper]);
  expect(site.skipped).toEqual([NOVEL]);
  expect(site.bytes()).toEqual((await new Site().build([paper])).bytes());
});

test("a sequel and the game that it follows link to each other, though the older has not changed", async () => {
  const site = await new Site().build([novel]);
  await site.build([novel, variant(novel, { game: "again", title: "Again", sequelOf: NOVEL }, ["Joined", 0])]);
  expect(site.read(`${NOVEL}/index.html`)).toContain('goes on in <a href="../again/index.html">');
  expect(site.read("again/index.html")).toContain(`A sequel to <a href="../${NOVEL}/index.html">`);

  await site.build([novel]);
  expect(site.holding("again/index.html")).toEqual([]);
});

test("a club with no games, and a game just begun, have whole sites", async () => {
  const site = await new Site().build([]);
  expect(site.brokenLinks()).toEqual([]);
  await site.build([novel, paper].map((game) => variant(game, {}, ["GameBegun", 0])));
  expect(site.skipped).toEqual([]);
  expect(site.brokenLinks()).toEqual([]);
  expect(site.read(`${NOVEL}/index.html`)).toContain("Waiting for Ann, Ben and Cleo.");
});

test("a rule set with no theme gets a plain book", async () => {
  const site = await new Site().build([new Game({ ...paper.rules, id: "plain" }, paper.setup, paper.log)]);
  const story = site.read(`${PAPER}/story/index.html`);
  expect(story).toContain("Chapter II");
  expect(story).toContain("The answer is");
  expect(story).not.toContain("masthead");
});

test("the cache of parsed entries changes no result when it is damaged, or is from another history", () => {
  const dir = scratch();
  const source = fs.readFileSync(`games/${NOVEL}/game.yaml`, "utf8");
  const firstPassage = (text) => {
    writeText(join(dir, "games", NOVEL, "game.yaml"), text.replace("format: 2", "format: 1"));
    for (const [path, file] of Object.entries(GameFile.open(dir, NOVEL).upgraded())) writeText(join(dir, path), file);
    return shelve(dir, NOVEL).open().passages.get(1).text;
  };
  const padding = Array.from({ length: 300 }, (_, at) => `- entry: ${novel.log.length + at}\n`).join("");

  const text = firstPassage(source + padding);
  const folder = join(dir, ".nightpost/cache/entries");
  const cache = join(folder, fs.readdirSync(folder)[0]);
  fs.writeFileSync(cache, fs.readFileSync(cache, "utf8").replaceAll("Michaelmas", "Martinmas"));
  expect(firstPassage(source + padding)).toBe(text);
  expect(firstPassage(source.replaceAll("Michaelmas", "Lady Day") + padding)).toContain("Every Lady Day");
});
