import { describe, expect, test } from "vitest";
import { countWaits, Rounds } from "../../bench/waits.ts";
import { CONSEQUENCES, framed, SEIZE } from "../support/openings.ts";

describe("a seized Moment with four players, two Achievements, two Consequences and one round of Claims", () => {
  const seize = SEIZE.join("\n");
  const ASSIGN = "assign: A1 5, A2 4, C1 3, C2 2";
  const USE = "use: footprints\nset: C1 4\nhow: They lead away from her";
  const passes = (...players) => players.map((who) => [who, "pass"]);

  function waitsOf(play) {
    const rounds = new Rounds(framed(4).dice(5, 4, 3, 2));
    play(rounds);
    const { moment, lastMoment } = rounds.table.status();
    expect([moment, lastMoment.outcomes.length]).toEqual([null, 4]);
    return rounds.waits;
  }

  test("takes 10 waits with one reply for each step of the book", () => {
    const play = (rounds) =>
      rounds.inTurn(
        ["Ann", SEIZE.slice(0, -1).join("\n"), "roll: later"],
        ["Ben", CONSEQUENCES[0]],
        ["Ann", SEIZE.at(-1)],
        ["Ben", CONSEQUENCES[1]],
        ["Ann", "roll"],
        ["Ann", ASSIGN],
        ...passes("Ben", "Cat"),
        ["Dev", USE],
        ["Ann", "close"],
      );
    expect(waitsOf(play)).toBe(10);
  });

  test("5 with no short cuts, if another player changes a die", () => {
    const play = (rounds) => {
      rounds.inTurn(["Ann", seize], ["Ben", ...CONSEQUENCES], ["Ann", ASSIGN]);
      rounds.play(...passes("Ben", "Cat"), ["Dev", USE]);
      rounds.play(["Ann", "close"]);
    };
    expect(waitsOf(play)).toBe(5);
  });

  test("4 if nobody does", () => {
    const play = (rounds) => {
      rounds.inTurn(["Ann", seize], ["Ben", ...CONSEQUENCES], ["Ann", ASSIGN]);
      rounds.play(...passes("Ben", "Cat", "Dev"));
    };
    expect(waitsOf(play)).toBe(4);
  });

  test("3 with `assign` sent ahead", () => {
    const play = (rounds) => {
      rounds.inTurn(["Ann", seize, "assign: A1"], ["Ben", ...CONSEQUENCES]);
      rounds.play(...passes("Ann", "Ben", "Cat", "Dev"));
    };
    expect(waitsOf(play)).toBe(3);
  });

  test("2 with `pass` sent ahead too, and the others on `pass: scene`", () => {
    const play = (rounds) => {
      rounds.play(["Ann", seize, "assign: A1", "pass"], ["Cat", "pass: scene"], ["Dev", "pass: scene"]);
      rounds.play(["Ben", ...CONSEQUENCES, "pass"]);
    };
    expect(waitsOf(play)).toBe(2);
  });
});

test.each([1, 2, 3])("a whole game played the short way needs at most two fifths of the waits (dice %i)", (seed) => {
  expect(countWaits({ seed }).share).toBeLessThanOrEqual(0.4);
});
