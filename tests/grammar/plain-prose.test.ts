// Prose and values that look a little like a slip, and are none.
import { expect, test } from "vitest";
import { inScene } from "../support/annalise.ts";

test.each([
  "It was no secret: he drank.",
  "She had one secret: the garden.",
  "Fine: she will go down alone.",
  "Cold: that is all she feels.",
  "Hush: he is coming!",
  "I claim to be his sister.",
  "I claim that I was asleep.",
])("%s is published", (prose) => {
  expect(inScene().send("Ann", prose)).toMatchObject({ prose: { as: "passage" }, orders: [] });
});

test.each([
  "This was my secret: I drowned him.",
  "The secret she kept: she drowned him.",
  "Lime: spiders.",
  "Kine: spiders",
])("%s is still asked about", (prose) => {
  expect(inScene().refusal("Ann", prose)).toMatch(/near-miss|stopped/);
});

test.each(["I know where he comes from: Leiden", "I choose what to spend: my good name"])(
  "%s is one value",
  (value) => {
    const table = inScene({ traits: { Aloof: 5 } });
    table.send("Ann", `seize: ${value}`, "trait: Aloof");
    expect(table.status().moment.outcomes[0].text).toBe(value);
  },
);
