import fs from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.ts";
import { addressOf, composeReply, git, parseLetter, TestClub } from "../support/club.ts";
import { startMailServer } from "../support/dovecot.ts";
import { expectNoLeak, playToFirstScene, TALK } from "../support/story.ts";

describe.skipIf(lacks("dovecot"))("when things go wrong, against Dovecot and a bare remote", () => {
  let server;
  let club;
  let lines = 0;
  let before;

  const turn = (on = club, env = {}) => on.run(["turn", "--no-site", ...on.timeFlags], on.dir, env);
  const passages = () => club.status().passages - before.passages;
  const sent = () => server.received.length - before.letters;
  /** A new passage from Ann, with table talk so that every turn has something sealed to leak. */
  const prose = () => `Ilse counts ${++lines} waves.\n\nooc: ${TALK}`;
  const unsentReply = async () => composeReply(await club.newest("Ann"), addressOf("Ann"), prose());

  beforeAll(async () => {
    server = await startMailServer();
    const arrived = new Date(Date.now() - 60_000);
    for (let old = 0; old < 3000; old++)
      server.deliver(`From: ${addressOf("Ann")}\r\nSubject: Old ${old}\r\n\r\nleave\r\n`, { arrived });
    club = await playToFirstScene(await TestClub.create({ server, remote: true }));
  });
  beforeEach(() => {
    before = { passages: club.status().passages, letters: server.received.length, commits: club.commits() };
  });
  afterEach(async () => {
    server.mend();
    await club.turn({ site: true });
    expect(git(club.remote, "rev-parse", "main")).toBe(git(club.dir, "rev-parse", "HEAD"));
    await expectNoLeak(club);
  });
  afterAll(() => server.close());

  test("thousands of messages from before the club are left alone, and an idle turn makes no commit", async () => {
    const commands = server.recordImap();
    expect(await turn()).toMatchObject({ code: 0, out: "Nothing to do.\n" });
    expect(commands.filter((command) => /FETCH/.test(command))).toEqual([]);
    expect([club.commits(), sent(), server.stored().length > 3000]).toEqual([before.commits, 0, true]);
  });

  test("two turns at once on separate clones apply a reply once, and send one Message-ID a player", async () => {
    const other = club.clone();
    await club.reply("Ann", prose());
    const results = await Promise.all([turn(), turn(other)]);
    club.printed += other.printed;
    await club.turn();
    expect(results.map(({ code }) => code)).toEqual([0, 0]);
    expect(passages()).toBe(1);
    expect(new Set((await club.letters()).slice(before.letters).map(({ messageId }) => messageId)).size).toBe(3);
  });

  test("a turn that loses the race to push starts again", async () => {
    const other = club.clone();
    fs.writeFileSync(join(other.dir, "NOTES.md"), "The host's notes.\n");
    git(other.dir, "add", ".");
    git(other.dir, "commit", "-m", "Add notes");
    const hook = join(club.dir, ".git/hooks/pre-push");
    fs.writeFileSync(hook, `#!/bin/sh\nrm "$0"\nenv -u GIT_DIR git -C ${other.dir} push -q\n`, { mode: 0o755 });
    await club.reply("Ann", prose());
    expect((await turn()).code).toBe(0);
    expect([passages(), sent(), club.read("NOTES.md")]).toEqual([1, 3, "The host's notes.\n"]);
  });

  test("two turns at once in one folder take turns", async () => {
    await club.reply("Ann", prose());
    expect((await Promise.all([turn(), turn()])).map(({ code }) => code)).toEqual([0, 0]);
    expect([passages(), sent()]).toEqual([1, 3]);
  });

  test("a rejected push sends nothing and keeps nothing, and the reply is played later", async () => {
    const hook = join(club.remote, "hooks/pre-receive");
    fs.writeFileSync(hook, "#!/bin/sh\necho branch is protected >&2\nexit 1\n", { mode: 0o755 });
    await club.reply("Ann", prose());
    expect(await turn()).toMatchObject({ code: 1, err: expect.stringMatching(/push was refused.*protected/) });
    expect([passages(), sent(), club.commits()]).toEqual([0, 0, before.commits]);
    fs.rmSync(hook);
    await club.turn();
    expect([passages(), sent()]).toEqual([1, 3]);
  });

  test("a 4xx puts one letter off, with a pause before the next try, and holds up no other", async () => {
    server.failSmtp({ at: "recipient", to: addressOf("Ben"), reply: "451 4.3.0 Try later" });
    await club.reply("Ann", prose());
    expect(await turn()).toMatchObject({ code: 0, out: expect.stringMatching(/1 letter will go later/) });
    server.mend();
    await club.turn();
    expect(sent()).toBe(2);
    club.wait({ minutes: 10 });
    await club.turn();
    expect((await club.newest("Ben")).text).toContain(`Ilse counts ${lines} waves`);
  });

  test("a 5xx tells the host, holds up no other, and the story is told again once the address works", async () => {
    server.failSmtp({ at: "recipient", to: addressOf("Cat"), reply: "550 5.1.1 No such user" });
    await club.reply("Ann", prose());
    expect(await turn()).toMatchObject({ code: 0, out: expect.stringMatching(/Letters to Cat are being returned/) });
    expect((await club.newest("Ann")).text).toContain("Letters to Cat are being returned");
    expect((await club.newest("Ben")).text).toContain(`Ilse counts ${lines} waves`);
    server.mend();
    expect((await club.say("Cat", "help")).text).toContain(`Ilse counts ${lines} waves`);
  });

  test("a connection dropped after DATA is sent again under the same Message-ID", async () => {
    server.failSmtp({ at: "drop", times: 1 });
    await club.reply("Ann", prose());
    expect(await turn()).toMatchObject({ code: 1, err: expect.stringMatching(/Letters must wait/) });
    await club.turn();
    const ids = (await club.letters()).slice(before.letters).map(({ messageId }) => messageId);
    expect([ids.length, new Set(ids).size, passages()]).toEqual([4, 3, 1]);
  });

  test("with the server down, no deadline is applied and nothing is lost", async () => {
    await club.reply("Ann", prose());
    await server.stop();
    const late = new Date(Date.now() + 20 * 86_400_000).toISOString();
    const result = await club.run(["turn", "--no-site", "--now", late]);
    await server.start();
    expect(result).toMatchObject({ code: 1, err: expect.stringMatching(/could not be fetched, so no deadline/) });
    expect(club.commits()).toBe(before.commits);
    await club.turn();
    expect(passages()).toBe(1);
  });

  test("a refused fetch is not taken for an empty mailbox", async () => {
    await club.reply("Ann", prose());
    server.refuseImap(/FETCH/);
    expect(await turn()).toMatchObject({ code: 1, err: expect.stringMatching(/would not hand over the mail/) });
    server.mend();
    await club.turn();
    expect(passages()).toBe(1);
  });

  test("after UIDVALIDITY changes, and a search is refused, only the new reply is played", async () => {
    await club.say("Cat", "sieze: nothing");
    before.letters = server.received.length;
    await club.reply("Ann", prose());
    await server.changeUidValidity();
    server.refuseImap(/SEARCH/);
    expect(await turn()).toMatchObject({ code: 1, err: expect.stringMatching(/would not hand over the mail/) });
    server.mend();
    await club.turn();
    expect([passages(), sent()]).toEqual([1, 3]);
  });

  test("a reply in Junk is played, and not again when the host moves it to the inbox", async () => {
    club.deliver(await unsentReply(), { folder: "Junk" });
    await club.turn();
    server.move("Junk", "INBOX");
    await club.turn();
    expect([passages(), sent()]).toEqual([1, 3]);
  });

  test("a reply that the host has already read is played", async () => {
    club.deliver(await unsentReply(), { read: true });
    await club.turn();
    expect(passages()).toBe(1);
  });

  test("with a wrong key, a turn stops before it fetches", async () => {
    await club.reply("Ann", prose());
    const commands = server.recordImap();
    const result = await turn(club, { NIGHTPOST_KEY: "not-the-key-of-this-club" });
    expect(result).toMatchObject({ code: 1, err: expect.stringMatching(/not this club's key/) });
    expect(commands).toEqual([]);
    await club.turn();
    expect(passages()).toBe(1);
  });

  test("a damaged game stops no other, and its mail waits until it is mended", async () => {
    const letter = await club.newest("Ann");
    await club.newGame({ id: "other", players: 2 });
    const path = join(club.dir, "games/story/game.yaml");
    const whole = club.read("games/story/game.yaml");
    fs.writeFileSync(path, whole.replace("- entry: 3\n", "- entry: 3\n  {{{\n"));
    await club.reply("Ben", "A bell.\n\ncharacter: Piet\nvulnerability: Debt");
    await club.reply("Ann", prose(), { letter });
    expect(await turn()).toMatchObject({
      code: 1,
      err: expect.stringMatching(/games\/story\/game.yaml, line \d+: entry 3/),
    });
    expect(club.status("other").passages).toBe(1);
    fs.writeFileSync(path, whole);
    await club.turn();
    expect(passages()).toBe(1);
  });

  test.each([
    ["says that it is one", { "Auto-Submitted": "auto-replied" }, 0, 1],
    ["does not say so", {}, 2, 4],
  ])("an auto-responder that answers everything and %s falls silent", async (_, headers, most, letters) => {
    const answers = [];
    const answer = async (raw) =>
      server.deliver(
        await composeReply(await parseLetter(raw), addressOf("Cat"), "I am walking in the hills.", { headers }),
      );
    const letter = (await club.letters("Ann")).findLast(({ subject }) => subject.includes("Story"));
    server.onLetter = (to, raw) => to === addressOf("Cat") && answers.push(answer(raw));
    await club.reply("Ann", `ooc: ${TALK} ${++lines}`, { letter });
    for (let turns = 0; turns < 5; turns++) {
      await club.turn();
      await Promise.all(answers);
    }
    server.onLetter = undefined;
    expect(passages()).toBeLessThanOrEqual(most);
    expect(answers.length).toBe(letters);
  });
});
