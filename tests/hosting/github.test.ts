import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findProgram, lacks } from "../../scripts/programs.ts";
import { git, scratch, TestClub } from "../support/club.ts";
import { clubNearGitHub, clubOnGitHub } from "./clubs.ts";

const keyOf = (club) => /NIGHTPOST_KEY=(.*)/.exec(club.read(".env"))[1];

describe.skipIf(lacks("dovecot"))("nightpost github", () => {
  test("makes the repository, sets its secrets, pushes, turns on Pages and names the site", async () => {
    const { club, github, server } = await clubOnGitHub();
    expect(github.state).toMatchObject({
      repository: { name: "ann/club", visibility: "public" },
      pages: { build_type: "workflow" },
    });
    expect(github.state.secrets).toEqual({ NIGHTPOST_KEY: keyOf(club), NIGHTPOST_PASSWORD: server.password });
    expect(git(github.remote, "show", "main:nightpost.yaml")).toContain(`site: ${github.site}`);
    for (const secret of [keyOf(club), server.password]) {
      expect(github.state.calls.join() + club.everythingPublic()).not.toContain(secret);
    }
  });

  test("run again after rekey, it renews the secrets, but never with a stale key", async () => {
    const { club, github } = await clubOnGitHub();
    const old = keyOf(club);
    await club.must(["rekey"]);
    const unasked = await club.run(["github"]);
    expect(unasked).toMatchObject({ code: 1, err: expect.stringContaining("Nothing was changed") });
    expect(unasked.out).not.toMatch(/empty repository|remote add|site: /);
    await club.must(["github", "--yes"]);
    const stale = await club.run(["github", "--yes"], club.dir, { NIGHTPOST_KEY: old });
    expect(stale.err).toContain("not this club's key");
    expect(github.state.secrets.NIGHTPOST_KEY).toBe(keyOf(club));
  });

  test("a private repository without Pages still gets its turns", async () => {
    const { club, github } = await clubNearGitHub();
    expect((await club.must(["github", "--yes"])).out).toContain("Play goes on without a site");
    expect(git(github.remote, "show", "main:nightpost.yaml")).not.toContain("site:");
  });

  test("without consent, or without gh, it changes nothing and prints the steps with their links", async () => {
    const { club, github } = await clubNearGitHub();
    const bin = scratch();
    fs.symlinkSync(findProgram("git"), join(bin, "git"));
    for (const env of [{}, { PATH: bin }]) {
      const { out, code } = await club.run(["github", "--repo", "ann/club"], club.dir, env);
      expect(code).toBe(0);
      expect(out).toContain("https://github.com/ann/club/settings/secrets/actions/new");
      expect(out).toContain("site: https://ann.github.io/club/");
    }
    expect((await club.run(["github", "--yes"], club.dir, { PATH: bin })).code).toBe(1);
    expect(github.state.calls).toEqual(["api user"]);
    expect(git(club.dir, "remote")).toBe("");
  });

  test("a name that is taken is reported in gh's words", async () => {
    const { club, github } = await clubNearGitHub();
    github.set({ repository: { name: "ann/club" } });
    expect(await club.run(["github", "--yes"])).toMatchObject({
      code: 1,
      err: expect.stringContaining("already exists"),
    });
  });
});

test("a club whose mail is a folder takes no turn on a runner, where its letters would be lost", async () => {
  const club = await TestClub.create();
  await club.newGame();
  await club.reply("Ann", "join");
  const commits = club.commits();
  expect((await club.must(["turn", "--server-only"])).out).toContain("no mail server");
  expect(club.commits()).toBe(commits);
});
