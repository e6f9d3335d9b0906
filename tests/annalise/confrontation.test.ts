import { describe, expect, test } from "vitest";
import { beforeScene, inAftermath, inConfrontation, inRound, inScene } from "../support/annalise.ts";

const phase = "confrontation";

describe("the way in", () => {
  test("is for all to be ready, after the current scene and its Moment", () => {
    const table = inRound([4, 4]);
    table.everyone("ready");
    table.send("Cat", "ready: no");
    table.everyone("pass");
    table.nextScene().guide("Rain.");
    table.send("Cat", "ready");
    expect(table.status().phase).toBe("foundations");
    expect(table.prompt("Cat").ask.question).toContain("the phase ends with this scene");
    expect(table.nextScene().status()).toMatchObject({ phase: "consolidation", waitingOn: ["Ann", "Ben", "Cat"] });
  });

  test("is suggested at four Satellite Traits, with the book's sign", () => {
    const offered = (traits) =>
      inScene({ traits })
        .prompt("Ann")
        .replies.find(({ text }) => text.endsWith("ready"));
    expect(offered({ A: 1, B: 1, C: 1 })).toBeUndefined();
    expect(offered({ A: 1, B: 1, C: 1, D: 1 }).note).toContain("four to six Satellite Traits");
  });

  test("lets all consolidate at once, then discards what floats, and the first seat begins", () => {
    const table = inScene({ claims: { Cat: { "the hound": 2, "the well": 3, "the gate": 1 } } }).nextScene();
    table.everyone("ready");
    table.send("Cat", "move: hound", "from: well 3, gate 1", "bolster: hound");
    table.send("Ben", "take: well", "bolster: well");
    expect(table.send("Ben", "bolster: vulnerability").orders[0].outcome).toBe("held");
    expect(table.refusal("Ann", "claim: the fog")).toBe("no-new-claims");
    expect(table.status().floating).toEqual(["the gate"]);

    table.everyone("ready");
    expect(table.status()).toMatchObject({ phase, active: "Ann", floating: [] });
    expect([table.claims("Ben"), table.claims("Cat")]).toEqual([{ "the well": 2 }, { "the hound": 7 }]);
    expect(table.status().players.map(({ ready }) => ready)).toEqual([false, false, false]);
  });
});

describe("a Moment", () => {
  test("brings no new Traits, Claims or Hold Consequences", () => {
    const table = inConfrontation({ holds: 1 });
    expect(table.refusal("Ann", "seize: I get in", "trait: Quiet", "from: vulnerability", "spend: 1")).toBe(
      "no-new-traits",
    );
    expect(table.refusal("Cat", "claim: the fog")).toBe("no-new-claims");
    expect(table.refusal("Ben", "push: You fall", "target: secret", "hold: He calls")).toBe("no-hold");
  });

  test.each([
    [[5, 4], 6],
    [[4, 2], 4],
  ])("may be seized with a Core Trait, which pays for %j and takes the result", (dice, vulnerability) => {
    const table = inConfrontation({ traits: { Aloof: 5 }, claims: {} }).dice(...dice);
    table.active("seize: I get in", "trait: vulnerability", "assign: A1");
    table.guide("consequence: You are seen");
    table.active("close");
    expect(table.sheet()).toMatchObject({ vulnerability, traits: [{ coins: 5 }] });
  });

  test.each(["vulnerability", "secret"])("a 5 adds nothing to a %s that can never be raised", (core) => {
    const table = inConfrontation({ [core]: 2, claims: {} }).dice(5, 4);
    table.active("seize: I get in", `trait: ${core}`, "assign: A1");
    table.guide("consequence: You are seen");
    table.try("Ann", "close");
    expect(table.status().moment).toBeNull();
    expect(table.sheet()[core]).toBe(0);
  });

  test("is pushed at a Core Trait, and met with that or its Satellites", () => {
    const table = inConfrontation({ traits: { Aloof: 5 }, secretTraits: { Sly: 3 } });
    expect(table.refusal("Ben", "push: You fall")).toBe("no-target");
    table.guide("push: You fall", "target: secret");
    expect(table.refusal("Ann", "achievement: I fly", "trait: Aloof")).toBe("wrong-core");
    expect(table.refusal("Ann", "achievement: I fly", "trait: vulnerability")).toBe("wrong-core");
    table.active("achievement: I fly", "trait: Sly");
    expect(table.traits()).toEqual({ Aloof: 5, Sly: 1 });
  });

  test("pushed at an empty Core Trait gets a free die, whose loss falls there alone", () => {
    const table = inConfrontation({ claims: {} }).dice(2);
    table.send("Ann", "correct: Mina secret 0");
    table.guide("push: You fall", "target: secret");
    expect(table.outcomes()).toEqual({ C1: 2 });
    expect(table.sheet()).toMatchObject({ vulnerability: 7, gaveIn: false });
    expect(table.refusal("Ann", "ready")).toBe("must-reveal");
  });
});

