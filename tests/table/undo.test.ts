import { describe, expect, test } from "vitest";
import { Game } from "../../engine/table/log/game.ts";
import { CONSEQUENCES, framed, heard, SEIZE } from "../support/openings.ts";

describe("undo", () => {
  test("takes back a letter whole, tells the table, and never reuses its number", () => {
    const table = framed();
    const before = table.status();
    table.send("Ann", "She kneels at the keyhole.", "", ...SEIZE);
    table.send("Ann", "undo");
    expect(table.status()).toEqual(before);
    expect(heard(table, "Cat", "step").at(-1)).toBe("Ann takes back their last letter.");
    expect(heard(table, "Cat", "passage").join()).not.toContain("keyhole");
    expect(table.send("Ann", "She knocks.").prose.passage).toBe(6);
  });

  test("may come with the letter that was meant, and the log replays to the same state", () => {
    const table = framed();
    table.send("Ann", ...SEIZE);
    table.send("Ann", "She thinks better of it.", "", "undo");
    expect(table.status()).toMatchObject({ moment: null, passages: 5, waitingOn: ["Ben"] });
    const { rules, setup, log, folds } = table.game;
    expect(new Game(rules, setup, [...log]).folds).toEqual(folds);
  });

  test("is refused once another player has acted, but not for their table talk", () => {
    const table = framed();
    table.send("Ann", "She knocks.");
    table.send("Cat", "ooc: brave!");
    table.send("Ann", "undo");
    table.send("Ann", "She knocks twice.");
    table.send("Ben", "The humming stops.");
    expect(table.refusal("Ann", "undo")).toBe("acted-since");
  });

  test("cannot cross a roll, a reveal or a whisper", () => {
    const table = framed();
    table.send("Ann", ...SEIZE);
    table.send("Ben", ...CONSEQUENCES);
    expect(table.refusal("Ben", "undo")).toBe("final");
    table.send("Cat", "reveal");
    expect(table.refusal("Cat", "undo")).toBe("final");
    table.send("Ann", "Meet me below.", "", "whisper: Ben");
    expect(table.refusal("Ann", "undo")).toBe("final");
  });

  test("never takes back a safety order", () => {
    const table = framed();
    table.send("Ann", "She knocks.", "", "strike: 2", "line: spiders");
    table.send("Ann", "undo");
    expect(heard(table, "Cat", "safety")).toHaveLength(2);
    expect(table.game.passages.get(2)).toBeUndefined();
  });

  test("of a struck passage leaves nothing to rewrite", () => {
    const table = framed();
    table.send("Cat", "Tabitha screams.");
    table.send("Ben", "strike: 5");
    table.send("Cat", "undo");
    expect(table.prompt("Cat").ask.orders).not.toContain("amend");
  });

  test("of an amendment brings back the old words", () => {
    const table = framed();
    const { text } = table.game.passages.get(1);
    table.send("Ann", "She came by boat.", "", "amend: 1");
    table.send("Ann", "undo");
    expect(table.game.passages.get(1).text).toBe(text);
  });
});

describe("a final step", () => {
  function inRound() {
    const table = framed().dice(5, 4, 3, 2);
    table.send("Ann", ...SEIZE, "assign: A1");
    table.send("Ben", ...CONSEQUENCES);
    return table;
  }

  test("stands when a later order is refused, so an error cannot peek at dice", () => {
    const table = inRound().dice(1);
    const receipt = table.try("Cat", "The trunk falls.\n\nuse: trunk\nreroll: A1\n\nooc: sorry\n\nguide: Zed");
    expect(receipt).toMatchObject({ prose: { as: "passage" }, refused: { line: "guide: Zed", prose: "" } });
    expect(receipt.orders.map(({ text }) => text)).toEqual(["use: trunk\nreroll: A1"]);
    expect(table.status().moment.outcomes[0].value).toBe(1);
    expect(heard(table, "Ann", "talk")).toEqual([]);
    expect(receipt.refused.corrections[0].text).not.toContain("use:");
  });

  test("is not reached when an earlier order is refused", () => {
    const table = inRound();
    const { draws } = table.game.table;
    expect(table.refusal("Cat", "The trunk falls.", "", "guide: Zed", "", "use: trunk", "reroll: A1")).toBeDefined();
    expect(table.game.table.draws).toBe(draws);
  });
});
