// The pages that a script brings to life: the check of every draw, search, the way to a passage, and the composer.
import { html } from "../../engine/table/words/html.ts";
import { links } from "../../engine/table/words/links.ts";
import { type Book, type Card, type Draw, leavesOf } from "../book/book.ts";
import { places } from "../book/places.ts";
import type { Edition } from "../book/theme.ts";
import { die } from "./figures.ts";
import { heading, type Page, paged } from "./page.ts";

function drawHtml({ book: { id: game }, theme }: Edition, { draw, sides, faces, proof, promised, spot }: Draw) {
  const shown =
    theme.drawn?.(draw) ??
    faces.map((face, at) => (sides[at] === 6 ? die(face) : html`<span class="card">${face} of ${sides[at]}</span> `));
  return html`<li id="d${draw + 1}" data-sides="${sides.join(" ")}" data-faces="${faces.join(" ")}"><p><span class="numeral">${draw + 1}</span> <span class="faces">${shown}</span> <a href="/${places.spot(game, spot)}"><bdi>${spot.leaf.chapter.title}</bdi></a> <span class="verdict"></span></p><dl><dt>Promised</dt><dd class="promised">${promised}</dd><dt>Proof</dt><dd class="proof">${proof}</dd></dl></li>\n`;
}

export function dicePages(edition: Edition) {
  const { id, draws } = edition.book;
  const page = { path: places.dice(id), title: "Check the luck", kind: "draws", script: "dice" } as const;
  return paged(page, draws, places.drawsAPage, (some, first) => [
    heading("Check the luck", "", "Every roll and draw was promised before it was made"),
    html`<p id="check" class="notice" role="status" data-first="${String(first)}">${
      draws.length > 0
        ? "With JavaScript on, your browser checks each one here."
        : "Nothing has been rolled or drawn yet."
    }</p>`,
    first &&
      html`<p>Before each draw, the game publishes a promise: the SHA-256 of a proof that nobody has yet seen. The draw then shows the proof. Read as one large number and divided by each die’s sides in turn, its remainders, plus one, are the faces. So no luck can be changed once it is promised, and the history of the game’s file shows when each promise was made.</p>`,
    some.length > 0 && html`<ol class="proofs">${some.map((draw) => drawHtml(edition, draw))}</ol>`,
  ]);
}

/** Searches these games. Without `game`, it is the club's page. */
export function searchPage(cards: Pick<Card, "id" | "volumes">[], game?: string): Page {
  const volumes = JSON.stringify(Object.fromEntries(cards.map(({ id, volumes }) => [id, volumes])));
  return {
    path: places.search(game),
    title: "Search",
    kind: "search",
    script: "search",
    body: html`${heading(game ? "Search the story" : "Search every story")}<form id="search" role="search" data-volumes="${volumes}" data-across="${String(!game)}" hidden><label for="words">A name, a thing, a few words</label><input id="words" name="q" type="search" dir="auto" autocomplete="off"></form><p id="found" class="standing" role="status"></p><ol id="results" class="excerpts"></ol><p class="begin"><button id="more" type="button" hidden>Show more</button></p><noscript><p class="notice">Search needs JavaScript. Without it, open ${
      game ? html`<a href="/${links.story(game)}">the whole story</a>` : "a story on one page"
    } and use your browser’s Find.</p></noscript>`,
  };
}

export function passagePage(book: Book): Page {
  const leaves = leavesOf(book).flatMap((leaf) => {
    const first = leaf.items.find((item) => item.kind === "passage");
    return first ? [[first.number, places.leaf(book.id, leaf)]] : [];
  });
  return {
    path: links.passage(book.id),
    title: "Find your place",
    kind: "list",
    script: "passage",
    body: html`${heading("Find your place")}<p id="finding" class="onward" data-leaves="${JSON.stringify(leaves)}">Open <a href="/${places.contents(book.id)}">the contents</a>, or <a href="/${links.story(book.id)}">the whole story on one page</a>.</p>`,
  };
}

export const composerPage = ({ id, t }: Book): Page => ({
  path: links.composer(id),
  title: "Write your reply",
  kind: "compose",
  script: "composer",
  body: html`${heading("Write your reply", "", "Nothing leaves this page until you send the email yourself")}<div id="composer"><p class="notice">The composer needs JavaScript. Without it, answer your letter in your mail program, with <a href="/${links.orders(t.rules.id)}">these orders</a>.</p></div>`,
});