describe("Giving In", () => {
  function facing(dice, options = {}) {
    const table = inConfrontation({ traits: { Aloof: 5 }, ...options }).dice(...dice);
    table.active("seize: I get in", "trait: Aloof", "assign: A1");
    table.guide("vampire", "consequence: You are seen");
    return table;
  }
  const close = (table) => {
    table.others("pass");
    table.active("close");
    return table.sheet();
  };

  test.each([
    [0, 4],
    [1, 3],
    [3, 1],
    [5, 1],
  ])("with %i Holds, GI starts at %i, with no coin, no die and no bonus", (holds, GI) => {
    const table = facing([4, 4], { holds });
    expect(table.outcomes()).toEqual({ A1: 4, C1: 4, GI });
    expect(table.traits()).toEqual({ Aloof: 3 });
  });

  test.each([
    [0, { gaveIn: false, reserves: 5, traits: [{ coins: 3 }] }],
    [1, { gaveIn: true, reserves: 5, traits: [{ coins: 3 }] }],
    [2, { gaveIn: true, reserves: 4, traits: [{ coins: 2 }] }],
  ])("with %i Holds, GI closes like any Consequence, and Vulnerability keeps its coins", (holds, sheet) => {
    expect(close(facing([4, 4], { holds }))).toMatchObject({ ...sheet, vulnerability: 7 });
  });

  test("a flip rerolls GI", () => {
    const table = facing([4, 4], { holds: 3 }).dice(5);
    table.active("flip: Warm", "reroll: GI");
    expect(close(table).gaveIn).toBe(false);
  });

  test("`vampire` is the guide's, in this phase, and the roll waits for the chance of it", () => {
    expect(inScene().refusal("Ben", "vampire")).toBe("not-confrontation");
    const table = inConfrontation({ traits: { Aloof: 1 } });
    table.active("seize: I get in", "trait: Aloof");
    expect(table.refusal("Cat", "vampire")).toBe("not-guide");
    expect(table.status()).toMatchObject({ moment: { dice: [] }, waitingOn: ["Ben"] });
    table.guide("pass");
    expect(Object.keys(table.outcomes())).not.toContain("GI");
  });

  test("`give-in` drops Vulnerability to 0 for good, and GI is not offered again", () => {
    expect(inScene().refusal("Ann", "give-in")).toBe("not-confrontation");
    const table = inConfrontation({ traits: { Aloof: 1 } });
    table.active("give-in");
    expect(table.sheet()).toMatchObject({ gaveIn: true, vulnerability: 0, holds: 0 });
    expect(table.refusal("Ann", "bolster: vulnerability")).toBe("never-raised");
    expect(table.refusal("Ben", "push: You fall", "target: secret", "vampire")).toBe("gave-in");
    table.active("seize: I get in", "trait: Aloof");
    expect(table.status().moment.dice).toHaveLength(1);
  });

  test("Vulnerability falling to 0 brings no Hold, and makes the next scene a surrender", () => {
    const table = inRound([4, 2], { phase, vulnerability: 1, traits: { Aloof: 2 } });
    expect(close(table)).toMatchObject({ gaveIn: true, holds: 0 });
    const theme = () => table.nextScene().nextScene().nextScene().prompt("Ben").ask.question;
    expect(theme()).toContain("their surrender");
    expect(theme()).not.toContain("their surrender");
  });

  test("one who enters at 0 has not given in, may raise it, and gives in if a result would take a coin", () => {
    const raised = inConfrontation({ vulnerability: 0 });
    raised.active("bolster: vulnerability");
    expect(raised.sheet()).toMatchObject({ vulnerability: 1, gaveIn: false });
    expect(close(inRound([4, 2], { phase, vulnerability: 0, traits: { Aloof: 2 } })).gaveIn).toBe(true);
  });
});

