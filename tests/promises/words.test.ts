// Nothing that a player wrote is lost, and nothing counts twice.
import { beforeEach, describe, expect, test } from "vitest";
import { newGame } from "../support/annalise.ts";
import { TestClub } from "../support/club.ts";
import { playToFirstScene } from "../support/story.ts";

const PROSE = "Ilse wades into the black water, holding the lamp above her head, and does not once look back.";
let club;
const times = (words) => club.read("games/story/game.yaml").split(words).length - 1;

describe("by mail", () => {
  beforeEach(async () => {
    club = await playToFirstScene(await TestClub.create());
  });

  describe("prose kept from a refusal", () => {
    let refusal;
    let routine;
    beforeEach(async () => {
      routine = await club.newest("Ann");
      refusal = await club.say("Ann", `${PROSE}\n\nguide: Zed`);
    });

    test("outlasts any number of other refusals", async () => {
      for (let slip = 0; slip < 5; slip++) await club.reply("Ann", `Gull ${slip}.\n\nguide: Zed`, { letter: routine });
      await club.say("Ann", "guide: Cat", { letter: refusal });
      expect([times(PROSE), times("Gull")]).toEqual([1, 0]);
    });

    test("goes with the corrected order, though that answers a newer letter", async () => {
      await club.say("Ben", "A gull cries.");
      await club.say("Ann", "guide: Cat");
      expect(times(PROSE)).toBe(1);
    });

    test("is said to be still kept when another move goes without it", async () => {
      await club.say("Ben", "A gull cries.");
      expect((await club.say("Ann", "pass: always")).text).toContain("is still kept");
      await club.say("Ann", "guide: Ben");
      expect(times(PROSE)).toBe(0);
      await club.say("Ann", "guide: Cat", { letter: refusal });
      expect(times(PROSE)).toBe(1);
    });

    test.each([
      "Sorry, typo!\n\nguide: Cat",
      "Argh, fat fingers\n\nguide: Cat",
      "Yes, send it anyway please",
      "Oops, my bad. I meant this:\n\nguide: Cat",
    ])("is sent by %j", async (text) => {
      await club.say("Ann", text);
      expect([times(PROSE), club.status().passages]).toEqual([1, 5]);
    });

    test.each(["Sorry, typo!", "The gulls go quiet.\n\nguide: Cat", "No, don't send it anyway"])(
      "is neither sent nor replaced by %j",
      async (text) => {
        expect((await club.say("Ann", text)).text).toContain("Which is to be sent?");
        expect(club.status().passages).toBe(4);
        await club.say("Ann", "guide: Cat");
        expect([times(PROSE), club.status().passages]).toEqual([1, 5]);
      },
    );

    test("is published once, whichever of a run of refusals are answered", async () => {
      const second = await club.say("Ann", "guide: Yan");
      await club.say("Ann", "guide: Cat", { letter: refusal });
      await club.say("Ann", "guide: Ben", { letter: second });
      expect(times(PROSE)).toBe(1);
    });

    test("is published once if it is also sent again, with a word changed", async () => {
      await club.say("Ann", `${PROSE.replace("black", "cold")}\n\nguide: Cat`, { letter: routine });
      await club.say("Ann", "guide: Ben", { letter: refusal });
      expect(times("Ilse wades")).toBe(1);
    });

    test("survives an empty answer", async () => {
      await club.say("Ann", "");
      await club.say("Ann", "guide: Cat");
      expect(times(PROSE)).toBe(1);
    });
  });

  test("`pause`, `resume`, `pause` to one letter leaves the game paused", async () => {
    const letter = await club.newest("Cat");
    for (const order of ["pause", "resume", "pause"]) await club.say("Cat", order, { letter });
    expect(club.status().paused).toBe(true);
  });

  test("a passage sent again to a reminder is published once, and its writer is told", async () => {
    await club.say("Ann", "Ilse shivers.");
    await club.say("Ben", "A gull cries.");
    club.wait({ days: 4 });
    await club.turn();
    expect((await club.newest("Ann")).subject).toContain("Reminder");
    expect((await club.say("Ann", "Ilse shivers.")).text).toContain("already passage 5");
    expect(times("Ilse shivers.")).toBe(1);
    await club.say("Ann", "Ilse shivers.\n\nanyway");
    expect(times("Ilse shivers.")).toBe(2);
  });

  test.each(["Ilse shivers.", "bolster: Ben's lamp"])(
    "%s counts once, though 45 replies come between",
    async (text) => {
      const letter = await club.newest("Ann");
      await club.say("Ann", text, { letter });
      for (let wave = 0; wave < 45; wave++) await club.reply("Cat", `Wave ${wave}.`);
      await club.turn();
      const before = club.read("games/story/game.yaml");
      expect((await club.say("Ann", text, { letter })).text).toContain("played only once");
      expect(club.read("games/story/game.yaml")).toBe(before);
    },
  );

  test("table talk reaches everyone, however full their letters", async () => {
    await club.say("Cat", "mail: turn");
    for (let talk = 0; talk < 12; talk++) await club.reply("Ben", `ooc: Point${talk}x ${"and so on ".repeat(480)}`);
    for (let long = 0; long < 8; long++) await club.reply("Ben", `Rain ${long}. ${"It came down. ".repeat(2000)}`);
    await club.turn();
    await club.say("Cat", "status");
    for (const who of ["Ann", "Cat"]) {
      expect((await club.readBy(who)).match(/Point\d+x/g)).toHaveLength(12);
      for (const { raw } of await club.letters(who)) expect(raw.length).toBeLessThan(80_000);
      expect((await club.newest(who)).text).toMatch(/== (Your move|If you like|Nothing is asked)/);
    }
  });

  test("a Russian passage of 900 words arrives whole, in one message", async () => {
    const passage = `${"Холодный дождь шёл всю долгую ночь напролёт над болотами. ".repeat(100)}Конец.`;
    await club.say("Ann", passage);
    const { text, raw } = await club.newest("Ben");
    expect(text).toContain(passage);
    expect(raw.length).toBeLessThan(80_000);
  });

  test("the longest passage arrives whole, in several", async () => {
    await club.say(
      "Ann",
      Array.from({ length: 7000 }, (_, at) => `Drop${at}x fell.`)
        .join(" ")
        .slice(0, 100_000),
    );
    expect((await club.readBy("Ben")).match(/Drop\d+x/g)).toHaveLength(
      club.read("games/story/game.yaml").match(/Drop\d+x/g).length,
    );
  });

  test("replies past the day's 20th refusal are answered together, within the hour", async () => {
    const [letter, before] = [await club.newest("Cat"), (await club.letters()).length];
    for (let slip = 0; slip < 25; slip++) await club.reply("Cat", `Gull${slip}x.\n\nguide: Zed`, { letter });
    await club.turn();
    club.wait({ minutes: 61 });
    await club.turn();
    expect((await club.letters()).length - before).toBe(21);
    expect(new Set((await club.readBy("Cat")).match(/Gull\d+x/g)).size).toBe(25);
  });

  test("each of many replies in one turn has its receipt", async () => {
    for (let wave = 0; wave < 30; wave++) await club.reply("Cat", `Wave ${wave}.`);
    await club.turn();
    expect((await club.readBy("Cat")).match(/Your prose is passage/g)).toHaveLength(31);
  });
});

describe("words typed inside a blank's brackets", () => {
  test.each(["drinks, owes everyone", "I drink, and I lie", "she said: run", "drinks"])("[%s] is one text", (words) => {
    const table = newGame();
    table.send("Ann", "She comes in.", "", "character: [Mina, a governess]", `vulnerability: [${words}]`);
    expect(table.game.state.characters[0]).toMatchObject({ name: "Mina, a governess", vulnerability: words });
  });

  test.each([
    ["[I sold the farm, and lied about it]", 1],
    ["[I sold the farm, I burned the will]", 2],
    ['["sold the farm", "burned the will"]', 2],
  ])("secret: %s puts %i in the hat", (typed, count) => {
    const table = newGame();
    table.send("Ann", `secret: ${typed}`);
    expect(table.game.state.inHat).toBe(count);
  });
});
