import type { Seat } from "../index.ts";
import type { Card, Level, Ref, Trait } from "./shapes.ts";

export const GM: Seat = 0;

export interface Consequence {
  id: string;
  text: string;
  /** Null on something that `endures`, which has no slots. */
  level: Level | null;
  wound: boolean;
  /** It steps down as soon as the slot below is free. */
  easing: boolean;
}

/** Its id is also the pile of its pool. */
export interface Character {
  id: string;
  name: string;
  seat: Seat;
  traits: Trait[];
  consequences: Consequence[];
  gone: "dead" | null;
}

/** Whatever of the GM's has traits. */
export interface Figure {
  id: string;
  name: string;
  kind: "npc" | "place" | "scene";
  traits: Trait[];
  consequences: Consequence[];
  endures: number | null;
  gone: "dead" | "out" | "over" | null;
}

interface FaceUp {
  /** Its index in the deck. */
  card: number;
  /** Each place that it has had, oldest first, so that a late `choose` finds the card that its sender saw. */
  places: { since: number; place: number }[];
}

export interface Attempt {
  id: string;
  character: Ref;
  question: string;
  heal?: Ref;
  against?: Ref;
  /** The GM called for it. */
  challenge?: true;
  /** The entry in which the GM opened it, or null while it waits. */
  allowed: number | null;
  hinder: Ref[];
  aid: Ref[];
}

export interface Compel {
  id: string;
  by: Seat;
  character: Ref;
  trait: Ref;
  /** Absent when it is sealed. */
  how?: string;
}

/** A character's newest in this scene. */
interface Investigation {
  character: Ref;
  /** Absent when it is sealed. */
  method?: string;
  trait?: Ref;
  dug: number;
  /** The entry of the question that the GM has yet to answer. */
  asked: number | null;
}

export interface State {
  session: { number: number; title: string | null; scenes: number };
  /** `beats` counts the GM's passages in it. */
  scene: { id: string; title: string; beats: number } | null;
  characters: Character[];
  figures: Figure[];
  deck: Card[];
  /** Oldest first. */
  row: FaceUp[];
  discards: number[];
  attempts: Attempt[];
  compels: Compel[];
  investigations: Investigation[];
  /** Answers that the GM has not written since. */
  untold: { character: Ref; question: string; answer: string; against?: Ref }[];
  /** Whose word comes next, when nobody has anything to answer. `turn` rises each time that it changes. */
  floor: { with: "gm" | "players"; turn: number };
}

export interface Hidden {
  /** The words of each Secret Trait and hidden trait, by its id. */
  names: Record<string, string>;
}

export const start = (): State => ({
  session: { number: 1, title: null, scenes: 0 },
  scene: null,
  characters: [],
  figures: [],
  deck: [],
  row: [],
  discards: [],
  attempts: [],
  compels: [],
  investigations: [],
  untold: [],
  floor: { with: "gm", turn: 0 },
});

export const startHidden = (): Hidden => ({ names: {} });
