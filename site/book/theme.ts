// All that a rule set may add to its games' pages. With none of it, a game is a plain, good book.
import type { Open, Sheet } from "../../engine/table/contract.ts";
import type { Event } from "../../engine/table/log/entry.ts";
import type { Content } from "../../engine/table/words/html.ts";
import type { Page } from "../pages/page.ts";
import type { Book, Chapter, Inset, Spot } from "./book.ts";

/** The story while it is being read from the log. */
export interface Story {
  readonly book: Book;
  /** The newest passage or inset. */
  here(): Spot;
  note(note: Content): void;
  inset(inset: Omit<Inset, "kind">): Spot;
}

/** One game's theme. It follows the game's public events, and then adds to its pages. */
export interface Theme {
  /** Sees each event with the state just after it. Unless it answers true, the event is noted in its usual words. */
  follow?(event: Event, t: Open, entry: number): boolean | void;
  /** The log has ended. */
  end?(): void;

  /** Its own pages, and their places in the game's menu. */
  pages?(): Iterable<Page>;
  menu?: { label: string; path: string }[];
  /** Stands above the menu in place of the running title. */
  masthead?(chapter?: Chapter): Content;
  /** Stands in place of the title page's title. It holds the page's h1. */
  front?(): Content;
  /** What to know before the first chapter, for the title page, the whole story and the EPUB. */
  preface?(): Preface | undefined;
  /** What a chapter is called, in place of "Chapter IV". */
  label?(chapter: Chapter): string;
  /** A line under a chapter's title. */
  headnote?(chapter: Chapter): Content;
  /** Stands beside a chapter, or with none, beside the title page. */
  margin?(chapter?: Chapter): Content;
  /** Stands in place of the title page's list of these chapters. */
  contents?(chapters: Chapter[]): Content;
  /** What a draw turned up, in place of its dice. */
  drawn?(draw: number): Content;
  /** The page of a part, if it has one. */
  partPath?(chapter: Chapter): string | undefined;
  /** A line about a character, for the cast list. */
  blurb?(sheet: Sheet): Content;
  /** A character's page, in place of their bare sheet. What follows the first piece may run over several pages. */
  character?(sheet: Sheet): Content[];
}

interface Preface {
  text: string;
  /** Small print below it. */
  notes: string[];
}

export interface Edition {
  book: Book;
  theme: Theme;
}
