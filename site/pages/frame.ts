// What surrounds every page.
import { type Content, html } from "../../engine/table/words/html.ts";
import { links } from "../../engine/table/words/links.ts";
import { places } from "../book/places.ts";
import type { Edition } from "../book/theme.ts";
import { themes } from "../themes/index.ts";
import type { Page } from "./page.ts";

export interface SiteSettings {
  club: string;
  /** The site's public address, ending in a slash, if it is known. */
  url?: string;
  /** The path that the site is served under, such as `/` or `/club/`. */
  pathPrefix: string;
  searchEngines: boolean;
}

/** A page with all that its frame needs, as plain strings: if none has changed, neither has its file. */
export interface Framed {
  path: string;
  title: string;
  bodyClass: string;
  head: string;
  header: string;
  main: string;
  footer: string;
}

type Entry = { label: string; path: string };

const menu = (name: string, entries: Entry[], here: string) =>
  html`<nav aria-label="${name}">${entries.map(
    ({ label, path }) => html`<a href="/${path}"${path === here && html` aria-current="page"`}>${label}</a> `,
  )}</nav>`;

const stylesheet = (name: string) => html`<link rel="stylesheet" href="/assets/${name}.css">`;

function ofGame({ book, theme }: Edition, page: Page, club: string) {
  const { id, t, title } = book;
  const main = [
    { label: "Contents", path: places.contents(id) },
    { label: "Cast", path: places.cast(id) },
    ...(theme.menu ?? []),
    { label: "Search", path: places.search(id) },
    ...(t.table.finished ? [] : [{ label: "Reply", path: links.composer(id) }]),
  ];
  const more = [
    { label: "The whole story", path: links.story(id) },
    { label: "EPUB", path: places.epub(id) },
    { label: "Feed", path: places.feed(id) },
    { label: "Check the luck", path: places.dice(id) },
    { label: "How to play", path: links.guide() },
    { label: "Orders", path: links.orders(t.rules.id) },
    { label: club, path: "" },
  ];
  const home = page.path === links.game(id) ? { label: club, path: "" } : { label: title, path: links.game(id) };
  return {
    head: html`<link rel="alternate" type="application/atom+xml" title="${title}" href="/${places.feed(id)}">`,
    header: [theme.masthead?.(page.chapter) ?? running(home), menu("This story", main, page.path)],
    footer: html`${menu("More", more, page.path)}<p>${t.rules.credit}</p>`,
  };
}

function ofClub(page: Page, club: string) {
  const entries = [
    { label: "Stories", path: "" },
    { label: "Search", path: places.search() },
    { label: "How to play", path: links.guide() },
  ];
  return {
    head: page.kind === "shelf" && Object.keys(themes).map(stylesheet),
    header: [running({ label: club, path: "" }), menu("The club", entries, page.path)],
    footer: html`<p>Played by email, with Nightpost.</p>`,
  };
}

const running = ({ label, path }: Entry) => html`<a class="running" dir="auto" href="/${path}">${label}</a>`;

export function framed(page: Page, { club, searchEngines }: SiteSettings, edition?: Edition): Framed {
  const { head, header, footer } = edition ? ofGame(edition, page, club) : ofClub(page, club);
  const rules = edition?.book.t.rules.id ?? "";
  const style = Object.hasOwn(themes, rules) ? rules : "";
  const within = edition && edition.book.title !== page.title ? edition.book.title : club;
  const markup = (...content: Content[]) => html`${content}`.markup;
  return {
    path: page.path,
    title: page.title === within ? within : `${page.title} · ${within}`,
    bodyClass: `${page.kind} ${style}`.trim(),
    head: markup(
      !searchEngines && html`<meta name="robots" content="noindex, nofollow">`,
      page.description &&
        html`<meta name="description" content="${page.description}"><meta property="og:description" content="${page.description}">`,
      stylesheet("site"),
      style && stylesheet(style),
      head,
      page.script && html`<script defer src="/assets/${page.script}.js"></script>`,
    ),
    header: markup(header),
    main: page.body.markup,
    footer: markup(footer),
  };
}

export function layout({ title, bodyClass, head, header, main, footer }: Framed): string {
  const titles = html`<title>${title}</title>
<meta property="og:title" content="${title}">`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
${titles}
<link rel="icon" href="/assets/icon.svg">
${head}
</head>
<body class="${bodyClass}">
<a class="skip" href="#main">Skip to the text</a>
<header class="top">${header}</header>
<main id="main">
${main}
</main>
<footer class="colophon">${footer}</footer>
</body>
</html>
`;
}
