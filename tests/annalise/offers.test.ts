// What a player who knows no rules is offered, and told of what they sent.
import { expect, test } from "vitest";
import { beforeScene, inRound, inScene, rolled } from "../support/annalise.ts";

const labels = (table, who) => table.prompt(who).replies.map(({ label }) => label);
const texts = (table, who) => table.prompt(who).replies.map(({ text }) => text);

test.each([
  [[5, 3], "turn C1 from 3 to 4", "turn A1 from 5 to 3"],
  [[5, 4], "add an Achievement", "turn A1 from 5 to 3"],
  [[1, 1], "turn C2 from 3 to 4", "add a Consequence"],
])("with dice of %j, an onlooker may pass, help or hinder", (dice, help, hinder) => {
  expect(labels(inRound(dice), "Cat")).toEqual([
    "Pass",
    `Help Mina Hale with “the hound”: ${help}`,
    `Hinder Mina Hale with “the hound”: ${hinder}`,
  ]);
});

test("an onlooker is invited to pass before the round, and is then not waited for", () => {
  const table = rolled([5, 3]);
  expect(texts(table, "Cat")[0]).toBe("pass: scene");
  expect(table.waitingOn()).toEqual(["Ann"]);
  table.send("Cat", "pass: scene");
  expect(texts(table, "Cat")).not.toContain("pass: scene");
  table.send("Ann", "assign: A1 5, C1 3");
  expect(table.waitingOn()).toEqual(["Ben"]);
});

test("an assignment says what its dice would cost", () => {
  const [hopes, fears] = rolled([5, 1]).prompt("Ann").replies;
  expect(hopes.note).toMatch(/win a coin.*brings another Consequence/);
  expect(fears.note).not.toMatch(/coin|another/);
});

test("revealing is not offered at a close where it would turn no die", () => {
  const table = inRound([5, 3]);
  table.send("Ben", "use: mirror", "set: A1 4", "how: It cracks");
  table.send("Cat", "pass");
  table.send("Ann", "pass");
  expect(labels(table, "Ann")).toContain("Close the Moment");
  expect(labels(table, "Ann")).not.toContain("Reveal your Secret");
});

test("while Claims are gathered, Reserves are offered for Claims alone", () => {
  const table = beforeScene({ phase: "consolidation", traits: { Aloof: 0 } });
  expect(texts(table, "Ann")).toEqual(["ready", "bolster: the lamp"]);
});

test("the receipt says that a list is one Claim, and which Claim paid for a second", () => {
  expect(inScene().send("Ann", "claim: fog, candle", "claim: boathouse").notes).toEqual([
    "“fog, candle” is one Claim. For several, give each a `claim:` line.",
    "1 coin for “boathouse” came off “the lamp”.",
  ]);
});

test("an order that comes due within its own letter is done, not held", () => {
  const table = inScene({ traits: { Aloof: 1 } }).dice(4);
  const { orders } = table.send("Ann", "seize: I find the key", "trait: Aloof", "assign: A1", "bolster: lamp");
  expect(orders.map(({ outcome }) => outcome)).toEqual(["done", "done", "held"]);
});

test("what was done before a seat was handed on is told under the old name", () => {
  const table = inScene();
  table.send("Cat", "leave");
  table.send("Ann", "seat: Cat", "to: Eve <eve@example.org>");
  table.send("Eve", "join");
  expect(
    table
      .told()
      .map(({ text }) => text)
      .slice(-3),
  ).toEqual(["Cat has left the game.", "Eve takes over Cat's seat.", "Eve joins the table."]);
});
