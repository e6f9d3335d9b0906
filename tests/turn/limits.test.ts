import fs from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { addressOf, git, TestClub } from "../support/club.ts";
import { expectNoLeak, playToFirstScene } from "../support/story.ts";

let club;
beforeEach(async () => {
  club = await playToFirstScene(await TestClub.create());
});

const smallHeap = { NODE_OPTIONS: "--max-old-space-size=512" };

test.each([
  ["25 MB", "Ilse shivers.", { attachments: [{ filename: "map.tif", content: Buffer.alloc(20_000_000) }] }],
  ["100 KB", "The tide comes in. ".repeat(6000), {}],
  ["100 orders", "help\n\n".repeat(101), {}],
])("a reply past %s is refused with the limit, under a 512 MB heap", async (limit, text, fields) => {
  const unchanged = club.read("games/story/game.yaml");
  await club.reply("Ann", text, fields);
  expect((await club.run(["turn", "--no-site"], club.dir, smallHeap)).code).toBe(0);
  expect((await club.newest("Ann")).text).toContain(limit);
  expect(club.read("games/story/game.yaml")).toBe(unchanged);
  await expectNoLeak(club);
});

test("an attachment within the limit is left out, and the sender is told", async () => {
  const letter = await club.say("Ann", "Ilse shivers.", { attachments: [{ filename: "map.png", content: "x" }] });
  expect(letter.text).toMatch(/Ilse shivers[\s\S]*Attachments|Attachments[\s\S]*Ilse shivers/);
});

test("a seat's 1,001st reply in a day is refused, and the mail state stays small", async () => {
  club.wait({ days: 1 });
  const [{ subject }, { passages }] = [await club.newest("Ann"), club.status()];
  for (let wave = 1; wave <= 1001; wave++) {
    club.deliver(
      `From: ${addressOf("Ann")}\r\nSubject: Re: ${subject}\r\nMessage-ID: <${wave}@example.net>\r\n\r\nWave ${wave}.\r\n`,
    );
  }
  expect(await club.turn()).toMatchObject({ replies: 1001, refused: 1, unsent: 0 });
  expect(club.status().passages).toBe(passages + 1000);
  expect((await club.newest("Ann")).text).toContain("1,000 replies a day");
  club.wait({ hours: 2 });
  await club.say("Ben", "ooc: What a day");
  expect(club.read("post.yaml").length).toBeLessThan(13_000);
});

test("a 13th seat is refused", async () => {
  const players = Array.from({ length: 13 }, (_, seat) => ["--player", `P${seat} <p${seat}@example.net>`]).flat();
  expect(await club.run(["new", "crowd", ...players])).toMatchObject({
    code: 1,
    err: expect.stringContaining("2 to 12 players"),
  });
});

test("past `send-limit`, letters that ask go first, and the rest wait and merge", async () => {
  const already = (await club.letters()).length;
  fs.appendFileSync(join(club.dir, "nightpost.yaml"), `send-limit: ${already + 1}\n`);
  await club.say("Ann", "Ilse shivers.");
  expect((await club.letters()).slice(already).map(({ to }) => to)).toEqual([addressOf("Ben")]);
  await club.say("Ben", "The tide turns.");
  expect((await club.letters()).length).toBe(already + 1);
  club.wait({ hours: 25 });
  expect((await club.turn()).sent).toBe(3);
  expect((await club.newest("Cat")).text).toMatch(/Ilse shivers[\s\S]*The tide turns/);
});

test("an idle club commits once a month while a game is unfinished, and never after", async () => {
  await club.say("Ann", "pause");
  const commitsAfter = async (days) => {
    const before = club.commits();
    club.wait({ days });
    await club.turn();
    return club.commits() - before;
  };
  expect([await commitsAfter(20), await commitsAfter(11), await commitsAfter(20)]).toEqual([0, 1, 0]);
  await club.say("Ann", "finish");
  expect(await commitsAfter(90)).toBe(0);
  expect(git(club.dir, "status", "--porcelain")).toBe("");
});

test("copies of the game do not pile up in git", async () => {
  for (let wave = 1; wave <= 30; wave++) await club.say("Ann", `Wave ${wave}.`);
  const counts = git(club.dir, "count-objects", "-v");
  expect(Number(/^count: (\d+)/.exec(counts)[1])).toBeLessThanOrEqual(200);
  expect(counts).toContain("packs: 1");
});
