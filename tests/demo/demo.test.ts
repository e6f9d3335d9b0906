import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { playScript, scripts } from "../../processor/commands/demo.ts";
import { GameFile } from "../../processor/store/games/game-file.ts";
import { git, scratch, start, TestClub } from "../support/club.ts";
import { ENDINGS, expectEnding } from "./endings.ts";

const run = (dir, ...args) => start(dir, ["demo", ...args], { NIGHTPOST_KEY: "the key of a real club" }).done;

test("each demo plays through real mail and commits, inside another repository, and the second starts afresh", async () => {
  const checkout = scratch();
  git(checkout, "init", "--quiet");
  const club = new TestClub(join(checkout, ".demo"));

  for (const [id, flags] of [
    ["short-weight", []],
    ["we-regret-the-error", ["--rules", "al-amarja"]],
  ]) {
    const { code, out, printed } = await run(checkout, ".demo", ...flags);
    expect(code, printed).toBe(0);
    expect(out).toContain(".demo/_site/index.html");
    expect(out).toContain(".demo/post/out");
    expect(fs.readdirSync(join(club.dir, "games"))).toEqual([id]);
    expectEnding(GameFile.open(club.dir, id).game);
    expect(club.read("post/in/000001.eml")).toMatch(/wrote:\r?\n> /);
    expect(club.commits()).toBeGreaterThan(20);
    expect(club.read(".env")).not.toContain("a real club");

    club.printed = printed;
    const everything = club.everythingPublic();
    expect(everything).toMatch(id === "short-weight" ? /Mind her head/ : /heart starts like a fridge/);
    expect(ENDINGS[id].kept.filter((words) => words !== "example.org" && everything.includes(words))).toEqual([]);
  }
  expect(git(checkout, "rev-list", "--all")).toBe("");

  fs.writeFileSync(join(club.dir, "notes.txt"), "mine");
  expect((await run(checkout, ".demo")).err).toContain("holds more than an earlier demo");
  expect(club.read("notes.txt")).toBe("mine");
});

describe("the demo stops", () => {
  test("at a club that is not its own", async () => {
    const club = await TestClub.create();
    const key = club.read(".env");
    expect(await run(club.dir, ".")).toMatchObject({ code: 1, err: expect.stringContaining("left alone") });
    expect(club.read(".env")).toBe(key);
  });

  test("at rules that it has no script for", async () => {
    expect((await run(scratch(), "--rules", "chess")).err).toContain("Choose annalise or al-amarja.");
  });

  test("at a refusal", async () => {
    const script = { ...scripts()[0], days: [{ Ann: "sieze: the day" }] };
    await expect(playScript(scratch(), script)).rejects.toThrow("A reply on day 1 of the demo was refused.");
  });
});
