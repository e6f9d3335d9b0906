// Each setting's own rules. That every allowed combination can be finished is for the random players to show.
import { describe, expect, test } from "vitest";
import { beforeScene, dealt, inRound, introduction, newGame, secretsBy } from "../support/annalise.ts";

test.each([
  [{ settings: { long: "yes" } }, /needs protagonists=one/],
  [{ settings: { hardcore: "yes", secrets: "own" } }, /nobody may know who wrote one/],
  [{ settings: { facilitator: "Ben" }, players: 2 }, /two players besides/],
  [{ settings: { facilitator: "Zed" } }, /is not one of the players/],
  [{ settings: { secrets: "three" } }, /two, single or own/],
  [{ scenario: "auspicious", settings: { protagonists: "one" } }, /gives each player a character/],
  [{ scenario: "auspicious", settings: { secrets: "own" } }, /comes with its Secrets/],
  [{ scenario: "dracula-reloaded", settings: { hardcore: "yes" } }, /comes with its Secrets/],
  [{ scenario: "crossroads", settings: { hardcore: "no" } }, /is played with hardcore Secrets/],
  [{ scenario: "crossroads", settings: { secrets: "own" } }, /nobody may know who wrote one/],
  [{ scenario: "two-lights" }, /a cast of 2, and there are 3 players/],
])("%j is refused with the reason", (options, why) => {
  expect(() => newGame(options)).toThrow(why);
});

test.each([
  [{ protagonists: "one" }, /one protagonist/],
  [{ hardcore: "yes" }, /real confessions/],
  [{ facilitator: "Ann" }, /Ann is the facilitator/],
])("everyone is told of %j before they join", (settings, news) => {
  expect(newGame({ settings }).told("Cat")).toMatchObject([{ text: expect.stringMatching(news) }]);
});

const withOneSecret = (table, seat) => table.send(seat, ...introduction(seat), "", `secret: ${secretsBy(seat)[0]}`);

test("with `secrets=single` each writes one, and the hat is left empty", () => {
  const table = newGame({ settings: { secrets: "single" } });
  for (const seat of [0, 1, 2]) withOneSecret(table, seat);
  expect([0, 1, 2].map((seat) => table.secretOf(seat)).sort()).toEqual([0, 1, 2].map((seat) => secretsBy(seat)[0]));
  expect(table.refusal("Ann", "secret: I have another")).toBe("enough-secrets");
  expect(table.refusal("Ann", "redraw")).toBe("empty-hat");
});

test("with `secrets=own` each keeps theirs, and the whole of set-up is one letter", () => {
  const table = newGame({ settings: { secrets: "own" } });
  for (const seat of [2, 0, 1])
    table.send(seat, ...introduction(seat), "", "coins: vulnerability 9", "", `secret: ${secretsBy(seat)[0]}`);
  for (const seat of [0, 1, 2]) expect(table.secretOf(seat)).toBe(secretsBy(seat)[0]);
  expect(table.status()).toMatchObject({ phase: "foundations", players: [{ vulnerability: 9, secret: 4 }, {}, {}] });
});

describe("a hardcore Secret", () => {
  const settings = { hardcore: "yes" };

  test("is revealed only in its holder's own words", () => {
    const table = beforeScene({ settings });
    expect(table.refusal("Ann", "reveal")).toBe("not-reworded");
    expect(table.refusal("Ann", "reword: secret", `to: ${table.secretOf("Ann")}, alas`, "anyway")).toBe(
      "never-published",
    );
    table.send("Ann", "reveal", "", "reword: secret", "to: I wronged one who trusted me");
    expect(table.sheet().revealed).toBe("I wronged one who trusted me");
  });

  test.each(["%s\n\nanyway", "ooc: %s\nanyway", "claim: %s\nanyway"])(
    "cannot be let out by its author or its holder as %j, even after the reveal",
    (form) => {
      const table = beforeScene({ settings });
      table.send("Ann", "reword: secret", "to: I wronged one who trusted me", "", "reveal");
      expect(table.refusal("Ann", form.replace("%s", table.secretOf("Ann")))).toBe("never-published");
      expect(table.refusal("Cat", form.replace("%s", secretsBy(2)[1]))).toBe("never-published");
    },
  );

  test("needs rewording afresh after a trade", () => {
    const table = dealt({ settings });
    table.send("Ann", "reword: secret", "to: I wronged one who trusted me");
    table.send("Ann", "trade: Ben");
    table.send("Ben", "trade: Ann");
    expect(table.refusal("Ann", "reveal")).toBe("not-reworded");
  });

  test.each([
    [2, /they will know whose they are/],
    [3, /not told who wrote them/],
  ])("is asked of %i players with no false promise", (players, promise) => {
    expect(newGame({ settings, players }).prompt("Ann").replies[0].note).toMatch(promise);
    expect(newGame({ scenario: "crossroads", players }).prompt("Ann").ask.question).toMatch(promise);
  });
});

