// Games of Annalise brought to a given point. Ann plays Mina and has the first scene, with Ben as her guide.
import { annalise } from "../../engine/annalise/index.ts";
import { Draft } from "../../engine/table/log/draft.ts";
import { coinsOn, SUPPLY, seatsPresent } from "../../engine/table/log/state.ts";
import { readScenario } from "../../processor/club/scenarios.ts";
import { NAMES, Table } from "./table.ts";

const CAST = ["Mina Hale", "Doctor Orlo", "Tobias Wren", "Sister Agnes", "Lord Carfax", "Edda Voss"];
/** By seat: the thing that each introduction mentions, and the Claim that each player starts with. */
const PROPS = ["the salt marsh", "the brass lamp", "the black dog", "the bell", "the ferry", "the red glove"];
const CLAIMS = ["the lamp", "the mirror", "the hound", "the chapel", "the tide", "the veil"];
const DEEDS = ["drowned", "poisoned", "robbed", "betrayed", "buried", "blinded"];
export const secretsBy = (seat) => [`I ${DEEDS[seat]} the miller at Lammas`, `I ${DEEDS[seat]} my twin for a shilling`];

const scenarios = new Map();

export function scenarioNamed(name) {
  if (!scenarios.has(name)) scenarios.set(name, readScenario(annalise, name).scenario);
  return scenarios.get(name);
}

class AnnaliseTable extends Table {
  /** `scenario` may be a built-in one's name. */
  constructor({ rules = annalise, scenario = undefined, ...options } = {}) {
    super(rules, { ...options, scenario: typeof scenario === "string" ? scenarioNamed(scenario) : scenario });
  }

  active(...lines) {
    return this.send(this.game.state.scene.active, ...lines);
  }

  guide(...lines) {
    return this.send(this.game.state.scene.guide, ...lines);
  }

  /** The same letter from everyone but the active player. */
  others(...lines) {
    const { active } = this.game.state.scene;
    for (const seat of seatsPresent(this.game.table)) if (seat !== active) this.send(seat, ...lines);
  }

  everyone(...lines) {
    for (const seat of seatsPresent(this.game.table)) this.send(seat, ...lines);
  }

  /** Plays an empty scene, so that the turn moves on. */
  nextScene() {
    if (!this.game.state.scene.framed) this.guide("The night wears on.");
    this.guide("end-scene");
    return this;
  }

  waitingOn() {
    return this.status().waitingOn;
  }

  /** The open Moment's dice by label, or with none open, the last one's. */
  outcomes() {
    const { moment, lastMoment } = this.status();
    return Object.fromEntries((moment ?? lastMoment).outcomes.map(({ label, value }) => [label, value]));
  }

  traits(who = 0) {
    return Object.fromEntries(this.sheet(who).traits.map(({ name, coins }) => [name, coins]));
  }

  claims(who = 0) {
    return Object.fromEntries(this.sheet(who).claims.map(({ name, coins }) => [name, coins]));
  }

  /** The Secret of this player's character. */
  secretOf(who = 0) {
    return this.game.folds.hidden.held[this.game.state.seats[this.seat(who)].character];
  }

  /** Appends an entry that no letter made. */
  given(step) {
    const t = new Draft(this.game, this.chance, this.now);
    step(t);
    if (t.size > 0) this.game.append(t.toEntry({ at: this.now }));
    return this;
  }
}

export const newGame = (options = {}) => new AnnaliseTable(options);

/** The lines of a complete introduction. */
export const introduction = (seat) => [
  `${CAST[seat]} comes late to the house, past ${PROPS[seat]}.`,
  "",
  `character: ${CAST[seat]}`,
  "vulnerability: Nobody has ever asked me to stay",
  "relationship: We have met before",
];

/** Everyone is introduced and holds a Secret, and no coins are divided. */
export function dealt(options = {}) {
  const table = newGame(options);
  for (const seat of seatsPresent(table.game.table)) {
    table.send(seat, ...introduction(seat), "", ...secretsBy(seat).map((secret) => `secret: ${secret}`));
  }
  return table;
}

