import type { Seat } from "../table/events.ts";

export type Phase = "discovering" | "foundations" | "consolidation" | "confrontation" | "aftermath";
export type Core = "vulnerability" | "secret";

export interface State {
  phase: Phase;
  seats: Place[];
  characters: Character[];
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
export interface Place {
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
  dealt: boolean;
  /** The coins are divided, which completes the sheet. */
  divided: boolean;
  revealed: string | null;
  traits: Trait[];
  holds: number;
  gaveIn: boolean;
  /** Their next scene is their surrender. */
  surrenders: boolean;
}

export interface Trait {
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

export type Parting = "discarded" | "sacrificed" | "vampire";

export interface Objection {
  by: Seat;
  author: Seat;
  /** A Claim's id or an outcome's label. */
  target: string;
  name: string;
  /** A claimed character has become a protagonist. This asks for new words, but holds nothing up. */
  gentle: boolean;
}

export interface Turn {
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

/** The sealed state. */
export interface Hidden {
  hat: string[];
  /** Each character's Secret. */
  held: Record<string, string>;
  /** By seat, every Secret that they wrote or were shown. */
  seen: string[][];
}
