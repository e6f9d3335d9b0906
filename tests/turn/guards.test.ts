import fs from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { addressOf, composeReply, TestClub } from "../support/club.ts";
import { dealtTo, expectNoLeak, playToFirstScene, SECRETS, SEIZE, WHISPER } from "../support/story.ts";

let club;
const story = () => club.read("games/story/game.yaml");
const count = async () => (await club.letters()).length;
const keyOf = (letter) => /np-\w+/.exec(letter.subject)[0];
const NO_KEY = { subject: "Hello", inReplyTo: undefined, references: undefined, to: "club@nightpost.invalid" };

beforeEach(async () => {
  club = await playToFirstScene(await TestClub.create());
});
afterEach(() => expectNoLeak(club));

describe("a refusal", () => {
  test("quotes the order and says why, changes nothing, and keeps the prose for the corrected reply", async () => {
    const unchanged = story();
    const refusal = await club.say("Ann", SEIZE.replace("spend: 2", "spend: 12"));
    expect(refusal.text).toMatch(/spend: 12[\s\S]*Your Vulnerability has 9 coins/);
    expect(story()).toBe(unchanged);
    await club.say("Ann", SEIZE.replace("Ilse wades in.", ""));
    expect(story()).toContain("Ilse wades in.");
    expect(club.status().players[0].vulnerability).toBe(7);
  });

  test("of a whisper keeps its audience", async () => {
    await club.say("Cat", `${WHISPER}\n\nwisper: Ann`);
    await club.say("Cat", "pass: scene");
    expect((await club.newestPrivate("Ann")).text).toContain(WHISPER);
  });
});

describe("a private letter", () => {
  test("has prose in reply to it stopped, until `anyway`", async () => {
    const stopped = await club.say("Ann", "Ilse shivers.", { letter: await club.newestPrivate("Ann") });
    expect(stopped.text).toContain("private letter");
    expect(story()).not.toContain("Ilse shivers.");
    await club.say("Ann", "anyway");
    expect(story()).toContain("Ilse shivers.");
  });

  test("wins when a reply also carries a routine letter's key", async () => {
    await club.say("Ann", "Ilse shivers.", { references: (await club.newestPrivate("Ann")).messageId });
    expect(story()).not.toContain("Ilse shivers.");
  });

  test("that is a whisper has prose in reply whispered back", async () => {
    await club.say("Cat", `${WHISPER}\n\nwhisper: Ann`);
    await club.say("Ann", "At the saltlantern, then.", { letter: await club.newestPrivate("Ann") });
    expect((await club.newestPrivate("Cat")).text).toContain("At the saltlantern, then.");
  });

  test("brings your Secret when you ask for `status`", async () => {
    const first = await club.newestPrivate("Ben");
    await club.say("Ben", "status");
    expect((await club.newestPrivate("Ben")).messageId).not.toBe(first.messageId);
    expect((await club.newestPrivate("Ben")).text).toContain(await dealtTo(club, "Ben"));
  });

  test("returns prose that gives away a Secret its writer wrote", async () => {
    const stopped = await club.say("Ann", `She thinks: ${SECRETS.Ann[0]}.`);
    expect(stopped.subject).toMatch(/^Private/);
    expect(stopped.text).toContain("words from a Secret");
  });
});

