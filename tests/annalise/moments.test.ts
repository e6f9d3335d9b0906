import { describe, expect, test } from "vitest";
import { assign } from "../../engine/annalise/moments/dice.ts";
import { expire, nextStep } from "../../engine/table/asks/pace.ts";
import { beforeScene, inRound, inScene, rolled } from "../support/annalise.ts";

const labels = (table) => Object.keys(table.outcomes());
const hopes = (count) => Array.from({ length: count }, (_, at) => `achievement: Hope number ${at}`);
const fears = (count) => Array.from({ length: count }, (_, at) => `consequence: Fear number ${at}`);

describe("opening a Moment", () => {
  test("only the active player seizes, only the guide pushes, and one at a time", () => {
    const table = inScene();
    expect(table.refusal("Ben", "seize: I win")).toBe("not-active");
    expect(table.refusal("Cat", "push: You lose")).toBe("not-guide");
    table.guide("push: You lose");
    expect(table.refusal("Ann", "seize: I win")).toBe("moment-open");
  });

  test("a push can frame the scene in the same letter", () => {
    const table = beforeScene();
    table.guide("Rain.", "", "push: You catch a chill");
    expect(table.waitingOn()).toEqual(["Ann"]);
  });

  test.each([1, 3, 7])("a new Trait gets 2X + 1 coins for X = %i", (spend) => {
    const table = inScene();
    table.active("seize: I get in", "trait: Quiet", "from: vulnerability", `spend: ${spend}`);
    expect(table.sheet()).toMatchObject({
      vulnerability: 7 - spend,
      traits: [{ core: "vulnerability", coins: 2 * spend + 1 }],
    });
  });

  test.each([
    ["no-trait", []],
    ["not-a-number", ["trait: Quiet", "from: vulnerability", "spend: 0"]],
    ["too-few-coins", ["trait: Quiet", "from: vulnerability", "spend: 8"]],
    ["missing", ["trait: Quiet", "spend: 1"]],
    ["no-hint", ["trait: Quiet", "from: secret", "spend: 1"]],
    ["trait-exists", ["trait: aloof", "from: vulnerability", "spend: 1"]],
    ["empty-trait", ["trait: Aloof"]],
    ["unknown-name", ["trait: Vulnerability"]],
  ])("is refused as %s with %j", (code, details) => {
    const table = inScene({ traits: { Aloof: 0 } });
    expect(table.refusal("Ann", "seize: I get in", ...details)).toBe(code);
    expect(table.status().moment).toBeNull();
  });

  test("trait details belong to the Moment wherever they stand, and the hint is published", () => {
    const table = inScene();
    table.active(
      "trait: Quiet",
      "seize: I get in",
      "achievement: I get out",
      "assign: A2",
      "from: secret",
      "spend: 1",
      "hint: She knows the way",
    );
    expect(table.sheet()).toMatchObject({ secret: 5, traits: [{ name: "Quiet", core: "secret", coins: 3 }] });
    expect(JSON.stringify(table.told())).toContain("She knows the way");
  });

  test("a Trait is made only on entering one", () => {
    const table = inScene({ traits: { Aloof: 5 } });
    const making = ["trait: Quiet", "from: vulnerability", "spend: 1"];
    expect(table.refusal("Ann", ...making)).toBe("stray-detail");
    table.active("seize: I get in", "trait: Aloof");
    expect(table.refusal("Ann", "achievement: I get out", ...making)).toBe("trait-chosen");
  });
});

