import { describe, expect, test } from "vitest";
import { FRESH, Island, inScene, SHEETS, withInspector } from "./island.ts";

describe("a character", () => {
  test("has five traits with a token on each, and an empty pool", () => {
    const table = new Island();
    table.send("Ben", ...SHEETS.Ben);
    expect(table.sheet("Ben")).toMatchObject({ character: "Odile Ferrant", pool: 0, dead: false, consequences: [] });
    expect(table.sheet("Ben").traits).toEqual([
      { kind: "central", name: "Disgraced customs officer", tokens: 1 },
      { kind: "trouble", name: "Cannot leave a form unfinished", tokens: 1 },
      { kind: "worldview", name: "Everything is contraband somewhere", tokens: 1 },
      { kind: "open", name: "A nose for forged ink", tokens: 1 },
      { kind: "secret", name: null, tokens: 1 },
    ]);
  });

  test("Concept and Central are one trait", () => {
    const table = new Island();
    expect(table.refusal("Ben", ...SHEETS.Ben, "concept: Spy")).toBe("repeated");
    table.send("Ben", ...SHEETS.Ben.map((line) => line.replace("central:", "concept:")));
    expect(table.sheet("Ben").traits[0]).toMatchObject({ kind: "central", name: "Disgraced customs officer" });
  });

  test("with a trait missing is handed back as typed, with a blank for it", () => {
    const { refused } = new Island().try("Ben", SHEETS.Ben.filter((line) => !line.startsWith("open")).join("\n"));
    expect(refused.why).toContain("`open:`");
    expect(refused.corrections[0].text).toMatch(/trouble: Cannot leave a form unfinished\n.*\nopen: \[write /);
    expect(refused.answering.private).toBe(true);
  });

  test.each([
    ["open: Disgraced customs officer", "same-trait"],
    ["open: Pool", "reserved"],
  ])("with %s could not be paid with, so is refused", (line, code) => {
    expect(new Island().refusal("Ben", ...SHEETS.Ben.with(4, line))).toBe(code);
  });

  test("is made by a player who has no living one, under a name of its own", () => {
    const table = inScene();
    expect(table.refusal("Ann", ...SHEETS.Dev)).toBe("not-a-player");
    expect(table.refusal("Ben", ...SHEETS.Dev)).toBe("has-character");
    table.send("Ann", "dead: Odile");
    expect(table.refusal("Ben", ...SHEETS.Dev.with(0, "character: Tibor Quill"))).toBe("name-taken");
    table.send("Ben", ...SHEETS.Dev);
    expect(table.sheet("Ben")).toMatchObject({ character: "Sister Yun", dead: false });
    expect(table.tokens("Ben")).toEqual(FRESH);
  });
});

describe("the GM's traits", () => {
  test("belong to NPCs, places and scenes, and one made in mid-session starts with a token", () => {
    const table = withInspector();
    table.send("Ann", "place: The quay", "trait: Slippery", "", "scene: Fog rolls in", "trait: Thick fog");
    table.send("Ann", "npc: inspector baal", "trait: Limps");
    expect(
      table.status().cast.map(({ name, traits }) => [name, ...traits.map((one) => `${one.name} ${one.tokens}`)]),
    ).toEqual([
      ["Inspector Baal", "Never blinks 1", "Vain 1", "null 1", "Limps 1"],
      ["The quay", "Slippery 1"],
      ["Fog rolls in", "Thick fog 1"],
    ]);
  });

  test("of a scene go with it", () => {
    const table = inScene();
    table.send("Ann", "scene: Fog rolls in", "trait: Thick fog");
    table.send("Ann", "scene: Fog rolls out");
    table.send("Ben", "attempt: Do I slip away?");
    expect(table.refusal("Ann", "allow", "hinder: fog")).toBe("unknown-name");
  });

  test("that are hidden become public by `expose`", () => {
    const table = withInspector();
    table.send("Ann", "A gull lands. He is terrified of gulls.", "", "expose: gulls");
    expect(table.figure("Inspector Baal").traits[2].name).toBe("Terrified of gulls");
    expect(table.refusal("Ann", "undo")).toBe("final");
  });

  test.each(["scene: Mine", "session: Mine", "npc: Me", "place: Here", "expose: gulls", "dead: Tibor", "allow"])(
    "a player cannot send %s",
    (order) => expect(withInspector().refusal("Ben", order)).toBe("not-gm"),
  );
});

describe("a new session", () => {
  test("puts exactly 1 token on every trait, the GM's too, empties every pool, and leaves the row", () => {
    const table = withInspector().fillPool("Ben", 4);
    table.send("Ann", "correct: Tibor open 3");
    table.allowed("Ben", "aid: vain").send("Ben", "choose: 3", "pay: vain 1, central 1", "why: I know the forms");
    const row = table.row();
    table.send("Ann", "session: Tuesday is recalled");
    expect([table.tokens("Ben"), table.tokens("Cat")]).toEqual([FRESH, FRESH]);
    expect(table.figure("Inspector Baal").traits.map(({ tokens }) => tokens)).toEqual([1, 1, 1]);
    expect(table.row()).toEqual(row);
    expect(row.slice(0, 2)).toEqual(["No, and +1", "No +1"]);
  });

  test.each([["session: Tuesday\nscene: Clocks held"], ["scene: Clocks held\nsession: Tuesday"]])(
    "with a scene in the same letter is one chapter, which holds the prose",
    (orders) => {
      const table = inScene();
      table.send("Ann", `Noon, again.\n\n${orders}`);
      expect(
        table
          .told()
          .filter(({ kind }) => kind !== "step")
          .slice(-2),
      ).toMatchObject([
        { kind: "chapter", part: "Session 2: Tuesday", title: "Clocks held" },
        { kind: "passage", text: "Noon, again." },
      ]);
      expect(table.status()).toMatchObject({ session: { number: 2 }, scene: "Clocks held" });
    },
  );

  test("sent before any scene is the first", () => {
    const table = new Island();
    table.send("Ann", "session: Monday");
    expect(table.status().session).toEqual({ number: 1, title: "Monday" });
  });
});

describe("a compel", () => {
  const compelled = (by = "Ann") => {
    const table = inScene();
    table.send(by, "compel: Odile", "trait: unfinished", "how: There is a form on the burning run");
    return table;
  };

  test.each(["Ann", "Cat"])("from %s, accepted, puts a token from the supply in the pool", (by) => {
    const table = compelled(by);
    table.send("Ben", "accept");
    expect([table.tokens("Ben"), table.tokens("Cat")]).toEqual([{ ...FRESH, pool: 1 }, FRESH]);
    expect(table.words()).toContain("There is a form on the burning run");
  });

  test("is refused for a token from that trait, which goes to the supply", () => {
    const table = compelled("Cat");
    table.send("Ben", "refuse", "pay: trouble");
    expect([table.tokens("Ben"), table.tokens("Cat")]).toEqual([{ ...FRESH, trouble: 0 }, FRESH]);
  });

  test("or from another trait, with a reason", () => {
    const table = compelled();
    expect(table.refusal("Ben", "refuse", "pay: forged ink")).toBe("no-why");
    table.send("Ben", "refuse", "pay: forged ink", "why: It smells like a fake");
    expect(table.tokens("Ben")).toEqual({ ...FRESH, open: 0 });
  });

  test("or from the pool, which pays when nothing is named", () => {
    const table = compelled();
    const { refused } = table.try("Ben", "refuse");
    expect(refused).toMatchObject({ code: "too-few-tokens" });
    expect(refused.corrections[0].text).toBe("refuse\npay: trouble");
    table.fillPool("Ben", 2).send("Ben", "refuse");
    expect(table.tokens("Ben")).toEqual({ ...FRESH, pool: 1 });
  });

  test("cannot be refused with no token, so nobody is kept waiting for the answer", () => {
    const table = inScene();
    table.send("Ann", "correct: Odile central 0, Odile trouble 0, Odile worldview 0, Odile open 0, Odile secret 0");
    table.send("Ann", "compel: Odile", "trait: trouble");
    expect(table.tokens("Ben").pool).toBe(1);
    expect(table.refusal("Ben", "refuse")).toBe("no-compel");
    expect(table.send("Ben", "accept").orders[0].outcome).toBe("ignored");
  });

  test("is not for your own character", () => {
    expect(inScene().refusal("Ben", "compel: Odile", "trait: trouble")).toBe("unknown-name");
  });

  test("that crosses another in the post waits its turn", () => {
    const table = compelled();
    table.send("Cat", "compel: Odile", "trait: worldview");
    table.send("Ben", "accept");
    expect(table.prompt("Ben").ask.question).toContain("Everything is contraband");
  });

  test("may be withdrawn by its sender alone", () => {
    const table = compelled("Cat");
    expect(table.refusal("Ben", "withdraw")).toBe("nothing-open");
    table.send("Cat", "withdraw");
    expect(table.status().compels).toEqual([]);
  });
});

describe("an investigation", () => {
  const looking = () => {
    const table = inScene();
    table.send("Ben", "investigate: I sniff the visa", "trait: forged ink");
    return table;
  };

  test("names its method, and the GM answers in prose, for free", () => {
    const table = looking();
    expect(table.words()).toContain("investigates, using “A nose for forged ink”: I sniff the visa.");
    expect(table.waitingOn()).toEqual(["Ann"]);
    table.send("Ann", "It smells of next week.");
    expect(table.waitingOn()).toEqual(["Ben", "Cat"]);
    expect(table.tokens("Ben")).toEqual(FRESH);
    expect(table.replies("Ben")).toContain("dig\npay: open");
  });

  test("goes further for a token from that trait or the pool, and from no other", () => {
    const table = looking().fillPool("Ben", 1);
    table.send("Ann", "It smells of next week.");
    expect(table.refusal("Ben", "dig", "pay: central")).toBe("wrong-trait");
    table.send("Ben", "dig", "pay: ink");
    expect(table.prompt("Ann").ask.question).toContain("paid a token");
    table.send("Ben", "dig");
    expect(table.tokens("Ben")).toEqual({ ...FRESH, open: 0 });
    expect(table.refusal("Ben", "dig")).toBe("too-few-tokens");
  });

  test("can be dug into from the same letter until the scene ends", () => {
    const table = inScene().fillPool("Ben", 2);
    expect(table.refusal("Ben", "dig")).toBe("no-investigation");
    table.send("Ben", "investigate: I sniff the visa", "dig");
    table.send("Ann", "scene: Elsewhere");
    expect(table.refusal("Ben", "dig")).toBe("no-investigation");
  });

  test("is not answered by prose that crossed it in the post", () => {
    const table = inScene();
    const fromAnn = table.letterTo("Ann");
    table.send("Ben", "investigate: I sniff the visa");
    fromAnn("Meanwhile, it rains.");
    expect(table.waitingOn()).toEqual(["Ann"]);
  });

  test("may be withdrawn, and `withdraw` asks which when two things are open", () => {
    const table = looking();
    table.send("Ben", "attempt: Do I pocket it?");
    expect(table.refusal("Ben", "withdraw")).toBe("ambiguous");
    table.send("Ben", "withdraw: attempt");
    table.send("Ben", "withdraw");
    expect(table.waitingOn()).toEqual(["Ben", "Cat"]);
  });
});
