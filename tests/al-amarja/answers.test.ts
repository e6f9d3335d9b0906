import { describe, expect, test } from "vitest";
import { scenario } from "../../engine/al-amarja/attempts/deck.ts";
import { alAmarja } from "../../engine/al-amarja/index.ts";
import { Table } from "../support/table.ts";
import { DECK, FRESH, inScene, withInspector } from "./island.ts";

describe("the row", () => {
  test("has five answers, and the oldest is free; the rest slide along and a new one comes up", () => {
    const table = inScene().allowed("Ben");
    expect(table.row()).toEqual(["No, and", "No", "No, but", "Yes, but", "Yes, and"]);
    table.send("Ben", "choose: 1");
    expect(table.row()).toEqual(["No", "No, but", "Yes, but", "Yes, and", "Yes"]);
    expect(table.tokens("Ben")).toEqual(FRESH);
    expect(table.words()).toContain("“Do I get through?” The answer is “No, and”.");
  });

  test("answer N costs N-1 tokens, from the pool unless told, one laid on each answer skipped", () => {
    const table = inScene().fillPool("Ben", 5).allowed("Ben");
    table.send("Ben", "choose: 4");
    expect(table.row()).toEqual(["No, and +1", "No +1", "No, but +1", "Yes, and", "Yes"]);
    expect(table.tokens("Ben").pool).toBe(2);
  });

  test("a token from a trait needs a reason", () => {
    const table = inScene().fillPool("Ben", 1).allowed("Ben");
    expect(table.refusal("Ben", "choose: 3", "pay: customs 1, pool 1")).toBe("no-why");
    table.send("Ben", "choose: 3", "pay: customs, pool", "why: I know which stamp they fear");
    expect(table.tokens("Ben")).toEqual({ ...FRESH, central: 0 });
    expect(table.words()).toContain("I know which stamp they fear");
  });

  test("the tokens on an answer go to its taker's pool, after paying", () => {
    const table = inScene().fillPool("Ben", 2).allowed("Ben");
    table.send("Ben", "choose: 3");
    expect(table.allowed("Cat").refusal("Cat", "choose: 2")).toBe("too-few-tokens");
    table.send("Cat", "choose: 2", "pay: open", "why: I fold myself flat");
    expect(table.tokens("Cat")).toEqual({ ...FRESH, open: 0, pool: 1 });
    expect(table.row()[0]).toBe("No, and +2");
  });

  test("offering too little is refused, and offering too much pays only the price", () => {
    const table = inScene().fillPool("Ben", 4).allowed("Ben");
    expect(table.refusal("Ben", "choose: 4", "pay: pool 2")).toBe("underpaid");
    table.send("Ben", "choose: 2", "pay: pool 3, central 1", "why: Just in case");
    expect(table.tokens("Ben")).toEqual({ ...FRESH, pool: 3 });
  });

  test("a payment that is refused is mended for the same card, where it now lies", () => {
    const table = inScene().allowed("Ben").allowed("Cat");
    const fromCat = table.letterTo("Cat");
    table.send("Ben", "choose: 1");
    expect(fromCat("choose: 3").refused.corrections[0].text).toBe(
      "choose: 2\npay: central 1\nwhy: [write how that helps]",
    );
  });

  test("the host may correct the tokens on an answer", () => {
    const table = inScene();
    table.send("Ann", "correct: answer 2 tokens 3");
    expect(table.row()[1]).toBe("No +3");
  });

  test("letters show each price and the tokens on it, and offer three answers within reach, the free one first", () => {
    const table = inScene().fillPool("Cat", 1).allowed("Cat");
    table.send("Cat", "choose: 2");
    table.fillPool("Ben", 2).allowed("Ben");
    expect(alAmarja.board(table.game)[0].rows.slice(0, 2)).toEqual([
      { label: "1. No, and (free)", coins: 1 },
      { label: "2. No, but (costs 1)" },
    ]);
    expect(table.replies("Ben")).toEqual([
      "choose: 1",
      "choose: 3\npay: pool 2",
      "choose: 4\npay: pool 2, central 1\nwhy: [write how that helps]",
    ]);
    table.send("Ann", "correct: Odile pool 0, Odile central 0, Odile trouble 0, Odile worldview 0, Odile open 0");
    expect(table.replies("Ben").map((text) => text.split("\n")[0])).toEqual(["choose: 1", "choose: 2"]);
  });
});