describe("outcomes", () => {
  test.each([
    [1, 1, 0],
    [2, 1, 1],
    [3, 2, 1],
    [4, 2, 2],
    [5, 3, 2],
  ])("%i coins allow %i Achievements, matched by %i Consequences, and pay for each", (coins, most, matched) => {
    const table = inScene({ traits: { Aloof: coins } });
    expect(table.refusal("Ann", "seize: I get in", "trait: Aloof", ...hopes(most))).toBe("too-many-outcomes");
    table.active("seize: I get in", "trait: Aloof", ...hopes(most - 1));
    if (matched > 0) {
      expect(table.refusal("Ben", ...fears(matched + 1))).toBe("too-many-outcomes");
      table.guide(...fears(matched));
    }
    expect(table.status().moment.dice).toHaveLength(coins);
    expect(table.traits()).toEqual({ Aloof: 0 });
  });

  test("the roll waits for the last Consequence, however many letters they take", () => {
    const table = inScene({ traits: { Aloof: 5 } });
    table.active("seize: I get in", "trait: Aloof", ...hopes(1));
    table.guide(...fears(1));
    expect(table.status()).toMatchObject({ moment: { dice: [] }, waitingOn: ["Ben"] });
    table.guide("consequence: One more");
    expect(labels(table)).toEqual(["A1", "A2", "C1", "C2"]);
    expect(table.refusal("Ann", ...hopes(1))).toBe("rolled");
  });

  test("a push met with 1 coin has its Consequence alone, and the one die places itself", () => {
    const table = inScene({ traits: { Aloof: 1 } }).dice(4);
    table.guide("push: You fall");
    expect(table.refusal("Ann", "achievement: I fly", "trait: Aloof")).toBe("too-many-outcomes");
    table.active("roll", "trait: Aloof");
    expect(table.outcomes()).toEqual({ C1: 4 });
  });

  test("with room for an Achievement, a push cannot be met by `roll` alone", () => {
    const table = inScene({ traits: { Aloof: 2 } });
    table.guide("push: You fall");
    expect(table.refusal("Ann", "roll", "trait: Aloof")).toBe("no-achievement");
  });

  test("with no Trait to use or make, a push gets a free die, and its loss falls on Vulnerability", () => {
    const table = inScene({ vulnerability: 0, secret: 0, claims: {} }).dice(2);
    expect(table.refusal("Ann", "seize: I get in")).toBe("no-trait");
    table.guide("push: You fall");
    expect(table.outcomes()).toEqual({ C1: 2 });
    expect(table.sheet().holds).toBe(1);
  });

  test("`roll: later` shows the Consequences first, and leaves room for more", () => {
    const table = inScene({ traits: { Aloof: 5 } });
    table.active("seize: I get in", "trait: Aloof", "roll: later");
    table.guide(...fears(1));
    expect(table.status()).toMatchObject({ moment: { dice: [] }, waitingOn: ["Ann"] });
    table.active("roll", ...hopes(1));
    table.guide("consequence: One more");
    expect(table.status().moment.dice).toHaveLength(4);
  });
});

describe("`assign`", () => {
  test("is asked for even when the dice are equal, and only of the active player", () => {
    const table = rolled([3, 3]);
    expect(table.waitingOn()).toEqual(["Ann"]);
    expect(table.refusal("Ben", "assign: A1 3, C1 3")).toBe("not-active");
    expect(table.refusal("Ann", "assign: A1 4, C1 3")).toBe("wrong-dice");
    expect(table.refusal("Cat", "use: hound", "reroll: A1", "how: It barks")).toBe("unassigned");
  });

  test.each([
    ["A1", { A1: 5, A2: 4, C1: 3, C2: 2 }],
    ["C2, A2", { C2: 5, A2: 4, A1: 3, C1: 2 }],
  ])("sent ahead as %j gives the highest to the first named, and the rest by label", (typed, dice) => {
    const table = inScene({ traits: { Aloof: 4 } }).dice(3, 5, 2, 4);
    table.active("seize: I get in", "trait: Aloof", ...hopes(1), `assign: ${typed}`);
    table.guide(...fears(2));
    expect(table.outcomes()).toEqual(dice);
  });

  test("is not offered ahead where there is no room for an Achievement", () => {
    const table = inScene({ traits: { Aloof: 1 } });
    const offers = () => assign.offers(table.game.seenBy(0));
    table.guide("push: The door is barred", "object: hound");
    expect(offers()).toHaveLength(1);
    table.active("roll", "trait: aloof");
    expect(offers()).toEqual([]);
  });

  test("cannot be sent ahead with numbers", () => {
    expect(inScene({ traits: { Aloof: 4 } }).refusal("Ann", "seize: I get in", "trait: Aloof", "assign: A1 6")).toBe(
      "unrolled",
    );
  });

  test("ends the active player's part in the round only if they had seen the dice", () => {
    const seen = rolled([5, 3]);
    seen.active("assign: A1 5, C1 3");
    expect(seen.waitingOn()).toEqual(["Ben", "Cat"]);
    expect(inRound([5, 3]).waitingOn()).toEqual(["Ann", "Ben", "Cat"]);
  });

  test("a 6 and a 1 bring free outcomes, which must be worded before the Moment can close", () => {
    const table = inRound([6, 1]);
    expect(table.outcomes()).toEqual({ A1: 6, A2: 4, C1: 1, C2: 3 });
    expect(table.traits()).toEqual({ Aloof: 3 });
    table.everyone("pass");
    table.active("achievement: I find a letter too");
    expect(table.waitingOn()).toEqual(["Ben"]);
    table.guide("consequence: The door locks behind you");
    expect(table.status().moment).toBeNull();
  });

  test("a 1 on an Achievement and a 6 on a Consequence bring none", () => {
    expect(labels(inRound([1, 6]))).toEqual(["A1", "C1"]);
  });
});

