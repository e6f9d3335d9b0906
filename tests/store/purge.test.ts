import fs from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { git, TestClub } from "../support/club.ts";
import { playToFirstScene } from "../support/story.ts";

let club;
let other;

/** As a hosting service does in its own time. */
const collect = () => git(club.remote, "gc", "--prune=now");

beforeEach(async () => {
  club = await playToFirstScene(await TestClub.create({ remote: true }));
  await club.say("Ann", "Ilse lives at Fennelworth, by the mill.");
  await club.say("Ben", "claim: Fennelworth");
  for (let wave = 0; wave < 45; wave++) await club.reply("Cat", `Wave ${wave}.`);
  await club.turn({ site: true });
  other = club.clone();
});

test("it asks first", async () => {
  const head = git(club.dir, "rev-parse", "HEAD");
  expect(await club.run(["purge", "story", "5"])).toMatchObject({ code: 1, err: expect.stringContaining("--yes") });
  expect((await club.run(["purge", "story", "99", "--yes"])).err).toContain("no passage 99");
  expect(git(club.remote, "rev-parse", "main")).toBe(head);
});

test.each([true, false])(
  "the words leave git, the snapshot and the site, and play goes on (struck: %s)",
  async (struck) => {
    if (struck) await club.say("Cat", "strike: 5");
    expect(club.read("games/story/snapshot")).toContain("Fennelworth");
    await club.must(["purge", "story", "5", "--yes"]);
    collect();
    expect(club.everythingPublic()).not.toContain("Fennelworth");
    await club.must(["verify"]);
    await club.say("Ben", "The tide turns.");
    expect((await club.newest("Ann")).text).toMatch(/passage 5 was struck[\s\S]*The tide turns/);
  },
);

test("a rewritten passage keeps its new words", async () => {
  await club.say("Ann", "Ilse lives nowhere.\n\namend: 5");
  await club.must(["purge", "story", "5", "--yes"]);
  expect(club.read("games/story/game.yaml").match(/Fennelworth|Ilse lives nowhere/g)).toEqual(["Ilse lives nowhere"]);
});

test("a clone from before it drops the old history, and plays on", async () => {
  await club.must(["purge", "story", "5", "--yes"]);
  await other.turn();
  collect();
  expect(other.everythingPublic()).not.toContain("Fennelworth");
  expect(git(other.dir, "rev-parse", "HEAD")).toBe(git(club.remote, "rev-parse", "main"));
});

test("one that has a commit of its own stops, and pushes nothing", async () => {
  fs.writeFileSync(join(other.dir, "NOTES.md"), "Mine.\n");
  git(other.dir, "add", ".");
  git(other.dir, "commit", "-m", "Add notes");
  await club.must(["purge", "story", "5", "--yes"]);
  for (const _again of [1, 2]) await expect(other.turn()).rejects.toThrow("history has been replaced");
  collect();
  expect(club.everythingPublic()).not.toContain("Fennelworth");
});

test("nor does one fill a remote that was made afresh", async () => {
  git(club.remote, "update-ref", "-d", "refs/heads/main");
  await expect(other.newGame({ id: "other" })).rejects.toThrow("The remote is empty");
});
