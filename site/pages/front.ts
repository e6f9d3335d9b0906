// A game's title page and its contents.
import { waitsOf } from "../../engine/table/asks/asks.ts";
import { nameAt } from "../../engine/table/log/state.ts";
import { type Content, html } from "../../engine/table/words/html.ts";
import { links } from "../../engine/table/words/links.ts";
import { type Chapter, type Kin, partsOf, writtenIn } from "../book/book.ts";
import { opening } from "../book/excerpts.ts";
import { places } from "../book/places.ts";
import { byline, standingOf } from "../book/standing.ts";
import type { Edition } from "../book/theme.ts";
import { castList } from "./cast.ts";
import { dayOf, roman, sections } from "./figures.ts";
import { heading, type Page, paged } from "./page.ts";
import { itemHtml, prefaceHtml } from "./story.ts";

const CHAPTERS_IN_FRONT = 24;
const CAST_IN_FRONT = 12;
const LONGEST_SHOWN = 1500;

function contents({ book, theme }: Edition, chapters: Chapter[], level: number): Content {
  const entry = (chapter: Chapter) => {
    const first = writtenIn(chapter.leaves[0]?.items ?? [])[0];
    return html`<li><a href="/${places.chapter(book.id, chapter)}"><span class="numeral">${roman(chapter.number)}</span> <bdi>${chapter.title}</bdi> <span class="folio">${first && `¶ ${first.number}`}</span></a></li>`;
  };
  return partsOf(chapters).map((part) => {
    const path = part.chapters[0] && theme.partPath?.(part.chapters[0]);
    return html`${
      part.title &&
      html`<h${level} class="part-name" dir="auto">${path ? html`<a href="/${path}">${part.title}</a>` : part.title}</h${level}>`
    }<ol class="contents">${part.chapters.map(entry)}</ol>`;
  });
}

function newest({ book }: Edition): Content {
  const passage = writtenIn(book.passages.values()).at(-1);
  if (!passage) return false;
  const { text } = passage.prose;
  const shown =
    text.length > LONGEST_SHOWN
      ? { text, html: html`<p dir="auto">${opening(text, LONGEST_SHOWN)}</p>` }
      : passage.prose;
  const whole = html`${itemHtml(book.id, { ...passage, prose: shown })}<p class="onward"><a href="/${places.spot(book.id, passage)}">From “<bdi>${passage.leaf.chapter.title}</bdi>”</a>, ${dayOf(passage.at)}</p>`;
  // A finished story's newest passage is its ending, which a new reader should not stumble on.
  return book.t.table.finished
    ? html`<details class="newest"><summary>The last passage, which gives away the ending</summary>${whole}</details>`
    : html`<section class="newest"><h2>The newest passage</h2>${whole}</section>`;
}

function whoseMove({ book: { t } }: Edition): Content {
  const waits = t.table.paused ? [] : waitsOf(t);
  if (waits.length === 0) return false;
  return html`<section><h2>Whose move</h2><ul class="moves">${waits.map(
    ({ seat, headline }) => html`<li><bdi>${nameAt(t.table, seat)}</bdi>: <em>${headline}</em></li>`,
  )}</ul></section>`;
}

export function titlePage(edition: Edition, kin: Kin): Page {
  const { book, theme } = edition;
  const { id, t } = book;
  const chapters = book.passages.size > 0 ? book.chapters : [];
  const related = (words: string, games: Kin["before"]) =>
    games.map(
      (game) => html`<p class="kin">${words} <a href="/${links.game(game.id)}"><bdi>${game.title}</bdi></a></p>`,
    );
  const front =
    theme.front?.() ??
    html`<p class="label">A game of ${t.rules.title}</p><h1 dir="auto">${book.title}</h1><p class="headnote">${byline(t)}</p>`;
  const cast = t.rules.sheets(t);
  const margin = theme.margin?.();
  const more = (path: string, words: string) => html`<p class="onward"><a href="/${path}">${words}</a></p>`;
  const shown = t.table.finished ? chapters.slice(0, CHAPTERS_IN_FRONT) : chapters.slice(-CHAPTERS_IN_FRONT);
  const rest = shown.length < chapters.length && more(places.contents(id), `All ${chapters.length} in the contents`);
  const themed = theme.contents?.(shown);
  return {
    path: links.game(id),
    title: book.title,
    kind: "front",
    description: `${byline(t)}. ${standingOf(t)}`,
    body: html`<header class="title">${front}${related("A sequel to", kin.before)}${related("The story goes on in", kin.after)}${
      chapters[0] &&
      html`<p class="begin"><a class="button" href="/${places.chapter(id, chapters[0])}">Begin reading</a></p>`
    }<p class="standing">${standingOf(t)}</p></header><div class="text">${[
      prefaceHtml(edition) ?? (chapters.length === 0 && html`<p class="pitch">${t.rules.pitch}</p>`),
      themed && [themed, rest],
      !t.table.finished && newest(edition),
      whoseMove(edition),
      !margin &&
        cast.length > 0 &&
        html`<section><h2>The cast</h2>${castList(edition, cast.slice(0, CAST_IN_FRONT))}${
          cast.length > CAST_IN_FRONT && more(places.cast(id), "The whole cast")
        }</section>`,
      chapters.length > 0 && !themed && html`<section><h2>Contents</h2>${contents(edition, shown, 3)}${rest}</section>`,
      t.table.finished && newest(edition),
      !margin &&
        !t.table.finished &&
        sections(t.rules.board(t).map(({ title, rows }) => ({ title, rows: rows.slice(-CAST_IN_FRONT) }))),
    ]}</div>${margin && html`<div class="margin">${margin}</div>`}`,
  };
}

export function contentsPages(edition: Edition) {
  const { id, chapters } = edition.book;
  return paged({ path: places.contents(id), title: "Contents", kind: "list" }, chapters, 150, (some) => [
    heading("Contents"),
    some.length > 0 ? contents(edition, some, 2) : html`<p class="standing">Nothing is written yet.</p>`,
    html`<p class="onward">Or read <a href="/${links.story(id)}">the whole story on one page</a>, or keep it as <a href="/${places.epub(id)}">an EPUB</a>.</p>`,
  ]);
}
