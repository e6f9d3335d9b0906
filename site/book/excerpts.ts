// Pieces of prose as plain words, for teasers and indexes.
import { type Content, html } from "../../engine/table/words/html.ts";

const AROUND = 110;

const plain = (markdown: string) => markdown.replace(/[*_`]|^[>#]+/gm, "");

/** The start of some prose, cut at a space. */
export function opening(text: string, most: number): string {
  const words = plain(text.slice(0, most * 2))
    .replace(/\s+/g, " ")
    .trim();
  if (words.length <= most) return words;
  const start = [...words].slice(0, most).join("");
  return `${start.replace(/[,;:.]? \S*$/, "")}…`;
}

/** The words on either side of a find, which is marked. */
export function around(text: string, from: number, to: number): Content {
  const before = from > AROUND ? `…${text.slice(from - AROUND, from).replace(/^\S{0,30}\s/, "")}` : text.slice(0, from);
  const after =
    to + AROUND < text.length ? `${text.slice(to, to + AROUND).replace(/\s\S{0,30}$/, "")}…` : text.slice(to);
  return html`${plain(before)}<mark>${plain(text.slice(from, to))}</mark>${plain(after)}`;
}
