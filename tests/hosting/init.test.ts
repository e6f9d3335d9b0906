import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Settings } from "../../processor/club/settings.ts";
import { PRESETS, presetFor, withPreset } from "../../processor/hosting/presets.ts";
import { serverUrl } from "../../processor/hosting/questions/mailbox.ts";
import { lacks } from "../../scripts/programs.ts";
import { git, scratch, start, TestClub } from "../support/club.ts";
import { mailServer } from "./clubs.ts";

test.each([
  ["Owls@GMail.com", "Gmail"],
  ["owls@fastmail.fm", "Fastmail"],
  ["owls@mailbox.org", "mailbox.org"],
  ["owls@me.com", "iCloud"],
  ["owls@yahoo.co.uk", "Yahoo"],
  ["owls@hotmail.fr", "Outlook.com"],
  ["owls@manor.onmicrosoft.com", "Microsoft 365"],
  ["owls@gmail.com.example.org", undefined],
  ["owls@fastmail.example.org", undefined],
  ["owls@live.example.org", undefined],
])("%s is at %s", (address, name) => expect(presetFor(address)?.name).toBe(name));

test("every preset gives valid settings, and a flag wins over it", () => {
  for (const preset of PRESETS)
    expect(Settings.safeParse(withPreset({ address: "a@example.org" }, "app", preset)).success).toBe(true);
  expect(withPreset({ address: "owls@icloud.com", smtp: "smtps://127.0.0.1" })).toMatchObject({
    imap: "imaps://owls@imap.mail.me.com:993",
    smtp: "smtps://127.0.0.1",
  });
  expect(withPreset({ address: "owls@outlook.com" }, "app").oauth).toMatchObject({ "client-id": "app" });
});

test.each([
  ["imap", "imap.example.org", "imaps://imap.example.org"],
  ["smtp", "smtp.example.org:465", "smtps://smtp.example.org:465"],
  ["smtp", "smtp.example.org:587", "smtp://smtp.example.org:587"],
])("the %s server may be typed as %s", (which, typed, url) => expect(serverUrl(which, typed)).toBe(url));

test("an address with no servers is refused, and leaves nothing", async () => {
  const dir = scratch();
  const ran = await start(dir, ["init", "club", "--address", "club@example.org"]).done;
  expect(ran).toMatchObject({ code: 1, err: expect.stringContaining("--imap") });
  expect(fs.readdirSync(dir)).toEqual([]);
});

test("build refuses a --url that is no whole address", async () => {
  const { code, err } = await start(scratch(), ["build", "--url", "example.org/club"]).done;
  expect([code, err]).toEqual([1, expect.stringContaining("Write it like https://example.org/club/.")]);
});

test("when git is missing, the half-made club is cleared away", async () => {
  const dir = scratch();
  const ran = await start(dir, ["init", "deep/club", "--mail", "folder"], { PATH: scratch() }).done;
  expect(ran).toMatchObject({ code: 1, err: expect.stringContaining("Install git") });
  expect(fs.readdirSync(dir)).toEqual([]);
});

describe.skipIf(lacks("dovecot"))("this repository", () => {
  test("publishes its examples with no mailbox, and plays beside them once it is given one", async () => {
    const server = await mailServer();
    const club = new TestClub(scratch(), server);
    for (const path of ["nightpost.yaml", ".gitignore", "games"])
      fs.cpSync(path, join(club.dir, path), { recursive: true });
    git(club.dir, "init", "--quiet", "--initial-branch=main");
    git(club.dir, "add", ".");
    git(club.dir, "commit", "--quiet", "--message", "As cloned");
    expect((await club.turn()).out).toContain("no mailbox yet");
    await club.must(["build"]);
    for (const id of fs.readdirSync("games").filter((name) => !name.includes(".")))
      expect(club.read("_site/index.html")).toContain(id);

    await club.must(["init", ".", ...server.flags]);
    club.wait({ days: 90 });
    expect((await club.turn()).out).toContain("Nothing to do");
    expect(server.received).toEqual([]);
    await club.newGame();
    expect(server.received).toHaveLength(3);
    expect(git(club.dir, "status", "--porcelain")).toBe("");
    expect((await club.run(["init", ".", ...server.flags])).err).toContain("already a club");
  });
});
