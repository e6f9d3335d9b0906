import { describe, expect, test } from "vitest";
import { alAmarja } from "../../engine/al-amarja/index.ts";
import { openOrders } from "../../engine/table/asks/prompt.ts";
import { Island, inScene, SHEETS, withInspector } from "./island.ts";

const SEALED = /drowned|gulls|moonlit/i;

/** All that is in git in the clear, on the site, or in any letter to Cat, who is owed none of it. */
function seenByOthers(table) {
  const { game } = table;
  const routine = [0, 1, 2].map((seat) => {
    const t = game.seenBy(seat);
    const prompt = table.prompt(seat);
    const open = table.told(seat).filter(({ kind }) => kind !== "secret");
    return [prompt, prompt?.ask.brief?.(t), openOrders(t).map((order) => order.offers?.(t)), open];
  });
  const clear = [game.log.map(({ events }) => events), table.status(), alAmarja.sheets(game), alAmarja.board(game)];
  return JSON.stringify([clear, routine, table.told("Cat"), alAmarja.privateSheet(game.seenBy(2))]);
}

describe("a Secret Trait", () => {
  test("is known to its player and the GM", () => {
    const table = inScene();
    expect(table.told("Ann")).toContainEqual({
      kind: "secret",
      text: "Odile Ferrant's Secret Trait: Stamps passports for the drowned.",
    });
    expect(JSON.stringify(alAmarja.privateSheet(table.game.seenBy(1)))).toMatch(/^(?!.*Lighthouse).*drowned/);
    expect(seenByOthers(table)).not.toMatch(SEALED);
  });

  test.each([
    ["a payment", "Ann", ["Ben", "attempt: Do I?\nchoose: 2\npay: drowned\nwhy: My moonlit clients"], ["Ann", "allow"]],
    ["a compel", "Ben", ["Ann", "compel: Odile\ntrait: drowned\nhow: A moonlit client calls"]],
    ["a compel refused", "Ann", ["Ann", "compel: Odile\ntrait: secret"], ["Ben", "refuse\npay: secret\nwhy: moonlit"]],
    [
      "a compel refused otherwise",
      "Ann",
      ["Ann", "compel: Odile\ntrait: secret"],
      ["Ben", "refuse\npay: open\nwhy: moonlit"],
    ],
    ["a compel accepted", "Ann", ["Ann", "compel: Odile\ntrait: secret"], ["Ben", "accept\nwhy: moonlit"]],
    [
      "another compel refused",
      "Ann",
      ["Cat", "compel: Odile\ntrait: open"],
      ["Ben", "refuse\npay: drowned\nwhy: moonlit"],
    ],
    ["an investigation", "Ann", ["Ben", "investigate: I ask my moonlit clients\ntrait: drowned\ndig\npay: drowned"]],
  ])("in %s is called a Secret Trait, and its words reach %s alone", (_, reader, ...letters) => {
    const table = withInspector();
    const receipts = letters.map(([who, text]) => table.send(who, text));
    expect(table.words()).toContain("a Secret Trait");
    expect(
      table
        .told(reader)
        .filter(({ kind }) => kind === "secret")
        .at(-1).text,
    ).toContain("moonlit");
    expect(seenByOthers(table) + JSON.stringify(receipts)).not.toMatch(SEALED);
  });

  test("offered but not needed still keeps its reason sealed", () => {
    const table = inScene().fillPool("Ben", 1).allowed("Ben");
    table.send("Ben", "choose: 2", "pay: pool 1, secret 1", "why: My moonlit clients");
    expect(seenByOthers(table)).not.toMatch(SEALED);
  });

  test("is compelled by the GM alone until it is revealed", () => {
    const table = inScene();
    expect(table.refusal("Cat", "compel: Odile", "trait: secret")).toBe("secret-trait");
    table.send("Ben", "She admits it: she stamps passports for the drowned.", "", "reveal");
    expect(table.sheet("Ben").traits[4].name).toBe("Stamps passports for the drowned");
    table.send("Cat", "compel: Odile", "trait: drowned", "how: A client drips on the carpet");
    expect(table.words()).toContain("A client drips on the carpet");
    expect(table.refusal("Ben", "reveal")).toBe("revealed");
  });

  test("cannot be found by guessing: a right guess is refused just as a wrong one is", () => {
    const table = withInspector().allowed("Cat", "aid: gulls");
    const answer = (text, guess) => table.try("Cat", text + guess).refused.why.replaceAll(guess, "");
    expect(answer("compel: Odile\ntrait: ", "drowned")).toBe(answer("compel: Odile\ntrait: ", "zebras"));
    expect(answer("choose: 2\npay: ", "gulls")).toBe(answer("choose: 2\npay: ", "zebras"));
  });

  test.each([
    ["Ben", "choose: 2\npay: zebras"],
    ["Ben", "investigate: I look\ntrait: s"],
    ["Cat", "compel: Odile\ntrait: zebras"],
    ["Ann", "compel: Odile\ntrait: zebras"],
    ["Ann", "allow: Odile\nhinder: zebras"],
    ["Ann", "expose: zebras"],
    ["Ann", "correct: zebras 2"],
  ])("is not among the candidates when %s sends %j", (who, text) => {
    const { refused } = withInspector().allowed("Ben").try(who, text);
    expect(refused.why).toMatch(/could be/);
    expect(JSON.stringify(refused)).not.toMatch(SEALED);
  });

  test.each([
    ["Ben", "She stamps passports for the drowned, you know."],
    ["Ann", "Odile stamps passports for the drowned."],
    ["Ann", "challenge: Odile\nquestion: Do you see he is terrified of gulls?\nhinder: gulls"],
    ["Ann", "He hides in the cellar, being afraid of the moon.\n\nnpc: Pim\nhidden-trait: Afraid of the moon"],
    ["Ben", "attempt: Do I hide that she stamps passports for the drowned?"],
  ])("or a hidden trait that %s lets slip is stopped", (who, text) => {
    expect(withInspector().refusal(who, text)).toBe("stopped");
  });

  test("is stopped in the very letter that makes it", () => {
    expect(new Island().refusal("Ben", "She stamps passports for the drowned.", "", ...SHEETS.Ben)).toBe("stopped");
  });
});

