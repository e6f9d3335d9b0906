// Choosing what meets a Moment: a Trait that you have, or a new Satellite Trait.
import { choice, number, optional, roaming, text } from "../table/fields.ts";
import type { Command } from "../table/grammar/command.ts";
import { resolve } from "../table/names.ts";
import { lines, type Read } from "../table/order.ts";
import { blank, folded, plural, quoted } from "../table/phrases.ts";
import { coinsOn, SUPPLY } from "../table/state.ts";
import { Refusal, refuse } from "../table/verdict.ts";
import type { Acting, Open } from "./kinds.ts";
import { characterIn, momentOf } from "./outcomes.ts";
import { CORE_NAMES, CORES, coinsOf, pileOf, refTo } from "./sheet.ts";
import type { Character, Core, Means } from "./state.ts";
import { spendCore } from "./vampire.ts";

export const traitDetails = {
  trait: roaming(optional(text("a Trait's name", 120))),
  from: roaming(optional(choice<Core>("vulnerability", "secret"))),
  spend: roaming(optional(number("the coins to spend", 1))),
  hint: roaming(optional(text("a hint of your Secret"))),
};

type TraitDetails = Read<typeof traitDetails>;

/** Trait details belong to the Moment, so they all go to the first order that enters it. */
export function gatherTraitDetails(commands: Command[]): void {
  const [first, ...rest] = commands.filter(({ word }) => ["seize", "achievement", "roll"].includes(word));
  for (const command of rest) {
    for (const [word, typed] of Object.entries(command.details)) {
      if (first) first.details[word] = [...new Set([...(first.details[word] ?? []), ...typed])];
    }
    command.details = {};
  }
}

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

/** The Core Traits that a new Satellite Trait could spring from. */
export const springs = (t: Open, character: Character) =>
  t.state.phase === "foundations" ? CORES.filter((core) => coinsOf(t, character, core) > 0) : [];

export const choose = (t: Acting, means: Means) =>
  t.emit({ type: "MeansChosen", character: refTo(characterIn(t, momentOf(t))), means });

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
  const mayMake = springs(t, character).length > 0;
  const making = "For a new one, add `from: vulnerability` or `from: secret`, and `spend:` with a number.";
  if (!trait) {
    if (usable[0] && usable.length === 1 && !mayMake) return choose(t, usable[0]);
    return refuse("no-trait", `Say which Trait meets the Moment, on a \`trait:\` line.${mayMake ? ` ${making}` : ""}`);
  }
  const all = allMeans(t, character);
  if ((from || spend) && !all.some(({ name }) => folded(name) === folded(trait)))
    return makeTrait(t, character, trait, details);
  if (from || spend)
    return refuse("trait-exists", `You already have ${quoted(trait)}. To use it, leave out \`from:\` and \`spend:\`.`);

  const means = resolve(
    trait,
    all.map((one) => ({ thing: one, name: one.name })),
    "one of your Traits",
  );
  if (means instanceof Refusal) return refuse(means.code, `${means.why}${mayMake ? ` ${making}` : ""}`);
  if (means.coins === 0) return refuse("empty-trait", `${quoted(means.name)} has no coins, so it cannot be used.`);
  if (m.target && means.core !== m.target) {
    return refuse(
      "wrong-core",
      `This Moment targets your ${CORE_NAMES[m.target]}. Meet it with that, or with a Trait that springs from it.`,
    );
  }
  choose(t, means);
}

function makeTrait(
  t: Acting,
  character: Character,
  name: string,
  { from: core, spend: spent, hint }: TraitDetails,
): Refusal | void {
  if (t.state.phase !== "foundations")
    return refuse(
      "no-new-traits",
      "No new Traits are made in the Confrontation. Use one that you have, or a Core Trait.",
    );
  if (!core || !spent)
    return refuse(
      "missing",
      "A new Trait needs both `from:` (vulnerability or secret) and `spend:` (the coins to take from there).",
    );
  const has = coinsOf(t, character, core);
  if (spent > has)
    return refuse(
      "too-few-coins",
      `Your ${CORE_NAMES[core]} has ${plural(has, "coin")}, so you cannot spend ${spent}.`,
    );
  if (core === "secret" && character.revealed === null && !hint) {
    return refuse(
      "no-hint",
      "A Trait that springs from your Secret must drop a hint of it. Add a `hint:` line, which is published.",
    );
  }
  const trait = { id: t.mint("trait"), name };
  const coins = 2 * spent + 1;
  t.emit({ type: "TraitMade", character: refTo(character), trait, core, spent, coins, hint });
  t.move(SUPPLY, trait.id, coins);
  spendCore(t, character, core, spent);
  t.emit({
    type: "MeansChosen",
    character: refTo(character),
    means: { pile: trait.id, name, core, coins },
    made: true,
  });
}

export interface Way {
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
        coins: 2 * spend + 1,
      };
    });
  return character.traits.length < 4 || (used[0]?.coins ?? 0) < 2
    ? [...made.slice(0, 1), ...used, ...made.slice(1)]
    : [...used, ...made];
}
