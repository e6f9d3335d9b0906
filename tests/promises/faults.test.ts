// One fault stalls nothing else, and loses nothing.
import fs from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { addressOf, git, TestClub } from "../support/club.ts";
import { gibberish, seededRandom } from "../support/random-players.ts";
import { playToFirstScene } from "../support/story.ts";

let club;
const write = (file, text) => fs.writeFileSync(join(club.dir, file), text);
const doctor = async () => (await club.run(["doctor"])).out;
const bounce = ({ messageId }, status, text) =>
  club.deliver(
    `From: Mail Delivery Subsystem <mailer-daemon@example.net>\nSubject: Delivery Status Notification (Failure)\nContent-Type: multipart/report; report-type=delivery-status; boundary=b\n\n--b\n\n${text}\n--b\nContent-Type: message/delivery-status\n\nAction: failed\nStatus: ${status}\n\n--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: ${messageId}\n\n--b--\n`,
  );

beforeEach(async () => {
  club = await playToFirstScene(await TestClub.create({ remote: true }));
});

describe("an auto-responder with no header to show it", () => {
  const random = seededRandom(4);
  const varied = () => `${gibberish(random)}.`;
  const NO_KEY = { subject: "Ticket", inReplyTo: undefined, references: undefined };

  /** Answers each new letter to these players, and gives the number of turns until none came. */
  async function respond(players, text, fields = {}) {
    const answered = new Set((await club.letters()).slice(0, -3));
    for (let round = 0; round < 80; round++) {
      const fresh = (await Promise.all(players.map((who) => club.letters(who))))
        .flat()
        .filter((one) => !answered.has(one));
      if (fresh.length === 0) return round;
      for (const letter of fresh) {
        answered.add(letter);
        await club.reply(
          players.find((who) => addressOf(who) === letter.to),
          text(round),
          { letter, ...fields },
        );
      }
      club.wait({ minutes: 30 });
      await club.turn();
    }
    return Number.POSITIVE_INFINITY;
  }

  test("whose ticket number changes is caught at its third, and never published after", async () => {
    const ticket = (round) => `Thank you for writing. Your ticket is number 4${round}.`;
    expect(await respond(["Cat"], ticket)).toBe(4);
    await club.say("Ann", "Ilse shivers.");
    await club.say("Cat", ticket(99));
    expect(club.read("games/story/game.yaml").match(/Your ticket/g)).toHaveLength(2);
  });

  test.each([
    ["never says the same thing", ["Cat"], varied, {}],
    ["answers another", ["Ann", "Ben"], varied, {}],
    ["is always refused", ["Cat"], () => `${varied()} Call +44 20 7946 0958.`, {}],
    ["keeps no reply key", ["Cat"], varied, NO_KEY],
    ["writes from another address", ["Cat"], varied, { from: "desk@example.com" }],
  ])("that %s falls silent", async (_, players, text, fields) => {
    expect(await respond(players, text, fields)).toBeLessThanOrEqual(15 * players.length);
  });

  test("that was a person after all gets their words back", async () => {
    await respond(["Cat"], varied);
    expect((await club.newest("Cat")).text).toContain("Send `join`");
    await club.say("Cat", "Nuala is really here.");
    await club.say("Cat", "join");
    expect(await club.readBy("Cat")).toContain("Nuala is really here.");
  });

  test("is not what a person is taken for who makes the same slip three times", async () => {
    for (const name of ["Zed", "Yan", "Xan"])
      await club.say("Ann", `Ilse wades into the black water alone.\n\nguide: ${name}`);
    expect((await club.newest("Ann")).text).toContain("“Xan” is not another player");
  });

  test("is not what two people are taken for, however long they only write", async () => {
    for (let exchange = 0; exchange < 35; exchange++) for (const who of ["Ann", "Ben"]) await club.say(who, varied());
    expect(club.status().passages).toBe(74);
  });
});

test("a busy game leaves a quiet one its share of `send-limit`", async () => {
  const letter = await club.newest("Ann");
  await club.newGame({ id: "other", players: 2 });
  const quiet = await club.newest("Ben");
  write("nightpost.yaml", `${club.read("nightpost.yaml")}send-limit: 32\n`);
  for (let wave = 0; wave < 8; wave++) await club.say("Ann", `ooc: Wave ${wave}`, { letter });
  expect((await club.turn()).unsent).toBeGreaterThan(0);
  expect((await club.say("Ben", "ooc: Anyone there?", { letter: quiet })).text).toContain("Anyone there?");
  expect((await club.letters()).length).toBeLessThanOrEqual(32);
});

