import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { git, TestClub } from "../support/club.ts";
import { clubNearGitHub, clubOnGitHub } from "./clubs.ts";
import { standInGitHub } from "./github.ts";

const edit = (club, file, change) => fs.writeFileSync(join(club.dir, file), change(club.read(file)));
const set = (club, line) => edit(club, "nightpost.yaml", (text) => `${text}${line}\n`);

/** Runs doctor, and checks that it finds these faults and no other, each as a cause and then a mend. */
async function finds(club, faults, env = {}) {
  const { out, code, printed } = await club.run(["doctor", "--wait", "1"], club.dir, env);
  expect(out.match(/^FAULT .*/gm) ?? [], out).toEqual(faults.map((fault) => expect.stringMatching(fault)));
  expect(code).toBe(faults.length > 0 ? 1 : 0);
  expect(printed).not.toMatch(/raven|^\s+at /m);
  return out;
}

describe("in any club", () => {
  test("a missing key and a wrong one", async () => {
    const club = await TestClub.create();
    await finds(club, [/Key: .*not this club's key.* Set the key/], { NIGHTPOST_KEY: "a-key-of-another-club" });
    fs.rmSync(join(club.dir, ".env"));
    await finds(club, [/Key: NIGHTPOST_KEY is not set. Put/]);
  });

  test("a mistake in the settings", async () => {
    const club = await TestClub.create();
    set(club, "send-limt: 5");
    expect(await club.run(["doctor"])).toMatchObject({
      code: 1,
      err: expect.stringMatching(/line 4.*Did you mean `send-limit`/),
    });
  });

  test("a damaged game", async () => {
    const club = await TestClub.create();
    await club.newGame();
    edit(club, "games/story/game.yaml", (text) => text.slice(0, 60));
    await finds(club, [/Game: .*games\/story\/game.yaml.*git history/]);
  });

  test(".env in git, no branch, and no repository", async () => {
    const club = await TestClub.create();
    git(club.dir, "add", "--force", ".env");
    await finds(club, [/Git: .env is in git.*git rm --cached/]);
    git(club.dir, "switch", "--quiet", "--detach");
    await finds(club, [/Git: .*not on a branch.*git switch/]);
    fs.rmSync(join(club.dir, ".git"), { recursive: true });
    await finds(club, [/Git: .*not a git repository.*git init/]);
  });

  test("settings that were never pushed, a remote that takes no push, and one that is gone", async () => {
    const club = await TestClub.create({ remote: true });
    set(club, "send-limit: 90");
    expect(await finds(club, [])).toMatch(
      /note +Git: .*nightpost.yaml.*commit and push[\s\S]*can be read and pushed to/,
    );
    git(club.dir, "config", "remote.origin.receivepack", "false");
    await finds(club, [/Git: The remote takes no push.*write access/]);
    fs.rmSync(club.remote, { recursive: true });
    await finds(club, [/Git: The remote cannot be reached.*git remote -v/]);
  });

  test("a site that is not there", async () => {
    const [club, github] = await Promise.all([TestClub.create(), standInGitHub()]);
    set(club, `site: ${github.site}`);
    github.siteStatus = 404;
    await finds(club, [/Site: .*error 404. Check `site`/]);
  });
});

describe.skipIf(lacks("dovecot"))("with a mail server", () => {
  test("a healthy club is left as it was, and told that plus addressing works", async () => {
    const { club, github, server } = await clubOnGitHub();
    const head = github.head();
    expect(await finds(club, [])).toMatch(/note +Plus addressing: It works here. Set `plus-addressing: yes`/);
    expect(server.received.map(({ to }) => to)).toEqual(["club@example.org", "club+doctor@example.org"]);
    await club.turn();
    expect([git(github.remote, "branch"), github.head()]).toEqual(["* main", head]);
  });

  test("a missing password, a wrong one, a doubtful certificate, a wrong port and a server that is down", async () => {
    const { club, server } = await clubNearGitHub();
    await finds(club, [/Mail: NIGHTPOST_PASSWORD is not set. Put/], { NIGHTPOST_PASSWORD: "" });
    await finds(club, [/SMTP: .*refused the login.*app password/], { NIGHTPOST_SMTP_PASSWORD: "wrong" });
    await finds(club, [/IMAP: .*certificate.*NODE_EXTRA_CA_CERTS/, /SMTP: .*certificate/], { NODE_EXTRA_CA_CERTS: "" });
    edit(club, "nightpost.yaml", (text) => text.replace(server.imap, server.starttls.imap.replace(":", "s:")));
    await finds(club, [/IMAP: .*does not speak TLS on that port.*993/]);
    await server.stop();
    await finds(club, [/IMAP: .*does not answer. Check the host and port/, /SMTP: .*does not answer/]);
  });

  test("a letter that is refused, and one that goes to another mailbox", async () => {
    const { club, server } = await clubNearGitHub();
    server.failSmtp({ at: "recipient", reply: "550 5.1.1 No such user", times: 1 });
    await finds(club, [/Round trip: .*refused a letter.*550 5.1.1.*Check `address`/]);
    edit(club, "nightpost.yaml", (text) =>
      text.replace("address: club@", "address: other@").replaceAll("s://", "s://club@example.org@"),
    );
    await finds(club, [/Round trip: .*did not reach.*one mailbox/]);
  });

  test("plus addressing that does not work is a fault only when it is on", async () => {
    const { club } = await clubNearGitHub({ plusAddressing: false });
    expect(await finds(club, [])).toContain("does not work here, and is rightly off");
    set(club, "plus-addressing: yes");
    await finds(club, [/Plus addressing: It is on, but.*Set `plus-addressing: no`/]);
  });

  test("each thing that can be wrong on GitHub, and `github` mends what it says it will", async () => {
    const { club, github } = await clubOnGitHub();
    github.set({
      workflow: { state: "disabled_inactivity" },
      secrets: {},
      turns: [{ conclusion: "failure", html_url: "the-run" }],
      pages: { html_url: github.site, build_type: "legacy" },
    });
    await finds(club, [
      /Actions: GitHub has switched the schedule off.*gh workflow enable/,
      /Actions: .*lacks NIGHTPOST_KEY and NIGHTPOST_PASSWORD. Run `nightpost github`/,
      /Actions: The last turn there failed: the-run .*nightpost github/,
      /Pages: It publishes a branch.*nightpost github/,
    ]);
    await club.must(["github", "--yes"]);
    github.set({ workflow: null, turns: [] });
    edit(club, "nightpost.yaml", (text) => text.replace("/club/", "/old/"));
    await finds(club, [
      /Actions: .*does not have the Turn workflow.*pushes it/,
      /Pages: Letters do not link.*Set `site: http/,
    ]);
    github.set({ workflow: { state: "disabled_manually" }, pages: null });
    expect(await finds(club, [])).toMatch(/note +Pages: It is off.*nightpost github/);
  });
});
