import { execSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, git, TestClub } from "../support/club.ts";
import { playToFirstScene } from "../support/story.ts";

test("the privacy page's steps purge a passage from git, and play goes on", async () => {
  const club = await playToFirstScene(await TestClub.create({ remote: true }));
  await club.say("Ann", "Ilse lives at Fennelworth.");
  await club.say("Cat", `strike: ${club.status().passages}`);

  const file = "games/story/game.yaml";
  fs.writeFileSync(join(club.dir, file), club.read(file).replace("Fennelworth", "[removed]"));
  git(club.dir, "config", "user.name", "Host");
  git(club.dir, "config", "user.email", "host@example.org");
  const [, steps] = /```sh\n([^`]*)```/.exec(fs.readFileSync("docs/privacy.md", "utf8"));
  execSync(`set -e\n${steps.replace("nightpost", `node "${COMMAND}"`)}`, { cwd: club.dir, stdio: "pipe" });
  // As a hosting service does in its own time.
  git(club.remote, "gc", "--prune=now");

  await club.say("Ben", "The tide turns.");
  await club.turn({ site: true });
  expect(club.everythingPublic()).not.toContain("Fennelworth");
  expect((await club.newest("Ann")).text).toContain("The tide turns.");
});
