// A page before it is framed. Its links start with "/", the site's root, and are made relative as it is written.
import { type Content, type Html, html } from "../../engine/table/words/html.ts";
import type { Chapter } from "../book/book.ts";
import { pageOf } from "../book/places.ts";

export interface Page {
  path: string;
  title: string;
  /** The class of its body. */
  kind: string;
  body: Html;
  description?: string;
  chapter?: Chapter;
  script?: "composer" | "dice" | "passage" | "search";
}

export const heading = (title: Content, above?: Content, below?: Content) =>
  html`<header class="opening">${above && html`<p class="label">${above}</p>`}<h1 dir="auto">${title}</h1>${
    below && html`<p class="headnote">${below}</p>`
  }</header>`;

type Turning = { path: string; label: string; title?: string } | false | undefined;

export function turnings(previous: Turning, next: Turning): Content {
  const turn = (to: Turning, rel: string) =>
    to &&
    html`<a rel="${rel}" href="/${to.path}"><span class="label">${to.label}</span> ${
      to.title && html`<bdi>${to.title}</bdi>`
    }</a>`;
  return (
    (previous || next) &&
    html`<nav class="turn" aria-label="Pages">${turn(previous, "prev")}${turn(next, "next")}</nav>`
  );
}

/** A list over as many pages as it needs, so that none grows without bound. There is always a first. */
export function* paged<T>(
  page: Omit<Page, "body">,
  items: T[],
  each: number,
  body: (some: T[], first: boolean) => Content,
): Generator<Page> {
  const count = Math.max(1, Math.ceil(items.length / each));
  const to = (number: number) =>
    number >= 1 && number <= count && { path: pageOf(page.path, number), label: `Page ${number}` };
  for (let number = 1; number <= count; number++) {
    const some = items.slice((number - 1) * each, number * each);
    yield {
      ...page,
      path: pageOf(page.path, number),
      title: number > 1 ? `${page.title}, page ${number}` : page.title,
      body: html`${body(some, number === 1)}${turnings(to(number - 1), to(number + 1))}`,
    };
  }
}
