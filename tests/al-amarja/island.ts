// A game of Al Amarja Today at its first scene. Ann is the GM.
import { alAmarja } from "../../engine/al-amarja/index.ts";
import { waitsOf } from "../../engine/table/asks/asks.ts";
import { expire } from "../../engine/table/asks/pace.ts";
import { Table } from "../support/table.ts";

export const SHEETS = {
  Ben: [
    "character: Odile Ferrant",
    "central: Disgraced customs officer",
    "trouble: Cannot leave a form unfinished",
    "worldview: Everything is contraband somewhere",
    "open: A nose for forged ink",
    "secret: Stamps passports for the drowned",
  ],
  Cat: [
    "character: Tibor Quill",
    "central: Unlicensed ventriloquist",
    "trouble: Owes money to a parrot",
    "worldview: Nobody means what they say",
    "open: Double-jointed",
    "secret: Informs for the Lighthouse Committee",
  ],
  Dev: [
    "character: Sister Yun",
    "central: Defrocked astronaut",
    "trouble: Falls asleep in lifts",
    "worldview: Gravity is a rumour",
    "open: Steady hands",
    "secret: Left her twin in orbit",
  ],
};

/** Unless a test gives a deck, the row starts as these five, and the rest come up in turn. */
export const DECK = ["No, and", "No", "No, but", "Yes, but", "Yes, and", "Yes", "No", "Yes, but", "Yes", "No, but"];

export class Island extends Table {
  constructor({ players = 3, deck = DECK, settings = {} } = {}) {
    const firstLeft = { proof: () => "0".repeat(64), commitment: () => "", hidden: () => "0".repeat(64) };
    super(alAmarja, { players, settings, scenario: { deck }, chance: firstLeft });
  }

  row() {
    return this.status().answers.map(({ answer, tokens }) => (tokens ? `${answer} +${tokens}` : answer));
  }

  tokens(who) {
    const { pool, traits } = this.sheet(who);
    return { pool, ...Object.fromEntries(traits.map(({ kind, tokens }) => [kind, tokens])) };
  }

  marks(who) {
    const { consequences } = this.status().cast.find(({ name }) => name === who) ?? this.sheet(who);
    return consequences.map(({ text, level }) => `${level} ${text}`);
  }

  figure(called) {
    return this.status().cast.find(({ name }) => name === called);
  }

  waitingOn() {
    return this.status().waitingOn;
  }

  replies(who) {
    return this.prompt(who).replies.map(({ text }) => text);
  }

  words(who?) {
    return this.told(who)
      .map(({ text, title }) => text ?? title)
      .join("\n");
  }

  fillPool(who, tokens) {
    this.send("Ann", `correct: ${who} pool ${tokens}`);
    return this;
  }

  /** An attempt that the GM has allowed. */
  allowed(who, ...bearing) {
    this.send(who, "attempt: Do I get through?");
    this.send("Ann", `allow: ${who}`, ...bearing);
    return this;
  }

  timeOut(who) {
    const ask = waitsOf(this.game).find(({ seat }) => seat === this.seat(who));
    expire(this.game, this.chance, this.now, ask);
  }
}

export function inScene(options = {}) {
  const table = new Island(options);
  for (const { name } of table.game.table.players.slice(1)) table.send(name, ...SHEETS[name]);
  table.send("Ann", "The ferry is a day early.", "", "scene: Ferry docks before it sails");
  return table;
}

export function withInspector(options = {}) {
  const table = inScene(options);
  table.send("Ann", "npc: Inspector Baal", "trait: Never blinks", "trait: Vain", "hidden-trait: Terrified of gulls");
  return table;
}

export const FRESH = { pool: 0, central: 1, trouble: 1, worldview: 1, open: 1, secret: 1 };