/** The players have picked a scenario's cast in order, and Ben has yet to frame Ann's scene. */
export function picked(scenario, options = {}) {
  const table = newGame({ scenario, ...options });
  const { cast, hardcore } = scenarioNamed(scenario);
  for (const seat of seatsPresent(table.game.table)) {
    const confessions = hardcore ? secretsBy(seat).map((secret) => `secret: ${secret}`) : [];
    table.send(seat, `character: ${cast[seat].name}`, ...confessions);
  }
  return table;
}

/**
 * Ann's first scene is called but not framed. The numbers and Traits are Mina's; the others have 7, 6 and 3.
 * `traits` spring from Vulnerability and `secretTraits` from the Secret. `claims` goes by player, as in
 * `{ Ann: { "the lamp": 4 } }`; without it, each has the one in CLAIMS with 2 coins.
 */
export function beforeScene({
  vulnerability = 7,
  secret = 6,
  reserves = 3,
  holds = 0,
  traits = {},
  secretTraits = {},
  claims = undefined,
  phase = "foundations",
  ...options
} = {}) {
  const table = dealt(options);
  table.everyone("coins: vulnerability 7, secret 6");
  table.given((t) => {
    const character = { id: t.state.characters[0].id, name: CAST[0] };
    for (const [core, all] of Object.entries({ vulnerability: traits, secret: secretTraits })) {
      for (const [name, coins] of Object.entries(all)) {
        const trait = { id: t.mint("trait"), name };
        t.emit({ type: "TraitMade", character, trait, core, spent: 0, coins });
        t.move(SUPPLY, trait.id, coins);
      }
    }
    for (const [part, wanted] of Object.entries({ vulnerability, secret, reserves })) {
      const pile = `${character.id}.${part}`;
      t.move(pile, SUPPLY, coinsOn(t.table, pile) - wanted);
      t.move(SUPPLY, pile, wanted - coinsOn(t.table, pile));
    }
    if (holds > 0) t.emit({ type: "HoldsSet", character, holds });
    for (const seat of seatsPresent(t.table)) {
      for (const [name, coins] of Object.entries(claims ? (claims[NAMES[seat]] ?? {}) : { [CLAIMS[seat]]: 2 })) {
        const claim = { id: t.mint("claim"), name };
        t.emit({ type: "ClaimMade", seat, claim, coins });
        t.move(SUPPLY, claim.id, coins);
      }
    }
  });
  const phases = ["foundations", "consolidation", "confrontation", "aftermath"];
  for (const _ of phases.slice(0, phases.indexOf(phase))) table.everyone("ready");
  return table;
}

/** The same, once Ben has framed the scene. */
export function inScene(options = {}) {
  const table = beforeScene(options);
  table.guide("Fog comes in off the water, and a candle gutters in the boathouse.");
  return table;
}

export const inConfrontation = (options = {}) => inScene({ ...options, phase: "confrontation" });
export const inAftermath = (options = {}) => beforeScene({ ...options, phase: "aftermath" });

/** Ann has seized a Moment with "Aloof", Ben has answered, and `dice` are rolled for A1 and C1 but not placed. */
export function rolled(dice, options = {}) {
  const table = inScene({ traits: { Aloof: 5 }, ...options }).dice(...dice);
  table.active("seize: I find the key", "trait: Aloof");
  table.guide("consequence: The doctor hears you");
  return table;
}

/** The same, with the first die on A1 and the second on C1. The round of Claims is open to all, Ann included. */
export function inRound(dice, options = {}) {
  const table = inScene({ traits: { Aloof: 5 }, ...options }).dice(...dice);
  table.active("seize: I find the key", "trait: Aloof", dice[0] >= dice[1] ? "assign: A1" : "assign: C1");
  table.guide("consequence: The doctor hears you");
  return table;
}
