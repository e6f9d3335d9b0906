// The shapes that a letter is made of. Each is written once as plain text and HTML, so the two parts say the same.
import type { Offer, Section } from "../../../engine/table/contract.ts";
import { type Html, html, withCode } from "../../../engine/table/words/html.ts";
import { BLANK } from "../../../engine/table/words/phrases.ts";
import { proseHtml } from "../../../engine/table/words/prose-html.ts";
import { CAPITALS, look, SMALL, TYPEWRITER } from "./look.ts";

export interface Block {
  text: string;
  html: Html;
  /** In plain text, no empty line parts it from another such block. */
  tight?: true;
  /** The game's own words in it, where a term may need explaining. */
  wording?: string;
}

const inline = (words: string) =>
  withCode(words, (code) => html`<code ${look(`${TYPEWRITER};font-size:.85em`, "wine")}>${code}</code>`);

const indented = (text: string) => text.replace(/^(?=.)/gm, "    ");

export const marker = (word: string): Block => ({
  text: word,
  html: html`<p ${look("margin:12px 0;font-size:12px;text-align:center", "faint")}>${word}</p>`,
});

export const masthead = (title: string, standing: string): Block => ({
  text: `${title.toUpperCase()}\n${standing}`,
  html: html`<h1 ${look("margin:0;font-size:27px;line-height:1.2;font-weight:normal;text-align:center")}>${title}</h1>
<p ${look("margin:6px 0 22px;padding-bottom:16px;border-bottom:3px double;font-style:italic;text-align:center", "wine", "rule")}>${standing}</p>`,
});

export const heading = (words: string): Block => ({
  text: `== ${words} ==`,
  html: html`<h2 ${look(`margin:28px 0 10px;padding-bottom:4px;border-bottom:1px solid;${CAPITALS}`, "faint", "rule")}>${words}</h2>`,
});

export const chapter = (part: string, title: string): Block => ({
  text: part.endsWith(`: ${title}`) ? `~ ${part} ~` : `~ ${part}: ${title} ~`,
  html: html`<p ${look(`margin:26px 0 0;text-align:center;${CAPITALS}`, "faint")}>${part}</p>
<h2 ${look("margin:0 0 14px;font-size:22px;line-height:1.25;font-weight:normal;font-style:italic;text-align:center")}>${title}</h2>`,
});

export const paragraph = (words: string): Block => ({
  text: words,
  html: html`<p ${look("margin:0 0 12px")}>${inline(words)}</p>`,
});

export const aside = (words: string): Block => ({
  text: words,
  html: html`<p ${look(`margin:10px 0;${SMALL}`, "faint")}>${inline(words)}</p>`,
});

/** Something that the reader must not miss. */
export const notice = (words: string): Block => ({
  text: `! ${words}`,
  html: html`<p ${look("margin:12px 0;padding:10px 14px;border-left:3px solid", "well", "edge")}>${inline(words)}</p>`,
});

/** What the rules did, between passages. */
export const step = (words: string): Block => ({
  text: `* ${words}`,
  html: html`<p ${look(`margin:0;padding:3px 0 3px 12px;border-left:2px solid;${SMALL}`, "faint", "rule")}>${inline(words)}</p>`,
  tight: true,
  wording: words,
});

/** A player's Markdown, under a line that says whose it is. */
export const prose = (byline: string, markdown: string): Block => ({
  text: `(${byline})\n${markdown}`,
  html: html`<p ${look(`margin:20px 0 4px;${CAPITALS}`, "wine")}>${byline}</p>
<div class="prose">${proseHtml(markdown)}</div>`,
});

const BLANKS = new RegExp(`(${BLANK.source})`, "i");

const withBlanksMarked = (line: string) =>
  line.split(BLANKS).map((part, at) => (at % 2 ? html`<span ${look("", "wine")}>${part}</span>` : part));

