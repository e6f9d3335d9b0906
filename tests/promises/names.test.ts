// A name is never guessed where a wrong guess would do harm.
import { describe, expect, test } from "vitest";
import { annalise } from "../../engine/annalise/index.ts";
import { inScene as onTheIsland } from "../al-amarja/island.ts";
import { inScene } from "../support/annalise.ts";
import { addressOf, TestClub } from "../support/club.ts";
import { playToFirstScene, WHISPER } from "../support/story.ts";
import { Table } from "../support/table.ts";

const tableOf = (...names) => new Table(annalise, { names });
const whisperTo = (table, who, name) => table.try(who, `${WHISPER}\n\nwhisper: ${name}`);

describe("a whisper", () => {
  test.each(["Joanna", "Lady Ann"])("to someone who has left does not reach %s", (other) => {
    const table = tableOf("Bea", "Ann", other, "Cal");
    table.send("Ann", "leave");
    expect(whisperTo(table, "Bea", "Ann").refused.why).toContain("Ann has left");
  });

  test.each(["all", "everyone", "the", "Sal", "Bea"])("to %s reaches nobody", (name) => {
    const { refused, prose } = whisperTo(tableOf("Bea", "Sally", "The Other Bea"), "Bea", name);
    expect([prose, refused.prose]).toEqual([undefined, WHISPER]);
  });

  test("still finds a whole word of a name, in any case", () => {
    expect(whisperTo(inScene(), "Ann", "orlo").prose).toEqual({ as: "whisper", to: 1 });
  });

  test("to a character does not reach a player whom its writer has not heard of", () => {
    const table = inScene();
    const seen = table.game.log.length - 1;
    table.send("Ann", "seat: Cat\nto: Zed <zed@example.org>");
    expect(table.try("Ben", `${WHISPER}\n\nwhisper: Tobias`, { seen }).refused.why).toContain("Cat has left");
    expect(whisperTo(table, "Ben", "Tobias").prose).toEqual({ as: "whisper", to: 2 });
  });

  test("answered after its writer's seat is handed on is returned, however it is pressed", async () => {
    const club = await playToFirstScene(await TestClub.create());
    await club.say("Cat", `${WHISPER}\n\nwhisper: Ben`);
    const letter = await club.newestPrivate("Ben");
    await club.say("Ann", `seat: Cat\nto: Zed <${addressOf("Zed")}>`);
    await club.say("Zed", "join");
    expect((await club.say("Ben", "I know about the culvert.", { letter })).text).toContain("Cat has left");
    await club.say("Ben", "anyway");
    expect(await club.readBy("Zed")).not.toContain("culvert");
    expect(club.read("games/story/game.yaml")).not.toContain("culvert");
  });

  test("that crosses the handing on of a seat goes to nobody, and its writer is told", async () => {
    const club = await playToFirstScene(await TestClub.create());
    await club.reply("Ben", `${WHISPER}\n\nwhisper: Cat`);
    await club.say("Ann", `seat: Cat\nto: Zed <${addressOf("Zed")}>`);
    await club.say("Zed", "join");
    expect(await club.readBy("Zed")).not.toContain("saltlantern");
    expect(await club.readBy("Ben")).toContain("A whisper of yours went to nobody");
  });
});

test("`seat: Mo` does not evict Amos", () => {
  expect(tableOf("Bea", "Amos", "Cal").refusal("Bea", "seat: Mo", "to: Mo <mo@example.org>")).toBe("unknown-name");
});

test("whoever loses a seat is told, and not the new address", async () => {
  const club = await playToFirstScene(await TestClub.create());
  await club.say("Ann", `seat: Cat\nto: Zed <${addressOf("Zed")}>`);
  const { subject, text } = await club.newest("Cat");
  expect([subject, text]).toEqual([expect.stringContaining("handed on"), expect.stringContaining("to Zed")]);
  expect(text).not.toContain(addressOf("Zed"));
  await club.say("Cat", "leave");
  expect(club.status().players[2]).toMatchObject({ name: "Zed", left: false });
});

test("a new player neither plays nor undoes what the last one sent", () => {
  const table = inScene();
  table.send("Cat", "A gull cries.", "", "bolster: the hound");
  table.send("Ann", "seat: Cat", "to: Zed <zed@example.org>");
  expect(table.game.folds.sealed.held).toEqual([]);
});

test.each([
  ["away: Cleo until 20 March", false],
  ["away: until 20 March, for Cleo", false],
  ["away: until 20 April", true],
  ["away: I will be away until 20 March", true],
])("%s", (order, away) => {
  const table = tableOf("Bea", "Cleo", "April", "Will");
  table.try("Bea", order);
  expect(table.status().players.map((player) => player.away)).toEqual([away, false, false, false]);
});

test("in Al Amarja, part of a word kills nobody", () => {
  expect(onTheIsland().refusal("Ann", "dead: Tib")).toBe("unknown-name");
});

test("a thing may be named by the start of a word, but not by its middle", () => {
  const table = inScene({ claims: { Ann: { "the pirate lantern": 2 } } });
  expect(table.refusal("Ann", "bolster: rat")).toBe("unknown-name");
  expect(table.refusal("Ann", "bolster: lant")).toBeUndefined();
});
