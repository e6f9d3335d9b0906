// Clocks and who is written to, through real messages and a simulated clock.
import { cpSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { MailFault } from "../../mailer/transports/transport.ts";
import { turn } from "../../processor/turn/index.ts";
import { addressOf, scratch, TestClub } from "../support/club.ts";
import { readyTexts } from "../support/letter-bot.ts";
import { CAST, CONSEQUENCES, FRAMING, SEIZE } from "../support/openings.ts";

const mailServer = vi.hoisted(() => ({ down: [] }));

// The folder transport as it is, but for the steps that a test has put out of order.
vi.mock("../../mailer/transports/index.ts", async (original) => {
  const real = await original();
  const fail = () => Promise.reject(new MailFault("unreachable", "The server is down.", ""));
  return {
    ...real,
    openTransport: async (mailbox) => ({
      ...(await real.openTransport(mailbox)),
      ...Object.fromEntries(mailServer.down.map((step) => [step, fail])),
    }),
  };
});

const PLAYERS = ["Ann", "Ben", "Cat"];

async function round(club, textOf) {
  for (const [seat, who] of PLAYERS.entries()) await club.reply(who, textOf(CAST[seat]));
  await club.turn();
}

/** Ann has just been asked what Mina does. */
async function openScene() {
  const club = await TestClub.create();
  club.now = Date.parse("2027-01-04T12:00:00Z");
  await club.newGame();
  await round(club, ({ scene, sheet, secrets }) => `${scene}\n\n${sheet}\nsecret: ${secrets.join("\nsecret: ")}`);
  await round(club, ({ claim }) => `claim: ${claim}\ncoins: vulnerability 7, secret 6`);
  await club.say("Ben", FRAMING);
  return club;
}

const opened = openScene();
const inScene = async () => copyOf(await opened);

/** Cat alone may still use a Claim. Nothing else keeps the Moment open but the wording of a bonus. */
async function inRound() {
  const club = await inScene();
  await club.say("Ann", [...SEIZE, "assign: A1", "pass"].join("\n"));
  await club.say("Ben", [...CONSEQUENCES, "pass"].join("\n"));
  return club;
}

function copyOf({ dir, now }) {
  const copy = Object.assign(new TestClub(scratch()), { now });
  cpSync(dir, copy.dir, { recursive: true });
  return copy;
}

/** Lets time go by, takes a turn, and gives the letters that it sent. */
async function later(club, time) {
  const before = (await club.letters()).length;
  club.wait(time);
  await club.turn();
  return (await club.letters()).slice(before);
}

const readers = (letters) => letters.map(({ to }) => PLAYERS.find((who) => addressOf(who) === to)).sort();
const catWasPassed = async (club) =>
  (await club.letters("Ann")).some(({ text }) => text.includes("Cat did not answer"));

describe("a silent player", () => {
  test("is reminded alone, twice, and may then be skipped", async () => {
    const club = await inScene();
    expect(await later(club, { hours: 71 })).toEqual([]);
    const first = await later(club, { hours: 1 });
    expect(readers(first)).toEqual(["Ann"]);
    expect(first[0].subject).toMatch(/^Reminder\. Your move/);
    expect(first[0].text).toContain("humming the lullaby");
    const second = await later(club, { days: 3 });
    expect(readers(second)).toEqual(["Ann"]);
    expect(second[0].text).toContain("in 3 days, the others may go on without you");

    await later(club, { days: 3 });
    await club.say("Cat", readyTexts(await club.newest("Cat"))[0]);
    expect(club.status()).toMatchObject({ active: "Ben", passages: 4 });
  });

  test("loses nothing to a turn that comes late: each step is timed from the letter before", async () => {
    const club = await inScene();
    expect((await later(club, { days: 30 })).map(({ subject }) => subject.split(".")[0])).toEqual(["Reminder"]);
    expect(await later(club, { hours: 71 })).toEqual([]);
    expect((await club.say("Cat", "skip: Ann")).text).toContain("Ann is not overdue");
  });

  test("passes an optional ask after two days", async () => {
    const club = await inRound();
    expect((await club.newest("Cat")).text).toContain("If no answer comes in 2 days, you pass.");
    await later(club, { hours: 47 });
    expect(await catWasPassed(club)).toBe(false);
    await later(club, { hours: 1 });
    expect(await catWasPassed(club)).toBe(true);
  });
});

describe("someone who answered in time", () => {
  const USE = "use: trunk\nreroll: A1\nhow: It tumbles down the stairs";

  test("is not defaulted by a turn 12 hours late", async () => {
    const club = await inRound();
    await club.reply("Cat", "use: trunk\nadd-consequence: The stair gives way\nvalue: 3\nhow: It is heavy");
    await later(club, { hours: 60 });
    expect(await catWasPassed(club)).toBe(false);
    expect((await club.newest("Ann")).text).toContain("The stair gives way");
  });

  test("and was refused has time to mend it, once", async () => {
    const club = await inRound();
    await club.reply("Cat", USE.replace("trunk", "piano"));
    await later(club, { hours: 60 });
    expect(await catWasPassed(club)).toBe(false);
    await club.reply("Cat", USE.replace("trunk", "organ"));
    await later(club, { hours: 48 });
    expect(await catWasPassed(club)).toBe(true);
  });
});

test("after a mail outage, a clock starts only when the letter that asks has gone", async () => {
  const club = await inScene();
  await club.reply("Ann", "Mina knocks twice.");
  for (const down of [["send"], ["fetch", "send"], ["send"]]) {
    mailServer.down = down;
    expect(await turn(club.dir, { env: {}, now: club.now, site: false })).toMatchObject({ sent: 0, deadlines: 0 });
    club.wait({ days: 5 });
  }
  mailServer.down = [];
  expect(readers(await later(club, { days: 1 }))).toEqual(PLAYERS);
  expect((await club.newest("Ben")).subject).toMatch(/^Your move/);
  expect(await later(club, { hours: 71 })).toEqual([]);
  expect(readers(await later(club, { hours: 1 }))).toEqual(["Ben"]);
});

test("`pause` stops the clocks, and `resume` starts them afresh", async () => {
  const club = await inScene();
  club.wait({ days: 2 });
  expect((await club.say("Cat", "pause")).subject).toMatch(/^Paused/);
  expect(await later(club, { days: 40 })).toEqual([]);
  await club.say("Cat", "resume");
  expect(await later(club, { hours: 71 })).toEqual([]);
  expect(readers(await later(club, { hours: 1 }))).toEqual(["Ann"]);
});

test("someone away is not waited for, and is told when they are back", async () => {
  const club = await inScene();
  expect((await club.say("Ben", "away: Tuesday")).text).toContain("You are away until 5 January 2027");
  expect(club.status().guide).toBe("Cat");
  await later(club, { days: 2 });
  expect((await club.newest("Ben")).text).toContain("Ben is back.");
});

test("however many replies a turn reads, a player gets one routine letter", async () => {
  const club = await inScene();
  for (const [at, who] of [...PLAYERS, ...PLAYERS].entries()) await club.reply(who, `The clock strikes ${at + 1}.`);
  expect(readers(await later(club, { minutes: 5 }))).toEqual(PLAYERS);
  expect(club.status().passages).toBe(10);
});

test("with `mail: turn`, the story waits for your move, but a Line does not", async () => {
  const club = await inScene();
  await club.say("Cat", "mail: turn");
  await club.reply("Ann", "Mina knocks twice.");
  expect(readers(await later(club, { minutes: 5 }))).toEqual(["Ann", "Ben"]);
  await club.say("Ben", "Nobody answers.\n\nend-scene");
  const letter = await club.newest("Cat");
  expect(letter.subject).toMatch(/^Your move/);
  expect(letter.text).toMatch(/Mina knocks twice[\s\S]*Nobody answers/);

  await club.say("Ann", "mail: turn");
  await club.reply("Ben", "line: spiders");
  expect(readers(await later(club, { minutes: 5 }))).toEqual(["Ann", "Ben", "Ben", "Cat"]);
});

test("after `leave` one last letter is sent, and `seat` invites someone new with the story so far", async () => {
  const club = await inScene();
  await club.say("Ben", "veil: surgery");
  await club.reply("Cat", "leave");
  expect(readers(await later(club, { minutes: 5 }))).toEqual(PLAYERS);
  await club.say("Ann", `seat: Cat\nto: Eve <${addressOf("Eve")}>`);
  const [invitation, ...others] = await club.letters("Eve");
  expect(others).toEqual([]);
  for (const words of ["Dear Eve", "humming the lullaby", "surgery", "Your sheet: Tabitha Crane"]) {
    expect(invitation.text).toContain(words);
  }
  await club.say("Eve", "join");
  expect((await club.letters("Eve")).filter(({ subject }) => subject.startsWith("Private"))).toHaveLength(1);
});

test.each(["line: spiders", "veil: surgery", "strike: 4"])(
  "nothing public or in Ann's letter tells whether Ben or Cat sent %s",
  async (order) => {
    const club = await inScene();
    const [one, other] = await Promise.all(
      ["Ben", "Cat"].map(async (who, hours) => {
        const copy = copyOf(club);
        copy.wait({ hours });
        await copy.say(who, order);
        const added = copy.read("games/story/game.yaml").slice(club.read("games/story/game.yaml").length);
        const { subject, text, html } = await copy.newest("Ann");
        // What is sealed or hashed differs at random, so only its length is compared.
        return { subject, text, html, added: added.replace(/[\w+/=-]{16,}/g, (run) => run.length) };
      }),
    );
    expect(one.text).toMatch(/Someone (drew|raised|struck)/);
    expect(one).toEqual(other);
  },
);
