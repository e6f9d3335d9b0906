import { describe, expect, test } from "vitest";
import { beforeScene, inRound, inScene } from "../support/annalise.ts";

const chapters = (table) => table.told().flatMap(({ kind, title }) => (kind === "chapter" ? title : []));

describe("scenes", () => {
  test("go round in seat order, each guided by the next seat", () => {
    const table = beforeScene();
    const turns = [1, 2, 3, 4].map(() => {
      const { active, guide } = table.status();
      table.nextScene();
      return `${active} ${guide}`;
    });
    expect(turns).toEqual(["Ann Ben", "Ben Cat", "Cat Ann", "Ann Ben"]);
  });

  test("`guide` counts from the next scene not yet framed, and then stands", () => {
    const table = beforeScene();
    table.active("guide: Cat");
    expect(table.status().guide).toBe("Cat");
    table.guide("Rain.");
    table.active("guide: Ben");
    expect(table.status().guide).toBe("Cat");
    expect(table.nextScene().nextScene().nextScene().status()).toMatchObject({ active: "Ann", guide: "Ben" });
    expect(table.refusal("Ann", "guide: Ann")).toBe("unknown-name");
  });

  test("are framed by the guide's first prose, with or without a title", () => {
    const table = beforeScene();
    expect(table.refusal("Ann", "seize: I get in")).toBe("unframed");
    expect(table.refusal("Cat", "frame: Mine")).toBe("not-guide");
    table.guide("Rain.", "", "frame: The Locked Surgery");
    table.nextScene().guide("Snow.");
    expect(chapters(table).slice(-2)).toEqual(["The Locked Surgery", "Doctor Orlo"]);
  });

  test("wait on whichever of guide and active player did not write last", () => {
    const table = inScene();
    const after = (who) => table.send(who, "The wind rises.") && table.waitingOn();
    expect(["Ben", "Cat", "Ann", "Ann", "Cat", "Ben"].flatMap(after)).toEqual([
      "Ann",
      "Ann",
      "Ben",
      "Ben",
      "Ben",
      "Ann",
    ]);
  });

  test("invite both to narrate after the assignment, and after the close", () => {
    const table = inRound([4, 4], { claims: { Cat: { "the hound": 2 } } });
    const invited = () => ["Ann", "Ben"].map((who) => table.prompt(who).ask.question);
    expect(invited()).toEqual(Array(2).fill(expect.stringContaining("how things stand")));
    expect(table.waitingOn()).toEqual(["Cat"]);
    table.send("Cat", "pass");
    expect(invited()).toEqual(Array(2).fill(expect.stringContaining("The Moment is over")));
  });

  test("keep the prose that comes before the next framing", () => {
    const table = inScene().nextScene();
    table.send("Ann", "She bolts the door.");
    table.guide("Morning finds her asleep.");
    expect(
      table
        .told()
        .slice(-3)
        .map(({ kind }) => kind),
    ).toEqual(["passage", "chapter", "passage"]);
  });

  test("are ended by the guide, and during a Moment, when it closes", () => {
    const table = inRound([4, 4]);
    expect(table.refusal("Ann", "end-scene")).toBe("not-guide");
    expect(table.guide("end-scene").orders[0].outcome).toBe("held");
    expect(table.status().active).toBe("Ann");
    table.everyone("pass");
    expect(table.status()).toMatchObject({ active: "Ben", moment: null });
  });
});