describe("a round of Claims", () => {
  const use = (...effect) => ["use: hound", ...effect, "how: It howls"];
  const claims = { Ann: { "the lamp": 2 }, Ben: { "the mirror": 2 }, Cat: { "the hound": 4, "the well": 1 } };

  test.each([
    [["reroll: A1"], 1, { A1: 6, C1: 3 }, true],
    [["set: A1 1"], 3, { A1: 1, C1: 3 }, false],
    [["set: C1 1"], 2, { A1: 4, C1: 1 }, false],
    [["add-achievement: More"], 1, { A1: 4, A2: 6, C1: 3 }, true],
    [["add-consequence: Worse", "value: 4"], 2, { A1: 4, C1: 3, C2: 4 }, false],
  ])("%j costs %i, adds no bonus, and leaves its user a say only after a roll", (effect, cost, dice, stillIn) => {
    const table = inRound([4, 3], { claims }).dice(6);
    table.send("Cat", ...use(...effect));
    expect(table.outcomes()).toEqual(dice);
    expect(table.claims("Cat")["the hound"]).toBe(4 - cost);
    expect(table.waitingOn().includes("Cat")).toBe(stillIn);
  });

  test.each([
    ["too-few-coins", ["use: well", "set: A1 6", "how: It echoes"]],
    ["unknown-name", ["use: lamp", "reroll: A1", "how: It flares"]],
    ["untold", ["use: hound", "reroll: A1"]],
    ["one-effect", use()],
    ["one-effect", use("reroll: A1", "set: C1 4")],
    ["not-a-die", use("set: A1 7")],
    ["not-a-number", use("add-achievement: More", "value: 5")],
    ["not-confrontation", ["sacrifice: hound"]],
  ])("refuses as %s: %j", (code, lines) => {
    const table = inRound([4, 3], { claims });
    expect(table.refusal("Cat", ...lines)).toBe(code);
    expect(table.outcomes()).toEqual({ A1: 4, C1: 3 });
  });

  test("applies orders as they arrive, takes prose for `how`, and lets one who passed still `use`", () => {
    const table = inRound([4, 3]);
    table.send("Cat", "pass");
    table.guide("The mirror clouds.", "", "use: mirror", "set: A1 3");
    table.send("Cat", ...use("set: A1 5"));
    expect(table.outcomes().A1).toBe(5);
  });

  test("passes for a player with nothing to use, and takes a `pass` sent ahead", () => {
    const table = inScene({ traits: { Aloof: 5 }, claims: { Ben: { "the mirror": 2 } } }).dice(4, 4);
    table.active("seize: I get in", "trait: Aloof", "assign: A1");
    table.guide(...fears(1), "pass");
    expect(table.status()).toMatchObject({ moment: null, lastMoment: { dice: [4, 4] } });
  });

  test("closes the Moment by itself unless another player used a Claim", () => {
    const table = inRound([3, 3]);
    table.active("use: lamp", "set: A1 4", "how: It flares");
    table.others("pass");
    expect(table.status().moment).toBeNull();
  });

  test("otherwise leaves `again` or `close` to the active player, once it is complete", () => {
    const table = inRound([4, 3]);
    table.send("Cat", ...use("set: A1 3"));
    expect([table.refusal("Ann", "close"), table.refusal("Ann", "again")]).toEqual(["round-open", "round-open"]);
    table.everyone("pass");
    expect(table.waitingOn()).toEqual(["Ann"]);
    expect([table.refusal("Ben", "close"), table.refusal("Cat", ...use("reroll: A1"))]).toEqual([
      "not-active",
      "round-over",
    ]);

    table.active("again");
    expect(table.waitingOn()).toEqual(["Ann", "Ben", "Cat"]);
    table.everyone("pass");
    expect(table.status().moment).toBeNull();
  });

  test("keeps an emptied Claim with its owner until the close", () => {
    const table = inRound([4, 3]);
    table.send("Cat", ...use("set: A1 2"));
    expect(table.status().floating).toEqual([]);
    table.guide("pass");
    table.active("close");
    expect(table.status().floating).toEqual(["the hound"]);
  });
});

