import { expect, test } from "vitest";
import { beforeScene, inScene, introduction, newGame, rolled, secretsBy } from "../support/annalise.ts";

const AWAY = "away: 1 March";
const setUp = (table, seat) =>
  table.send(seat, ...introduction(seat), ...secretsBy(seat).map((secret) => `secret: ${secret}`));

test("set-up does not wait for a player who is away, and they catch up while play goes on", () => {
  const table = newGame();
  table.send("Ben", AWAY);
  for (const seat of [0, 2]) setUp(table, seat);
  table.everyone("coins: vulnerability 7, secret 6");
  expect(table.status()).toMatchObject({ phase: "foundations", active: "Ann", guide: "Cat" });

  table.send("Ben", "back");
  setUp(table, 1);
  expect(table.game.state.scene.framed).toBe(false);
  table.send("Ben", "coins: vulnerability 7, secret 6");
  expect(table.secretOf("Ben")).toMatch(/^I /);
  expect(table.nextScene().status().active).toBe("Ben");
});

test.each([AWAY, "leave"])("if the active player goes (%s), an unrolled Moment is dropped at no cost", (going) => {
  const table = inScene({ traits: { Aloof: 5 } });
  table.active("seize: I get in", "trait: Aloof");
  table.active(going);
  expect(table.status()).toMatchObject({ moment: null, lastMoment: null, active: "Ben" });
  expect(table.traits()).toEqual({ Aloof: 5 });
});

test("a rolled one takes the default assignment, and closes without its unworded bonus outcomes", () => {
  const table = rolled([1, 6]);
  table.active(AWAY);
  expect(table.outcomes()).toEqual({ A1: 6, C1: 1 });
  expect(table.status()).toMatchObject({ moment: null, active: "Ben" });
  expect(table.sheet().reserves).toBe(3);
});

test("a guide who goes is replaced, even in the middle of a Moment", () => {
  const table = inScene({ traits: { Aloof: 5 } });
  table.active("seize: I get in", "trait: Aloof");
  table.guide(AWAY);
  expect(table.status()).toMatchObject({ guide: "Cat", waitingOn: ["Cat"] });
});

test("a player who is away passes, has their scenes put off, and counts as ready", () => {
  const table = rolled([4, 4]);
  table.send("Cat", AWAY);
  table.active("assign: A1");
  table.guide("pass");
  expect(table.nextScene().nextScene().status().active).toBe("Ann");
  table.everyone("ready");
  expect(table.status().phase).toBe("consolidation");
});

test("with one player left at the table, the game waits for another to come back", () => {
  const table = beforeScene({ players: 2 });
  table.send("Ben", AWAY);
  expect(table.waitingOn()).toEqual(["Ben"]);
  table.send("Ben", "back");
  expect(table.status()).toMatchObject({ active: "Ann", guide: "Ben" });
});