test("`claim-rounds=in-turn` goes round the seats from the active player", () => {
  const table = inRound([4, 3], { settings: { "claim-rounds": "in-turn" } });
  expect(table.waitingOn()).toEqual(["Ann"]);
  expect(table.refusal("Cat", "use: hound", "set: A1 3", "how: It howls")).toBe("out-of-turn");
  table.send("Cat", "pass");
  table.send("Ann", "pass");
  expect(table.waitingOn()).toEqual(["Ben"]);
  table.send("Ben", "pass");
  expect(table.status().moment).toBeNull();
});

test("a facilitator has no character and no scenes, may make and use Claims, and is never waited for", () => {
  const table = newGame({ settings: { facilitator: "ben", secrets: "own" } }).dice(4, 3);
  expect(table.waitingOn()).toEqual(["Ann", "Cat"]);
  expect(table.refusal("Ben", "character: Doctor Orlo")).toBe("facilitator");
  for (const seat of [0, 2]) withOneSecret(table, seat);
  for (const who of ["Ben", "Cat"]) table.send(who, `claim: ${who === "Ben" ? "the black dog" : "the salt marsh"}`);
  for (const who of ["Ann", "Cat"]) table.send(who, "coins: vulnerability 7");
  expect(table.status()).toMatchObject({ active: "Ann", guide: "Cat" });
  expect(table.refusal("Ann", "guide: Ben")).toBe("facilitator");

  table.guide("push: The door is barred");
  table.active("achievement: I get in", "trait: Aloof", "from: vulnerability", "spend: 1", "assign: A1");
  expect(table.waitingOn()).toEqual(["Cat"]);
  table.send("Ben", "use: dog", "set: C1 4", "how: It shows her the way");
  table.send("Cat", "pass");
  table.active("close");
  expect(table.outcomes()).toEqual({ A1: 4, C1: 4 });
});

describe("one protagonist", () => {
  /** Ann keeps Mina's Secret, and the first scene is hers. */
  function shared(settings = {}) {
    const table = newGame({ settings: { protagonists: "one", secrets: "own", ...settings } });
    expect(table.waitingOn()).toEqual(["Ann"]);
    withOneSecret(table, 0);
    table.send("Ann", "coins: vulnerability 7, secret 6");
    return table;
  }
  const inBensScene = () => {
    const table = shared().nextScene();
    table.guide("The marsh is loud tonight.");
    return table;
  };

  test("is one sheet, which the standard orders change for every seat, while Claims stay each player's own", () => {
    const table = inBensScene().dice(5, 3);
    table.active("claim: the marsh", "seize: I cross it", "trait: Sure feet", "from: vulnerability", "spend: 2");
    table.guide("consequence: You lose a shoe");
    table.active("assign: A1 5, C1 3");
    const sheet = { character: "Mina Hale", vulnerability: 5, reserves: 4, traits: [{ name: "Sure feet", coins: 4 }] };
    expect(table.status()).toMatchObject({ active: "Ben", guide: "Cat", players: [sheet, sheet, sheet] });
    expect([table.claims("Ann"), table.claims("Ben")]).toEqual([{}, { "the marsh": 2 }]);
    expect(table.game.state.characters).toHaveLength(1);
  });

  test("`long` adds 2 to each Core Trait and to Reserves", () => {
    expect(shared({ long: "yes" }).sheet("Cat")).toMatchObject({ vulnerability: 9, secret: 8, reserves: 5 });
  });

  test("only the keeper knows the Secret, reveals it, or makes a Trait of it, which another may accept", () => {
    const table = inBensScene();
    expect(JSON.stringify([table.told("Ben"), table.told("Cat")])).not.toContain(table.secretOf("Ann"));
    expect(table.refusal("Ben", "reveal")).toBe("no-secret");
    expect(table.refusal("Ben", "seize: I hide", "trait: Sly", "from: secret", "spend: 1", "hint: Flour")).toBe(
      "not-keeper",
    );

    table.send("Ann", "offer: Knows the mill", "spend: 2", "hint: There is flour on her hem");
    expect(table.sheet().secret).toBe(6);
    table.active("seize: I hide", "trait: knows the mill");
    expect(table.sheet()).toMatchObject({ secret: 4, traits: [{ name: "Knows the mill", core: "secret", coins: 5 }] });
  });

  test("with a hat, everyone writes for it and the keeper draws", () => {
    const table = newGame({ settings: { protagonists: "one", secrets: "single" } });
    withOneSecret(table, 0);
    expect(table.waitingOn()).toEqual(["Ben", "Cat"]);
    for (const seat of [1, 2]) table.send(seat, `secret: ${secretsBy(seat)[0]}`);
    expect(table.waitingOn()).toEqual(["Ann"]);
    expect(table.game.state.inHat).toBe(2);
  });

  test("the Secret passes on if its keeper leaves", () => {
    const table = shared();
    table.send("Ann", "leave");
    table.send("Ben", "reveal");
    expect(table.sheet("Cat").revealed).toBe(secretsBy(0)[0]);
  });
});