describe("a flip", () => {
  test("renames the Trait once ever, keeps its coins, adds no bonus, and reopens the round", () => {
    const table = inRound([2, 2], { phase }).dice(6, 1);
    table.others("pass");
    expect(table.refusal("Ben", "flip: Warm", "reroll: A1")).toBe("not-active");
    table.active("flip: Warm", "reroll: A1, C1");
    expect([table.outcomes(), table.traits()]).toEqual([{ A1: 6, C1: 1 }, { Warm: 3 }]);
    expect(table.waitingOn()).toEqual(["Ann", "Ben", "Cat"]);
    expect(table.refusal("Ann", "flip: Cold", "reroll: C1")).toBe("no-flip");
  });

  test("is not for a Core Trait, nor before the Confrontation", () => {
    expect(inRound([2, 2]).refusal("Ann", "flip: Warm", "reroll: A1")).toBe("not-confrontation");
    const table = inConfrontation();
    table.active("seize: I get in", "trait: vulnerability", "assign: A1");
    table.guide("consequence: You are seen");
    expect(table.refusal("Ann", "flip: Warm", "reroll: A1")).toBe("no-flip");
  });

  test.each(["flip: Warm\nreroll: A1, C1\nclose", "close\nflip: Warm\nreroll: A1, C1"])(
    "with `close`, once the round is complete, cannot be answered, and the coins follow the new dice: %j",
    (letter) => {
      const table = inRound([2, 2], { phase }).dice(5, 4);
      expect(table.refusal("Ann", letter)).toBe("round-open");
      table.everyone("pass");
      expect(table.waitingOn()).toEqual(["Ann"]);
      table.active(letter);
      expect(table.status().moment).toBeNull();
      expect(table.sheet()).toMatchObject({ reserves: 4, traits: [{ coins: 4 }] });
    },
  );
});

describe("a sacrifice", () => {
  test("is open to anyone, doubles the coins once, and takes the Claim out of play", () => {
    const table = inRound([4, 4], { phase });
    table.send("Cat", "sacrifice: hound");
    expect(table.claims("Cat")).toEqual({ "the hound": 4 });
    expect(table.refusal("Cat", "sacrifice: hound")).toBe("sacrificed");
    table.everyone("pass");
    table.active("close");
    expect([table.claims("Cat"), table.status().floating]).toEqual([{}, []]);
  });

  test("gives a player who had passed the time to spend it", () => {
    const table = inRound([4, 4], { phase });
    table.send("Cat", "pass");
    table.send("Cat", "sacrifice: hound");
    expect(table.waitingOn()).toContain("Cat");
  });

  test("needs a Moment whose dice are placed", () => {
    expect(inConfrontation().refusal("Cat", "sacrifice: hound")).toBe("no-moment");
  });
});

