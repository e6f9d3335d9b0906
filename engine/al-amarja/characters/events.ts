// Characters, the GM's figures, their traits and their consequences.

import type { Event } from "../../index.ts";
import { is, listed, nameAt, plural, quoted, sentence } from "../../index.ts";
import { event, sealedEvent } from "../kinds.ts";
import { byId, copies, giveFloor, ownerOf, without } from "../parts.ts";
import { Level, Ref, Trait } from "../shapes.ts";
import { KIND_NAMES, LEVEL_NAMES } from "../words.ts";

export const CharacterMade = event(
  "CharacterMade",
  { seat: is.seat, character: Ref, traits: is.list(Trait) },
  {
    fold(state, { character, seat, traits }) {
      state.characters.push({ ...character, seat, traits: copies(traits), consequences: [], gone: null });
      giveFloor(state, "gm");
    },
    tell({ seat, character, traits }, t) {
      const known = traits.flatMap(({ kind, name }) =>
        name && kind !== "gm" ? `${KIND_NAMES[kind]}: ${sentence(name)}` : [],
      );
      return `${nameAt(t.table, seat)} plays ${sentence(character.name)} ${known.join(" ")}`;
    },
  },
);

function gmTraitsInWords(traits: Trait[]): string {
  const hidden = traits.filter(({ name }) => name === null).length;
  const open = traits.flatMap(({ name }) => (name === null ? [] : quoted(name)));
  return listed([...open, ...(hidden > 0 ? [hidden === 1 ? "a hidden trait" : `${hidden} hidden traits`] : [])]);
}

/** `traits` are the new ones, when the figure is already `known`. */
export const FigureSet = event(
  "FigureSet",
  {
    figure: Ref,
    kind: is.oneOf("npc", "place", "scene"),
    traits: is.list(Trait),
    endures: is.optional(is.count),
    known: is.flag,
  },
  {
    fold(state, e) {
      if (!e.known)
        state.figures.push({ ...e.figure, kind: e.kind, traits: [], consequences: [], endures: null, gone: null });
      const figure = byId(state.figures, e.figure);
      if (figure.gone) Object.assign(figure, { gone: null, consequences: [] });
      figure.traits.push(...copies(e.traits));
      figure.endures = e.endures ?? figure.endures;
    },
    tell({ figure, kind, traits, endures, known }) {
      const has = gmTraitsInWords(traits);
      if (kind === "scene") return `The scene's own ${traits.length > 1 ? "traits are" : "trait is"} ${has}.`;
      const tough = endures ? ` It takes ${plural(endures, "consequence")} to put ${figure.name} out.` : "";
      if (known) return `${figure.name} ${has ? `now has ${has}` : "is in the story again"}.${tough}`;
      return `${kind === "npc" ? "Enter" : "A new place,"} ${has ? `${figure.name}, with ${has}.` : sentence(figure.name)}${tough}`;
    },
  },
);

export const TraitRevealed = event(
  "TraitRevealed",
  { owner: Ref, trait: Ref, was: is.oneOf("secret", "hidden") },
  {
    fold(state, { owner, trait, was }) {
      byId(ownerOf(state, owner).traits, trait).name = trait.name;
      if (was === "secret") giveFloor(state, "gm");
    },
    tell: ({ owner, trait, was }) =>
      was === "secret"
        ? `${owner.name}'s Secret Trait is revealed: ${sentence(trait.name)}`
        : `A hidden trait of ${owner.name} is exposed: ${sentence(trait.name)}`,
  },
);

const mark = { on: Ref, consequence: Ref };

