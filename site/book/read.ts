// Reads a game's public events, once through, into a book.

import type { Open } from "../../engine/table/contract.ts";
import { drawShown } from "../../engine/table/log/audit.ts";
import type { Event } from "../../engine/table/log/entry.ts";
import { ChapterBegun, ChapterNamed, Drawn, PassageAmended, PassageWritten } from "../../engine/table/log/events.ts";
import { typeOf } from "../../engine/table/log/folds.ts";
import type { Game } from "../../engine/table/log/game.ts";
import { nameAt } from "../../engine/table/log/state.ts";
import { type Content, type Html, html } from "../../engine/table/words/html.ts";
import { tellEvent } from "../../engine/table/words/tell.ts";
import { themes } from "../themes/index.ts";
import {
  type Book,
  type Chapter,
  type Inset,
  type Item,
  type Leaf,
  type Passage,
  type Spot,
  writtenIn,
} from "./book.ts";
import type { Edition, Story } from "./theme.ts";

/** With fonts and styles, this keeps a chapter's page under 150 KB. */
const LEAF_BYTES = 30_000;
const MARKUP_BYTES = 200;

class Reading implements Story {
  readonly book: Book;
  private spot: Spot | undefined;
  private bytes = 0;
  private promised = "";

  constructor(
    id: string,
    private readonly game: Game,
    private readonly render: (text: string) => Html,
  ) {
    // Only the public fold is handed on, so a game opened with the key gives the same book.
    const { rules, setup, table, state, passages } = game;
    const begun = game.entry(0).at ?? new Date(0).toISOString();
    const t = { rules, setup, table, state, passages };
    this.book = {
      id,
      title: setup.title,
      t,
      chapters: [],
      passages: new Map(),
      draws: [],
      entries: game.log.length,
      begun,
      updated: begun,
    };
  }

  here(): Spot {
    this.spot ??= this.begin({ number: 0, part: "", title: "Prologue" });
    return this.spot;
  }

  note(note: Content): void {
    const { items } = this.leafFor(html`${note}`.markup);
    const last = items.at(-1);
    if (last?.kind === "notes") last.notes.push(note);
    else this.add({ kind: "notes", notes: [note] });
  }

  inset(inset: Omit<Inset, "kind">): Spot {
    const leaf = this.leafFor(`${inset.display ?? inset.sentence}${inset.record ?? ""}`);
    this.add({ kind: "inset", ...inset });
    this.spot = { leaf, anchor: inset.anchor };
    return this.spot;
  }

  follow(event: Event, t: Open, entry: number): void {
    const { book } = this;
    book.updated = this.game.entry(entry).at ?? book.updated;
    if (ChapterBegun.is(event)) {
      this.spot = this.begin({ number: t.table.chapters, part: event.part, title: event.title });
    } else if (ChapterNamed.is(event)) {
      this.here().leaf.chapter.title = event.title;
    } else if (PassageWritten.is(event)) {
      this.write(event.passage, nameAt(t.table, event.seat));
    } else if (PassageAmended.is(event)) {
      Object.assign(book.passages.get(event.passage) ?? {}, { amendedAt: book.updated });
    } else if (Drawn.is(event)) {
      const { draw, sides, faces, proof } = event;
      book.draws.push({ draw, sides, faces, proof, promised: this.promised, spot: this.here() });
    }
    this.promised = t.table.commitment;
  }

  private write(number: number, author: string): void {
    if (this.game.passages.mark(number)?.gone === "aside") return;
    const text = this.game.passages.get(number)?.text;
    const prose = text === undefined ? undefined : { text, html: this.render(text) };
    const leaf = this.leafFor(prose?.html.markup ?? "");
    const passage: Passage = {
      kind: "passage",
      number,
      author,
      at: this.book.updated,
      prose,
      leaf,
      anchor: `p${number}`,
    };
    this.book.passages.set(number, passage);
    this.add(passage);
    this.spot = passage;
  }

  private begin(heading: Omit<Chapter, "leaves">): Spot {
    const last = this.book.chapters.at(-1);
    // A prologue with no prose in it is only the setting up of the first chapter.
    if (last?.number === 0 && last.leaves.every(({ items }) => writtenIn(items).length === 0)) {
      Object.assign(last, heading);
      return { leaf: this.here().leaf };
    }
    const chapter = { ...heading, leaves: [] };
    this.book.chapters.push(chapter);
    return { leaf: this.turn(chapter) };
  }

  private turn(chapter: Chapter): Leaf {
    const leaf = { chapter, number: chapter.leaves.length + 1, items: [] };
    chapter.leaves.push(leaf);
    this.bytes = 0;
    return leaf;
  }

  /** The leaf that has room for this much more. */
  private leafFor(markup: string): Leaf {
    const bytes = Buffer.byteLength(markup) + "<li></li>".length;
    const { leaf } = this.here();
    if (leaf.items.length > 0 && this.bytes + bytes > LEAF_BYTES) this.spot = { leaf: this.turn(leaf.chapter) };
    this.bytes += bytes;
    return this.here().leaf;
  }

  private add(item: Item): void {
    this.here().leaf.items.push(item);
    this.bytes += MARKUP_BYTES;
  }
}

export function readGame(id: string, game: Game, render: (text: string) => Html): Edition {
  const reading = new Reading(id, game, render);
  const theme = themes[game.rules.id]?.(reading) ?? {};
  game.replay({
    before(event, folds) {
      const shown = drawShown(game, event, folds);
      const draw = reading.book.draws.at(-1);
      const sound = shown?.draw === draw?.draw && !typeOf(game.rules, event)?.flaw(event, folds);
      // The dice page checks the proof against what the story shows, and not only against the draw's own record.
      if (shown && draw) Object.assign(draw, { sides: shown.sides, faces: sound ? shown.faces : [] });
    },
    each(event, t, entry) {
      const taken = theme.follow?.(event, t, entry) || typeOf(t.rules, event)?.offstage;
      reading.follow(event, t, entry);
      const told = !taken && tellEvent(event, t);
      if (told) reading.note(told);
    },
  });
  theme.end?.();
  return { book: reading.book, theme };
}
