// Nightpost as it reaches a host: packed, from a git URL, or carried by a club.
import { execFile } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { git, scratch, TestClub } from "../support/club.ts";

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NIGHTPOST_|GITHUB_|npm_config_local)/.test(name)),
);
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;

// npm installs from a git URL by cloning, building and packing, so this covers `npm pack` too.
test("installed from a git URL, it runs init, new, turn and demo, and gives its clubs a whole copy of itself", async () => {
  const source = scratch();
  for (const file of git(".", "ls-files", "--cached", "--others", "--exclude-standard").split("\n")) {
    if (fs.existsSync(file)) fs.cpSync(file, join(source, file));
  }
  git(source, "init", "--quiet");
  git(source, "add", ".");
  git(source, "commit", "--quiet", "--message", "Nightpost");
  const home = scratch();
  fs.writeFileSync(join(home, "package.json"), "{}");
  await run(home, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", `git+file://${source}`);
  fs.rmSync(source, { recursive: true });

  const nightpost = join(home, "node_modules/.bin/nightpost");
  const club = new TestClub(join(scratch(), "club"));
  await run(home, nightpost, "init", club.dir, "--mail", "folder");
  await run(
    club.dir,
    nightpost,
    "new",
    "story",
    "--player",
    "Ann <ann.player@example.net>",
    "--player",
    "Ben <ben@example.net>",
  );
  await club.reply("Ann", "join");
  expect(await run(club.dir, nightpost, "turn")).toMatch(/Read 1 reply.*Built the site/);
  await run(home, nightpost, "demo", "demo");
  expect(fs.existsSync(join(home, "demo/_site/index.html"))).toBe(true);

  const carried = (await run(club.dir, "tar", "-tzf", "vendor/nightpost.tgz")).trim().split("\n");
  const installed = fs.readdirSync(join(home, "node_modules/nightpost"), { recursive: true, withFileTypes: true });
  const needed = installed
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).replace(join(home, "node_modules/nightpost"), "package"))
    .filter((file) => !/^package\/(docs\/images\/|node_modules\/|README)/.test(file));
  expect(carried.sort()).toEqual(needed.sort());
  expect(club.read("package-lock.json")).not.toMatch(/"resolved": "(?!file:vendor)/);
});

describe("upgrade", () => {
  async function clubCarrying(version) {
    const club = await TestClub.create({ remote: true });
    await club.must(["upgrade"]);
    await club.newGame();
    const edit = (file, change) =>
      fs.writeFileSync(join(club.dir, file), change(fs.readFileSync(join(club.dir, file))));
    edit("vendor/nightpost.tgz", (bytes) => gzipSync(Buffer.concat([gunzipSync(bytes), Buffer.alloc(512)])));
    edit("package-lock.json", (text) => String(text).replace(/"version": "[^"]+"/, `"version": "${version}"`));
    edit(".github/workflows/turn.yml", (text) =>
      String(text)
        .replace(/- cron: .*/, '- cron: "5 8,20 * * *"')
        .replace("Turn", "Old"),
    );
    git(club.dir, "commit", "--quiet", "--all", "--message", "As another Nightpost left it");
    return { club, edit };
  }

  test("replaces the carried copy and the workflows in one pushed commit, and keeps the host's schedule", async () => {
    const { club } = await clubCarrying("0.0.1");
    expect((await club.must(["doctor"])).out).toMatch(/note +Version: .*nightpost upgrade/);
    expect((await club.must(["upgrade"])).out).toContain("now carries");
    expect(git(club.remote, "show", "main:.github/workflows/turn.yml")).toMatch(
      /name: Turn[\s\S]*\n {4}- cron: "5 8,20 \* \* \*"\n {2}workflow_dispatch/,
    );
    expect((await club.must(["upgrade"])).out).toContain("already carries");
  });

  test("changes nothing if the club's copy is newer", async () => {
    const { club } = await clubCarrying("10.0.0");
    expect(await club.run(["upgrade"])).toMatchObject({ code: 1, err: expect.stringContaining("newer") });
  });

  test("changes nothing if a game cannot be read, or an edit would be lost", async () => {
    const { club, edit } = await clubCarrying("0.0.1");
    const commits = club.commits();
    edit("package.json", (text) => `${text}\n`);
    expect((await club.run(["upgrade"])).err).toContain("package.json has changes that are not committed");
    edit("games/story/game.yaml", (text) => text.subarray(0, 60));
    expect((await club.run(["upgrade"])).err).toContain("cannot read every game");
    expect(club.commits()).toBe(commits);
  });
});
