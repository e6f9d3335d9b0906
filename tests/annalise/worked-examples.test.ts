// The twelve worked examples of the Annalise rulebook, by their sidebar titles. The figures are the book's; the
// story is ours.
import { expect, test } from "vitest";
import { dealt, inConfrontation, inScene } from "../support/annalise.ts";

test("Assigning Coins", () => {
  const table = dealt();
  table.send("Ann", "coins: vulnerability 9, secret 4");
  table.send("Ben", "coins: vulnerability 6, secret 7");
  expect(table.sheet("Ann")).toMatchObject({ vulnerability: 9, secret: 4, reserves: 3 });
  expect(table.sheet("Ben")).toMatchObject({ vulnerability: 6, secret: 7, reserves: 3 });
});

test("Making Claims", () => {
  const table = inScene({ claims: { Cat: { "a shared glance": 3 } } });
  table.send("Cat", "claim: the boathouse");
  table.guide("Frost draws ferns on the skylight.");
  table.send("Cat", "claim: ferns on the skylight", "from: boathouse 1, glance 1");
  expect(table.claims("Cat")).toEqual({ "a shared glance": 2, "ferns on the skylight": 2, "the boathouse": 1 });
});

test("Seizing, Resolving, Using Claims in and Ending a Moment", () => {
  const table = inScene({ vulnerability: 9, secret: 4 }).dice(3, 1);
  table.active("seize: The guests go home", "trait: Sharp tongue", "from: vulnerability", "spend: 2");
  expect(table.sheet()).toMatchObject({ vulnerability: 7, secret: 4, traits: [{ coins: 5 }] });

  table.guide("consequence: The cook turns against you");
  expect(table.traits()).toEqual({ "Sharp tongue": 3 });

  table.dice(5).active("assign: A1 1, C1 3", "use: lamp", "reroll: A1", "how: It flares blue");
  table.send("Cat", "pass");
  table.guide("use: mirror", "add-consequence: You cannot forget what you saw", "value: 3", "how: It shows a face");
  table.active("close");
  expect(table.status()).toMatchObject({ moment: null, lastMoment: { dice: [3, 1] } });
  expect(table.outcomes()).toEqual({ A1: 5, C1: 3, C2: 3 });
  expect(table.sheet()).toMatchObject({ vulnerability: 7, reserves: 5, traits: [{ coins: 4 }] });
});

test("Using Reserves", () => {
  const table = inScene({ reserves: 5, traits: { Aloof: 0 } }).nextScene();
  table.send("Ann", "bolster: aloof", "by: 2", "bolster: lamp", "by: 2");
  expect(table.sheet()).toMatchObject({ reserves: 0, traits: [{ coins: 2 }], claims: [{ coins: 4 }] });
});

test("Pushing a Moment", () => {
  const table = inScene({ vulnerability: 7, traits: { Aloof: 2 } }).dice(2, 6);
  table.guide("push: You walk out onto the marsh");
  table.active("achievement: I am home by dawn", "trait: aloof");
  table.active("assign: A1 6, C1 2", "achievement: The ferryman owes me a favour");
  table.others("pass");
  expect(table.outcomes()).toEqual({ A1: 6, A2: 4, C1: 2 });
  expect(table.sheet()).toMatchObject({ vulnerability: 6, reserves: 3, traits: [{ coins: 0 }] });
});

test("A Moment in Full", () => {
  const table = inScene({ traits: { Gallant: 7 } }).dice(2, 1);
  table.guide("push: The whole parish laughs at you");
  table.active("achievement: I keep my dignity", "trait: gallant");
  table.active("assign: A1 2, C1 1", "use: lamp", "set: A1 4", "how: I hold it high");
  table.guide("consequence: The squire wants a promise from you", "pass");
  table.dice(4).send("Cat", "use: hound", "reroll: C1", "how: It bares its teeth at them", "pass");
  table.active("close");
  expect(table.outcomes()).toEqual({ A1: 4, C1: 4, C2: 3 });
  expect(table.sheet()).toMatchObject({ reserves: 5, traits: [{ coins: 5 }] });
});

