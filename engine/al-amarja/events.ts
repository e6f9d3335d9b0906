// What happened, with the names that it takes to tell it. Tokens move by the table's own `Moved`.
import type { Seat } from "../table/log/events.ts";
import type { Card, Figure, Level, Ref, Trait } from "./state.ts";

/** Tokens from one place. The pool has no `trait`. */
export interface Payment {
  trait?: Ref;
  tokens: number;
}

export type Event =
  | { type: "DeckChosen"; cards: Card[] }
  | { type: "DeckReshuffled" }
  | { type: "AnswerTurnedUp"; entry: number; card: number; answer: string }
  | { type: "SessionBegun"; number: number; title: string | null }
  | { type: "SceneBegun"; id: string; title: string }
  | { type: "CharacterMade"; seat: Seat; character: Ref; traits: Trait[] }
  /** `traits` are the new ones, when the figure is already known. */
  | { type: "FigureSet"; figure: Ref; kind: Figure["kind"]; traits: Trait[]; endures?: number; known?: true }
  | { type: "TraitRevealed"; owner: Ref; trait: Ref; was: "secret" | "hidden" }
  | { type: "Compelled"; id: string; by: Seat; character: Ref; trait: Ref; how?: string }
  | { type: "CompelAccepted"; id: string; character: Ref; why?: string; forced?: true }
  | { type: "CompelRefused"; id: string; character: Ref; paid: Payment[]; why?: string }
  | { type: "CompelDropped"; id: string; character: Ref; how: "withdrawn" | "lapsed" }
  | { type: "Investigated"; entry: number; character: Ref; method?: string; trait?: Ref }
  | { type: "Dug"; entry: number; character: Ref; paid: Payment[] }
  | { type: "InvestigationAnswered"; character: Ref }
  | { type: "InvestigationDropped"; character: Ref; how: "withdrawn" | "lapsed" }
  | { type: "Attempted"; id: string; character: Ref; question: string; heal?: Ref; against?: Ref; challenge?: true }
  | { type: "AttemptAllowed"; entry: number; id: string; character: Ref; hinder: Ref[]; aid: Ref[] }
  | { type: "AttemptDropped"; id: string; character: Ref; how: "denied" | "withdrawn" | "lapsed"; why?: string }
  | AnswerTaken
  /** `level` is null on something that `endures`. `asked` is the level that it moved up from. */
  | { type: "ConsequenceTaken"; on: Ref; consequence: Ref; level: Level | null; wound: boolean; asked?: Level }
  /** It is due to step down, but the slot below is full. */
  | { type: "ConsequenceWaits"; on: Ref; consequence: Ref }
  /** With a `level` of null, it is gone. */
  | { type: "ConsequenceEased"; on: Ref; consequence: Ref; level: Level | null }
  | { type: "TakenOut"; who: Ref; how: "dead" | "out" };

export interface AnswerTaken extends Card {
  type: "AnswerTaken";
  entry: number;
  id: string;
  character: Ref;
  question: string;
  against?: Ref;
  card: number;
  /** From 1, the oldest. */
  place: number;
  paid: Payment[];
  why?: string;
  /** The tokens that lay on it. */
  gained: number;
}

export type SealedEvent =
  | { type: "TraitHidden"; by: Seat; owner: Ref; trait: string; name: string }
  /** Words that go with a Secret Trait. `about` says what they are, such as "why Odile refuses". */
  | { type: "Confided"; by: Seat; about: string; text: string };