/** Text to be read or copied letter for letter. Not every mail program keeps line ends in a `pre`. */
export function typed(text: string): Block {
  const lines = text.split("\n").map((line, at) => html`${at > 0 && html`<br>`}${withBlanksMarked(line)}`);
  return {
    text: indented(text),
    html: html`<div ${look(`margin:6px 0 10px;padding:10px 12px;${TYPEWRITER};font-size:14px`, "well")}>${lines}</div>`,
  };
}

/** It is set large as far as its last question mark. What follows that is advice. */
export function question(words: string): Block {
  const end = words.lastIndexOf("? ") + 1 || words.length;
  const advice = words.endsWith("?") ? "" : words.slice(end).trim();
  return {
    text: words,
    html: html`<p ${look("margin:0 0 10px;font-size:21px;line-height:1.3")}>${inline(advice ? words.slice(0, end) : words)}</p>
${advice && paragraph(advice).html}`,
    wording: words,
  };
}

export const definition = (term: string, meaning: string): Block => ({
  text: `- ${term}: ${meaning}`,
  html: html`<p ${look(`margin:0 0 7px;${SMALL}`)}><b>${inline(term)}</b>: ${inline(meaning)}</p>`,
  tight: true,
});

export const caption = (words: string): Block => ({
  text: `\n${words}:`,
  html: html`<h3 ${look(`margin:14px 0 3px;${SMALL};font-weight:normal;font-style:italic`, "wine")}>${words}</h3>`,
  tight: true,
});

export function row({ label, text, coins, die }: Section["rows"][number]): Block {
  const figure =
    die === undefined
      ? coins !== undefined && html`<b>${coins}</b>`
      : html`<b ${look("padding:1px 7px;border:1px solid;border-radius:4px", "wine")}>${die}</b>`;
  return {
    text: `- ${label}${figure ? ` [${coins ?? `die ${die}`}]` : ""}${text ? `: ${text}` : ""}`,
    html: html`<p ${look(`margin:0;padding:3px 0;border-bottom:1px dotted;${SMALL}`, "rule")}>${figure && html`<span ${look("float:right;margin-left:12px")}>${figure} </span>`}${label}${text && html`<span ${look("", "faint")}>: ${text}</span>`}</p>`,
    tight: true,
    wording: label,
  };
}

export const link = (label: string, href: string): Block => ({
  text: `${label}: <${href}>`,
  html: html`<p ${look(`margin:6px 0;${SMALL}`)}><a href="${href}" ${look("", "wine")}>${label}</a></p>`,
  tight: true,
});

/** A note that goes through several quoted things gives each a line. */
const linesOf = (note: string) => note.split(/(?<=\.) (?=“)/);

/** `href` is absent where the reply is too long for a link. */
export function readyReplies(replies: (Offer & { href: string | undefined })[]): Block {
  const plain = replies.map(
    ({ label, note, text }, at) =>
      `Reply ${at + 1}: ${label}${note ? `\n${linesOf(note).join("\n")}` : ""}\n\n${indented(text)}`,
  );
  const links = replies.flatMap(({ href }, at) => (href ? `Link for reply ${at + 1}: <${href}>` : []));
  const button = look("display:block;padding:11px 14px;border-radius:3px;text-decoration:none", "button");
  return {
    text: [...plain, links.join("\n")].join("\n\n").trimEnd(),
    html: html`${replies.map(({ label, note, text, href }, at) => {
      const name = `Reply ${at + 1}: ${label.replaceAll("`", "")}`;
      return html`<div ${look("margin:18px 0")}>${href ? html`<a href="${href}" ${button}>${name}&nbsp;&rarr;</a>` : html`<b>${name}</b>`}
${note && html`<p ${look(`margin:6px 0;${SMALL}`)}>${linesOf(note).map((line) => html`${inline(line)}<br>`)}</p>`}${typed(text).html}</div>\n`;
    })}`,
    wording: replies.map(({ label, note }) => `${label} ${note ?? ""}`).join(" "),
  };
}
