// The files of a game's EPUB, in the order that they are zipped.
import { type Content, html } from "../../engine/table/words/html.ts";
import { type Chapter, type Item, type Leaf, leavesOf, partsOf } from "../book/book.ts";
import { byline, playersOf } from "../book/standing.ts";
import type { Edition } from "../book/theme.ts";
import { playedBy } from "../pages/cast.ts";
import { dayOf } from "../pages/figures.ts";
import { labelOf, prefaceHtml } from "../pages/story.ts";
import { toTheSecond, urnOf, xml } from "./xml.ts";

const STYLE = `h1, h2, .centre { text-align: center; text-indent: 0; font-weight: normal }
h1 { margin: 2em 0 1em }
p { margin: 0 } p + p { text-indent: 1.3em }
.centre { margin: 0.8em 0 }
.passage { margin: 0 0 1em }
.by { font-size: 0.7em; letter-spacing: 0.1em; text-transform: uppercase; page-break-after: avoid }
.by + p { text-indent: 0 }
.inset { margin: 1.2em 2em; font-size: 0.9em; font-style: italic; text-align: center }
.preface { margin: 2em 1em; font-style: italic }
.preface .gloss { margin-top: 0.8em; font-size: 0.8em; text-indent: 0 }
pre { white-space: pre-wrap }
`;

const xhtml = (title: string, body: Content) =>
  xml(html`<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="en" xml:lang="en">
<head><title>${title}</title><link rel="stylesheet" href="style.css"/></head>
<body>${body}</body>
</html>`);

const nameOf = (leaf: Leaf) => `chapter-${leaf.chapter.number}-${leaf.number}`;

function itemXhtml(item: Item): Content {
  if (item.kind === "inset") return html`<p class="inset">${item.sentence}</p>\n`;
  if (item.kind === "notes" || !item.prose) return false;
  return html`<div class="passage" id="p${item.number}"><p class="by">${item.number} · <bdi>${item.author}</bdi></p>${item.prose.html}</div>\n`;
}

function leafXhtml(edition: Edition, leaf: Leaf): string {
  const { chapter } = leaf;
  const above = [chapter.part, labelOf(edition, chapter)].filter(Boolean).join(" · ");
  const head = leaf.number === 1 && html`<p class="centre">${above}</p><h1 dir="auto">${chapter.title}</h1>`;
  return xhtml(chapter.title, [head, leaf.items.map(itemXhtml)]);
}

function navigation({ book }: Edition): string {
  const link = (chapter: Chapter | undefined, words: string) =>
    html`<a href="chapter-${chapter?.number}-1.xhtml">${words}</a>`;
  const parts = partsOf(book.chapters).map(({ title, chapters }) => {
    const entries = chapters.map((chapter) => html`<li>${link(chapter, chapter.title)}</li>`);
    return title ? html`<li>${link(chapters[0], title)}<ol>${entries}</ol></li>` : entries;
  });
  return xhtml(
    "Contents",
    html`<nav epub:type="toc"><h1>Contents</h1><ol><li><a href="title.xhtml">${book.title}</a></li>${parts}</ol></nav>`,
  );
}

function titleXhtml(edition: Edition): string {
  const { title, t, begun, updated } = edition.book;
  const line = (content: Content) => html`<p class="centre">${content}</p>`;
  const cast = t.rules.sheets(t).filter(({ seats }) => seats.length > 0);
  return xhtml(title, [
    html`<h1 dir="auto">${title}</h1>`,
    line(html`<em>${byline(t)}</em>`),
    line(`${dayOf(begun)} to ${dayOf(updated)}`),
    prefaceHtml(edition),
    cast.length > 0 && html`<h2>The cast</h2>`,
    cast.map((sheet) => line(html`<bdi>${sheet.name}</bdi>, <em>${playedBy(t, sheet)}</em>`)),
    line(html`<small>${t.rules.credit}</small>`),
  ]);
}

export function* epubFiles(edition: Edition): Generator<[name: string, text: string]> {
  const { book } = edition;
  const leaves = leavesOf(book);
  const names = ["title", ...leaves.map(nameOf)];
  yield ["mimetype", "application/epub+zip"];
  yield [
    "META-INF/container.xml",
    xml(
      html`<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles><rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles></container>`,
    ),
  ];
  yield [
    "book/package.opf",
    xml(html`<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">${urnOf(book.id, book.begun)}</dc:identifier>
<dc:title>${book.title}</dc:title>
${playersOf(book.t).map((name) => html`<dc:creator>${name}</dc:creator>`)}
<dc:language>en</dc:language>
<meta property="dcterms:modified">${toTheSecond(book.updated)}</meta>
</metadata>
<manifest>
<item id="style" href="style.css" media-type="text/css"/>
<item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
${names.map((name) => html`<item id="${name}" href="${name}.xhtml" media-type="application/xhtml+xml"/>\n`)}</manifest>
<spine>${names.map((name) => html`<itemref idref="${name}"/>`)}</spine>
</package>`),
  ];
  yield ["book/style.css", STYLE];
  yield ["book/nav.xhtml", navigation(edition)];
  yield ["book/title.xhtml", titleXhtml(edition)];
  for (const leaf of leaves) yield [`book/${nameOf(leaf)}.xhtml`, leafXhtml(edition, leaf)];
}
