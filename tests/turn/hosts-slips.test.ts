import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { git, TestClub } from "../support/club.ts";

async function invited(options?) {
  const club = await TestClub.create(options);
  await club.newGame();
  await club.reply("Ann", "A bell.\n\ncharacter: Ilse\nvulnerability: Debt");
  return club;
}

test("a turn on a side branch is refused, and the reply is played on the club's own", async () => {
  const club = await invited({ remote: true });
  git(club.dir, "switch", "-c", "restyle");
  await expect(club.turn()).rejects.toThrow("restyle, a branch that the remote does not have");
  git(club.dir, "switch", "main");
  await club.turn();
  expect(club.status().passages).toBe(1);
});

test("post.yaml with a line spoilt or lost is called damaged, and the reply waits", async () => {
  const club = await invited();
  const whole = club.read("post.yaml");
  for (const spoilt of [whole.replace(/^club: .{8}/m, "club: AAAAAAAA"), whole.replace(/^games:.*/ms, "games: {}")]) {
    fs.writeFileSync(join(club.dir, "post.yaml"), spoilt);
    await expect(club.turn()).rejects.toThrow("post.yaml is missing or damaged");
  }
  git(club.dir, "checkout", "HEAD", "--", "post.yaml");
  await club.turn();
  expect(club.status().passages).toBe(1);
});

test("a renamed game's replies wait for it, and its players' other games go on", async () => {
  const club = await invited();
  await club.newGame({ id: "other" });
  const [right, wrong] = ["story", "tale"].map((id) => join(club.dir, "games", id));
  fs.renameSync(right, wrong);
  await club.reply("Ben", "Hello?", { subject: "Hello", inReplyTo: undefined, references: undefined });
  await expect(club.turn()).rejects.toThrow("games/story is gone. Put it back under that name");
  expect((await club.newest("Ben")).text).toContain("answered none of your letters");
  fs.renameSync(wrong, right);
  await club.turn();
  expect(club.status().passages).toBe(1);
});
