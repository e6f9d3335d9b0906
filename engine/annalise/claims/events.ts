// Claims: making, spending and losing them, and asking for other words.

import type { Seat } from "../../index.ts";
import { because, is, must, plural, quoted } from "../../index.ts";
import { event } from "../kinds.ts";
import { find, moment, outcome, sixSided, turnDice } from "../parts.ts";
import { Core, Effect, Objection, Parting, Ref } from "../shapes.ts";
import type { State } from "../state.ts";
import { who } from "../words.ts";

function dropObjections(s: State, target: string): void {
  s.objections = s.objections.filter((objection) => objection.target !== target);
}

/** Spending on a Claim takes back a pass. */
function speaksAgain(s: State, seat: Seat): void {
  moment(s).passed = moment(s).passed.filter((one) => one !== seat);
}

/** A scenario's starting Claim has no passage. */
export const ClaimMade = event(
  "ClaimMade",
  { seat: is.seat, claim: Ref, coins: is.count, passage: is.optional(is.count), narrator: is.optional(is.seat) },
  {
    fold(s, { seat, claim, passage }) {
      s.claims.push({ id: claim.id, text: claim.name, owner: seat, sacrificed: false, gone: null });
      if (passage !== undefined && !s.claimed.includes(seat)) s.claimed.push(seat);
    },
    tell: (e, t) =>
      e.passage ? `${who(t, e.seat)} claims ${quoted(e.claim.name)}, with ${plural(e.coins, "coin")}.` : undefined,
  },
);

export const ClaimFloated = event(
  "ClaimFloated",
  { claim: Ref },
  {
    fold(s, { claim }) {
      find(s.claims, claim).owner = null;
      dropObjections(s, claim.id);
    },
    tell: ({ claim }) => `${quoted(claim.name)} is out of coins, and becomes a Floating Claim.`,
  },
);

export const ClaimTaken = event(
  "ClaimTaken",
  { seat: is.seat, claim: Ref },
  {
    fold(s, { seat, claim }) {
      find(s.claims, claim).owner = seat;
    },
    tell: ({ seat, claim }, t) => `${who(t, seat)} takes up ${quoted(claim.name)}.`,
  },
);

export const ClaimFed = event(
  "ClaimFed",
  { seat: is.seat, claim: Ref, from: Ref, coins: is.count },
  {
    tell: (e, t) =>
      `${who(t, e.seat)} moves ${plural(e.coins, "coin")} from ${quoted(e.from.name)} to ${quoted(e.claim.name)}.`,
  },
);

function tellEffect(effect: Effect): string {
  if (effect.does === "add")
    return `add ${effect.label}, ${quoted(effect.text)}, ${effect.rolled ? "which rolls" : "at"} ${effect.value}`;
  return `${effect.does === "set" ? "turn" : "reroll"} ${effect.label} from ${effect.was} to ${effect.value}`;
}

export const ClaimUsed = event(
  "ClaimUsed",
  {
    seat: is.seat,
    claim: Ref,
    coins: is.count,
    effect: Effect,
    how: is.optional(is.text),
    passage: is.optional(is.count),
  },
  {
    fold(s, { seat, effect }) {
      turnDice(s, [effect]);
      speaksAgain(s, seat);
      moment(s).challenged ||= seat !== moment(s).active;
    },
    tell: (e, t) =>
      `${who(t, e.seat)} spends ${plural(e.coins, "coin")} of ${quoted(e.claim.name)} to ${tellEffect(e.effect)}${because(e.how)}`,
    shows: ({ effect }) =>
      (effect.does === "add" ? effect.rolled : effect.does === "reroll") ? sixSided([effect.value]) : undefined,
    flaw: ({ effect }, s) =>
      outcome(s, effect.label).value !== (effect.does === "add" ? effect.value : effect.was) &&
      "a Claim turns a die that is not there",
  },
);

export const ClaimSacrificed = event(
  "ClaimSacrificed",
  { seat: is.seat, claim: Ref, coins: is.count },
  {
    fold(s, { seat, claim }) {
      find(s.claims, claim).sacrificed = true;
      speaksAgain(s, seat);
    },
    tell: (e, t) => `${who(t, e.seat)} sacrifices ${quoted(e.claim.name)}, doubling it to ${e.coins} coins.`,
  },
);

const PARTINGS = {
  discarded: "drifts out of the story.",
  sacrificed: "is gone for good.",
  vampire: "was the Vampire all along, and leaves play.",
  protagonist: "is a player's character now, and no longer a Claim.",
};

export const ClaimLeft = event(
  "ClaimLeft",
  { claim: Ref, how: Parting },
  {
    fold(s, { claim, how }) {
      Object.assign(find(s.claims, claim), { owner: null, gone: how });
      dropObjections(s, claim.id);
    },
    tell: ({ claim, how }) => `${quoted(claim.name)} ${PARTINGS[how]}`,
  },
);

export const Bolstered = event(
  "Bolstered",
  {
    seat: is.seat,
    what: Ref,
    coins: is.count,
    cost: is.count,
    core: is.optional(Core),
    turn: is.optional(is.oneOf("last", "this")),
  },
  {
    fold(s, { core, turn }) {
      if (core) must(turn === "last" ? s.lastTurn : s.scene, "turn").coreRaised = core;
    },
    tell: (e, t) =>
      `${who(t, e.seat)} spends ${e.cost} from Reserves to add ${plural(e.coins, "coin")} to ${quoted(e.what.name)}.`,
  },
);

export const Reworded = event(
  "Reworded",
  { seat: is.seat, target: is.text, was: is.text, text: is.text },
  {
    fold(s, { target, text }) {
      const reworded = s.claims.find(({ id }) => id === target) ?? outcome(s, target);
      reworded.text = text;
      dropObjections(s, target);
    },
    tell: (e, t) => `${who(t, e.seat)} rewords ${quoted(e.was)} as ${quoted(e.text)}.`,
  },
);

export const Objected = event(
  "Objected",
  { ...Objection.shape, why: is.optional(is.text) },
  {
    fold: (s, { by, author, target, name, gentle }) => s.objections.push({ by, author, target, name, gentle }),
    tell: (e, t) => `${who(t, e.by)} asks ${who(t, e.author)} to reword ${quoted(e.name)}${because(e.why)}`,
  },
);

export const ObjectionDropped = event(
  "ObjectionDropped",
  { by: is.seat, target: is.text, name: is.text },
  {
    fold(s, e) {
      s.objections = s.objections.filter(({ by, target }) => by !== e.by || target !== e.target);
    },
    tell: (e, t) => `${who(t, e.by)}'s objection to ${quoted(e.name)} is dropped.`,
  },
);

export const claimEvents = [
  ClaimMade,
  ClaimFloated,
  ClaimTaken,
  ClaimFed,
  ClaimUsed,
  ClaimSacrificed,
  ClaimLeft,
  Bolstered,
  Reworded,
  Objected,
  ObjectionDropped,
];