describe("Claims in a scene", () => {
  const claims = { Cat: { "the hound": 2, "the well": 3, "the gate": 3 } };

  test("the first is free, and a later one takes a coin from the fullest, the oldest on a tie", () => {
    const table = inScene({ claims });
    table.send("Cat", "claim: the fog", "claim: a candle");
    expect(table.claims("Cat")).toEqual({ "the hound": 2, "the well": 2, "the gate": 3, "the fog": 2, "a candle": 1 });
  });

  test("each framing brings another free one", () => {
    const table = inScene({ claims: {} });
    table.send("Ann", "claim: the fog");
    table.nextScene().send("Ann", "claim: a candle");
    table.guide("A rook lands.");
    table.send("Ann", "claim: a rook");
    expect(table.claims()).toEqual({ "the fog": 1, "a candle": 1, "a rook": 2 });
  });

  test.each([
    ["hound 0", "no-coins"],
    ["hound 3", "too-few-coins"],
  ])("a later one cannot come `from: %s`", (from, code) => {
    expect(inScene({ claims }).refusal("Cat", "claim: the fog", "claim: a candle", `from: ${from}`)).toBe(code);
  });

  test("one emptied outside a Moment floats at once", () => {
    const table = inScene();
    table.send("Cat", "claim: the fog", "claim: a candle", "from: hound 2");
    expect(table.status().floating).toEqual(["the hound"]);
    expect(table.try("Ann", "claim: the hound").refused.corrections[0].text).toBe("take: the hound");
  });

  test("`move` must empty a Claim that turned out to be the Vampire, which leaves play", () => {
    const table = inScene({ claims });
    expect(table.refusal("Cat", "move: hound", "from: well 1")).toBe("not-emptied");
    table.send("Cat", "move: hound", "from: well 1", "move: gate", "from: well 2");
    expect(table.claims("Cat")).toEqual({ "the hound": 3, "the gate": 5 });
    expect(table.status().floating).toEqual([]);
  });

  test("`reword` is for the owner, and keeps the coins", () => {
    const table = inScene();
    expect(table.refusal("Ann", "reword: hound", "to: my hound")).toBe("unknown-name");
    expect(table.refusal("Cat", "reword: hound", "to: the lamp")).toBe("claimed");
    table.send("Cat", "reword: hound", "to: the Count's hound");
    expect(table.claims("Cat")).toEqual({ "the Count's hound": 2 });
  });
});

describe("Reserves", () => {
  const outcome = (table, who, ...lines) => table.send(who, ...lines).orders[0].outcome;

  test.each([
    ["bolster: aloof", 3, { traits: [{ coins: 3 }] }],
    ["bolster: aloof\nby: 2", 7, { traits: [{ coins: 4 }] }],
    ["bolster: vulnerability\nby: 2", 7, { vulnerability: 3 }],
    ["bolster: secret", 8, { secret: 7 }],
    ["bolster: lamp\nby: 3", 3, { claims: [{ coins: 5 }] }],
  ])("%j costs %i", (letter, cost, sheet) => {
    const start = { vulnerability: 1, traits: { Aloof: 2 } };
    expect(inScene({ ...start, reserves: cost - 1 }).refusal("Ann", letter)).toBe("too-few-coins");
    const table = inScene({ ...start, reserves: cost });
    table.active(letter);
    expect(table.sheet()).toMatchObject({ ...sheet, reserves: 0 });
  });

  test("the start of a turn lasts until the first Moment, and what comes later is held for its end", () => {
    const table = inRound([4, 4]);
    expect(outcome(table, "Ann", "bolster: lamp")).toBe("held");
    table.everyone("pass");
    expect(table.claims()).toEqual({ "the lamp": 2 });
    expect(table.nextScene().claims()).toEqual({ "the lamp": 3 });
  });

  test("the end of a turn runs until the next scene's first Moment, and nobody waits for it", () => {
    const table = inScene().nextScene();
    expect(table.waitingOn()).toEqual(["Cat"]);
    table.guide("Rain.");
    expect(outcome(table, "Ann", "bolster: lamp")).toBe("done");
    table.guide("push: You catch a chill");
    expect(outcome(table, "Ann", "bolster: lamp")).toBe("held");
  });

  test("or until that scene's close, after which an order waits for the next turn", () => {
    const table = inScene().nextScene().nextScene();
    expect(outcome(table, "Ann", "bolster: lamp")).toBe("held");
    expect(table.nextScene().claims()).toEqual({ "the lamp": 3 });
  });

  test("one Core Trait a turn, whose end counts as the finished turn", () => {
    const table = inScene({ vulnerability: 1, secret: 1, reserves: 20 });
    table.active("bolster: vulnerability");
    expect(table.refusal("Ann", "bolster: secret")).toBe("one-core");
    expect(table.nextScene().refusal("Ann", "bolster: secret")).toBe("one-core");
    table.send("Ann", "bolster: vulnerability");
    table.nextScene().nextScene().active("bolster: secret");
    expect(table.sheet()).toMatchObject({ vulnerability: 3, secret: 2, reserves: 10 });
  });

  test("`take` costs 1, which goes on the Claim, whoever narrated it", () => {
    const table = inScene();
    table.send("Cat", "claim: the salt marsh", "claim: the fog", "from: marsh 2");
    expect(outcome(table, "Ben", "take: marsh")).toBe("held");
    table.active("take: marsh");
    expect(table.sheet()).toMatchObject({ reserves: 2, claims: [{}, { name: "the salt marsh", coins: 1 }] });

    table.nextScene();
    expect(JSON.stringify(table.told("Ben"))).toContain("`take` that you sent ahead has lapsed");
    expect(table.sheet("Ben").reserves).toBe(3);
  });
});
