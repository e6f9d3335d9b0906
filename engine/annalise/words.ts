// Words that the events of several topics share.

import type { Seat } from "../index.ts";
import { listed, nameAt, sentence } from "../index.ts";
import type { Open } from "./kinds.ts";
import type { Die, OutcomeKind } from "./shapes.ts";
export const who = (t: Open, seat: Seat) => nameAt(t.table, seat);

export const hinted = (hint?: string) => (hint ? ` A hint of their Secret: ${sentence(hint)}` : "");

export const onDice = (dice: Die[]) => listed(dice.map(({ label, value }) => `${value} on ${label}`));

const MEANINGS = {
  achievement: ["missed by far", "missed", "just missed", "gained", "gained with ease", "gained, and more"],
  consequence: ["happens in full", "happens", "happens in part", "just avoided", "avoided", "wholly avoided"],
};

export const meaningOf = (kind: OutcomeKind, value: number) => MEANINGS[kind][value - 1] ?? "";

export const terms = {
  Vulnerability:
    "The hurt that draws the Vampire to your character. Its coins are your guard; at 0, the Vampire gains a Hold.",
  Secret: "What your character can never reveal. It comes in a private letter, and only you see it.",
  Claim:
    "A person, place, thing or image from another player's writing that you have made yours. Its coins let you change the dice in anyone's Moment.",
  Moment: "A turning point, settled with dice: one for each thing that could go right or wrong.",
  Achievement: "Something that the character hopes to gain in a Moment. A die of 4 or more gains it.",
  Consequence: "Something that could go wrong in a Moment, even if all else goes well. A die of 4 or more avoids it.",
  Trait:
    "A knack, habit or attitude that meets a Moment. It pays one coin for each die. A new one gets twice the coins that you spend on it, plus one.",
  Reserves:
    "Coins earned by weathering Consequences. They rebuild your Traits and Claims at the start or end of your turn.",
  guide: "The player who sets another's scene, plays everyone else in it, and names what could go wrong.",
  "Floating Claim": "A Claim that has run out of coins. Anyone may take it up for 1 from their Reserves.",
  Hold: "The Vampire's grip on a character. Each allows one more Consequence, and later makes Giving In likelier.",
  Confrontation: "The third phase, in which each character faces the Vampire. No new Traits or Claims are made.",
  "Gives In": "The character becomes the Vampire's, willingly or not. Their player still plays them.",
  Aftermath: "The last phase. Each player tells what becomes of their character, with no dice.",
};

/** What an order is held until, and what a default does. */
export const phrases = {
  "secrets-in": "the Secrets are in the hat",
  "secret-dealt": "your character has a Secret",
  rolled: "the dice are rolled",
  "next-moment": "this scene's next Moment",
  "all-worded": "every outcome is worded",
  "own-turn": "the start or end of your turn",
  "claims-round": "this Moment's round of Claims",
  "moment-over": "this Moment closes",
  "coins-even": "their coins are divided evenly",
  "best-dice": "their best dice go to the Achievements",
  "moment-closes": "the Moment closes",
  "objection-lapses": "the objection lapses",
  done: "they are done",
  "claims-stay": "their Claims stay as they are",
};