test("a sending limit that comes as a bounce blames nobody, and the letters go again", async () => {
  await club.say("Cat", "Meet me at the weir.\n\nwhisper: Ben");
  await club.say("Ann", "Ilse shivers.");
  const returned = [await club.newestPrivate("Ben"), await club.newest("Ben")];
  for (const letter of returned)
    bounce(letter, "5.0.0", "You have reached a limit for sending mail. Your message was not sent.");
  const before = (await club.letters()).length;
  expect(await club.turn()).toMatchObject({ sent: 0, remarks: [expect.stringContaining("sending limit")] });
  expect(await doctor()).toMatch(/FAULT.*sending limit/);
  club.wait({ hours: 5 });
  await club.turn();
  const again = (await club.letters()).slice(before);
  expect(again.map(({ to }) => to)).toEqual([addressOf("Ben"), addressOf("Ben")]);
  expect(again.map(({ text }) => text).join()).toMatch(/at the weir[\s\S]*Ilse shivers/);
});

test("when the host's address dies the others are told, and what bounced is sent once it is heard from", async () => {
  await club.say("Cat", "Meet me at the weir.\n\nwhisper: Ann");
  const whisper = await club.newestPrivate("Ann");
  bounce(whisper, "5.1.1", "No such user.");
  await club.turn();
  for (const who of ["Ben", "Cat"])
    expect((await club.newest(who)).text).toContain("Letters to Ann are being returned");
  expect(await doctor()).toMatch(/FAULT.*letters to Ann/);
  await club.say("Ann", "join");
  expect((await club.readBy("Ann")).match(/at the weir/g)).toHaveLength(2);
});

test("a turn with its clock a year ahead stops no deadline and no letter", async () => {
  write("nightpost.yaml", `${club.read("nightpost.yaml")}send-limit: 18\n`);
  club.wait({ days: 365 });
  await club.say("Ann", "Ilse shivers.");
  expect(await doctor()).toMatch(/FAULT.*clock ahead/);
  club.wait({ days: -365 });
  await club.turn();
  club.wait({ days: 4 });
  await club.turn();
  expect((await club.newest("Ben")).subject).toContain("Reminder");
});

test.each(["\0".repeat(60), "", "[]"])("a note of unfinished work that holds %j fails no turn", async (note) => {
  write(".nightpost/unfinished", note);
  await club.say("Ann", "Ilse shivers.");
  expect(club.status().passages).toBe(5);
});

test("after an earlier post.yaml is restored, a newer game plays on, and its replies go to no other", async () => {
  const earlier = club.read("post.yaml");
  await club.newGame({ id: "second" });
  const letter = await club.newest("Ann");
  write("post.yaml", earlier);
  git(club.dir, "commit", "-am", "Restore post.yaml");
  expect(await doctor()).toMatch(/FAULT.*does not know the game second/);
  await club.newGame({ id: "third" });
  await club.say("Ann", "A bell.\n\ncharacter: Piet\nvulnerability: Debt", { letter });
  expect(["second", "third"].map((id) => club.status(id).passages)).toEqual([1, 0]);
  expect(await doctor()).toContain("All is well");
});

test("a reply to another club on the same mailbox gets no answer", async () => {
  const neighbour = await playToFirstScene(await TestClub.create());
  club.deliver(await neighbour.reply("Ann", "Ilse shivers."));
  expect(await club.turn()).toMatchObject({ sent: 0, replies: 0 });
});

describe("the host's own work", () => {
  const FILE = "games/story/game.yaml";

  test("an edit of game.yaml outlasts a refused push", async () => {
    const edited = club.read(FILE).replace("under water", "under the sea");
    write(FILE, edited);
    fs.writeFileSync(join(club.remote, "hooks/pre-receive"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    await expect(club.say("Ann", "Ilse shivers.")).rejects.toThrow("push was refused");
    expect(club.read(FILE)).toBe(edited);
  });

  test("a clash leaves nightpost.yaml as the host had it", async () => {
    const [other, settings] = [club.clone(), club.read("nightpost.yaml")];
    fs.writeFileSync(join(other.dir, "nightpost.yaml"), `${settings}name: Theirs\n`);
    git(other.dir, "commit", "-am", "Name it");
    git(other.dir, "push");
    write("NOTES.md", "Mine.\n");
    git(club.dir, "add", "NOTES.md");
    git(club.dir, "commit", "-m", "Add notes");
    write("nightpost.yaml", `${settings}name: Ours\n`);
    await expect(club.turn()).rejects.toThrow("nightpost.yaml has changes here that are not committed");
    expect(club.read("nightpost.yaml")).toBe(`${settings}name: Ours\n`);
  });

  test.each([true, false])("a clone with core.autocrlf takes turns (.gitattributes: %s)", async (attributes) => {
    if (!attributes) {
      git(club.dir, "rm", "--ignore-unmatch", ".gitattributes");
      git(club.dir, "commit", "--allow-empty", "-m", "As an older club was");
      git(club.dir, "push");
    }
    const other = club.clone("--config", "core.autocrlf=true");
    await club.say("Ann", "Ilse shivers.");
    await other.turn();
    await other.say("Ben", "A gull cries.", { letter: await club.newest("Ben") });
    expect(git(club.remote, "show", `main:${FILE}`)).toMatch(/Ilse shivers[^\r]*A gull cries/);
  });
});
