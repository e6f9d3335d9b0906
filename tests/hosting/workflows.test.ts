import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { findProgram, lacks } from "../../scripts/programs.ts";
import { addressOf, git } from "../support/club.ts";
import { clubOnGitHub } from "./clubs.ts";
import { runWorkflow } from "./runner.ts";

const read = (file) => fs.readFileSync(file, "utf8");
const WORKFLOWS = fs.readdirSync(".github/workflows").map((name) => `.github/workflows/${name}`);

test.skipIf(lacks("actionlint"))("the workflows pass actionlint", () => {
  expect(spawnSync(findProgram("actionlint"), WORKFLOWS, { encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "",
  });
});

test("this repository runs the workflows that it gives to clubs", () => {
  for (const name of ["turn.yml", "site.yml"])
    expect(read(`.github/workflows/${name}`)).toBe(read(`templates/club/${name}`));
});

test("actions are pinned by commit, and only the steps that need secrets are given them", () => {
  const steps = WORKFLOWS.flatMap((file) => Object.values(parse(read(file)).jobs).flatMap((job) => job.steps));
  for (const { uses } of steps) if (uses) expect(uses).toMatch(/@[0-9a-f]{40}$/);
  expect(steps.filter((step) => JSON.stringify(step).includes("secrets.")).map(({ name }) => name)).toEqual([
    "Change the key",
    "Take the turn",
  ]);
});

describe.skipIf(lacks("dovecot"))("on a runner", () => {
  test("two turns and two deploys, each in a fresh shallow clone, the second from a stale commit", async () => {
    const { club, server, github } = await clubOnGitHub();
    await club.newGame();
    const env = { NODE_EXTRA_CA_CERTS: server.env.NODE_EXTRA_CA_CERTS };
    const runs = [];
    async function run(file, sha, before?) {
      runs.push(await runWorkflow(file, { github, sha, env, before }));
      expect(runs.at(-1).ok, runs.at(-1).log).toBe(true);
      return runs.at(-1);
    }
    const heard = async (words) => (await club.letters("Ann")).filter(({ text }) => text.includes(words)).length;
    const pages = ({ site }) =>
      fs
        .readdirSync(site, { recursive: true })
        .flatMap((file) => (/\.(html|xml)$/.test(file) ? read(join(site, file)) : []))
        .join("");
    const queuedAt = github.head();

    await club.reply(
      "Ann",
      "Mina sets down the lamp.\n\ncharacter: Mina\nvulnerability: I need to be needed\n\nooc: the kettle is on",
    );
    const first = await run("turn.yml", queuedAt);
    expect(first.summary).toContain("Read 1 reply.");
    expect(fs.readdirSync(join(first.dir, "node_modules"))).toEqual(["nightpost"]);
    expect(await heard("the kettle is on")).toBe(1);
    expect(github.state.dispatched).toEqual([github.head()]);
    const deployed = await run("site.yml", github.head());
    expect(pages(deployed)).toContain("Mina sets down the lamp.");
    expect(pages(deployed)).not.toMatch(/(href|src)="\/(?!club\/)/);

    // This run was queued at the same commit as the first, and the host pushes while it is installing.
    await club.reply("Ben", "Jonas bars the door.\n\ncharacter: Jonas\nvulnerability: I cannot say no");
    const second = await run("turn.yml", queuedAt, async ({ name }) => {
      if (name === "Take the turn") await club.newGame({ id: "another" });
    });
    expect(second.summary).toContain("Read 1 reply.");
    expect(await heard("the kettle is on")).toBe(1);
    expect(git(github.remote, "ls-tree", "--name-only", "main:games").split("\n")).toEqual(["another", "story"]);
    expect(github.state.dispatched.at(-1)).toBe(github.head());
    expect(pages(await run("site.yml", github.head()))).toContain("Jonas bars the door.");

    const printed = runs.map(({ log, summary }) => log + summary).join("");
    for (const secret of [...Object.values(github.state.secrets), addressOf("Ann"), "kettle"])
      expect(printed).not.toContain(secret);
  });

  test("a host who has lost the key can give the club a new one from GitHub, and play goes on", async () => {
    const { club, github } = await clubOnGitHub();
    await club.newGame();
    fs.rmSync(join(club.dir, ".env"));
    const head = github.head();
    const rekey = () => runWorkflow("turn.yml", { github, sha: head, inputs: { rekey: true } });
    expect(await rekey()).toMatchObject({ ok: false, log: expect.stringContaining("Nothing was changed") });
    expect(github.head()).toBe(head);

    const key = "5eed".repeat(16);
    github.set({ secrets: { ...github.state.secrets, NIGHTPOST_NEW_KEY: key } });
    expect(await rekey()).toMatchObject({ ok: true, log: expect.not.stringContaining(key) });
    club.env.NIGHTPOST_KEY = key;
    await club.turn();
    expect((await club.say("Ann", "ooc: still here")).text).toContain("still here");
  });

  test("the site is published whenever it is behind, and only then", async () => {
    const { club, github } = await clubOnGitHub();
    const onlyPublishing = async ({ name }) => (/^(Install|Take)/.test(name) ? "skip" : undefined);
    async function dispatches() {
      github.set({ dispatched: [] });
      expect((await runWorkflow("turn.yml", { github, sha: github.head(), before: onlyPublishing })).ok).toBe(true);
      return github.state.dispatched.length;
    }
    expect(await dispatches(), "never published").toBe(1);
    github.set({ published: github.head() });
    expect(await dispatches(), "level").toBe(0);
    await club.newGame();
    expect(await dispatches(), "an earlier deploy failed").toBe(1);
    github.set({ published: git(github.remote, "rev-parse", "main^") });
    expect(await dispatches(), "only the mail state has changed").toBe(0);
    github.set({ published: "", pages: null });
    expect(await dispatches(), "Pages is off").toBe(0);
    expect((await runWorkflow("site.yml", { github, sha: github.head() })).skipped).toBe(true);
  });
});
