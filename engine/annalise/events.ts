// Events name what they touch, so that each can be put into words, or read in a diff, by itself.
import type { Seat } from "../table/log/events.ts";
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
} from "./state.ts";

/** A character, Trait or Claim, as it was called at the time. */
export interface Ref {
  id: string;
  name: string;
}

export interface Die {
  label: string;
  value: number;
}

export type Effect =
  | { does: "reroll" | "set"; label: string; was: number; value: number }
  | { does: "add"; label: string; text: string; value: number; rolled: boolean };

export type Event =
  | { type: "ContentNoted"; text: string }
  /** Settings that change what a player is signing up for. */
  | { type: "OptionsChosen"; shared: boolean; hardcore: boolean; facilitator?: Seat }
  | { type: "ScenarioSet"; scenario: Scenario; inHat: number }
  | { type: "SequelBegun"; title: string; veterans: Veteran[] }
  | { type: "ClaimInherited"; claim: Ref }
  | { type: "CharacterRetired"; claim: Ref }
  | { type: "PhaseBegun"; phase: Phase }
  | { type: "Readied"; seat: Seat; ready: boolean }
  | {
      type: "Introduced";
      seat: Seat;
      character: Ref;
      description?: string;
      vulnerability?: string;
      relationship?: string;
      with?: Seat;
      sharedBy?: Seat[];
    }
  | { type: "SecretOffered"; seat: Seat }
  /** Without `from`, they come from the hat. */
  | { type: "SecretsDealt"; characters: Ref[]; from?: SecretSource; hardcore?: boolean; reworded?: boolean }
  | { type: "SecretReworded"; character: Ref }
  | { type: "KeeperChanged"; character: Ref; seat: Seat }
  | { type: "SecretRedrawn"; seat: Seat }
  | { type: "TradeAsked"; seat: Seat; with: Seat }
  | { type: "SecretsTraded"; seats: [Seat, Seat] }
  | {
      type: "CoinsDivided";
      character: Ref;
      vulnerability: number;
      secret: number;
      reserves: number;
      unnamedTrait?: number;
    }
  | { type: "SecretSpent"; character: Ref }
  | { type: "SecretRevealed"; character: Ref; text: string; dice?: Die[] }
  /** A scenario's starting Claim has no passage. */
  | { type: "ClaimMade"; seat: Seat; claim: Ref; coins: number; passage?: number; narrator?: Seat }
  | { type: "ClaimFloated"; claim: Ref }
  | { type: "ClaimTaken"; seat: Seat; claim: Ref }
  | { type: "ClaimFed"; seat: Seat; claim: Ref; from: Ref; coins: number }
  | { type: "ClaimUsed"; seat: Seat; claim: Ref; coins: number; effect: Effect; how?: string; passage?: number }
  | { type: "ClaimSacrificed"; seat: Seat; claim: Ref; coins: number }
  | { type: "ClaimLeft"; claim: Ref; how: Parting }
  | { type: "Reworded"; seat: Seat; target: string; was: string; text: string }
  | ({ type: "Objected"; why?: string } & Objection)
  | { type: "ObjectionDropped"; by: Seat; target: string; name: string }
  | { type: "GuideChosen"; seat: Seat; guide: Seat }
  | { type: "SceneCalled"; number: number; active: Seat; guide: Seat; mustReveal: boolean; surrender: boolean }
  | { type: "GuideChanged"; guide: Seat }
  | { type: "SceneNamed"; title: string }
  | { type: "SceneFramed" }
  | { type: "SceneEnded"; putOff?: true }
  | { type: "Bolstered"; seat: Seat; what: Ref; coins: number; cost: number; core?: Core; turn?: "last" | "this" }
  | { type: "MomentOpened"; id: number; seat: Seat; active: Seat; character: Ref; target: Core | null; holds: number }
  | { type: "TraitOffered"; seat: Seat; name: string; spend: number; hint?: string }
  /** Nothing is spent on a scenario's Traits, and `named` marks the one that its player names. */
  | {
      type: "TraitMade";
      character: Ref;
      trait: Ref;
      core: Core;
      spent: number;
      coins: number;
      hint?: string;
      named?: true;
    }
  | { type: "MeansChosen"; character: Ref; means: Means; made?: true }
  | { type: "OutcomeAdded"; outcome: Outcome }
  | { type: "OutcomeWorded"; label: string; text: string }
  | { type: "RollTimed"; later: boolean }
  | { type: "GuideHeard" }
  | { type: "Rolled"; dice: number[] }
  | { type: "Assigned"; seat: Seat; dice: Die[] }
  | { type: "RoundOpened"; round: number }
  | { type: "Passed"; seat: Seat }
  | { type: "Flipped"; character: Ref; trait: Ref; was: string; dice: (Die & { was: number })[] }
  | { type: "MomentClosed"; character: Ref; by?: Seat; outcomes: Outcome[] }
  | { type: "CoinsSettled"; character: Ref; changes: { name: string; by: number }[] }
  | { type: "MomentDropped" }
  | { type: "HoldsSet"; character: Ref; holds: number; gained?: true }
  | { type: "DieSet"; die: Die }
  | { type: "GaveIn"; character: Ref; how: "consequence" | "choice" | "drained" };

export type SealedEvent =
  | { type: "PutInHat"; text: string; hardcore?: true }
  /** With no readers, since what is in the hat is nobody's to see. */
  | { type: "HatChanged"; took: number; returned?: string }
  | { type: "SecretPrepared"; secret: Prepared }
  /** Its reader knew it in the game before this one. */
  | { type: "SecretRemembered"; text: string; hardcore?: true }
  | { type: "SecretGiven"; character: Ref; text: string; hardcore?: true }
  | { type: "RewordingKept"; character: Ref; text: string };
