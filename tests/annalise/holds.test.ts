// What follows when a Core Trait runs dry in Laying the Foundations.
import { describe, expect, test } from "vitest";
import { inRound, inScene } from "../support/annalise.ts";

const lastCoin = (core) => ["seize: I get in", "trait: Quiet", `from: ${core}`, "spend: 1", "hint: She flinches"];

describe("a Hold", () => {
  test("comes when Vulnerability is spent to 0, and counts from the next Moment", () => {
    const table = inScene({ vulnerability: 1, claims: {} }).dice(4, 4);
    table.active(...lastCoin("vulnerability"), "assign: A1");
    expect(table.sheet().holds).toBe(1);
    expect(table.refusal("Ben", "consequence: You are seen", "hold: He calls")).toBe("no-hold");
    table.guide("consequence: You are seen");
    table.guide("push: You sleepwalk", "hold: He calls");
    expect(Object.keys(table.outcomes())).toEqual(["C1", "C2"]);
  });

  test("comes for each coin that a result would take at 0", () => {
    const table = inScene({ vulnerability: 0, traits: { Aloof: 4 }, claims: {} }).dice(3, 3, 2, 2);
    table.active("seize: I get in", "trait: Aloof", "achievement: I get out", "assign: A1");
    table.guide("consequence: You are seen", "consequence: You are bitten");
    expect(table.sheet()).toMatchObject({ vulnerability: 0, holds: 2 });
  });

  test("comes again each time Vulnerability falls back to 0", () => {
    const table = inScene({ vulnerability: 0, holds: 1 });
    table.active("bolster: vulnerability", ...lastCoin("vulnerability"));
    expect(table.sheet()).toMatchObject({ holds: 2, reserves: 1 });
  });

  test.each([
    ["the Trait", 4, 7, { vulnerability: 7, holds: 2 }],
    ["else its Core Trait", 2, 7, { vulnerability: 5, holds: 2 }],
    ["to its last coin", 2, 1, { vulnerability: 0, holds: 3 }],
    ["else nothing", 2, 0, { vulnerability: 0, holds: 2 }],
  ])("adds one Consequence beyond the cap, paid by %s", (_, coins, vulnerability, sheet) => {
    const table = inScene({ holds: 2, vulnerability, traits: { Aloof: coins } });
    table.active("seize: I get in", "trait: Aloof");
    const two = ["hold: He calls", "consequence: You are seen", "hold: You answer"];
    expect(table.refusal("Ben", ...two, "hold: You kneel")).toBe("no-hold");
    table.guide(...two);
    expect(table.status().moment.dice).toHaveLength(4);
    expect(table.sheet()).toMatchObject({ ...sheet, traits: [{ coins: 0 }] });
  });

  test("must be sent with the other Consequences", () => {
    expect(inRound([4, 4], { holds: 1 }).refusal("Ben", "hold: He calls")).toBe("rolled");
  });

  test.each([
    ["hold: He calls", 2],
    ["pass", 1],
    ["The house is quiet.", 1],
  ])("makes the roll wait for one letter from the guide: %j", (letter, dice) => {
    const table = inScene({ holds: 1, traits: { Aloof: 1 } });
    table.active("seize: I get in", "trait: Aloof");
    table.guide("ooc: Let me think");
    expect(table.status()).toMatchObject({ moment: { dice: [] }, waitingOn: ["Ben"] });
    table.guide(letter);
    expect(table.status().moment.dice).toHaveLength(dice);
  });
});

describe("a Secret that falls to 0", () => {
  function spent() {
    const table = inScene({ secret: 1, claims: {} }).dice(4, 4);
    table.active(...lastCoin("secret"), "assign: A1");
    table.guide("consequence: You are seen");
    return table;
  }

  test("gives no Hold, then or when a result would take more", () => {
    const table = spent().dice(2);
    table.guide("push: You stumble");
    table.active("roll", "trait: Quiet");
    expect(table.sheet()).toMatchObject({ secret: 0, holds: 0 });
  });

  test("lets this scene end, but not their next, nor the phase, until it is revealed", () => {
    const table = spent().nextScene().nextScene().nextScene();
    table.guide("Rain.");
    expect([table.refusal("Ben", "end-scene"), table.refusal("Ann", "ready")]).toEqual(["must-reveal", "must-reveal"]);
    table.active("reveal", "", "ready");
    expect(table.nextScene().status().active).toBe("Ben");
  });

  test("holds nobody up if its player is away", () => {
    const table = spent().nextScene().nextScene().nextScene();
    table.guide("Rain.");
    table.active("away: 1 March");
    expect(table.status().active).toBe("Ben");
  });
});

test("a Secret revealed early keeps its coins, needs no more hints, and may be spoken of", () => {
  const table = inScene().nextScene();
  expect(table.refusal("Ann", `She says it: ${table.secretOf()}.`)).toBe("stopped");
  table.send("Ann", `She says it: ${table.secretOf()}.`, "", "reveal");
  expect(table.sheet()).toMatchObject({ secret: 6, revealed: table.secretOf() });
  expect(table.refusal("Ann", "reveal")).toBe("revealed");
  table.nextScene().nextScene().guide("Rain.");
  table.active("seize: I get in", "trait: Quiet", "from: secret", "spend: 1");
  expect(table.traits()).toEqual({ Quiet: 3 });
});

test("before the Confrontation, revealing in a Moment sets no dice", () => {
  const table = inRound([2, 2]);
  expect(table.refusal("Ann", "reveal", "set: A1 4")).toBe("no-power");
  table.active("reveal");
  expect(table.status().moment.outcomes).toMatchObject([{ value: 2 }, { value: 2 }]);
});
