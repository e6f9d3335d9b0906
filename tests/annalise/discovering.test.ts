import { describe, expect, test } from "vitest";
import { dealt, introduction, newGame, secretsBy } from "../support/annalise.ts";

const secretLines = (seat) => secretsBy(seat).map((secret) => `secret: ${secret}`);
const privately = (table, who) => table.told(who).flatMap(({ kind, text }) => (kind === "secret" ? text : []));

describe("introductions", () => {
  test("come in any order, and only the first needs no relationship", () => {
    const table = newGame();
    table.send("Cat", "He rows ashore.", "", "character: Tobias", "vulnerability: I cannot swim", ...secretLines(2));
    table.send("Ann", "She watches him.", "", "character: Mina", "vulnerability: I am shy", ...secretLines(0));
    expect(table.waitingOn()).toEqual(["Ann", "Ben"]);
    expect(table.prompt("Ann").ask.question).toContain("a tie to another character");

    table.send("Ann", "character: mina", "relationship: He is my cousin", "with: Tobias");
    expect(table.waitingOn()).toEqual(["Ben"]);
    expect(table.told().at(-1).text).toBe("Ann plays Mina. Relationship with Tobias: He is my cousin.");
  });

  test.each([
    ["a Vulnerability", ["She arrives.", "", "character: Mina"], ["character: Mina", "vulnerability: I am shy"]],
    ["a short scene", ["character: Mina", "vulnerability: I am shy"], ["She arrives."]],
  ])("are not complete without %s", (missing, first, second) => {
    const table = newGame();
    table.send("Ann", ...first);
    expect(table.prompt("Ann").ask.question).toBe(`Mina still needs ${missing}. What will you add?`);
    table.send("Ann", ...second);
    expect(table.prompt("Ann").ask.id).toBe("secrets");
  });

  test("cannot share a name, and are over once the coins are divided", () => {
    const table = dealt();
    expect(table.refusal("Ben", "character: mina hale")).toBe("name-taken");
    table.send("Ben", "coins: vulnerability 7, secret 6");
    expect(table.refusal("Ben", "character: Someone Else")).toBe("introduced");
  });

  test("stay open to any number of Claims, each with 2 coins, until the phase ends", () => {
    const table = dealt();
    table.send("Cat", "claim: the salt marsh", "claim: the brass lamp", "claim: a cold wind");
    expect(table.claims("Cat")).toEqual({ "the salt marsh": 2, "the brass lamp": 2, "a cold wind": 2 });
  });

  test("taking a claimed character asks the Claim's owner for other words, and holds nobody up", () => {
    const table = newGame();
    table.send("Ann", "Doctor Orlo opens the door.", "", "character: Mina", "vulnerability: I am shy");
    table.send("Cat", ...introduction(2), "claim: Doctor Orlo", ...secretLines(2));
    table.send("Ben", ...introduction(1));
    expect(table.prompt("Cat").ask).toMatchObject({ orders: ["reword"], idle: true });

    expect(table.refusal("Cat", "reword: Orlo", "to: Orlo")).toBe("protagonist");
    table.send("Cat", "reword: Orlo", "to: Orlo's black bag");
    expect(table.claims("Cat")).toEqual({ "Orlo's black bag": 2 });
    expect(table.game.state.objections).toEqual([]);
  });

  test("a player with no Claims is invited to make some, and holds nobody up", () => {
    const table = dealt();
    expect(table.prompt("Ann").ask.question).toContain("You have no Claims");
    table.everyone("coins: vulnerability 7, secret 6");
    expect(table.status()).toMatchObject({ phase: "foundations", waitingOn: ["Ben"] });
    expect(table.prompt("Cat").ask).toMatchObject({ idle: true, orders: ["claim"] });
  });
});

