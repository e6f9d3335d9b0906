// Characters, and the coins that they start with.

import type { Seat } from "../../index.ts";
import { is, plural, quoted, sentence } from "../../index.ts";
import { event } from "../kinds.ts";
import { find, place, scene } from "../parts.ts";
import { Core, Ref } from "../shapes.ts";
import type { Character } from "../state.ts";
import { hinted, who } from "../words.ts";
import { CORE_NAMES, characterAt } from "./sheet.ts";

const blankSheet = ({ id, name }: Ref, keeper: Seat, first: boolean): Character => ({
  id,
  name,
  keeper,
  first,
  vulnerability: null,
  relationship: null,
  dealt: null,
  hardcore: false,
  reworded: false,
  swaps: 0,
  redrew: false,
  divided: false,
  revealed: null,
  traits: [],
  unnamedTrait: 0,
  holds: 0,
  gaveIn: false,
  surrenders: false,
});

/** Settings that change what a player is signing up for. */
export const OptionsChosen = event(
  "OptionsChosen",
  { shared: is.yesOrNo, hardcore: is.yesOrNo, facilitator: is.optional(is.seat) },
  {
    tell: ({ shared, hardcore, facilitator }, t) =>
      [
        shared && "This story has one protagonist, whom the players play in turn.",
        hardcore && "Its Secrets are hardcore: they begin as real confessions, which are never published.",
        facilitator !== undefined &&
          `${who(t, facilitator)} is the facilitator, who has no character, reads along, may use Claims, and is never waited for.`,
      ]
        .filter(Boolean)
        .join(" "),
  },
);

export const Introduced = event(
  "Introduced",
  {
    seat: is.seat,
    character: Ref,
    description: is.optional(is.text),
    vulnerability: is.optional(is.text),
    relationship: is.optional(is.text),
    with: is.optional(is.seat),
    sharedBy: is.optional(is.list(is.seat)),
  },
  {
    fold(s, e) {
      const { id, name } = e.character;
      if (!s.characters.some((one) => one.id === id))
        s.characters.push(blankSheet(e.character, e.seat, s.characters.length === 0));
      const character = find(s.characters, e.character);
      character.name = name;
      character.vulnerability = e.vulnerability ?? character.vulnerability;
      character.relationship = e.relationship ?? character.relationship;
      for (const seat of e.sharedBy ?? [e.seat]) place(s, seat).character = id;
    },
    tell(e, t) {
      const tie = e.with === undefined ? "" : ` with ${characterAt(t, e.with)?.name ?? who(t, e.with)}`;
      const vulnerability = e.vulnerability ? ` Vulnerability: ${sentence(e.vulnerability)}` : "";
      const relationship = e.relationship ? ` Relationship${tie}: ${sentence(e.relationship)}` : "";
      const about = e.description ? ` ${e.description}` : "";
      return `${who(t, e.seat)} ${e.sharedBy ? "introduces" : "plays"} ${sentence(e.character.name)}${about}${vulnerability}${relationship}`;
    },
  },
);

export const CoinsDivided = event(
  "CoinsDivided",
  {
    character: Ref,
    vulnerability: is.count,
    secret: is.count,
    reserves: is.count,
    unnamedTrait: is.optional(is.count),
  },
  {
    fold: (s, e) =>
      Object.assign(find(s.characters, e.character), { divided: true, unnamedTrait: e.unnamedTrait ?? 0 }),
    tell: (e) =>
      `${e.character.name} starts with Vulnerability ${e.vulnerability}, Secret ${e.secret} and Reserves ${e.reserves}.`,
  },
);

export const KeeperChanged = event(
  "KeeperChanged",
  { character: Ref, seat: is.seat },
  {
    fold(s, e) {
      find(s.characters, e.character).keeper = e.seat;
    },
    tell: (e, t) => `${who(t, e.seat)} now keeps ${e.character.name}'s Secret.`,
  },
);

export const TraitOffered = event(
  "TraitOffered",
  { seat: is.seat, name: is.text, spend: is.count, hint: is.optional(is.text) },
  {
    fold(s, { name, spend, hint = null }) {
      scene(s).offer = { name, spend, hint };
    },
    tell: (e, t) =>
      `${who(t, e.seat)} offers a Secret Trait, ${quoted(e.name)}, for ${e.spend} from the Secret.${hinted(e.hint)}`,
  },
);

/** Nothing is spent on a scenario's Traits, and `named` marks the one that its player names. */
export const TraitMade = event(
  "TraitMade",
  {
    character: Ref,
    trait: Ref,
    core: Core,
    spent: is.count,
    coins: is.count,
    hint: is.optional(is.text),
    named: is.flag,
  },
  {
    fold(s, e) {
      const character = find(s.characters, e.character);
      character.traits.push({ ...e.trait, core: e.core, hint: e.hint ?? null, was: null });
      if (e.named) character.unnamedTrait = 0;
      if (s.scene?.offer?.name === e.trait.name) s.scene.offer = null;
    },
    tell({ character, trait, core, spent, coins, hint, named }) {
      if (spent === 0)
        return (
          named &&
          `${character.name}'s Secret gives them a Trait, ${quoted(trait.name)}, with ${plural(coins, "coin")}.`
        );
      return `${character.name} spends ${spent} from their ${CORE_NAMES[core]} on a new Trait, ${quoted(trait.name)}, with ${coins} coins.${hinted(hint)}`;
    },
  },
);

export const characterEvents = [OptionsChosen, Introduced, CoinsDivided, KeeperChanged, TraitOffered, TraitMade];