describe("the GM's traits", () => {
  test("each cost one more token when they hinder, which goes to the supply", () => {
    const table = withInspector().fillPool("Ben", 4).allowed("Ben", "hinder: blinks", "hinder: gulls");
    expect(table.prompt("Ben").ask.brief(table.game)[0].rows[1].label).toBe("2. No (costs 3)");
    table.send("Ben", "choose: 2");
    expect(table.tokens("Ben").pool).toBe(1);
    expect(table.row().slice(0, 2)).toEqual(["No, and +1", "No, but"]);
  });

  test("never make the oldest answer cost anything", () => {
    const table = withInspector().allowed("Ben", "hinder: blinks");
    table.send("Ben", "choose: 1");
    expect(table.tokens("Ben")).toEqual(FRESH);
  });

  test("lend their token when they aid, and only then", () => {
    const table = withInspector().allowed("Ben", "aid: vain");
    expect(table.refusal("Ben", "choose: 2", "pay: blinks")).toBe("underpaid");
    table.send("Ben", "choose: 2", "pay: vain");
    expect(table.figure("Inspector Baal").traits.map(({ tokens }) => tokens)).toEqual([1, 0, 1]);
    expect(table.allowed("Cat", "aid: vain").refusal("Cat", "choose: 2", "pay: vain")).toBe("too-few-tokens");
  });
});

describe("an attempt", () => {
  test("takes two waits when `choose` is sent with it", () => {
    const table = inScene().fillPool("Ben", 3);
    const receipt = table.send("Ben", "attempt: Do I get through?", "choose: 4");
    expect(receipt.orders.map(({ outcome }) => outcome)).toEqual(["done", "held"]);
    expect(table.waitingOn()).toEqual(["Ann"]);
    table.send("Ann", "allow");
    expect(table.words()).toContain("The answer is “Yes, but”");
    expect(table.status().attempts).toEqual([]);
  });

  test("by three players at once is answered for each, with the card that they saw, at its real price", () => {
    const table = inScene({ players: 4 });
    for (const [who, place] of [
      ["Ben", 3],
      ["Cat", 4],
      ["Dev", 5],
    ])
      table.fillPool(who, 4).send(who, `attempt: Does ${who} get through?`, `choose: ${place}`);
    table.send("Ann", "allow");
    expect(table.words().match(/Does \w+ get through\?” The answer is “.*?”/g)).toEqual([
      "Does Ben get through?” The answer is “No, but”",
      "Does Cat get through?” The answer is “Yes, but”",
      "Does Dev get through?” The answer is “Yes, and”",
    ]);
    expect(["Ben", "Cat", "Dev"].map((who) => table.tokens(who).pool)).toEqual([2, 2, 2]);
  });

  test("answered from an older letter still means the card that was seen", () => {
    const table = inScene().fillPool("Cat", 4).allowed("Ben").allowed("Cat");
    const fromCat = table.letterTo("Cat");
    table.send("Ben", "choose: 1");
    table.allowed("Ben").send("Ben", "choose: 1");
    fromCat("choose: 5");
    expect(table.words()).toContain("The answer is “Yes, and”");
    expect(table.tokens("Cat").pool).toBe(2);
  });

  test("whose card has gone keeps waiting, and its player is shown the new row", () => {
    const table = inScene();
    table.send("Ben", "attempt: Do I?", "choose: 1");
    table.send("Cat", "attempt: Do I too?", "choose: 1");
    table.send("Ann", "allow");
    expect(table.words("Cat")).toMatch(
      /lapsed\. The answer that you saw at 1 has been taken\. The row is now: 1 “No” \(free\)/,
    );
    expect(table.waitingOn()).toEqual(["Cat"]);
  });

  test("stands even if its card went while the letter was in the post", () => {
    const table = inScene();
    const fromCat = table.letterTo("Cat");
    table.allowed("Ben").send("Ben", "choose: 1");
    expect(fromCat("attempt: Do I?", "choose: 1").orders.map(({ outcome }) => outcome)).toEqual(["done", "ignored"]);
    table.send("Ann", "allow");
    expect(fromCat("choose: 1").refused.code).toBe("out-of-date");
  });

  test("never pays more than was offered, but a spare token offered ahead covers a hindrance", () => {
    const table = withInspector().fillPool("Ben", 4).fillPool("Cat", 4);
    table.send("Ben", "attempt: Do I?", "choose: 2");
    table.send("Cat", "attempt: Do I too?", "choose: 3", "pay: pool 4");
    table.send("Ann", "allow", "hinder: blinks");
    expect(table.words("Ben")).toContain("It costs 2 tokens, and you offered 1.");
    expect([table.tokens("Ben").pool, table.tokens("Cat").pool]).toEqual([4, 1]);
  });

  test("that could never be paid for is refused at once, not a day later", () => {
    expect(inScene().refusal("Ben", "attempt: Do I?", "choose: 3")).toBe("too-few-tokens");
    expect(inScene().refusal("Ben", "attempt: Do I?", "choose: 2", "pay: open")).toBe("no-why");
  });

  test.each([
    ["Ann", "deny: Odile\nwhy: It is not locked"],
    ["Ben", "withdraw"],
  ])("closed by %s costs nothing", (who, order) => {
    const table = inScene().fillPool("Ben", 2);
    table.send("Ben", "attempt: Do I?", "choose: 3");
    table.send(who, order);
    expect(table.status().attempts).toEqual([]);
    expect([table.tokens("Ben").pool, table.row()]).toEqual([2, DECK.slice(0, 5)]);
  });

  test("is one at a time", () => {
    expect(inScene().allowed("Ben").refusal("Ben", "attempt: And another?")).toBe("attempting");
  });

  test("may be called for by the GM, and is then open at once and cannot be withdrawn", () => {
    const table = withInspector().fillPool("Ben", 2);
    table.send("Ann", "challenge: Odile", "question: Do you keep your feet?", "hinder: blinks");
    expect(table.refusal("Ben", "withdraw")).toBe("nothing-open");
    table.send("Ben", "choose: 2");
    expect(table.tokens("Ben").pool).toBe(0);
  });

  test("that is denied does not lend its `choose` to a challenge", () => {
    const table = inScene();
    table.send("Ben", "attempt: Do I?", "choose: 1");
    table.send("Ann", "deny: Odile", "", "challenge: Odile", "question: Do you duck?");
    expect(table.waitingOn()).toEqual(["Ben"]);
  });

  test("can be undone until a card is drawn", () => {
    const table = inScene();
    table.send("Ben", "attempt: Do I?", "choose: 1");
    table.send("Ben", "undo");
    expect(table.status().attempts).toEqual([]);
    table.allowed("Ben").send("Ben", "choose: 1");
    expect(table.refusal("Ben", "undo")).toBe("final");
  });
});