describe("a hidden trait", () => {
  test("hinders and aids without being named, even in a ready reply", () => {
    const table = withInspector();
    table.send("Ben", "attempt: Do I?");
    const receipt = table.send("Ann", "allow", "hinder: gulls");
    table.allowed("Cat", "aid: Terrified of gulls");
    expect(table.words()).toContain("hindered by a hidden trait of Inspector Baal");
    expect(seenByOthers(table) + JSON.stringify(receipt)).not.toMatch(SEALED);
    table.send("Cat", "choose: 2", "pay: hidden");
    expect(table.figure("Inspector Baal").traits[2]).toEqual({ kind: "gm", name: null, tokens: 0 });
    expect(seenByOthers(table) + table.words("Ben")).not.toMatch(/gulls/);
  });

  test("is in the GM's private sheet", () => {
    expect(JSON.stringify(alAmarja.privateSheet(withInspector().game.seenBy(0)))).toContain("Terrified of gulls");
  });

  test("is not let out by the prose that exposes another", () => {
    const table = withInspector();
    table.send("Ann", "npc: Pim", "hidden-trait: Made of wax");
    const prose = "Pim is made of wax, and Baal is terrified of gulls.\n";
    expect(table.refusal("Ann", prose, "expose: wax")).toBe("stopped");
    expect(seenByOthers(table)).not.toMatch(SEALED);
    table.send("Ann", prose, "expose: wax", "expose: gulls");
    expect(table.words()).toContain(prose.trim());
  });
});
