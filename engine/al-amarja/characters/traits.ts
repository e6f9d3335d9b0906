// Naming traits: in public, and to those who know the secret ones.

import type { Named, Secret } from "../../index.ts";
import { folded, guard, quoted, Refusal, refuse, resolve, saysAnyway } from "../../index.ts";
import type { Acting, Knowing } from "../kinds.ts";
import { type Ref, TRAIT_KINDS, type Trait } from "../shapes.ts";
import type { Character } from "../state.ts";
import { GM } from "../state.ts";
import { inPlay, latestAt, type Owner } from "./sheet.ts";

function traitRef(owner: Owner, { id, kind, name }: Trait): Ref {
  if (name !== null) return { id, name };
  return { id, name: kind === "secret" ? "a Secret Trait" : `a hidden trait of ${owner.name}`, unnamed: true };
}

/** What anyone may type for a trait, whether or not they know its words. */
export function handleOf(owner: Owner, trait: Trait): string {
  if (trait.kind !== "gm") return trait.kind;
  const whose = "kind" in owner && owner.kind === "scene" && !owner.gone ? "this scene" : owner.name;
  return `${trait.name ?? `hidden trait ${String.fromCharCode(65 + owner.traits.indexOf(trait))}`} (${whose})`;
}

const knows = (t: Knowing, owner: Owner) => t.seat === GM || ("seat" in owner && owner.seat === t.seat);

/** A trait's words, if the sender may know them. Nothing without the key. */
export const wordsOf = (t: Knowing, owner: Owner, trait: Trait) =>
  trait.name ?? (knows(t, owner) ? t.hidden.names[trait.id] : undefined);

export function traitsOf(t: Knowing, character: Character): Named<Ref>[] {
  return character.traits.map((trait) => ({
    thing: traitRef(character, trait),
    name: wordsOf(t, character, trait) ?? trait.kind,
    also: [trait.kind, `${trait.kind} trait`, ...(trait.kind === "central" ? ["concept"] : [])],
    loose: true,
    ...(trait.name === null && { shownAs: "secret" }),
  }));
}

export function gmTraits(t: Knowing, figures = inPlay(t)): Named<Ref>[] {
  return figures.flatMap((figure) =>
    figure.traits.map((trait) => {
      const words = wordsOf(t, figure, trait);
      const also = words ? [words, `${words} ${figure.name}`] : [];
      return { thing: traitRef(figure, trait), name: handleOf(figure, trait), also };
    }),
  );
}

/** Whether any of these typed names is of a secret or hidden trait. */
export function namesUnnamed(typed: string[] | undefined, among: Named<Ref>[]): boolean {
  return (typed ?? []).some((one) => {
    const found = resolve(one, among, "");
    // A slip may still be most of the secret's words.
    return found instanceof Refusal ? among.some(({ thing }) => thing.unnamed) : Boolean(found.unnamed);
  });
}

export const unnamedTraits = (t: Knowing) =>
  [...t.state.characters, ...t.state.figures].flatMap((owner) =>
    owner.traits.flatMap((trait) => {
      const words = trait.name === null && wordsOf(t, owner, trait);
      return words ? { owner, trait, words } : [];
    }),
  );

export const secretsKnown = (t: Knowing): Secret[] =>
  unnamedTraits(t).map(({ owner, words }) => ({
    text: words,
    own: !("seat" in owner) || owner === latestAt(t, t.seat),
  }));

/** The table's own check, for public text that it cannot judge: text that travels with what is sealed. */
export function exposes(t: Acting, texts: (string | undefined)[], sealing?: string[]): Refusal | undefined {
  const secrets = sealing?.map((text) => ({ text })) ?? secretsKnown(t);
  const anyway = saysAnyway(t);
  return guard(texts.join("\n"), secrets, { published: true, anyway });
}

const RESERVED: string[] = [...TRAIT_KINDS, "concept", "pool"];

/** Every trait must be told from its owner's others, and from the words that `pay` takes. */
export function misnamed(names: string[], old: string[] = []): Refusal | undefined {
  const all = [...old, ...names].map(folded);
  if (all.some((name, at) => all.indexOf(name) < at))
    return refuse("same-trait", "Two of the traits are the same. Give each its own words.");
  const reserved = names.find((name) => RESERVED.includes(folded(name)));
  if (reserved) return refuse("reserved", `${quoted(reserved)} is one of the game's own words. Say a little more.`);
  return all.includes("") ? refuse("no-words", "A trait needs at least one word.") : undefined;
}
