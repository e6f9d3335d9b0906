// A game as a reader meets it: chapters of passages, with the mechanics set between them.
import type { Open } from "../../engine/table/contract.ts";
import type { Content, Html } from "../../engine/table/words/html.ts";

export interface Book {
  id: string;
  title: string;
  /** The public state as it now stands. */
  t: Open;
  chapters: Chapter[];
  /** By number. Struck ones are here, with no prose; undone ones are not. */
  passages: Map<number, Passage>;
  draws: Draw[];
  /** The length of the log. */
  entries: number;
  /** The times of the first and the newest public entry. */
  begun: string;
  updated: string;
}

export interface Chapter {
  /** 0 for what was written before any chapter began. */
  number: number;
  part: string;
  title: string;
  /** A long chapter runs over several pages. */
  leaves: Leaf[];
}

export interface Leaf {
  chapter: Chapter;
  /** Counted from 1 within its chapter. */
  number: number;
  items: Item[];
}

/** A place in the story that can be linked to. */
export interface Spot {
  leaf: Leaf;
  anchor?: string;
}

export type Item = Passage | Notes | Inset;

export interface Passage extends Spot {
  kind: "passage";
  number: number;
  author: string;
  at: string;
  amendedAt?: string;
  prose?: { text: string; html: Html };
}

/** A run of small steps between two passages. */
interface Notes {
  kind: "notes";
  notes: Content[];
}

/** Mechanics that matter to the story: one sentence, which may open into a record. */
export interface Inset {
  kind: "inset";
  anchor: string;
  sentence: string;
  /** The class that a theme's stylesheet knows it by. */
  style: string;
  /** The sentence as a page sets it, if not plainly. */
  display?: Html;
  record?: Html;
}

export interface Draw {
  draw: number;
  sides: number[];
  faces: number[];
  proof: string;
  /** The commitment that was public before the draw. */
  promised: string;
  spot: Spot;
}

/** What the shelf needs to know of a game. It is plain JSON, kept between builds. */
export interface Card {
  id: string;
  title: string;
  rules: string;
  players: string[];
  standing: string;
  finished: boolean;
  passages: number;
  updated: string;
  /** How many search indexes it has. */
  volumes: number;
}

/** The games that one follows and is followed by. */
export type Kin = Record<"before" | "after", { id: string; title: string }[]>;

export const leavesOf = (book: Book) => book.chapters.flatMap(({ leaves }) => leaves);

export const writtenIn = (items: Iterable<Item>) =>
  [...items].filter((item): item is Passage & Required<Pick<Passage, "prose">> => "prose" in item && !!item.prose);

/** Runs of chapters that share a part. */
export function partsOf(chapters: Chapter[]): { title: string; chapters: Chapter[] }[] {
  const parts: { title: string; chapters: Chapter[] }[] = [];
  for (const chapter of chapters) {
    if (parts.at(-1)?.title !== chapter.part) parts.push({ title: chapter.part, chapters: [] });
    parts.at(-1)?.chapters.push(chapter);
  }
  return parts;
}