describe("a reply counts", () => {
  test.each([
    ["the subject, in capitals", (letter) => ({ subject: `RE: ${letter.subject.toUpperCase()}` })],
    ["the subject, wrapped", (letter) => ({ subject: letter.subject.replace(/np-\w{9}/, "$& ") })],
    ["References", (letter) => ({ references: letter.messageId })],
    ["a plus tag", (letter) => ({ to: `club+${keyOf(letter)}@nightpost.invalid` })],
  ])("with its key in %s alone", async (_, fields) => {
    await club.say("Ann", "Ilse shivers.", { ...NO_KEY, ...fields(await club.newest("Ann")) });
    expect(story()).toContain("Ilse shivers.");
  });

  test.each([
    ["a byte-order mark", (raw) => `\ufeff${raw}`],
    ["an empty first line and bare line feeds", (raw) => `\n${raw.replaceAll("\r", "")}`],
  ])("from a file saved with %s", async (_, save) => {
    club.deliver(save(String(await composeReply(await club.newest("Ann"), addressOf("Ann"), "Ilse shivers."))));
    await club.turn();
    expect(story()).toContain("Ilse shivers.");
  });

  test("from a UTF-16 file only once it is saved again, as the turn asks", async () => {
    const raw = await composeReply(await club.newest("Ann"), addressOf("Ann"), "Ilse shivers.");
    club.deliver(Buffer.from(`\ufeff${raw}`, "utf16le"));
    expect((await club.turn()).remarks.join()).toContain("UTF-8");
    club.deliver(raw);
    await club.turn();
    expect(story()).toContain("Ilse shivers.");
  });

  test("once, if the same text is sent twice to the same letter", async () => {
    const letter = await club.newest("Ann");
    await club.say("Ann", "Ilse shivers.", { letter });
    await club.say("Ann", "Ilse shivers.", { letter });
    expect(story().match(/Ilse shivers/g)).toHaveLength(1);
  });

  test("again, if the first was undone", async () => {
    const [letter, { passages }] = [await club.newest("Ann"), club.status()];
    await club.say("Ann", "Ilse shivers.", { letter });
    await club.say("Ann", "undo");
    await club.say("Ann", "Ilse shivers.", { letter });
    expect(club.status().passages).toBe(passages + 1);
  });

  test("once, even if all that this checkout remembers is deleted", async () => {
    const [unchanged, before] = [story(), await count()];
    for (const local of [".nightpost", "post/.read"]) fs.rmSync(join(club.dir, local), { recursive: true });
    await club.turn();
    expect([story(), await count()]).toEqual([unchanged, before]);
  });

  test("up to where its `signature` starts", async () => {
    await club.say("Ann", "signature: Yours ever");
    await club.say("Ann", "Ilse shivers.\n\nYours ever,\nAnn of the Dental Practice");
    expect(story()).toContain("Ilse shivers.");
    expect(story()).not.toContain("Dental");
  });
});

describe("a reply does not count", () => {
  test("from a stranger with a forged key, who gets no answer", async () => {
    const [letter, before] = [await club.newest("Ann"), await count()];
    const forged = `[${keyOf(letter).replace(/.$/, (last) => (last === "0" ? "1" : "0"))}]`;
    await club.say("Ann", "leave", { ...NO_KEY, subject: forged, from: "stranger@example.com" });
    expect([await count(), club.status().players[0].left]).toEqual([before, false]);
  });

  test("from a known sender with no key, who gets a fresh letter", async () => {
    const fresh = await club.say("Ann", "Ilse shivers.", NO_KEY);
    expect(fresh.text).toContain("answered none of your letters");
    expect(story()).not.toContain("Ilse shivers.");
  });

  test("from an empty file, and the host is told", async () => {
    club.deliver("");
    expect((await club.turn()).remarks).toEqual([expect.stringContaining("no From line")]);
  });

  test("from an auto-responder, once it is caught, whoever writes in between", async () => {
    const respond = () => club.say("Cat", "I am walking in the hills.");
    await respond();
    await respond();
    expect((await respond()).text).toContain("taken for an automatic reply");
    await club.say("Ann", "Ilse shivers.");
    await club.say("Cat", "A gull cries.");
    const before = await count();
    await respond();
    expect([story().match(/in the hills/g).length, await count()]).toEqual([1, before]);
  });

  test("from one player with another's key", async () => {
    await club.say("Ben", "leave", { letter: await club.newest("Ann") });
    expect(club.status().players.map(({ left }) => left)).toEqual([false, false, false]);
  });

  test("from a new address, until the registered one confirms it", async () => {
    const asked = await club.say("Ann", "Ilse shivers.", { from: "ann@work.example.com" });
    expect(asked.text).toContain("ann@work.example.com");
    expect((await club.letters()).map(({ to }) => to)).not.toContain("ann@work.example.com");
    expect(story()).not.toContain("Ilse shivers.");
    await club.say("Ann", "confirm");
    expect(story()).toContain("Ilse shivers.");
    expect((await club.letters()).map(({ to }) => to)).toContain("ann@work.example.com");
    expect(club.everythingPublic()).not.toContain("work.example");
  });

  test("with a key from before the seat was given anew", async () => {
    const letter = await club.newest("Cat");
    await club.say("Ann", `seat: Cat\nto: Cat <${addressOf("Dev")}>`);
    await club.say("Cat", "leave", { letter });
    expect(club.status().players[2].left).toBe(false);
    expect((await club.letters("Dev")).map(({ subject }) => subject.startsWith("Private"))).toEqual([false]);
    await club.say("Dev", "Who is this? I think you have the wrong address.");
    expect((await club.say("Dev", "Please stop writing to me.")).text).toContain("A private letter is waiting");
    await club.say("Dev", "jion");
    expect(await club.newestPrivate("Dev")).toBeUndefined();
    await club.say("Dev", "join");
    expect((await club.newestPrivate("Dev")).text).toContain(await dealtTo(club, "Cat"));
  });
});

