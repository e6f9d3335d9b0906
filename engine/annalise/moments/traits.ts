// Choosing what meets a Moment: a Trait that you have, or a new Satellite Trait.

import type { Read } from "../../index.ts";
import {
  blank,
  choice,
  coinsOn,
  folded,
  lines,
  loosely,
  nameAt,
  number,
  optional,
  plural,
  quoted,
  Refusal,
  refuse,
  resolve,
  roaming,
  SUPPLY,
  text,
} from "../../index.ts";
import { TraitMade } from "../characters/events.ts";
import { CORE_NAMES, CORES, coinsOf, pileOf, refTo } from "../characters/sheet.ts";
import type { Acting, Open } from "../kinds.ts";
import type { Core, Means } from "../shapes.ts";
import type { Character } from "../state.ts";
import { spendCore } from "../vampire/giving-in.ts";
import { MeansChosen } from "./events.ts";
import { characterIn, momentOf } from "./outcomes.ts";

export const traitDetails = {
  trait: roaming(optional(text("a Trait's name", 120))),
  from: roaming(optional(choice<Core>("vulnerability", "secret"))),
  spend: roaming(optional(number("the coins to spend", 1))),
  hint: roaming(optional(text("a hint of your Secret"))),
};

type TraitDetails = Read<typeof traitDetails>;

/** Everything on the sheet that can meet a Moment in this phase, whatever its coins. */
function allMeans(t: Open, character: Character): Means[] {
  const satellites = character.traits.map(({ id, name, core }) => ({ pile: id, name, core }));
  const cores =
    t.state.phase === "confrontation"
      ? CORES.map((core) => ({ pile: pileOf(character, core), name: CORE_NAMES[core], core }))
      : [];
  return [...satellites, ...cores].map((means) => ({ ...means, coins: coinsOn(t.table, means.pile) }));
}

export const usableMeans = (t: Open, character: Character, target: Core | null) =>
  allMeans(t, character).filter(({ coins, core }) => coins > 0 && (!target || core === target));

/** The Core Traits that the active player could make a new Satellite Trait from. Only its keeper draws on a Secret. */
function springs(t: Open, character: Character): Core[] {
  const open = (core: Core) => core === "vulnerability" || character.keeper === t.state.scene?.active;
  return t.state.phase === "foundations" ? CORES.filter((core) => open(core) && coinsOf(t, character, core) > 0) : [];
}

/** The Secret Trait on offer, while the Secret can pay for it. */
function onOffer(t: Open, character: Character) {
  const offer = t.state.scene?.offer;
  return offer && offer.spend <= coinsOf(t, character, "secret") ? offer : undefined;
}

export const canMakeTrait = (t: Open, character: Character) =>
  springs(t, character).length > 0 || onOffer(t, character) !== undefined;

export const choose = (t: Acting, means: Means) =>
  t.emit(MeansChosen({ character: refTo(characterIn(t, momentOf(t))), means }));

/** Settles what the open Moment is met with, unless that is settled. */
export function meetMoment(t: Acting, details: TraitDetails): Refusal | void {
  const m = momentOf(t);
  const character = characterIn(t, m);
  const { trait, from, spend } = details;
  if (m.means) {
    const same = !trait || folded(m.means.name).includes(folded(trait));
    return same ? undefined : refuse("trait-chosen", `This Moment is already being met with ${quoted(m.means.name)}.`);
  }
  const usable = usableMeans(t, character, m.target);
  const mayMake = canMakeTrait(t, character);
  const making = "For a new one, add `from: vulnerability` or `from: secret`, and `spend:` with a number.";
  if (!trait) {
    if (usable[0] && usable.length === 1 && !mayMake) return choose(t, usable[0]);
    return refuse("no-trait", `Say which Trait meets the Moment, on a \`trait:\` line.${mayMake ? ` ${making}` : ""}`);
  }
  const offer = onOffer(t, character);
  if ((from || spend) && folded(trait) !== folded(offer?.name ?? "")) return makeOwnTrait(t, character, trait, details);

  const known = [...allMeans(t, character), ...(offer ? [offer] : [])].map((thing) => ({ thing, name: thing.name }));
  const means = resolve(trait, loosely(known), "one of your Traits");
  if (means instanceof Refusal) return refuse(means.code, `${means.why}${mayMake ? ` ${making}` : ""}`);
  if ("spend" in means) return makeTrait(t, character, means.name, "secret", means.spend, means.hint ?? undefined);
  if (means.coins === 0) return refuse("empty-trait", `${quoted(means.name)} has no coins, so it cannot be used.`);
  if (m.target && means.core !== m.target) {
    return refuse(
      "wrong-core",
      `This Moment targets your ${CORE_NAMES[m.target]}. Meet it with that, or with a Trait that springs from it.`,
    );
  }
  choose(t, means);
}