describe("the close", () => {
  test.each([
    [[1, 2], 2, 3],
    [[2, 3], 3, 4],
    [[3, 4], 3, 4],
    [[4, 5], 3, 4],
    [[5, 6], 4, 4],
  ])("%j leaves the Trait at %i and Reserves at %i", (dice, coins, reserves) => {
    expect(inRound(dice, { claims: {} }).sheet()).toMatchObject({ vulnerability: 7, reserves, traits: [{ coins }] });
  });

  test("an Achievement at 6 and a Consequence at 1 move no coin", () => {
    const table = inRound([4, 3]);
    table.active("use: lamp", "set: A1 6", "how: It flares");
    table.guide("use: mirror", "set: C1 1", "how: It cracks");
    table.send("Cat", "pass");
    table.active("close");
    expect(table.sheet()).toMatchObject({ reserves: 3, traits: [{ coins: 3 }] });
  });

  test("gains come before losses", () => {
    expect(inRound([5, 2], { traits: { Aloof: 2 }, claims: {} }).sheet()).toMatchObject({
      vulnerability: 7,
      traits: [{ coins: 0 }],
    });
  });

  test.each([
    [[4, 3], "“I find the key”: gained. “The doctor hears you”: happens in part."],
    [[3, 4], "“I find the key”: just missed. “The doctor hears you”: just avoided."],
  ])("an Achievement is gained at 4 and a Consequence happens at 3: %j", (dice, words) => {
    expect(
      inRound(dice, { claims: {} })
        .told()
        .map(({ text }) => text),
    ).toContain(`The Moment closes. ${words}`);
  });
});

describe("an objection", () => {
  function objected() {
    const table = inScene({ traits: { Aloof: 5 } });
    table.active("seize: I kill the Vampire", "trait: Aloof");
    table.send("Cat", "object: A1", "why: It is too soon");
    table.guide(...fears(1));
    expect(table.status()).toMatchObject({ moment: { dice: [] }, waitingOn: ["Ann"] });
    return table;
  }

  test.each([
    ["it is reworded", (table) => table.active("reword: A1", "to: I wound it")],
    ["it is withdrawn", (table) => table.send("Cat", "withdraw")],
    ["the objector goes away", (table) => table.send("Cat", "away: 1 March")],
    ["time runs out", (table) => expire(table.game, table.chance, table.now, table.prompt("Ann").ask)],
  ])("stops the roll until %s", (_, settle) => {
    const table = objected();
    settle(table);
    expect(table.status().moment.dice).toHaveLength(2);
  });

  test("runs out after two paces, and only the author may reword", () => {
    const table = objected();
    const steps = [0, 1].map((reminded) => nextStep(table.game.setup, table.prompt("Ann").ask, reminded).step);
    expect(steps).toEqual(["remind", "expire"]);
    expect(table.refusal("Ben", "reword: A1", "to: You fail")).toBe("unknown-name");
  });

  test("stops the close too, even when it is to a Claim", () => {
    const table = inRound([4, 4]);
    table.active("object: mirror");
    table.everyone("pass");
    expect(table.status()).toMatchObject({ moment: {}, waitingOn: ["Ben"] });
    table.guide("reword: mirror", "to: the cracked glass");
    expect(table.status().moment).toBeNull();
  });
});
