// A seat is not lost by accident, nor taken by another.
import { beforeEach, describe, expect, test } from "vitest";
import { inConfrontation, inScene } from "../support/annalise.ts";
import { addressOf, TestClub } from "../support/club.ts";
import { playToFirstScene, SEIZE } from "../support/story.ts";

test.each([
  ["Leave", inScene],
  ["Finish", inScene],
  ["Reveal", inScene],
  ["Give in", inConfrontation],
])("prose that ends with the paragraph %s is asked about", (word, opening) => {
  const table = opening();
  const { refused } = table.try("Ann", `One word is written on the glass.\n\n${word}`);
  expect(refused.why).toContain("or a line of your story");
  table.try("Ann", "anyway", refused.answering);
  expect(table.game.passages.get(table.status().passages).text).toMatch(new RegExp(`${word}$`));
  expect(table.status()).toMatchObject({
    finished: false,
    players: [{ left: false, revealed: null, gaveIn: false }, {}, {}],
  });
});

describe("by mail", () => {
  let club;
  const left = () => club.status().players.map((player) => player.left);
  const published = () => club.read("games/story/game.yaml");
  const sentTo = async (address) => (await club.letters()).filter(({ to }) => to === address);
  beforeEach(async () => {
    club = await playToFirstScene(await TestClub.create());
  });

  test.each(["join", "back"])("`leave` is acknowledged, and `%s` takes it back", async (word) => {
    const farewell = await club.say("Cat", "leave");
    expect(farewell.subject).toContain("You have left");
    await club.say("Ann", "Ilse shivers.\n\nline: spiders");
    expect(await club.newest("Cat")).toBe(farewell);
    expect((await club.say("Cat", "Nuala waves.")).text).toMatch(/`join` gives it back[\s\S]*Nuala waves/);
    expect((await club.say("Cat", word, { letter: farewell })).text).toMatch(/spiders[\s\S]*Ilse shivers/);
    expect(left()).toEqual([false, false, false]);
  });

  test("a seat that was handed on cannot be taken back", async () => {
    const letter = await club.say("Cat", "leave");
    await club.say("Ann", `seat: Cat\nto: Zed <${addressOf("Zed")}>`);
    await club.say("Cat", "join", { letter });
    expect(club.status().players[2]).toMatchObject({ name: "Zed", joined: false });
  });

  test("nor one whose player has since been given another", async () => {
    const letter = await club.say("Cat", "leave");
    await club.say("Ann", `seat: Ben\nto: Kit <${addressOf("Cat")}>`);
    expect((await club.say("Cat", "join", { letter })).text).toContain("has another seat");
  });

  test("a forwarded invitation and a forged `confirm` take nothing", async () => {
    const [letter] = await club.letters("Cat");
    await club.say("Cat", "status", { letter, from: "thief@example.com" });
    await club.say("Cat", "confirm", { letter });
    await club.say("Cat", "confirm", { letter, from: "thief@example.com" });
    expect(await sentTo("thief@example.com")).toEqual([]);
  });

  test("a player invited at an alias confirms from the address that they write from", async () => {
    const from = "cat@home.example.com";
    await club.say("Cat", "Nuala waves.", { from });
    await club.say("Cat", "Yes, that's me", { from });
    expect(published()).toContain("Nuala waves.");
    expect(published()).not.toContain("that's me");
    expect(await sentTo(from)).toHaveLength(1);
  });

  test("every reply from a new address is played once it is confirmed, even after a slip", async () => {
    const letter = await club.newest("Cat");
    for (let wave = 0; wave < 5; wave++)
      await club.reply("Cat", `Wave ${wave}.`, { letter, from: "cat@home.example.com" });
    await club.turn();
    await club.say("Cat", "confrim");
    await club.say("Cat", "confirm");
    expect(published().match(/Wave \d/g)).toHaveLength(5);
  });

  test("a reply that fails DMARC waits for a `confirm`, and none does after that", async () => {
    const results = [
      "mx.example.org; spf=none; dmarc=fail (p=NONE) header.from=example.net",
      "mx.example.org; dmarc=pass",
    ];
    const failing = { headers: { "Authentication-Results": results } };
    const letter = await club.newest("Cat");
    expect((await club.say("Cat", "Nuala waves.", failing)).text).toContain("Was it you?");
    const asking = await club.newest("Cat");
    await club.say("Cat", "confirm", { letter, ...failing });
    expect(published()).not.toContain("Nuala waves.");
    await club.say("Cat", "confirm", { letter: asking, ...failing });
    await club.say("Cat", "Nuala sits.", failing);
    expect(published()).toMatch(/Nuala waves[\s\S]*Nuala sits/);
  });

  test("another server's verdict, below our own, is not heeded", async () => {
    const results = ["mx.example.org; dmarc=pass", "relay.example.com; dmarc=fail"];
    await club.say("Cat", "Nuala waves.", { headers: { "Authentication-Results": results } });
    expect(published()).toContain("Nuala waves.");
  });

  test.each([
    ["Apple Mail", "Auto-Submitted: auto-replied\nX-Apple-Unsubscribe: true\n", "Apple Mail sent this email.", false],
    ["Gmail", "", "This message was automatically generated by Gmail.", false],
    ["Gmail, on a letter of format 1", "", "This message was automatically generated by Gmail.", true],
  ])("the Unsubscribe button of %s leaves the game", async (_, headers, body, old) => {
    const header = /^List-Unsubscribe:\s*<([^>]*)>/im.exec((await club.newest("Cat")).raw)[1];
    const subject = new URL(header).searchParams.get("subject");
    club.deliver(
      `From: ${addressOf("Cat")}\nSubject: ${old ? /\[.*/.exec(subject)[0] : subject}\n${headers}\n${body}\n`,
    );
    await club.turn();
    expect([left(), club.status().passages]).toEqual([[false, false, true], 4]);
  });

  test("a skipped player who answers their last reminder is back, and has their words returned", async () => {
    for (let pace = 0; pace < 2; pace++) {
      club.wait({ days: 4 });
      await club.turn();
    }
    const letter = await club.newest("Ann");
    club.wait({ days: 4 });
    await club.turn();
    await club.say("Ben", "skip: Ann");
    expect(club.status().players[0].away).toBe(true);
    expect((await club.say("Ann", SEIZE, { letter })).text).toMatch(/now back[\s\S]*Ilse wades in/);
    expect(club.status().players[0].away).toBe(false);
  });
});
