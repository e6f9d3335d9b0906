import { html } from "../../engine/table/words/html.ts";
import { links } from "../../engine/table/words/links.ts";
import { type Book, writtenIn } from "../book/book.ts";
import { places } from "../book/places.ts";
import { byline } from "../book/standing.ts";
import { toTheSecond, urnOf, xml } from "./xml.ts";

const NEWEST = 30;

/** An Atom feed of the newest passages. Until the site's address is known, its links are relative to the feed. */
export function feedOf(book: Book, root = "../"): string {
  const { id, begun } = book;
  const entries = writtenIn(book.passages.values())
    .slice(-NEWEST)
    .reverse()
    .map(
      (passage) => html`<entry>
<id>${urnOf(id, begun, passage.number)}</id>
<title>${passage.leaf.chapter.title}, passage ${passage.number}</title>
<link href="${root}${places.spot(id, passage)}"/>
<author><name>${passage.author}</name></author>
<published>${toTheSecond(passage.at)}</published>
<updated>${toTheSecond(passage.amendedAt ?? passage.at)}</updated>
<content type="html">${passage.prose.html.markup}</content>
</entry>
`,
    );
  return xml(html`<feed xmlns="http://www.w3.org/2005/Atom">
<id>${urnOf(id, begun)}</id>
<title>${book.title}</title>
<subtitle>${byline(book.t)}</subtitle>
<link href="${root}${links.game(id)}"/>
<link rel="self" href="${root}${places.feed(id)}"/>
<updated>${toTheSecond(book.updated)}</updated>
${entries}</feed>`);
}
