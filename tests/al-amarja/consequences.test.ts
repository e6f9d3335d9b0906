import { describe, expect, test } from "vitest";
import { inScene, withInspector } from "./island.ts";

const ALL_YES = ["Yes, but", "Yes", "Yes, and", "Yes", "Yes", "Yes"];

/** Each mark is a level, a name, and "wound" if it is one. */
function marked(marks, options = {}) {
  const table = inScene(options);
  for (const [level, text, wound] of marks.map((mark) => mark.split(" ")))
    table.send("Ann", `consequence: ${text}`, "on: Odile", `level: ${level}`, `wound: ${wound ? "yes" : "no"}`);
  return table;
}

function treat(table, wound, who = "Ben") {
  table.send(who, "attempt: Do I patch it up?", `heal: ${wound}`, "choose: 1");
  table.send("Ann", "allow");
  return table.marks("Ben");
}

describe("a consequence", () => {
  test("that is Minor goes when the scene ends", () => {
    const table = marked(["minor Winded wound", "moderate Wanted", "major Exiled"]);
    table.send("Ann", "scene: Later");
    expect(table.marks("Ben")).toEqual(["moderate Wanted", "major Exiled"]);
  });

  test("that is Moderate goes when the session ends, and a Major one becomes Moderate", () => {
    const table = marked(["minor Winded", "moderate Wanted", "major Exiled"]);
    table.send("Ann", "session: Two");
    expect(table.marks("Ben")).toEqual(["moderate Exiled"]);
    table.send("Ann", "session: Three");
    expect(table.marks("Ben")).toEqual([]);
  });

  test("that is Severe is Major", () => {
    expect(marked(["severe Exiled"]).sheet("Ben").consequences).toEqual([
      { text: "Exiled", level: "major", wound: false },
    ]);
  });

  test("whose slot is full moves up, and past Major the GM is told of `dead`", () => {
    const table = marked(["minor Winded", "minor Wanted", "minor Exiled"]);
    expect(table.marks("Ben")).toEqual(["minor Winded", "moderate Wanted", "major Exiled"]);
    const { refused } = table.try("Ann", "consequence: Shot\non: Odile");
    expect(refused.why).toContain("`dead` is yours to send");
    expect(table.sheet("Ben").dead).toBe(false);
  });

  test("waits to step down until the slot below is free", () => {
    const table = marked(["moderate Bitten wound", "major Exiled"], { deck: ALL_YES });
    table.send("Ann", "session: Two");
    expect(table.marks("Ben")).toEqual(["moderate Bitten", "major Exiled"]);
    expect(treat(table, "bitten")).toEqual(["minor Bitten", "moderate Exiled"]);
  });
});

describe("a wound", () => {
  test("that is Moderate or Major outlasts scenes and sessions", () => {
    const table = marked(["moderate Bitten wound", "major Stabbed wound"]);
    table.send("Ann", "session: Two");
    expect(table.marks("Ben")).toEqual(["moderate Bitten", "major Stabbed"]);
  });

  test("drops one level for any kind of Yes, whoever treats it", () => {
    const table = marked(["major Stabbed wound"], { deck: ALL_YES });
    expect(treat(table, "stabbed")).toEqual(["moderate Stabbed"]);
    expect(treat(table, "stabbed", "Cat")).toEqual(["minor Stabbed"]);
    expect(treat(table, "stabbed")).toEqual([]);
  });

  test("is no better for a No", () => {
    expect(treat(marked(["major Stabbed wound"]), "stabbed")).toEqual(["major Stabbed"]);
  });

  test("healed above a full slot steps down when that slot clears", () => {
    const table = marked(["minor Winded", "moderate Bitten wound"], { deck: ALL_YES });
    expect(treat(table, "bitten")).toEqual(["minor Winded", "moderate Bitten"]);
    expect(table.refusal("Ben", "attempt: Again?", "heal: bitten")).toBe("mending");
    table.send("Ann", "scene: Later");
    expect(table.marks("Ben")).toEqual(["minor Bitten"]);
  });

  test("is the only thing that `heal` takes", () => {
    expect(marked(["moderate Wanted"]).refusal("Ben", "attempt: Do I?", "heal: wanted")).toBe("unknown-name");
  });
});

describe("the GM's people and problems", () => {
  test("have slots like anyone else", () => {
    const table = withInspector();
    table.send("Ann", "consequence: Flustered", "on: Baal", "consequence: Demoted", "on: Baal");
    expect(table.marks("Inspector Baal")).toEqual(["minor Flustered", "moderate Demoted"]);
  });

  test("with `endures: N` have none, and are out after their Nth consequence", () => {
    const table = inScene({ deck: ALL_YES });
    table.send("Ann", "npc: The fire", "trait: Spreading", "endures: 4");
    table.send("Ben", "attempt: Do I douse it?", "against: fire", "choose: 1");
    table.send("Ann", "allow");
    expect(table.replies("Ann").at(-1)).toContain("on: The fire");
    for (const mark of ["Damp", "Damper", "Smoking"])
      table.send("Ann", `consequence: ${mark}`, "on: fire", "level: major");
    expect(table.figure("The fire").gone).toBe(null);
    table.send("Ann", "consequence: Out", "on: fire");
    expect(table.figure("The fire")).toMatchObject({ gone: "out", traits: [{ tokens: 0 }] });
    table.send("Ann", "npc: The fire");
    expect(table.figure("The fire")).toMatchObject({ gone: null, consequences: [], traits: [{ tokens: 1 }] });
  });

  test("die when the GM says so", () => {
    const table = withInspector();
    table.send("Ann", "dead: Baal");
    expect(table.refusal("Ben", "attempt: Do I bribe him?", "against: Baal")).toBe("unknown-name");
  });
});

test("a dead character's attempt and compel lapse, and their player is asked for a new one", () => {
  const table = inScene().allowed("Ben");
  table.send("Cat", "compel: Odile", "trait: trouble");
  table.send("Ann", "dead: Odile");
  expect(table.status()).toMatchObject({ attempts: [], compels: [] });
  expect(table.sheet("Ben").dead).toBe(true);
  expect(table.prompt("Ben").ask.headline).toBe("make your character");
  expect(table.refusal("Ben", "attempt: Do I haunt them?")).toBe("no-character");
});