describe("`reveal` in a Moment", () => {
  test("turns each die to 3 or 4, drops unworded bonuses, and closes with the usual coins", () => {
    const table = inRound([6, 1], { phase });
    expect(table.refusal("Ann", "reveal", "set: A1 5")).toBe("not-3-or-4");
    table.active("reveal", "set: C1 3");
    expect(table.outcomes()).toEqual({ A1: 4, C1: 3 });
    expect(table.sheet()).toMatchObject({ secret: 0, reserves: 4 });
    expect(table.nextScene().refusal("Ann", "bolster: secret")).toBe("never-raised");
  });

  test("waits for the dice to be placed, and for any objection to be settled", () => {
    const table = inConfrontation({ traits: { Aloof: 5 } }).dice(2, 2);
    table.active("seize: I get in", "trait: Aloof");
    expect(table.refusal("Ann", "reveal")).toBe("unassigned");
    table.guide("consequence: You are seen");
    table.active("assign: A1");
    table.send("Cat", "object: C1");
    expect(table.refusal("Ann", "reveal")).toBe("disputed");
  });

  test("by anyone but the active player only publishes", () => {
    const table = inRound([2, 2], { phase });
    table.send("Cat", "reveal");
    expect(table.status().moment.outcomes).toMatchObject([{ value: 2 }, { value: 2 }]);
    expect(table.sheet("Cat")).toMatchObject({ secret: 6, revealed: table.secretOf("Cat") });
  });

  test("is a reason to ask before closing, unless the Secret is already out", () => {
    const waits = (first) => {
      const table = inConfrontation({ claims: {} }).dice(4, 4);
      table.active(first, "", "seize: I get in", "trait: vulnerability", "assign: A1");
      table.guide("consequence: You are seen");
      return table.status().moment !== null;
    };
    expect([waits("She waits."), waits("reveal")]).toEqual([true, false]);
  });
});

describe("the end", () => {
  test("a player who is ready has no more scenes, but still guides and uses Claims", () => {
    const table = beforeScene({ phase, traits: { Aloof: 5 } }).dice(4, 4);
    table.send("Ben", "ready");
    table.guide("push: You fall", "target: vulnerability");
    table.active("achievement: I fly", "trait: Aloof", "assign: A1");
    table.guide("use: mirror", "set: A1 3", "how: It cracks", "end-scene");
    table.send("Cat", "pass");
    table.active("close");
    expect(table.status().active).toBe("Cat");
  });

  test("when all are ready, the phase ends with the current scene", () => {
    const table = inConfrontation();
    table.everyone("ready");
    expect(table.status().phase).toBe(phase);
    expect(table.nextScene().status()).toMatchObject({ phase: "aftermath", active: "Ann", guide: null });
  });

  test("the Aftermath prompts each with their flipped Traits, Secret and Giving In", () => {
    const table = inRound([2, 2], { phase });
    table.active("flip: Warm", "reroll: A1", "reveal", "give-in");
    table.everyone("ready");
    expect(table.nextScene().prompt("Ann").ask.question).toBe(
      "What becomes of Mina Hale? You might show how “Aloof” became “Warm”, what came of their Secret or what Giving In has made of them.",
    );
  });

  test("it goes in seat order with no Moments, and only a revealed Secret is ever published", () => {
    const table = inAftermath();
    expect([table.refusal("Ann", "seize: I live"), table.refusal("Ben", "push: You die")]).toEqual([
      "no-scene",
      "no-scene",
    ]);
    const order = ["Ann", "Ben", "Cat"].flatMap((who) => {
      const waiting = table.waitingOn();
      table.send(who, "Spring comes.", "", who === "Ben" ? "reveal" : "");
      return waiting;
    });
    expect(order).toEqual(["Ann", "Ben", "Cat"]);

    expect(table.waitingOn()).toEqual(["Ben"]);
    table.send("Ben", "Summer follows.");
    expect(table.status().finished).toBe(false);
    table.send("Ben", "ready");
    expect(table.status()).toMatchObject({ phase: "ended", waitingOn: [] });
    const story = JSON.stringify(table.told());
    expect(["Ann", "Ben", "Cat"].filter((who) => story.includes(table.secretOf(who)))).toEqual(["Ben"]);
  });
});