test("The Hold of the Vampire", () => {
  const table = inScene({ vulnerability: 1, traits: { Gallant: 2 } }).dice(3, 2);
  table.active("seize: I learn what the squire intends", "trait: gallant");
  table.guide("consequence: You leave your ring behind");
  table.active("assign: A1 3, C1 2");
  table.others("pass");
  expect(table.sheet()).toMatchObject({ vulnerability: 0, holds: 1 });
});

test("Revealing Secrets", () => {
  const table = inScene({ secret: 1, reserves: 9, secretTraits: { Uncanny: 2 } }).dice(4, 2);
  table.active("seize: I cross the ice", "trait: uncanny");
  table.guide("consequence: You lose the pony");
  table.active("assign: A1 4, C1 2");
  table.others("pass");
  expect(table.sheet()).toMatchObject({ secret: 0, holds: 0 });
  expect(table.refusal("Ann", "ready")).toBe("must-reveal");

  table.active("reveal");
  expect(table.sheet().revealed).toBe(table.secretOf("Ann"));
  expect(table.nextScene().refusal("Ann", "bolster: secret")).toBe("never-raised");
});

test("Flipping a Trait", () => {
  const table = inConfrontation({ traits: { "I need nobody": 4 } }).dice(2, 3, 3, 4);
  table.active("seize: I wake the child", "trait: nobody", "achievement: I learn where it sleeps");
  table.guide("consequence: The child fears you", "consequence: Your rosary breaks");
  table.active("assign: A1 4, A2 2, C1 3, C2 3");
  table.dice(3, 4, 5).active("flip: I need them all", "reroll: A2, C1, C2");
  expect(table.outcomes()).toEqual({ A1: 4, A2: 3, C1: 4, C2: 5 });
  expect(table.sheet().traits).toMatchObject([{ name: "I need them all", flipped: true }]);
});

test("Sacrificing a Claim", () => {
  const claims = { Ann: { "my mother's coat": 4 }, Cat: { "the north wind": 2 } };
  const table = inConfrontation({ holds: 2, traits: { Stubborn: 4 }, claims }).dice(2, 5, 3, 4);
  table.guide("push: You lose Tobias in the dark", "target: vulnerability", "vampire");
  table.active("achievement: I hold the door", "trait: stubborn", "achievement: I scatter its servants");
  table.guide("consequence: You are bitten");
  table.active("assign: A1 2, A2 5, C1 3, C2 4", "sacrifice: coat", "", "They tear it from my back.");
  expect(table.claims()).toEqual({ "my mother's coat": 8 });

  table.active("use: coat", "set: A1 5", "use: coat", "set: C1 5", "how: I feed it to them piece by piece");
  table.dice(4).send("Cat", "use: wind", "reroll: C1", "how: It blows the lamp out", "pass");
  table.active("again");
  table.active("use: coat", "set: GI 4", "how: The last rag is enough");
  expect(table.claims()).toEqual({ "my mother's coat": 1 });

  table.send("Cat", "pass");
  table.active("close");
  expect(table.outcomes()).toEqual({ A1: 5, A2: 5, C1: 4, C2: 4, GI: 4 });
  expect(table.sheet()).toMatchObject({ claims: [], gaveIn: false });
  expect(table.status().floating).toEqual([]);
});

test("Revealing a Secret", () => {
  const table = inConfrontation({ holds: 2, traits: { Aloof: 2 } }).dice(1, 2);
  table.guide("push: The glass shatters", "target: vulnerability", "vampire");
  table.active("achievement: I trap it until sunrise", "trait: aloof");
  table.active("assign: A1 1, C1 2", "reveal", "set: A1 4, C1 4, GI 4");
  expect(table.status().moment).toBeNull();
  expect(table.outcomes()).toEqual({ A1: 4, C1: 4, GI: 4 });
  expect(table.sheet()).toMatchObject({ secret: 0, gaveIn: false, revealed: table.secretOf("Ann") });
});

test("Giving In to the Vampire", () => {
  const table = inConfrontation({ holds: 2, traits: { Gallant: 5 } }).dice(2, 3);
  table.active("seize: I beat it in a fair fight", "trait: gallant");
  table.guide("consequence: You fall from the tower", "vampire");
  expect(table.outcomes().GI).toBe(2);
  expect(table.traits()).toEqual({ Gallant: 3 });

  table.active("assign: A1 2, C1 3");
  table.others("pass");
  table.active("close");
  expect(table.sheet().gaveIn).toBe(true);
});
