import { beforeEach, expect, test } from "vitest";
import { TestClub } from "../support/club.ts";
import { playToFirstScene } from "../support/story.ts";

let club;
const timesIn = (text, words) => text.split(words).length - 1;
const published = (words) => timesIn(club.read("games/story/game.yaml"), words);
const told = async (words) => timesIn((await club.readBy("Ann")).replace(/\s+/g, " "), words);
const PASSAGES = [
  "Ilse wades out along the drowned causeway, counting posts.",
  "A heron lifts from the reeds, and she stops dead.",
  "Far behind her, somebody has put out every lamp.",
  "Mud takes one boot; she leaves it and limps on.",
  "By dawn the chapel stands over them both.",
];

async function write(ending, passages = PASSAGES) {
  for (const [at, passage] of passages.entries()) await club.say("Ann", `${passage}\n\n${ending(at)}`);
}

beforeEach(async () => {
  club = await playToFirstScene(await TestClub.create());
});

test("a block that keeps ending replies is cut from the third, and its writer is told once", async () => {
  await write(() => "Harbour Dental Practice\nOpen Monday to Friday");
  expect([published("Harbour Dental"), published("the chapel stands")]).toEqual([2, 1]);
  expect(await told("taken for a signature")).toBe(1);
  await club.say("Ann", "Ilse reads the brass plate.\n\nHarbour Dental Practice\nOpen Monday to Friday\n\nanyway");
  expect(published("Harbour Dental")).toBe(3);
});

test("so is a sentence that keeps standing below orders", async () => {
  await write((at) => `mail: ${at % 2 ? "all" : "turn"}\n\nKáždý úsměv se počítá, přijďte k nám.`);
  expect(published("úsměv")).toBe(2);
});

test.each(["And the tide came in.", "Yours ever,\nIlse"])(
  "the refrain %j stays, and its writer is asked once",
  async (refrain) => {
    await write(() => refrain);
    expect(published(refrain.split("\n")[0])).toBe(PASSAGES.length);
    expect(await told("keep ending with the same words")).toBe(1);
  },
);

test("an order that ends every reply is played every time", async () => {
  await write(() => "ooc: Good Night All\nSleep Well");
  expect(timesIn((await club.readBy("Ben")).replace(/\s+/g, " "), "Sleep Well")).toBe(PASSAGES.length);
});

test("prose that is sent again below a mended order is no signature", async () => {
  for (const order of ["guide: Zed", "guide: Yan", "guide: Xan", "mail: all"])
    await club.say("Ann", `${order}\n\n${PASSAGES[0]}`);
  expect(published("counting posts")).toBe(1);
});

test("a server's notice is never published, and its writer is told once", async () => {
  await write((at) => `This email was scanned for viruses by Example Guard ${at}.`);
  expect([published("viruses"), await told("a mail server's notice")]).toEqual([0, 1]);
});

test("a reaction is no passage, and brings no letter", async () => {
  const before = [club.status().passages, (await club.letters()).length];
  await club.say("Ann", "🎉", { headers: { "Content-Disposition": "reaction" } });
  expect([club.status().passages, (await club.letters()).length]).toEqual(before);
  expect((await club.say("Ann", PASSAGES[0])).text).toContain("emoji reaction");
});

test.each(["\n", "\n\n"])("a sign-off %j under Secrets neither refuses the reply nor joins one", async (gap) => {
  club = await TestClub.create();
  await club.newGame();
  for (const who of ["Ann", "Ben", "Cat"]) {
    const sheet = `character: Old ${who}ley\nvulnerability: Debt\nrelationship: We lodge together`;
    const secrets = `secret: I sank ferry ${who.at(-1)}${who[0]}\nsecret: I forged deed ${who[0]}`;
    await club.reply(who, `${who}ley trims the lamp.\n\n${sheet}\n\n${secrets}${gap}Love, ${who}`);
  }
  await club.turn();
  expect(club.status().passages).toBe(3);
  const letters = (await club.letters()).map(({ text }) => text).join();
  expect(letters).toMatch(/I sank ferry|I forged deed/);
  expect(letters).not.toContain("Love,");
});
