// The story itself: a page for each leaf of a chapter, and one for the whole.

import { type Content, html } from "../../engine/table/words/html.ts";
import { links } from "../../engine/table/words/links.ts";
import { plural } from "../../engine/table/words/phrases.ts";
import { type Chapter, type Item, type Leaf, leavesOf, partsOf, writtenIn } from "../book/book.ts";
import { opening } from "../book/excerpts.ts";
import { places } from "../book/places.ts";
import { byline, standingOf } from "../book/standing.ts";
import type { Edition } from "../book/theme.ts";
import { roman } from "./figures.ts";
import { heading, type Page, turnings } from "./page.ts";

export const labelOf = ({ theme }: Edition, chapter: Chapter) =>
  theme.label?.(chapter) ?? (chapter.number > 0 ? `Chapter ${roman(chapter.number)}` : "");

export function itemHtml(game: string, item: Item, first = false): Content {
  if (item.kind === "inset") {
    const { anchor, style, record } = item;
    const sentence = item.display ?? item.sentence;
    return record
      ? html`<details class="inset ${style}" id="${anchor}"><summary>${sentence}</summary><div>${record}</div></details>\n`
      : html`<p class="inset ${style}" id="${anchor}">${sentence}</p>\n`;
  }
  if (item.kind === "notes") {
    if (item.notes.length === 1) return html`<p class="notes">${item.notes}</p>\n`;
    const notes = item.notes.map((note) => html`<li>${note}</li>`);
    return html`<details class="notes"><summary>At the table: ${plural(notes.length, "step")}</summary><ul>${notes}</ul></details>\n`;
  }
  const { number, author, prose, amendedAt } = item;
  const by = prose && html` <bdi>${author}</bdi>${amendedAt && ", amended"}`;
  // A drop capital needs a letter that the typeface has, and lines enough to stand in.
  const drop = first && /^\W{0,2}[A-Z].{100}/s.test(prose?.text.split("\n\n", 1)[0] ?? "");
  return html`<div class="passage${drop && " first"}" id="p${number}"><p class="by"><a href="/${places.spot(game, item)}" aria-label="Passage ${number}">${number}</a>${by}</p><div class="prose">${
    prose?.html ?? html`<p class="struck">This passage was struck from the story.</p>`
  }</div></div>\n`;
}

export function prefaceHtml({ theme }: Edition): Content {
  const preface = theme.preface?.();
  return (
    preface &&
    html`<div class="preface"><p dir="auto">${preface.text}</p>${preface.notes.map(
      (note) => html`<p class="gloss" dir="auto">${note}</p>`,
    )}</div>`
  );
}

function leafHtml(game: string, leaf: Leaf): Content {
  const first = leaf.number === 1 && writtenIn(leaf.items)[0];
  return leaf.items.map((item) => itemHtml(game, item, item === first));
}

function ending({ book }: Edition): Content {
  return book.t.table.finished
    ? html`<p class="finis">The End</p>`
    : html`<p class="standing">The story goes on. ${standingOf(book.t)}</p>`;
}

export function* chapterPages(edition: Edition): Generator<Page> {
  const { book, theme } = edition;
  const leaves = leavesOf(book);
  for (const [at, leaf] of leaves.entries()) {
    const { chapter } = leaf;
    const turn = (to: Leaf | undefined, label: string) =>
      to && {
        path: places.leaf(book.id, to),
        label,
        title: to.number > 1 ? `${to.chapter.title}, page ${to.number}` : to.chapter.title,
      };
    const partPath = theme.partPath?.(chapter);
    const above = html`${
      chapter.part &&
      html`<span class="part">${partPath ? html`<a href="/${partPath}">${chapter.part}</a>` : chapter.part}</span> `
    }${labelOf(edition, chapter)}`;
    const below = leaf.number > 1 ? `continued, page ${leaf.number}` : theme.headnote?.(chapter);
    const margin = theme.margin?.(chapter);
    yield {
      path: places.leaf(book.id, leaf),
      title: turn(leaf, "")?.title ?? "",
      kind: "chapter",
      chapter,
      description: opening(writtenIn(leaf.items)[0]?.prose.text ?? "", 160),
      body: html`${heading(chapter.title, above, below)}<div class="text">${leafHtml(book.id, leaf)}${
        at === leaves.length - 1 && ending(edition)
      }${turnings(turn(leaves[at - 1], "Previous"), turn(leaves[at + 1], "Next"))}</div>${
        margin && html`<div class="margin">${margin}</div>`
      }`,
    };
  }
}

export function storyPage(edition: Edition): Page {
  const { book, theme } = edition;
  const chapterHtml = (chapter: Chapter, level: number) => {
    const note = theme.headnote?.(chapter);
    return html`<section><header class="opening"><p class="label">${labelOf(edition, chapter)}</p><h${level} dir="auto">${chapter.title}</h${level}>${
      note && html`<p class="headnote">${note}</p>`
    }</header>${chapter.leaves.map((leaf) => leafHtml(book.id, leaf))}</section>`;
  };
  const parts = partsOf(book.chapters).map(({ title, chapters }) => [
    title && html`<h2 class="part-title" dir="auto">${title}</h2>`,
    chapters.map((chapter) => chapterHtml(chapter, title ? 3 : 2)),
  ]);
  return {
    path: links.story(book.id),
    title: "The whole story",
    kind: "whole",
    body: html`${heading(book.title, "The whole story", byline(book.t))}<div class="text">${prefaceHtml(edition)}${parts}${ending(edition)}</div>`,
  };
}
