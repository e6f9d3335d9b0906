// A game of Annalise brought to its first scene: Ann is active and Ben guides. The story is written for these tests.
import { annalise } from "../../engine/annalise/index.ts";
import { Table } from "./table.ts";

export const CAST = [
  {
    scene:
      "The coach set Mina down at Harrowmere after dark. Nobody came to the door, so she carried her own trunk through the kitchen, past a brass lamp that someone had left burning.",
    sheet: "character: Mina Hale\nvulnerability: Nobody has ever asked me to stay",
    secrets: ["I forged the letter that recommended me", "I buried an empty coffin last spring"],
    claim: "the cellar key",
  },
  {
    scene:
      "Doctor Orrin counted the drops twice and still could not trust his hand. He hung the cellar key round his neck, under the shirt, where it never grew warm.",
    sheet: "character: Doctor Orrin\nvulnerability: I could not save my wife\nrelationship: I hired Mina\nwith: Ann",
    secrets: ["I sold my sister's portrait to a stranger", "I hear the drowned bell before every death"],
    claim: "a brass lamp",
  },
  {
    scene: "Tabitha swept the chapel every morning, and every morning the wet footprints were back.",
    sheet:
      "character: Tabitha Crane\nvulnerability: I believe whatever I am told\nrelationship: I cook for Orrin\nwith: Ben",
    secrets: ["I unlatch the nursery window each midnight", "I poisoned the old vicar's spaniel"],
    claim: "her own trunk",
  },
  {
    scene: "Captain Ashe came home by the marsh road, and told nobody that he had come alone.",
    sheet:
      "character: Captain Ashe\nvulnerability: I ran when the others stood\nrelationship: I owe Orrin money\nwith: Ben",
    secrets: ["I wear a dead officer's name", "I promised my firstborn to the ferryman"],
    claim: "the wet footprints",
  },
];

export const FRAMING =
  "Past midnight, and the rain has stopped. From the top of the back stairs Mina can see a line of light under the surgery door, though she watched the Doctor ride out at ten.\n\nSomething on the other side is *humming the lullaby* that she sang to his daughter tonight.";

/** Each player has a passage (numbered by seat), a Claim and a dealt Secret. */
export function dealt(players = 3, options = {}) {
  const table = new Table(annalise, { players, title: "The House at Harrowmere", ...options });
  const cast = CAST.slice(0, players);
  for (const [seat, { scene, sheet, secrets }] of cast.entries()) {
    table.send(seat, scene, "", sheet, ...secrets.map((secret) => `secret: ${secret}`));
  }
  for (const [seat, { claim }] of cast.entries()) table.send(seat, `claim: ${claim}`);
  return table;
}

/** Ben has yet to frame the scene. */
export function called(players = 3, options = {}) {
  const table = dealt(players, options);
  for (let seat = 0; seat < players; seat++) table.send(seat, "coins: vulnerability 7, secret 6");
  return table;
}

/** The game waits on Ann. */
export function framed(players = 3, options = {}) {
  const table = called(players, options);
  table.send("Ben", FRAMING, "", "frame: The Locked Surgery");
  return table;
}

/** Two Achievements, met with a new Trait of five coins. */
export const SEIZE = [
  "seize: I learn who is in the surgery",
  "trait: Nobody notices the governess",
  "from: vulnerability",
  "spend: 2",
  "achievement: I get back to bed unseen",
];

export const CONSEQUENCES = ["consequence: It learns my name", "consequence: The child wakes alone"];

export const secretOf = (table, who) =>
  table.game.rules.secrets(table.game.seenBy(table.seat(who))).find(({ own }) => own).text;

/** The text of everything of one kind that a player, or with none the public, has been told. */
export const heard = (table, who, kind) => table.told(who).flatMap((told) => (told.kind === kind ? told.text : []));

/** Answers a refusal, as the reply key on its letter would have it. */
export const answer = (table, who, receipt, text) => table.try(who, text, receipt.refused.answering);
