import { expect, test } from "vitest";
import { beforeScene, inRound, introduction, newGame, secretsBy } from "../support/annalise.ts";

function sequelTo(last, options = {}) {
  last.send("Ann", "finish");
  return newGame({ sequelOf: last.game.seenBy(0), ...options });
}

const writing = (seat) => secretsBy(seat + 3).map((secret) => `secret: ${secret}`);

test("follows only a finished game, and never with a scenario", () => {
  expect(() => newGame({ sequelOf: beforeScene().game.seenBy(0) })).toThrow(/has not ended/);
  expect(() => sequelTo(beforeScene(), { scenario: "auspicious" })).toThrow(/cannot be a sequel/);
});

test("does not take a namesake at another address for the player who held a Secret", () => {
  const last = beforeScene();
  last.send("Ann", "seat: Ben", "to: Ben <another.ben@example.org>");
  expect(() => sequelTo(last)).toThrow(/Ben had another address/);
  last.send("Ann", "seat: Ben", "to: Ben <ben@example.org>");
  expect(newGame({ sequelOf: last.game.seenBy(0) }).game.state.veterans).toHaveLength(3);
});

test("floats every Claim that was not sacrificed, and the character of a player who is not back", () => {
  const last = inRound([4, 3], { phase: "confrontation", traits: { Aloof: 5 } });
  last.send("Ben", "sacrifice: mirror");
  last.everyone("pass");
  last.active("close");
  expect(sequelTo(last, { players: 2 }).status().floating).toEqual(["Tobias Wren", "the lamp", "the hound"]);
});

test("a returning character keeps an unrevealed Secret or draws another, and starts afresh in all else", () => {
  const last = beforeScene({ traits: { Aloof: 4 }, reserves: 9, holds: 2 });
  last.send("Ben", "reveal");
  const table = sequelTo(last);
  table.send("Ann", "She is back.", "", "character: Mina", "coins: vulnerability 9");
  expect(table.prompt("Ann").ask.question).toMatch(/Mina Hale still needs a Vulnerability/);
  table.send("Ann", "character: Mina", "vulnerability: I miss it");
  expect(table.secretOf("Ann")).toBe(last.secretOf("Ann"));
  expect(table.sheet()).toMatchObject({ vulnerability: 9, secret: 4, reserves: 3, holds: 0, traits: [], claims: [] });

  table.send("Ben", ...introduction(1), "", ...writing(1));
  table.send("Cat", ...introduction(5), "", ...writing(2));
  expect([...secretsBy(4), ...secretsBy(5)]).toContain(table.secretOf("Ben"));
  expect(table.status().floating).toContain("Tobias Wren");
});

test("only a character's own player may bring them back", () => {
  expect(sequelTo(beforeScene()).refusal("Ben", ...introduction(0))).toBe("name-taken");
});

test("a hardcore Secret stays unpublishable, whatever the sequel's settings", () => {
  const last = beforeScene({ settings: { hardcore: "yes" } });
  const table = sequelTo(last);
  table.send("Ann", ...introduction(0));
  expect(table.refusal("Ann", "reveal")).toBe("not-reworded");
  expect(table.refusal("Cat", secretsBy(2)[0], "", "anyway")).toBe("never-published");
});
