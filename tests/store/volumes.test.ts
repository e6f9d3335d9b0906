import fs from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { sha256 } from "../../processor/store/games/chance.ts";
import { GameFile } from "../../processor/store/games/game-file.ts";
import { writeText } from "../../processor/text-file.ts";
import { git, TestClub } from "../support/club.ts";
import { playToFirstScene } from "../support/story.ts";

const [FILE, FIRST, SECOND] = ["game.yaml", "volumes/0001.yaml", "volumes/0002.yaml"].map(
  (name) => `games/story/${name}`,
);
let club;
let key;
let early;

const open = (options = {}) => GameFile.open(club.dir, "story", { key, ...options }).game;

beforeAll(async () => {
  club = await playToFirstScene(await TestClub.create({ remote: true, settings: { "send-limit": "9999" } }));
  club.wait({ minutes: 1 });
  early = await club.reply("Cat", "A cormorant dries its wings on the groyne.");
  await club.turn();
  key = /=(.*)/.exec(club.read(".env"))[1];
  for (let batch = 0; batch < 6; batch++) {
    const file = GameFile.open(club.dir, "story", { key });
    for (let wave = 0; wave < 100; wave++) {
      const passage = file.game.passages.next;
      const events = [{ type: "PassageWritten", passage, seat: 2, text: `Wave ${passage} breaks.` }];
      file.game.append({ seat: 2, at: new Date(club.now).toISOString(), events });
    }
    for (const [path, text] of Object.entries(file.changes())) writeText(join(club.dir, path), text);
  }
  git(club.dir, "add", "games");
  git(club.dir, "commit", "--message", "Waves");
  await club.say("Ben", "The tide turns.");
}, 120_000);

test("older entries close into volumes, each a YAML document that names the one before", async () => {
  const [newest, first, second] = [FILE, FIRST, SECOND].map((file) => parse(club.read(file)));
  expect([first, second, newest].map(({ entries }) => entries[0].entry)).toEqual([0, 256, 512]);
  expect([second.previous, newest.previous]).toEqual([sha256(club.read(FIRST)), sha256(club.read(SECOND))]);
  expect(open().snapshot().folds).toEqual(open({ whole: true }).snapshot().folds);
  await club.must(["verify"]);
});

test("a reply and an `undo` neither read nor write a closed volume", async () => {
  const other = club.clone();
  git(other.dir, "update-index", "--skip-worktree", FIRST, SECOND);
  git(other.dir, "remote", "remove", "origin");
  fs.rmSync(join(other.dir, "games/story/volumes"), { recursive: true });
  const before = club.status().passages;
  await other.say("Ann", "Ilse counts the waves.", { letter: await club.newest("Ann") });
  expect(other.status().passages).toBe(before + 1);
  await other.say("Ann", "undo");
  expect(other.status().passages).toBe(before);
  expect(git(other.dir, "diff", "--name-only", "HEAD~2", "HEAD")).not.toContain("volumes");
  expect((await other.run(["verify"])).err).toContain("0001.yaml is missing");
});

test("a message whose entry is in a closed volume is still known when it comes again", async () => {
  const before = club.status().passages;
  club.deliver(early);
  await club.turn();
  expect(club.status().passages).toBe(before);
});

test("`verify` finds a changed volume, and takes one saved with CRLF", async () => {
  const other = club.clone();
  fs.writeFileSync(join(other.dir, FIRST), club.read(FIRST).replaceAll("\n", "\r\n"));
  await other.must(["verify"]);
  fs.writeFileSync(join(other.dir, FIRST), club.read(FIRST).replace("cormorant", "shag"));
  expect((await other.run(["verify"])).err).toContain("0001.yaml has changed since it was closed");
});

test("`upgrade` splits a long game of format 1 without changing an entry", async () => {
  const other = club.clone();
  const entries = [FIRST, SECOND, FILE].map((file) => club.read(file).split("\nentries:\n")[1]);
  const header = club
    .read(FILE)
    .split(/^volumes:/m)[0]
    .replace("format: 2", "format: 1");
  git(other.dir, "remote", "remove", "origin");
  git(other.dir, "rm", "-r", "games/story/volumes");
  fs.writeFileSync(join(other.dir, FILE), `${header}entries:\n${entries.join("")}`);
  git(other.dir, "commit", "--all", "--message", "One file");
  await other.must(["upgrade"]);
  for (const file of [FILE, FIRST, SECOND]) expect(other.read(file)).toBe(club.read(file));
});

test("a passage in a closed volume can be struck, and purged, and `verify` passes after it", async () => {
  await club.must(["build"]);
  await club.say("Ann", "strike: 7");
  expect(open().passages.get(7)).toBeUndefined();
  await club.must(["purge", "story", "5", "--yes"]);
  await club.say("Ann", "Ilse looks back.");
  await club.must(["verify"]);
  await club.must(["build"]);
  // A host of repositories drops what nothing points to in its own time.
  git(club.remote, "gc", "--prune=now");
  expect(club.everythingPublic()).not.toContain("cormorant");
  expect(club.read("_site/story/story/index.html")).toContain("Wave 8 breaks.");
  expect(open().snapshot().folds).toEqual(open({ whole: true }).snapshot().folds);
});