/** `level` is null on something that `endures`. `asked` is the level that it moved up from. */
export const ConsequenceTaken = event(
  "ConsequenceTaken",
  { ...mark, level: is.nullable(Level), wound: is.yesOrNo, asked: is.optional(Level) },
  {
    fold(state, { on, consequence, level, wound }) {
      ownerOf(state, on).consequences.push({ id: consequence.id, text: consequence.name, level, wound, easing: false });
      giveFloor(state, "players");
    },
    tell({ on, consequence, level, wound, asked }) {
      const kind = `${level ? `${LEVEL_NAMES[level]} ` : ""}${wound ? "wound" : "consequence"}`;
      const moved = asked ? `, since the ${LEVEL_NAMES[asked]} slot is full` : "";
      return `${on.name} takes a ${kind}${moved}: ${sentence(consequence.name)}`;
    },
  },
);

/** It is due to step down, but the slot below is full. */
export const ConsequenceWaits = event("ConsequenceWaits", mark, {
  fold(state, { on, consequence }) {
    byId(ownerOf(state, on).consequences, consequence).easing = true;
  },
  tell: ({ on, consequence }) => `${on.name}'s ${quoted(consequence.name)} will ease once the slot below it is free.`,
});

/** With a `level` of null, it is gone. */
export const ConsequenceEased = event(
  "ConsequenceEased",
  { ...mark, level: is.nullable(Level) },
  {
    fold(state, { on, consequence, level }) {
      const owner = ownerOf(state, on);
      if (level) Object.assign(byId(owner.consequences, consequence), { level, easing: false });
      else owner.consequences = without(owner.consequences, consequence);
    },
    tell: ({ on, consequence, level }) =>
      level
        ? `${on.name}'s ${quoted(consequence.name)} eases to ${LEVEL_NAMES[level]}.`
        : `${on.name} is rid of ${quoted(consequence.name)}.`,
  },
);

export const TakenOut = event(
  "TakenOut",
  { who: Ref, how: is.oneOf("dead", "out") },
  {
    fold(state, { who, how }) {
      ownerOf(state, who).gone = how;
      giveFloor(state, "players");
    },
    tell: ({ who, how }) => `${who.name} is ${how === "dead" ? "dead" : "out of the conflict"}.`,
  },
);

/** Nobody is sent back what they wrote themselves. */
export const TraitHidden = sealedEvent(
  "TraitHidden",
  { by: is.seat, owner: Ref, trait: is.text, name: is.text },
  {
    fold(hidden, { trait, name }) {
      hidden.names[trait] = name;
    },
    tell: ({ by, owner, name }, t) => (by === t.seat ? undefined : `${owner.name}'s Secret Trait: ${sentence(name)}`),
  },
);

/** What the words are about, around the character's name. */
const CONFIDENCES = {
  helps: ["how ", "'s Secret Trait helps"],
  troubles: ["how ", "'s Secret Trait makes trouble"],
  investigates: ["how ", " investigates"],
  accepts: ["why ", " accepts"],
  refuses: ["why ", " refuses"],
};
export type Confidence = keyof typeof CONFIDENCES;

/** Words that go with a Secret Trait. */
export const Confided = sealedEvent(
  "Confided",
  {
    by: is.seat,
    about: is.oneOf("helps", "troubles", "investigates", "accepts", "refuses"),
    character: is.text,
    text: is.text,
  },
  {
    tell: ({ by, about, character, text }, t) =>
      by === t.seat
        ? undefined
        : `From ${nameAt(t.table, by)}, for you alone, ${CONFIDENCES[about].join(character)}: ${sentence(text)}`,
  },
);

/** In version 1, `about` was the whole phrase. */
export function confidedFromVersion1(old: Event & Record<string, unknown>): Event {
  const phrase = old.type === "Confided" ? String(old.about) : "";
  const [about, [before = "", after = ""] = []] =
    Object.entries(CONFIDENCES).find(([, [, end = ""]]) => phrase.endsWith(end)) ?? [];
  const migrated = { ...old, about, character: phrase.slice(before.length, -after.length) };
  return about ? migrated : old;
}

export const characterEvents = [
  CharacterMade,
  FigureSet,
  TraitRevealed,
  ConsequenceTaken,
  ConsequenceWaits,
  ConsequenceEased,
  TakenOut,
  TraitHidden,
  Confided,
];
