// Makes every file of a game, or of the club.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { ruleSets } from "../engine/rule-sets.ts";
import type { Card, Kin } from "./book/book.ts";
import { withRenderer } from "./book/passages.ts";
import { places } from "./book/places.ts";
import { readGame } from "./book/read.ts";
import { playersOf, standingOf } from "./book/standing.ts";
import type { Edition } from "./book/theme.ts";
import type { Cache } from "./cache.ts";
import { Pages } from "./eleventy.ts";
import { filesIn, manual } from "./files.ts";
import { composerFiles } from "./formats/composer-files.ts";
import { epubOf } from "./formats/epub.ts";
import { feedOf } from "./formats/feed.ts";
import { Search } from "./formats/search.ts";
import type { Making } from "./output.ts";
import { castPages } from "./pages/cast.ts";
import { notFound, shelfPages } from "./pages/club.ts";
import { framed } from "./pages/frame.ts";
import { contentsPages, titlePage } from "./pages/front.ts";
import { guidePages } from "./pages/guide.ts";
import type { Page } from "./pages/page.ts";
import { chapterPages, storyPage } from "./pages/story.ts";
import { composerPage, dicePages, passagePage, searchPage } from "./pages/tools.ts";
import type { Shelf, ShelvedGame } from "./shelf.ts";

/** Pages say "noindex" for themselves, and must stay readable for that to be seen. These files cannot. */
const ROBOTS = "User-agent: *\nDisallow: /*.epub$\nDisallow: /*.xml$\nDisallow: /*.json$\n";

function* pagesOf(edition: Edition, card: Card, kin: Kin): Generator<Page> {
  yield titlePage(edition, kin);
  yield* contentsPages(edition);
  yield* chapterPages(edition);
  yield* castPages(edition);
  yield* edition.theme.pages?.() ?? [];
  yield* dicePages(edition);
  yield searchPage([card], card.id);
  yield passagePage(edition.book);
  yield composerPage(edition.book);
  yield storyPage(edition);
}

function cardOf({ book: { id, title, t, updated } }: Edition, volumes: number): Card {
  const { finished } = t.table;
  const [players, standing, passages] = [playersOf(t), standingOf(t), t.passages.count];
  return { id, title, rules: t.rules.id, players, standing, finished, passages, updated, volumes };
}

export class SiteWriter {
  private readonly pages: Pages;
  private readonly search = new Search();

  constructor(
    private readonly shelf: Shelf,
    private readonly cache: Cache,
  ) {
    this.pages = new Pages(shelf.pathPrefix, join(shelf.dist, "assets"));
  }

  async game(shelved: ShelvedGame, kin: Kin, making: Making): Promise<Card> {
    const { id } = shelved;
    const edition = withRenderer(this.cache, id, (render) => readGame(id, shelved.open(), render));
    const { book } = edition;
    const card = cardOf(edition, this.search.index(book, making));
    making.file(places.feed(id), feedOf(book, this.shelf.url));
    making.file(places.epub(id), epubOf(edition));
    for (const [path, content] of composerFiles(book)) making.file(path, content);
    for (const page of pagesOf(edition, card, kin)) {
      await this.pages.add(framed(page, this.shelf, edition), making);
      // Pagefind is given its next piece of work only between turns of the event loop.
      await setImmediate();
    }
    return card;
  }

  async club(cards: Card[], making: Making): Promise<void> {
    const { shelf } = this;
    const folder = join(shelf.dist, "assets");
    const assets = filesIn(folder);
    if (assets.length === 0) throw new Error("The site's styles and scripts are not built. Run `npm run build`.");
    for (const asset of assets) making.file(`assets/${asset}`, readFileSync(join(folder, asset)));
    if (!shelf.searchEngines) making.file("robots.txt", ROBOTS);
    this.search.runtime(making);
    for (const page of [
      ...shelfPages(shelf.club, cards),
      searchPage(cards),
      ...guidePages(ruleSets, (name) => manual(shelf.dist, name)),
      notFound,
    ]) {
      await this.pages.add(framed(page, shelf), making);
    }
  }

  async finish(): Promise<void> {
    await this.pages.write();
    await this.search.finish();
  }

  close(): Promise<void> {
    return this.search.close();
  }
}