function makeOwnTrait(
  t: Acting,
  character: Character,
  name: string,
  { from, spend, hint }: TraitDetails,
): Refusal | void {
  if (t.state.phase !== "foundations")
    return refuse(
      "no-new-traits",
      "No new Traits are made in the Confrontation. Name one that you have, or a Core Trait, and leave out `from:` and `spend:`.",
    );
  if (!from || !spend)
    return refuse(
      "missing",
      "A new Trait needs both `from:` (vulnerability or secret) and `spend:` (the coins to take from there). For one that you have, give neither.",
    );
  if (from === "secret" && character.keeper !== t.seat)
    return refuse(
      "not-keeper",
      `Only ${nameAt(t.table, character.keeper)}, who keeps the Secret, makes Traits from it. They may \`offer\` you one.`,
    );
  return unfitTrait(t, character, name, from, spend, hint) ?? makeTrait(t, character, name, from, spend, hint);
}

/** Traits are named by their words alone, so no two on a sheet may share them, the Core Traits included. */
export function takenName(character: Character, name: string, advice = "Choose another name."): Refusal | undefined {
  const taken = [...character.traits.map((trait) => trait.name), ...CORES].some((one) => folded(one) === folded(name));
  return taken ? refuse("trait-exists", `You already have a Trait called ${quoted(name)}. ${advice}`) : undefined;
}

/** Why this Trait cannot be made, if it cannot. */
export function unfitTrait(
  t: Open,
  character: Character,
  name: string,
  core: Core,
  spent: number,
  hint?: string,
): Refusal | undefined {
  const has = coinsOf(t, character, core);
  const taken = takenName(character, name, "To use it, leave out `from:` and `spend:`.");
  if (taken) return taken;
  if (spent > has)
    return refuse(
      "too-few-coins",
      `Your ${CORE_NAMES[core]} has ${plural(has, "coin")}, so you cannot spend ${spent}.`,
    );
  if (core === "secret" && character.revealed === null && !hint)
    return refuse(
      "no-hint",
      "A Trait that springs from your Secret must drop a hint of it. Add a `hint:` line, which is published.",
    );
  return undefined;
}

const coinsFor = (spent: number) => 2 * spent + 1;

function makeTrait(t: Acting, character: Character, name: string, core: Core, spent: number, hint?: string): void {
  const trait = { id: t.mint("trait"), name };
  const coins = coinsFor(spent);
  t.emit(TraitMade({ character: refTo(character), trait, core, spent, coins, hint }));
  t.move(SUPPLY, trait.id, coins);
  spendCore(t, character, core, spent);
  t.emit(MeansChosen({ character: refTo(character), means: { pile: trait.id, name, core, coins }, made: true }));
}

interface Way {
  label: string;
  text: string;
  coins: number;
}

/** The ways that a character could meet a Moment, as trait details, the best first. */
export function waysToMeet(t: Open, character: Character, target: Core | null): Way[] {
  const used = usableMeans(t, character, target)
    .map(({ name, coins, pile }) => ({
      label: `${quoted(name)} (${plural(coins, "coin")})`,
      text: `trait: ${name}`,
      coins,
      core: pile?.startsWith(`${character.id}.`),
    }))
    .sort((a, b) => Number(a.core) - Number(b.core) || b.coins - a.coins);
  const made = springs(t, character)
    .sort((a, b) => coinsOf(t, character, b) - coinsOf(t, character, a))
    .map((core) => {
      const has = coinsOf(t, character, core);
      const spend = has > 4 ? 2 : 1;
      const text = lines(
        `trait: ${blank("a knack, habit or attitude that helps here")}`,
        `from: ${core}`,
        `spend: ${spend}`,
        core === "secret" && character.revealed === null && `hint: ${blank("a public hint of your Secret")}`,
      );
      return {
        label: `a new Trait, from ${has === spend ? "the last coin of " : ""}your ${CORE_NAMES[core]}`,
        text,
        coins: coinsFor(spend),
      };
    });
  const offer = onOffer(t, character);
  const offered = offer
    ? [
        {
          label: `the Trait on offer, ${quoted(offer.name)}`,
          text: `trait: ${offer.name}`,
          coins: coinsFor(offer.spend),
        },
      ]
    : [];
  return character.traits.length < 4 || (used[0]?.coins ?? 0) < 2
    ? [...offered, ...made.slice(0, 1), ...used, ...made.slice(1)]
    : [...offered, ...used, ...made];
}
