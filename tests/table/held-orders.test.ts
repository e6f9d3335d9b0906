import { expect, test } from "vitest";
import { Game } from "../../engine/table/log/game.ts";
import { CONSEQUENCES, framed, heard, SEIZE } from "../support/openings.ts";

const values = (moment) => moment.outcomes.map(({ value }) => value);
const lapses = (table, who) => heard(table, who, "step").filter((text) => text.includes("lapsed"));

test("an order sent ahead is sealed until its ask comes, and then fires once", () => {
  const table = framed().dice(5, 4, 3, 2);
  expect(table.send("Ann", ...SEIZE, "assign: C2").orders.at(-1).outcome).toBe("held");
  expect(JSON.stringify(table.game.log.map(({ events }) => events))).not.toContain("C2");
  table.send("Ben", ...CONSEQUENCES);
  expect(values(table.status().moment)).toEqual([4, 3, 2, 5]);
  const { rules, setup, log, folds } = table.game;
  expect(folds.sealed.held).toEqual([]);
  expect(new Game(rules, setup, [...log]).folds).toEqual(folds);
});

test("a newer one replaces the older", () => {
  const table = framed().dice(5, 4, 3, 2);
  table.send("Ann", ...SEIZE, "assign: C2");
  table.send("Ann", "assign: C1");
  table.send("Ben", ...CONSEQUENCES);
  expect(values(table.status().moment)).toEqual([4, 3, 5, 2]);
});

test("one that no longer fits lapses, and its owner alone is told", () => {
  const table = framed().dice(5, 4, 3, 2);
  table.send("Ann", ...SEIZE, "assign: A3");
  table.send("Ben", ...CONSEQUENCES);
  expect(table.status().waitingOn).toEqual(["Ann"]);
  expect([lapses(table, "Ann").length, lapses(table, "Ben").length]).toEqual([1, 0]);
});

test("a pass held for a Moment that is taken back does not answer the next", () => {
  const table = framed().dice(5, 4, 3, 2);
  table.send("Ann", ...SEIZE);
  table.send("Cat", "pass");
  table.send("Ann", "undo", "", ...SEIZE, "assign: A1");
  table.send("Ben", ...CONSEQUENCES);
  expect(table.status().waitingOn).toContain("Cat");
});

test("a standing pass covers other players' scenes until it is taken off", () => {
  const table = framed().dice(5, 4, 3, 2);
  for (const who of ["Ann", "Ben", "Cat"]) table.send(who, "pass: always");
  table.send("Cat", "pass: off");
  table.send("Ann", ...SEIZE, "assign: A1");
  table.send("Ben", ...CONSEQUENCES);
  expect(table.status().waitingOn).toEqual(["Ann", "Cat"]);
});

test("an answer to an older letter counts, unless it answers a Moment that has gone", () => {
  const table = framed().dice(5, 4, 3, 2);
  table.send("Ann", ...SEIZE, "assign: A1", "pass");
  const old = { seen: table.game.log.length - 1 };
  table.send("Ben", ...CONSEQUENCES, "pass");
  table.send("Cat", "pass");
  table
    .dice(5, 4)
    .send("Ann", "seize: I take the letter", "trait: Light fingers", "from: vulnerability", "spend: 1", "assign: A1");
  table.send("Ben", "consequence: It is missed");

  expect(table.try("Cat", "use: trunk\nset: A1 4\nhow: It falls", old).refused.code).toBe("out-of-date");
  expect(table.try("Cat", "pass", old).orders[0].outcome).toBe("ignored");
  expect(table.try("Cat", "Tabitha stirs.", old).prose.as).toBe("passage");
  expect(table.status().waitingOn).toContain("Cat");
});