describe("a Claim", () => {
  const source = (table) => table.game.log.at(-1).events.find(({ type }) => type === "ClaimMade").passage;

  test.each([
    ["the passage given", ["claim: the salt marsh", "passage: 2"], 2],
    ["else the first that holds its words", ["claim: comes late"], 1],
    ["else the newest by someone else", ["claim: a smell of wax"], 2],
  ])("is tied to %s", (_, lines, passage) => {
    const table = dealt();
    table.send("Cat", ...lines);
    expect(source(table)).toBe(passage);
  });

  test.each([
    ["own-narration", "claim: the black dog"],
    ["own-narration", "claim: a smell of wax\npassage: 3"],
    ["own-narration", "An owl calls.\n\nclaim: an owl"],
    ["no-passage", "claim: a smell of wax\npassage: 9"],
    ["protagonist", "claim: Mina"],
    ["the-vampire", "claim: The Vampire"],
    ["claimed", "claim: Salt Marsh"],
  ])("is refused as %s: %j", (code, letter) => {
    const table = dealt();
    table.send("Ben", "claim: the salt marsh");
    expect(table.refusal("Cat", letter)).toBe(code);
    expect(table.claims("Cat")).toEqual({});
  });
});

describe("Secrets", () => {
  test("may come before the introduction, and are dealt once everything is in", () => {
    const table = newGame({ players: 2 });
    table.send("Ann", ...secretLines(0));
    table.send("Ben", ...introduction(1), ...secretLines(1));
    expect(privately(table, "Ben")).toEqual([]);
    expect(table.refusal("Ben", "coins: vulnerability 7, secret 6")).toBe("not-dealt");

    table.send("Ann", ...introduction(0));
    expect(privately(table, "Ben")).toEqual([`Doctor Orlo's Secret: ${table.secretOf("Ben")}.`]);
    expect(table.secretOf("Ann")).not.toBe(table.secretOf("Ben"));
  });

  test("are two each, and the unused ones are shown to nobody", () => {
    const table = dealt();
    expect(table.refusal("Ann", "secret: A third thing")).toBe("enough-secrets");
    const all = JSON.stringify(["Ann", "Ben", "Cat"].map((who) => table.told(who)));
    expect([0, 1, 2].flatMap(secretsBy).filter((secret) => all.includes(secret))).toHaveLength(3);
  });

  test("are kept out of the prose of the very letter that writes them", () => {
    const letter = ["I drowned the miller at Lammas, she thinks.", "", "character: Mina", ...secretLines(0)];
    expect(newGame().refusal("Ann", ...letter)).toBe("stopped");
  });

  test("cannot carry a signature's phone number to the day that they are revealed", () => {
    const table = newGame();
    expect(table.try("Ann", "secret: I hate the sea\nAnn, 020 7946 0018").refused).toMatchObject({
      code: "stopped",
      answering: { private: true },
    });
  });

  test("`redraw` gives an unused one, and the old one returns to the hat", () => {
    const table = dealt();
    const [old, unused] = [table.secretOf("Ann"), [...table.game.folds.hidden.hat]];
    table.send("Ann", "redraw");
    expect(unused).toContain(table.secretOf("Ann"));
    expect(table.game.folds.hidden.hat).toContain(old);
    expect(table.refusal("Ann", "undo")).toBe("final");
  });

  test("`trade` needs each to name the other", () => {
    const table = dealt();
    const [anns, bens] = [table.secretOf("Ann"), table.secretOf("Ben")];
    table.send("Ann", "trade: Ben");
    table.send("Cat", "trade: Ann");
    expect(table.secretOf("Ann")).toBe(anns);
    expect(table.prompt("Ben").replies[0].text).toBe("trade: Ann");

    table.send("Ben", "trade: Mina");
    expect([table.secretOf("Ann"), table.secretOf("Ben")]).toEqual([bens, anns]);
  });

  test("dividing the coins accepts one", () => {
    const table = dealt();
    table.send("Ann", "coins: vulnerability 7, secret 6");
    expect([table.refusal("Ann", "redraw"), table.refusal("Ben", "trade: Ann")]).toEqual(["no-swap", "no-swap"]);
  });
});

test.each([
  ["vulnerability 3, secret 10", 3],
  ["Secret 3, Vulnerability 10", 10],
  ["secret 5", 8],
  ["vulnerability 2, secret 11", 0],
  ["vulnerability 11, secret 2", 0],
  ["vulnerability 7, secret 7", 0],
])("the 13 coins, with at least 3 on each: %s", (typed, vulnerability) => {
  const table = dealt();
  expect(table.refusal("Ann", `coins: ${typed}`)).toBe(vulnerability ? undefined : "division");
  expect(table.sheet()).toMatchObject(
    vulnerability ? { vulnerability, secret: 13 - vulnerability, reserves: 3 } : { reserves: 0 },
  );
});
