import type { Seat, Setup } from "../index.ts";
import type {
  Core,
  Means,
  Objection,
  Outcome,
  Parting,
  Phase,
  Prepared,
  Scenario,
  SecretSource,
  Veteran,
} from "./shapes.ts";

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
  /** Each character's Secret as it was dealt, and its holder's words for a hardcore one. */
  held: Record<string, string>;
  rewordings: Record<string, string>;
  prepared: Prepared[];
  /** By seat, every Secret that they wrote or were shown. */
  seen: string[][];
  /** The wordings that can never be published. */
  confessions: string[];
}

export const start = (setup: Setup): State => ({
  phase: "discovering",
  seats: setup.players.map(() => ({
    character: null,
    narrated: false,
    secretsOffered: 0,
    wantsTrade: null,
    guide: null,
    ready: false,
    scenes: 0,
  })),
  scenario: null,
  veterans: [],
  characters: [],
  inHat: 0,
  claims: [],
  claimed: [],
  objections: [],
  scenes: 0,
  nextSeat: 0,
  scene: null,
  lastTurn: null,
  moment: null,
  lastMoment: null,
});

export const startHidden = (setup: Setup): Hidden => ({
  hat: [],
  held: {},
  rewordings: {},
  prepared: [],
  seen: setup.players.map(() => []),
  confessions: [],
});
