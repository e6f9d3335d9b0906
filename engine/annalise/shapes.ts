// The things that both events and the state hold.
import { type Fits, is } from "../index.ts";

const { text, count, seat, optional, nullable, list, object, oneOf } = is;

/** A character, Trait or Claim, as it was called at the time. */
export const Ref = object({ id: text, name: text });
export type Ref = Fits<typeof Ref>;

export const Phase = oneOf("discovering", "foundations", "consolidation", "confrontation", "aftermath");
export type Phase = Fits<typeof Phase>;

export const Core = oneOf("vulnerability", "secret");
export type Core = Fits<typeof Core>;

export const SecretSource = oneOf("hat", "own", "scenario", "kept");
export type SecretSource = Fits<typeof SecretSource>;

export const Parting = oneOf("discarded", "sacrificed", "vampire", "protagonist");
export type Parting = Fits<typeof Parting>;

export const Objection = object({
  by: seat,
  author: seat,
  /** A Claim's id or an outcome's label. */
  target: text,
  name: text,
  /** It asks for new words but holds nothing up: a Claim has become a protagonist, or its author is the facilitator. */
  gentle: is.yesOrNo,
});
export type Objection = Fits<typeof Objection>;

export const Die = object({ label: text, value: count });
export type Die = Fits<typeof Die>;

export const Outcome = object({
  label: text,
  kind: oneOf("achievement", "consequence"),
  origin: oneOf("stake", "hold", "give-in", "bonus", "claim"),
  author: seat,
  text: nullable(text),
  value: nullable(count),
});
export type Outcome = Fits<typeof Outcome>;
export type OutcomeKind = Outcome["kind"];

/** What a Claim does to a Moment. */
export const Effect = is.either([
  object({ does: oneOf("reroll", "set"), label: text, was: count, value: count }),
  object({ does: oneOf("add"), label: text, text, value: count, rolled: is.yesOrNo }),
]);
export type Effect = Fits<typeof Effect>;

/** What pays for a Moment's dice: a Satellite Trait, a Core Trait, or with no pile, nothing. */
export const Means = object({ pile: nullable(text), name: text, core: Core, coins: count });
export type Means = Fits<typeof Means>;

/** With `for`, only those of the cast get it. */
const StartingTrait = object({ name: text, core: Core, coins: count, for: optional(list(text)) });
export type StartingTrait = Fits<typeof StartingTrait>;

const Role = object({
  name: text,
  /** What else they are known as, such as "The Captain". */
  knownAs: list(text),
  description: text,
  vulnerability: text,
  coins: object({ vulnerability: count, secret: count, reserves: count }),
  traits: list(StartingTrait),
  claims: list(text),
  keyScenes: list(text),
});
export type Role = Fits<typeof Role>;

/** The public part of a scenario. */
export const Scenario = object({
  title: text,
  credit: text,
  background: text,
  cast: list(Role),
  people: list(text),
  places: list(text),
  /** One for each of the cast, drawn from the scenario's own, or written by the players. */
  secrets: oneOf("fixed", "pool", "written"),
  hardcore: is.yesOrNo,
  /** The coins on a Trait that each player names from their Secret, or 0. */
  secretTrait: count,
});
export type Scenario = Fits<typeof Scenario>;

export const Veteran = object({
  name: text,
  /** Their player's seat in this game. */
  seat,
  /** Absent if their Secret came out. */
  keeps: optional(object({ hardcore: is.yesOrNo, reworded: is.yesOrNo })),
});
export type Veteran = Fits<typeof Veteran>;

/** A Secret that was written before the game began. */
export const Prepared = object({
  text,
  /** The character that it belongs to. Without one it is in the hat. */
  for: optional(text),
  traits: optional(list(StartingTrait)),
  rewording: optional(text),
});
export type Prepared = Fits<typeof Prepared>;
