// The club's own pages: its shelf, and what a wrong address shows.

import { ruleSetNamed } from "../../engine/rule-sets.ts";
import { html } from "../../engine/table/words/html.ts";
import { links } from "../../engine/table/words/links.ts";
import { listed, plural } from "../../engine/table/words/phrases.ts";
import type { Card } from "../book/book.ts";
import { dayOf } from "./figures.ts";
import { heading, type Page, paged } from "./page.ts";

/** A story keeps its binding wherever it stands on the shelf. */
const bindingOf = (id: string) => [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 4;

const cover = ({ id, title, rules, players, standing, passages, updated }: Card) =>
  html`<li><a class="cover cover-${rules} binding-${bindingOf(id)}" href="/${links.game(id)}"><span class="imprint">${ruleSetNamed(rules)?.title}</span> <h2 dir="auto">${title}</h2> <span class="authors">${listed(players)}</span></a><p>${standing} <span class="gloss">${passages > 0 ? `${plural(passages, "passage")}, to` : "Begun"} ${dayOf(updated)}</span></p></li>`;

/** Stories still being told come first, and the newest first among those. */
export function shelfPages(club: string, cards: Card[]) {
  const order = (card: Card) => `${card.finished ? 0 : 1}${card.updated}${card.id}`;
  const sorted = cards.toSorted((a, b) => (order(a) < order(b) ? 1 : -1));
  const page = { path: "", title: club, kind: "shelf", description: "Stories played by post." };
  return paged(page, sorted, 48, (some) => [
    heading(club, "", "Stories played by post"),
    some.length > 0
      ? html`<ul class="books">${some.map(cover)}</ul>`
      : html`<p class="standing">The shelf is waiting for its first story.</p>`,
  ]);
}

export const notFound: Page = {
  path: "404.html",
  title: "No such page",
  kind: "list",
  body: html`${heading("No such page", "", "It may have been taken back, or never written")}<p class="begin"><a class="button" href="/">Back to the shelf</a></p>`,
};