describe("the deck", () => {
  test("has 18 cards by default, each with a prompt of its own", () => {
    const { deck } = new Table(alAmarja).game.state;
    const kinds = ["Yes, and", "Yes", "Yes, but", "No, but", "No", "No, and"];
    expect(kinds.map((kind) => deck.filter(({ answer }) => answer === kind).length)).toEqual([2, 3, 4, 4, 3, 2]);
    expect(new Set(deck.map(({ prompt }) => prompt)).size).toBe(18);
  });

  test("is drawn among the cards left, and its discards are reshuffled when it runs out", () => {
    const table = inScene({ deck: ["Yes", "No", "No", "No", "No", "No, but", "No, and"] });
    for (let taken = 0; taken < 3; taken++) table.allowed("Ben").send("Ben", "choose: 1");
    const draws = table.game.log.flatMap(({ events }) =>
      events.flatMap((one) => (one.type === "Drawn" ? one.sides : [])),
    );
    expect(draws).toEqual([7, 6, 5, 4, 3, 2, 1, 3]);
    expect(table.row()).toEqual(["No", "No", "No, but", "No, and", "Yes"]);
  });

  test("may be a game's own", () => {
    const { deck } = scenario.parse({ deck: [{ answer: "Yes, alas", prompt: "Sign here.", count: "5" }, "No"] });
    expect(inScene({ deck }).status().answers[4]).toMatchObject({ answer: "Yes, alas", prompt: "Sign here." });
  });

  test.each([
    [["Yes", "No"], /at least 6 cards/],
    [["Maybe", ...DECK], /starts with Yes or No/],
    [[{ answer: "Yes", count: "9999999999" }], /50/],
  ])("of a game's own is checked", (deck, message) => {
    expect(JSON.stringify(scenario.safeParse({ deck }).error.issues)).toMatch(message);
  });
});
