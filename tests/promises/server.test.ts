// Faults of the mail server and of GitHub, against Dovecot and the stand-ins.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { clubNearGitHub, clubOnGitHub, mailServer } from "../hosting/clubs.ts";
import { addressOf, composeReply, git, TestClub } from "../support/club.ts";
import { startOAuthMail } from "../support/token-service.ts";

const sheet = (name) => `${name} comes in.\n\ncharacter: ${name}\nvulnerability: Debt`;

describe.skipIf(lacks("dovecot"))("on a mail server", () => {
  async function invited() {
    const server = await mailServer();
    const club = await TestClub.create({ server });
    await club.newGame({ players: 2 });
    const turn = () => club.run(["turn", "--no-site", ...club.timeFlags]);
    const replyOf = async (who, name) => composeReply(await club.newest(who), addressOf(who), sheet(name));
    return { server, club, turn, replyOf, passages: () => club.status().passages };
  }

  test("Microsoft's 554 holds the letters, and blames nobody", async () => {
    const { server, club, turn } = await invited();
    server.failSmtp({ at: "data", reply: "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException" });
    await club.reply("Ann", sheet("Ilse"));
    expect((await turn()).err).toContain("sending limit");
    server.mend();
    await club.turn();
    expect((await club.newest("Ben")).text).toContain("Ilse comes in");
  });

  test("a long outage and then one 451 marks no address dead", async () => {
    const { server, club, turn } = await invited();
    await club.reply("Ann", sheet("Ilse"));
    server.failSmtp({ at: "sender", reply: "553 5.7.1 Not now" });
    for (let hour = 0; hour < 25; hour++) await turn();
    server.mend();
    server.failSmtp({ at: "recipient", to: addressOf("Ben"), times: 1 });
    expect((await turn()).out).not.toContain("being returned");
    club.wait({ minutes: 5 });
    await club.turn();
    expect((await club.newest("Ben")).text).toContain("Ilse comes in");
  });

  test("a message in Junk that cannot be fetched stops no reply, and deadlines only for an hour", async () => {
    const { server, club, turn, passages } = await invited();
    server.deliver("From: spam@example.com\r\n\r\nBuy.\r\n", { folder: "Junk" });
    let inJunk = false;
    server.refuseImap({
      test(command) {
        if (/^EXAMINE/.test(command)) inJunk = command.includes("Junk");
        return inJunk && /FETCH/.test(command);
      },
    });
    await club.reply("Ann", sheet("Ilse"));
    await turn();
    expect(passages()).toBe(1);
    club.wait({ days: 4 });
    expect(await turn()).toMatchObject({ code: 0, out: expect.stringMatching(/Met \d deadline/) });
    expect((await club.run(["doctor"])).out).toMatch(/FAULT.*will not hand over 1 item \(folder and UID: Junk 1/);
  });

  test.each([/HEADER/, /PEEK\[\]/])("a reply left out of a FETCH of %s is played later", async (part) => {
    const { server, club, turn, passages } = await invited();
    await club.reply("Ann", sheet("Ilse"));
    await club.reply("Ben", sheet("Osric"));
    server.rewriteImap((command) => (part.test(command) ? command.replace(/FETCH \S+/, "FETCH 2") : command));
    await turn();
    expect(passages()).toBe(1);
    server.mend();
    await club.turn();
    expect(passages()).toBe(2);
  });

  test("the writer of a reply whose body never comes is told", async () => {
    const { server, club, turn } = await invited();
    await club.reply("Ann", sheet("Ilse"));
    server.refuseImap(/PEEK\[\]/);
    await turn();
    club.wait({ hours: 2 });
    await club.turn();
    expect((await club.newest("Ann")).text).toContain("Please send it again");
  });

  test("a reply archived before the turn is played, and not again when all the rest is archived", async () => {
    const { server, club, replyOf, passages } = await invited();
    server.deliver(await replyOf("Ann", "Ilse"), { folder: "Archive" });
    await club.say("Ben", "sieze: the day");
    expect(passages()).toBe(1);
    const before = server.received.length;
    server.move("INBOX", "Old games");
    await club.turn();
    expect(server.received).toHaveLength(before);
  });

  test("an emptied nightpost.yaml stops the turn, and sends nothing to a folder", async () => {
    const { club, turn, passages } = await invited();
    await club.reply("Ann", sheet("Ilse"));
    fs.writeFileSync(join(club.dir, "nightpost.yaml"), "");
    for (const args of [["turn"], ["turn", "--server-only"], ["doctor"]])
      expect(await club.run(args)).toMatchObject({ code: 1, printed: expect.stringContaining("names no mail server") });
    git(club.dir, "checkout", "nightpost.yaml");
    await turn();
    expect(passages()).toBe(1);
  });

  test("a rotated refresh token is kept, sealed, for the next run and for a fresh clone", async () => {
    const service = await startOAuthMail();
    onTestFinished(() => service.close());
    const club = await TestClub.create({ remote: true });
    const { address, imap, smtp, env } = service.mail;
    const oauth = `oauth:\n  token-url: ${service.url}/token\n  client-id: ${service.clientId}\n`;
    fs.writeFileSync(join(club.dir, "nightpost.yaml"), `address: ${address}\nimap: ${imap}\nsmtp: ${smtp}\n${oauth}`);
    git(club.dir, "commit", "-am", "Use OAuth2");
    club.env = { ...env, NIGHTPOST_REFRESH_TOKEN: service.refreshToken };
    service.rotates = true;
    for (const args of [["turn", "--no-site"], ["doctor"], ["turn", "--no-site"]]) await club.must(args);
    await Object.assign(club.clone(), { env: club.env }).must(["turn", "--no-site"]);
    expect(club.everythingPublic()).not.toContain("raven-refresh-token");
  });
});

describe.skipIf(lacks("dovecot"))("on GitHub", () => {
  test("git finds gh under cron's PATH", async () => {
    const { club, github } = await clubOnGitHub();
    git(club.dir, "config", "credential.https://github.com.helper", "!gh auth git-credential");
    await club.must(["github", "--yes"]);
    const helper = git(club.dir, "config", "--get-all", "credential.https://github.com.helper");
    const env = { PATH: "/nowhere", STAND_IN_GITHUB: github.env.STAND_IN_GITHUB };
    const command = helper.slice(1).replace("auth git-credential", "api user");
    expect(execFileSync("/bin/sh", ["-c", command], { env, encoding: "utf8" })).toContain("ann");
  });

  test.each([
    ["disabled_inactivity", "active"],
    ["disabled_manually", "disabled_manually"],
  ])("`new` and `github` leave a workflow that is %s as %s", async (state, after) => {
    const { club, github } = await clubOnGitHub();
    for (const run of [() => club.newGame(), () => club.must(["github", "--yes"])]) {
      github.set({ workflow: { state } });
      await run();
      expect(github.state.workflow.state).toBe(after);
    }
  });

  test("a Pages error is given in GitHub's words", async () => {
    const { club, github } = await clubNearGitHub();
    github.set({ pagesError: "gh: Resource not accessible by personal access token (HTTP 403)" });
    const { printed } = await club.run(["github", "--yes", "--visibility", "public"]);
    expect(printed).toContain("Resource not accessible");
    expect(printed).not.toContain("paid plan");
  });
});
