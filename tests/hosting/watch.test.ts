import { exec, spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findProgram, lacks } from "../../scripts/programs.ts";
import { git, scratch, start, TestClub } from "../support/club.ts";
import { mailServer } from "./clubs.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 100 });

function watching(club, ...flags) {
  const { child, done } = start(club.dir, ["watch", ...flags], club.env);
  onTestFinished(() => void child.kill("SIGKILL"));
  return { stop: (signal) => child.kill(signal) && done };
}

const timesHeard = async (club, words) => (await club.letters("Ann")).filter(({ text }) => text.includes(words)).length;
const hears = (club, words) => eventually(async () => expect(await timesHeard(club, words)).toBe(1));

describe.skipIf(lacks("dovecot"))("watching a server", () => {
  test("replies are answered before, during and after a restart, each once", async () => {
    const server = await mailServer();
    const club = await TestClub.create({ server, remote: true });
    await club.newGame();
    const { stop } = watching(club, "--no-site");
    await club.reply("Ann", "ooc: before the storm");
    await hears(club, "before the storm");

    await server.stop();
    await club.reply("Ann", "ooc: during the storm");
    await server.start();
    await hears(club, "during the storm");
    await club.reply("Ann", "ooc: after the storm");
    await hears(club, "after the storm");

    const { code, out, err } = await stop("SIGTERM");
    expect(code).toBe(0);
    expect(out).toMatch(/Read 1 reply[\s\S]*Watching the mailbox again[\s\S]*Stopped/);
    expect(err).toContain("Still trying");
    expect(out + err).not.toMatch(/storm|raven|example\.net/);
    expect((await club.turn()).out).toContain("Nothing to do");
    expect(git(club.dir, "status", "--porcelain")).toBe("");
  });

  test("told to stop in the middle of sending, it finishes the turn first", async () => {
    const server = await mailServer();
    const club = await TestClub.create({ server });
    await club.newGame();
    await club.reply("Ann", "ooc: last orders");
    const { stop } = watching(club, "--no-site");
    await new Promise((resolve) => (server.onLetter = resolve));
    expect((await stop("SIGINT")).code).toBe(0);
    expect(await timesHeard(club, "last orders")).toBe(1);
    expect((await club.turn()).out).toContain("Nothing to do");
  });
});

test("a deadline that falls due is met with no mail to prompt it, and the site is kept up", async () => {
  const club = await TestClub.create();
  club.now = Date.now() - 3 * 86_400_000 + 5000;
  await club.newGame();
  const { stop } = watching(club);
  await eventually(async () => expect((await club.letters("Ann")).length).toBe(2));
  expect((await stop("SIGINT")).out).toContain("Sent");
  expect(fs.existsSync(join(club.dir, "_site/index.html"))).toBe(true);
});

test("with a wrong key it stops at once", async () => {
  const club = await TestClub.create();
  const ran = await club.run(["watch"], club.dir, { NIGHTPOST_KEY: "a-key-of-another-club" });
  expect(ran).toMatchObject({ code: 1, err: expect.stringContaining("not this club's key") });
});

describe("a machine of one's own", () => {
  async function awkwardClub() {
    const club = await TestClub.create();
    const dir = join(scratch(), "Ann's 100% club");
    fs.renameSync(club.dir, dir);
    return Object.assign(club, { dir });
  }

  test("the cron line takes a turn, and prints nothing when all goes well", async () => {
    const club = await awkwardClub();
    await club.newGame();
    await club.reply("Ann", "ooc: by the clock");
    const [, line] = /^(?:\S+ ){5}((?:\\%|[^%\n])*)/m.exec(
      (await club.must(["schedule", "cron"])).out.replace(/^#.*\n/, ""),
    );
    const { stdout } = await promisify(exec)(line.replaceAll("\\%", "%"), { env: { PATH: "/usr/bin:/bin" } });
    expect(stdout).toBe("");
    expect(await timesHeard(club, "by the clock")).toBe(1);
  });

  test.skipIf(lacks("systemd-analyze"))("systemd accepts the unit", async () => {
    const unit = join(scratch(), "nightpost-club.service");
    fs.writeFileSync(unit, (await (await awkwardClub()).must(["schedule", "systemd"])).out);
    const { status, stderr } = spawnSync(findProgram("systemd-analyze"), ["verify", unit], { encoding: "utf8" });
    expect([status, stderr.includes("nightpost-club")]).toEqual([0, false]);
  });
});
