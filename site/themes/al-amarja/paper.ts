// The masthead, and the front page of each issue.

import { type Content, html } from "../../../engine/table/words/html.ts";
import { links } from "../../../engine/table/words/links.ts";
import { listed } from "../../../engine/table/words/phrases.ts";
import { type Book, type Chapter, writtenIn } from "../../book/book.ts";
import { opening } from "../../book/excerpts.ts";
import { places } from "../../book/places.ts";
import { playersOf } from "../../book/standing.ts";
import { dayOf } from "../../pages/figures.ts";
import { heading, type Page, paged } from "../../pages/page.ts";

interface Issue {
  number: number;
  title: string | null;
  date: string;
  stories: Chapter[];
}

const STORIES_A_PAGE = 13;

const passagesOf = (chapter: Chapter) => chapter.leaves.flatMap(({ items }) => writtenIn(items));

export class Paper {
  private readonly issues: Issue[] = [];
  private readonly issueOf = new Map<Chapter | undefined, Issue>();

  constructor(
    private readonly book: Book,
    private readonly margin: (chapter?: Chapter) => Content,
  ) {}

  /** Files the chapter just begun under its session's issue. */
  file({ number, title }: Pick<Issue, "number" | "title">, date: string): void {
    if (this.issues.at(-1)?.number !== number) this.issues.push({ number, title, date, stories: [] });
    const [issue, chapter] = [this.issues.at(-1), this.book.chapters.at(-1)];
    if (!issue || !chapter) return;
    issue.stories.push(chapter);
    chapter.part = nameOf(issue);
    this.issueOf.set(chapter, issue);
  }

  pathOf(chapter: Chapter | undefined): string | undefined {
    const issue = this.issueOf.get(chapter);
    return issue && `${this.book.id}/issue/${issue.number}.html`;
  }

  masthead(chapter?: Chapter): Content {
    const { id, title, begun } = this.book;
    const issue = chapter ? this.issueOf.get(chapter) : this.issues.at(-1);
    return html`<div class="masthead"><p class="ear">All the news that has been permitted</p><a class="flag" href="/${links.game(id)}">Al Amarja Today</a><p class="ear">Price one token. The oldest answer is free</p></div><p class="dateline"><span>${
      issue ? `No. ${issue.number}` : "Arrivals"
    }</span> <bdi>${title}</bdi> <span>${dayOf(issue?.date ?? begun)}</span></p>`;
  }

  banner(): Content {
    const [editor, ...reporters] = playersOf(this.book.t);
    return html`<h1 dir="auto">${this.book.title}</h1><p class="headnote">Edited by ${editor}, with reports from ${listed(reporters)}</p>`;
  }

  byline(chapter: Chapter): Content {
    const authors = [...new Set(passagesOf(chapter).map(({ author }) => author))];
    return authors.length > 0 && `By ${listed(authors)}`;
  }

  /** The first story leads. While the game goes on, that is the newest. */
  frontPage(chapters: Chapter[]): Content {
    const { table } = this.book.t;
    const scenes = chapters.filter((chapter) => this.issueOf.has(chapter));
    const others = chapters.filter((chapter) => !this.issueOf.has(chapter));
    return this.stories([...(table.finished ? scenes : scenes.toReversed()), ...others], true);
  }

  private stories(chapters: Chapter[], kickers: boolean): Content {
    const story = (chapter: Chapter, at: number) => {
      const path = places.chapter(this.book.id, chapter);
      const issue = this.pathOf(chapter);
      const text = passagesOf(chapter)
        .slice(0, 4)
        .map(({ prose }) => prose.text)
        .join(" ");
      return html`<article>${
        kickers && html`<p class="label">${issue ? html`<a href="/${issue}">${chapter.part}</a>` : chapter.part}</p>`
      }<h2 dir="auto"><a href="/${path}">${chapter.title}</a></h2><p class="headnote">${this.byline(chapter)}</p><p class="teaser" dir="auto">${opening(text, at === 0 ? 700 : 260)} <a class="label" href="/${path}">Full story</a></p></article>`;
    };
    return chapters.length > 0 && html`<div class="stories">${chapters.map(story)}</div>`;
  }

  *issuePages(): Generator<Page> {
    for (const [at, issue] of this.issues.entries()) {
      const chapter = issue.stories[0];
      const page = { path: this.pathOf(chapter) ?? "", title: nameOf(issue), kind: "issue", chapter };
      const other = (words: string, to: Issue | undefined) =>
        to &&
        html`<p class="onward">${words}: <a href="/${this.pathOf(to.stories[0])}"><bdi>${nameOf(to)}</bdi></a></p>`;
      yield* paged(page, issue.stories, STORIES_A_PAGE, (some) => [
        heading(nameOf(issue)),
        html`<div class="text">${this.stories(some, false)}${other("Previous", this.issues[at - 1])}${other("Next", this.issues[at + 1])}</div>`,
        html`<div class="margin">${this.margin(some.at(-1))}</div>`,
      ]);
    }
  }
}

const nameOf = ({ number, title }: Issue) => `Issue ${number}${title ? `: ${title}` : ""}`;
