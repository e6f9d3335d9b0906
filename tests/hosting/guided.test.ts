import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { git, scratch, TestClub } from "../support/club.ts";
import { freePorts } from "../support/dovecot.ts";
import { startOAuthMail } from "../support/token-service.ts";
import { mailServer } from "./clubs.ts";
import { standInGitHub } from "./github.ts";
import { terminal } from "./terminal.ts";

const trusting = ({ env }) => ({ NODE_EXTRA_CA_CERTS: env.NODE_EXTRA_CA_CERTS });
const NAMED = ["init", "club", "--name", "Owls"];

describe.skipIf(lacks("tmux") || lacks("dovecot"))("on a terminal", () => {
  test("from nothing to invitations, past a wrong port and a wrong password", async () => {
    const server = await mailServer({ password: "it's#a $pass" });
    const github = await standInGitHub();
    const env = { ...trusting(server), ...github.env };
    const dir = scratch();
    const [closed] = await freePorts(1);

    const init = terminal(dir, ["init", "club"], env);
    await init.answer("The club's name", "The Night Owls");
    await init.choose("How does its mail travel", "real mailbox");
    await init.answer("The club's email address", "club");
    await init.sees("like club@example.org");
    await init.answer("The club's email address", "@example.org");
    await init.choose("Who provides it", "Another provider");
    await init.answer("IMAP server", `127.0.0.1:${closed}`);
    await init.answer("SMTP server", server.smtp);
    await init.answer("The mailbox's password", "wrong-one");
    await init.sees("does not answer");
    await init.choose("What now", "Change the IMAP server");
    await init.asks("IMAP server");
    init.press("C-u");
    await init.answer("IMAP server", server.imap);
    await init.sees("refused the login");
    expect(fs.readdirSync(dir)).toEqual([]);
    await init.choose("What now", "Type the password again");
    await init.answer("The mailbox's password", server.password);
    await init.choose("The club's key", ".config/nightpost");
    await init.choose("Where will turns be taken", "GitHub");
    await init.answer("The repository");
    await init.choose("Who may read it", "public");
    await init.asks("Make ann/club");
    expect(github.state.calls).toEqual(["api user"]);
    init.press("Enter");
    await init.exits(0);

    const { NIGHTPOST_KEY: key, NIGHTPOST_PASSWORD: password } = github.state.secrets;
    const copies = join(init.home, ".config/nightpost");
    expect(password).toBe(server.password);
    expect(fs.readFileSync(join(copies, fs.readdirSync(copies)[0]), "utf8")).toContain(key);
    for (const secret of [key, password, "wrong-one"]) expect(init.screen()).not.toContain(secret);

    const begin = terminal(join(dir, "club"), ["new"], env);
    await begin.choose("Which game", "Annalise");
    await begin.answer("Player 1", "Ann ann@example.net");
    await begin.answer("Player 2");
    await begin.sees("at least 2 players");
    await begin.answer("Player 2", "Ben <ben@example.net>");
    await begin.answer("Player 3");
    await begin.choose("Start from a scenario", "Two Lights");
    await begin.answer("The story's title", "The Widow’s Lantern");
    await begin.answer("A short name");
    await begin.answer("How long has a player", "2d");
    await begin.answer("Invite Ann and Ben");
    await begin.exits(0);
    expect(begin.screen()).toContain("look in your spam folder");
    expect(server.received.map(({ to }) => to)).toEqual(["ann@example.net", "ben@example.net"]);
    expect(git(github.remote, "show", "main:games/the-widows-lantern/game.yaml")).toMatch(/pace: 2d[\s\S]*Two Lights/);

    // With .env lost, the copy of the key is found again.
    const saved = fs.readFileSync(join(dir, "club/.env"), "utf8");
    fs.rmSync(join(dir, "club/.env"));
    const login = terminal(join(dir, "club"), ["login"], { ...env, HOME: init.home });
    await login.answer("The mailbox's password", server.password);
    await login.exits(0);
    expect(fs.readFileSync(join(dir, "club/.env"), "utf8")).toBe(saved);
  });

  test("on a new machine, login takes only the club's own key", async () => {
    const club = await TestClub.create();
    const saved = club.read(".env");
    fs.rmSync(join(club.dir, ".env"));
    const login = terminal(club.dir, ["login"]);
    await login.answer("The club's key", "a-key-of-another-club");
    await login.sees("not this club's key");
    login.press("C-u");
    await login.answer("The club's key", saved.trim());
    await login.exits(0);
    expect(club.read(".env")).toBe(saved);
  });

  test("Ctrl-C at a question leaves nothing, and a known address brings its provider's help", async () => {
    const dir = scratch();
    // No login is tried before a password is given.
    const init = terminal(dir, [...NAMED, "--address", "owls@gmail.com"]);
    await init.asks("The mailbox's password");
    init.press("C-c");
    await init.exits(130);
    expect(init.screen()).toMatch(/apppasswords[\s\S]*Nothing was made/);
    expect(fs.readdirSync(dir)).toEqual([]);
  });

  test("Ctrl-C while a silent server is being tried leaves nothing", async () => {
    const silent = createServer((socket) => socket.on("error", () => {})).listen(0, "127.0.0.1");
    await once(silent, "listening");
    onTestFinished(() => void silent.close());
    const dir = scratch();
    const place = `127.0.0.1:${silent.address().port}`;
    const init = terminal(dir, [...NAMED, "--address", "club@example.org", "--imap", `imaps://${place}`]);
    await init.answer("SMTP server", place);
    await init.answer("The mailbox's password", "anything");
    await init.sees("Trying the IMAP login");
    init.press("C-c");
    await init.exits(130);
    expect(fs.readdirSync(dir)).toEqual([]);
  });

  test("Ctrl-C once the club is made leaves it whole, with its own SMTP password", async () => {
    const server = await mailServer({ smtpLogin: { user: "club@example.org", password: "for-sending" } });
    const dir = scratch();
    const init = terminal(dir, [...NAMED, ...server.flags], trusting(server));
    await init.answer("The mailbox's password", server.password);
    await init.choose("What now", "Type the SMTP password");
    await init.answer("The SMTP password", "for-sending");
    await init.asks("The club's key");
    init.press("C-c");
    await init.exits(130);
    expect(init.screen()).toContain("The club is whole");
    const club = Object.assign(new TestClub(join(dir, "club"), server), { env: trusting(server) });
    await club.newGame();
    expect(server.received).toHaveLength(3);
  });

  test("login gets an OAuth2 token by the device flow, and the club then sends with it", async () => {
    const service = await startOAuthMail();
    onTestFinished(() => service.close());
    const { mail, url, clientId } = service;
    const club = Object.assign(await TestClub.create(), { server: mail, env: trusting(mail) });
    const oauth = { "token-url": `${url}/token`, "device-url": `${url}/device`, "client-id": clientId };
    fs.writeFileSync(
      join(club.dir, "nightpost.yaml"),
      JSON.stringify({ address: mail.address, imap: mail.imap, smtp: mail.smtp, oauth }),
    );
    const login = terminal(club.dir, ["login"], club.env);
    await login.exits(0);
    expect(login.screen()).toContain("enter the code WXYZ-1234");
    await club.newGame();
    expect((await club.say("Ann", "ooc: hello")).text).toContain("hello");
    expect(login.screen() + club.everythingPublic()).not.toContain("raven");
  });
});
