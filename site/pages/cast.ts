// The cast list, and a page for each character.
import type { Open, Sheet } from "../../engine/table/contract.ts";
import { nameAt } from "../../engine/table/log/state.ts";
import { html } from "../../engine/table/words/html.ts";
import { listed } from "../../engine/table/words/phrases.ts";
import { places } from "../book/places.ts";
import type { Edition } from "../book/theme.ts";
import { sections } from "./figures.ts";
import { heading, type Page, paged } from "./page.ts";

export const playedBy = (t: Open, { seats }: Sheet) =>
  seats.length > 0 ? `played by ${listed(seats.map((seat) => nameAt(t.table, seat)))}` : "";

export const castList = ({ book, theme }: Edition, sheets: Sheet[]) =>
  html`<ul class="cast">${sheets.map((sheet) => {
    const blurb = theme.blurb?.(sheet);
    return html`<li><a dir="auto" href="/${places.character(book.id, sheet.id)}">${sheet.name}</a> <span class="label">${playedBy(book.t, sheet)}</span> ${
      blurb && html`<span class="gloss" dir="auto">${blurb}</span>`
    }</li>`;
  })}</ul>`;

export function* castPages(edition: Edition): Generator<Page> {
  const { id, t } = edition.book;
  const sheets = t.rules.sheets(t);
  yield* paged({ path: places.cast(id), title: "The cast", kind: "list" }, sheets, 60, (some) => [
    heading("The cast"),
    some.length > 0 ? castList(edition, some) : html`<p class="standing">Nobody has been introduced yet.</p>`,
  ]);
  for (const sheet of sheets) {
    const page = { path: places.character(id, sheet.id), title: sheet.name, kind: "character" };
    const pieces = edition.theme.character?.(sheet) ?? sections(sheet.sections);
    yield* paged(page, pieces, 8, (some) => [heading(sheet.name, playedBy(t, sheet)), some]);
  }
}
