import { describe, expect, test } from "vitest";
import { DECK, FRESH, Island, inScene, SHEETS } from "./island.ts";

describe("the game waits", () => {
  test("for characters, then for the GM's first scene", () => {
    const table = new Island();
    expect(table.waitingOn()).toEqual(["Ben", "Cat"]);
    expect(table.replies("Ann")[0]).toContain("scene:");
    table.send("Ben", ...SHEETS.Ben);
    table.send("Cat", ...SHEETS.Cat);
    expect(table.waitingOn()).toEqual(["Ann"]);
  });

  test("on the players, then on the GM once any has written, and first on whoever has something to answer", () => {
    const table = inScene();
    expect(table.waitingOn()).toEqual(["Ben", "Cat"]);
    table.send("Ben", "Odile counts the lifeboats.");
    expect(table.waitingOn()).toEqual(["Ann"]);
    table.send("Ben", "compel: Tibor", "trait: parrot");
    expect(table.waitingOn()).toEqual(["Cat"]);
    table.send("Cat", "accept");
    expect(table.waitingOn()).toEqual(["Ann"]);
    table.send("Ann", "There is one too many.");
    expect(table.waitingOn()).toEqual(["Ben", "Cat"]);
  });

  test("on the GM for an attempt while another player answers a compel", () => {
    const table = inScene();
    table.send("Ben", "compel: Tibor", "trait: parrot", "", "attempt: Do I slip away?");
    expect(table.waitingOn()).toEqual(["Ann", "Cat"]);
  });

  test("for no latecomer once a scene is under way", () => {
    const table = new Island();
    table.send("Ben", ...SHEETS.Ben);
    table.send("Ann", "scene: Ferry docks");
    table.send("Ben", "Odile counts the lifeboats.");
    expect(table.waitingOn()).toEqual(["Ann"]);
    expect(table.prompt("Cat").ask.headline).toBe("make your character");
  });
});

describe("sessions and the end", () => {
  test("letters suggest a new session every third scene", () => {
    const table = inScene();
    const suggested = [2, 3, 4, 5, 6].map((number) => {
      table.send("Ann", `scene: Number ${number}`);
      return table.replies("Ann").some((text) => text.includes("session:"));
    });
    expect(suggested).toEqual([false, true, false, false, true]);
  });

  test.each(["Ann", "Ben"])("`finish` is offered to the host, %s, when a session ends", (host) => {
    const table = inScene({ settings: { host } });
    const offered = () => ["Ann", "Ben", "Cat"].filter((who) => table.replies(who).includes("finish"));
    expect(offered()).toEqual([]);
    table.send("Ann", "session: Two");
    expect(offered()).toEqual([host]);
    table.send(host, "finish");
    expect(table.status()).toMatchObject({ phase: "ended", waitingOn: [] });
  });
});

describe("silence and absence", () => {
  test("an overdue choice takes the free answer", () => {
    const table = inScene().allowed("Ben");
    table.timeOut("Ben");
    expect(table.row()).toEqual(DECK.slice(1, 6));
  });

  test("an overdue compel lapses, and no token moves", () => {
    const table = inScene();
    table.send("Ann", "compel: Odile", "trait: trouble");
    table.timeOut("Ben");
    expect([table.status().compels, table.tokens("Ben")]).toEqual([[], FRESH]);
  });

  test("a player who never makes a character can be skipped", () => {
    const table = new Island();
    table.send("Ben", ...SHEETS.Ben);
    table.timeOut("Cat");
    table.send("Ben", "skip: Cat");
    expect(table.waitingOn()).toEqual(["Ann"]);
  });

  test("nothing waits for a player who is away", () => {
    const table = inScene().allowed("Ben");
    table.send("Ben", "away: 2027-02-01");
    expect(table.waitingOn()).toEqual(["Cat"]);
    expect(table.refusal("Ann", "compel: Odile", "trait: trouble")).toBe("away");
  });

  test("the game rests while its GM is skipped, and goes on when they write", () => {
    const table = inScene();
    table.send("Ben", "attempt: Do I?", "choose: 1");
    table.timeOut("Ann");
    table.send("Ben", "skip: Ann");
    expect(table.prompt("Ann").ask.headline).toBe("the game waits for you");
    table.send("Ann", "allow");
    expect(table.row()).toEqual(DECK.slice(1, 6));
  });

  test("a GM who leaves is replaced by the host, and the new GM has the secrets", () => {
    const table = inScene();
    table.send("Ann", "leave");
    expect(table.waitingOn()).toEqual(["Ben"]);
    table.send("Ben", "seat: Ann", "to: Zed <zed@example.org>");
    table.send("Zed", "compel: Odile", "trait: drowned");
    expect(table.waitingOn()).toEqual(["Ben"]);
  });
});

test("whispers, Lines and strikes work as at any table", () => {
  const table = inScene();
  table.send("Ann", "The captain winks at you.", "", "whisper: Tibor");
  table.send("Cat", "line: spiders", "strike: 1");
  expect(table.words("Cat")).toContain("The captain winks");
  expect(table.words("Ben")).toContain("spiders");
  expect(table.words("Ben")).not.toContain("winks");
  expect(table.words()).not.toMatch(/winks|spiders|a day early/);
});
