import type { Seat } from "../table/log/events.ts";

export type Phase = "discovering" | "foundations" | "consolidation" | "confrontation" | "aftermath";
export type Core = "vulnerability" | "secret";

export interface State {
  phase: Phase;
  seats: Place[];
  scenario: Scenario | null;
  /** In a sequel, the last game's characters who have not retired. */
  veterans: Veteran[];
  characters: Character[];
  /** How many Secrets have been written and not dealt. */
  inHat: number;
  claims: Claim[];
  /** Who has made their free Claim since the last framing. */
  claimed: Seat[];
  objections: Objection[];
  scenes: number;
  /** Where the search for the next active player starts. */
  nextSeat: Seat;
  scene: Scene | null;
  /** The turn just finished, whose player may still spend Reserves. */
  lastTurn: Turn | null;
  moment: Moment | null;
  lastMoment: Moment | null;
}

/** What belongs to a player rather than to a character. */
interface Place {
  character: string | null;
  /** They have written a passage. The Aftermath starts this afresh. */
  narrated: boolean;
  secretsOffered: number;
  wantsTrade: Seat | null;
  guide: Seat | null;
  ready: boolean;
  /** Their scenes in this phase. */
  scenes: number;
}

export interface Character {
  id: string;
  name: string;
  /** The seat that holds the Secret. */
  keeper: Seat;
  vulnerability: string | null;
  relationship: string | null;
  /** Introduced before anyone else, so it needs no relationship. */
  first: boolean;
  /** Where their Secret came from, once they have one. */
  dealt: SecretSource | null;
  /** Their Secret is somebody's real confession, which only its holder's rewording can bring into the story. */
  hardcore: boolean;
  reworded: boolean;
  /** How often their Secret has been swapped, and whether once was by `redraw`. */
  swaps: number;
  redrew: boolean;
  /** The coins are divided, which completes the sheet. */
  divided: boolean;
  revealed: string | null;
  traits: Trait[];
  /** The coins of a scenario's Secret Trait that its player has yet to name. */
  unnamedTrait: number;
  holds: number;
  gaveIn: boolean;
  /** Their next scene is their surrender. */
  surrenders: boolean;
}

export type SecretSource = "hat" | "own" | "scenario" | "kept";

interface Trait {
  id: string;
  name: string;
  core: Core;
  hint: string | null;
  /** Its name before it was flipped. */
  was: string | null;
}

export interface Claim {
  id: string;
  text: string;
  /** Null while it floats. */
  owner: Seat | null;
  sacrificed: boolean;
  gone: Parting | null;
}

export type Parting = "discarded" | "sacrificed" | "vampire" | "protagonist";

export interface Objection {
  by: Seat;
  author: Seat;
  /** A Claim's id or an outcome's label. */
  target: string;
  name: string;
  /** It asks for new words but holds nothing up: a Claim has become a protagonist, or its author is the facilitator. */
  gentle: boolean;
}

interface Turn {
  active: Seat;
  coreRaised: Core | null;
}

export interface Scene extends Turn {
  number: number;
  guide: Seat;
  title: string | null;
  framed: boolean;
  /** Which of guide and active player wrote last, and how often that has changed hands. */
  last: Seat | null;
  beats: number;
  moments: number;
  mustReveal: boolean;
  surrender: boolean;
  /** A Secret Trait that the keeper of a shared Secret has offered the active player. */
  offer: { name: string; spend: number; hint: string | null } | null;
}

export type OutcomeKind = "achievement" | "consequence";

export interface Outcome {
  label: string;
  kind: OutcomeKind;
  origin: "stake" | "hold" | "give-in" | "bonus" | "claim";
  author: Seat;
  text: string | null;
  value: number | null;
}

/** What pays for a Moment's dice: a Satellite Trait, a Core Trait, or with no pile, nothing. */
export interface Means {
  pile: string | null;
  name: string;
  core: Core;
  coins: number;
}

export interface Moment {
  /** The entry that opened it. */
  id: number;
  active: Seat;
  character: string;
  pushed: boolean;
  target: Core | null;
  /** The Holds that count in this Moment. */
  holds: number;
  means: Means | null;
  outcomes: Outcome[];
  rollLater: boolean;
  guideHeard: boolean;
  dice: number[] | null;
  /** 0 until the dice are assigned. */
  round: number;
  passed: Seat[];
  /** Another player has used a Claim in this round. */
  challenged: boolean;
}

/** The public part of a scenario. */
export interface Scenario {
  title: string;
  credit: string;
  background: string;
  cast: Role[];
  people: string[];
  places: string[];
  /** One for each of the cast, drawn from the scenario's own, or written by the players. */
  secrets: "fixed" | "pool" | "written";
  hardcore: boolean;
  /** The coins on a Trait that each player names from their Secret, or 0. */
  secretTrait: number;
}

export interface Role {
  name: string;
  /** What else they are known as, such as "The Captain". */
  knownAs: string[];
  description: string;
  vulnerability: string;
  coins: Record<Core | "reserves", number>;
  traits: StartingTrait[];
  claims: string[];
  keyScenes: string[];
}

export interface StartingTrait {
  name: string;
  core: Core;
  coins: number;
  /** Only these of the cast get it. */
  for?: string[];
}

export interface Veteran {
  name: string;
  /** Their player's seat in this game. */
  seat: Seat;
  /** Absent if their Secret came out. */
  keeps?: { hardcore: boolean; reworded: boolean };
}

/** A Secret that was written before the game began. */
export interface Prepared {
  text: string;
  /** The character that it belongs to. Without one it is in the hat. */
  for?: string;
  traits?: StartingTrait[];
  rewording?: string;
}

/** The sealed state. */
export interface Hidden {
  hat: string[];
  /** Each character's Secret as it was dealt, and its holder's words for a hardcore one. */
  held: Record<string, string>;
  rewordings: Record<string, string>;
  prepared: Prepared[];
  /** By seat, every Secret that they wrote or were shown. */
  seen: string[][];
  /** The wordings that can never be published. */
  confessions: string[];
}