test("the club's own address cannot be given a seat", async () => {
  expect((await club.say("Ann", "seat: Cat\nto: Cat <club@nightpost.invalid>")).text).toContain("cannot hold a seat");
});

test("one address cannot be given two seats", async () => {
  await club.say("Ann", `seat: Ben\nto: Dev <${addressOf("Dev")}>`);
  expect((await club.say("Ann", `seat: Cat\nto: Cat <${addressOf("Dev")}>`)).text).toContain("has another seat");
});

test("the turn's account does not show that a strike came in a signed letter", async () => {
  await club.say("Ann", "Ilse shivers.");
  await club.reply("Ben", `A gull cries.\n\nstrike: ${club.status().passages}`);
  expect((await club.turn()).replies).toBe(2);
});

test.each([
  ["with no key", NO_KEY],
  ["from a new address", { from: "ann@work.example.com" }],
])("a reply %s starts its sender's clock afresh", async (_, fields) => {
  club.wait({ hours: 70 });
  await club.say("Ann", "Ilse shivers.", fields);
  club.wait({ hours: 70 });
  expect((await club.turn()).deadlines).toBe(0);
  club.wait({ hours: 3 });
  await club.turn();
  expect((await club.newest("Ann")).subject).toContain("Reminder");
});

test("a bounce tells the host, and gets no answer", async () => {
  const { messageId } = await club.newest("Cat");
  club.deliver(
    `From: MAILER-DAEMON@example.net\r\nReturn-Path: <>\r\nSubject: Undelivered Mail Returned to Sender\r\nContent-Type: multipart/report; report-type=delivery-status; boundary=b\r\n\r\n--b\r\nContent-Type: message/delivery-status\r\n\r\nAction: failed\r\nStatus: 5.1.1\r\n\r\n--b\r\nContent-Type: text/rfc822-headers\r\n\r\nMessage-ID: ${messageId}\r\n\r\n--b--\r\n`,
  );
  expect((await club.turn()).sent).toBe(1);
  expect((await club.newest("Ann")).text).toContain("Letters to Cat are being returned");
});

test("a greeting from someone who has not yet accepted is table talk, whichever letter it answers", async () => {
  const fresh = await TestClub.create();
  await fresh.newGame();
  await fresh.say("Ann", "ooc: Who else is in?");
  expect((await fresh.letters("Ben")).length).toBe(2);
  await fresh.say("Ben", "Hi all, glad to be here!");
  expect(fresh.status().passages).toBe(0);
  expect((await fresh.newest("Ann")).text).toContain("glad to be here");
});
