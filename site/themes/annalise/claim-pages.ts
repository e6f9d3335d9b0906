// The index of Claims, and a page for each.
import { bare } from "../../../engine/annalise/claims/claims.ts";
import type { Open } from "../../../engine/annalise/kinds.ts";
import { coinsOn, nameAt } from "../../../engine/table/log/state.ts";
import { type Content, html } from "../../../engine/table/words/html.ts";
import type { Book, Passage } from "../../book/book.ts";
import { places } from "../../book/places.ts";
import { coins } from "../../pages/figures.ts";
import { heading, type Page, paged } from "../../pages/page.ts";
import type { Life, Turn } from "./claims.ts";

export const claimsPath = (game: string) => `${game}/claims/`;

const MOST_LOCATORS = 16;
const PARTINGS = {
  discarded: "gone from the story",
  sacrificed: "sacrificed",
  vampire: "the Vampire all along",
  protagonist: "now one of the cast",
};

const isReturn = ({ kind }: Turn) => kind === "returned" || kind === "moment";
const locator = ({ kind, at, spot }: Turn) => (kind === "moment" ? `Moment ${spot.anchor?.slice(1)}` : `¶ ${at}`);

/** The Claim's thread through the story, from its first passage to its last. A place takes one knot of each kind. */
function thread(life: Life, passages: number): Content {
  const place = (at: number) => Math.round((100 * at) / Math.max(passages, 1));
  const knots = new Set(life.turns.filter(({ kind }) => kind !== "held").map(({ kind, at }) => `${kind} ${place(at)}`));
  const from = place(life.source ?? 0);
  return html`<div class="thread" aria-hidden="true"><span style="left:${from}%;right:${100 - place(life.until ?? passages)}%"></span>${[
    ...knots,
  ].map((knot) => html`<i class="${knot.split(" ")[0]}" style="left:${knot.split(" ")[1]}%"></i>`)}</div>`;
}

const legend = html`<p class="legend" aria-hidden="true"><span><i class="narrated"></i> narrated</span> <span><i class="returned"></i> came back</span> <span><i class="moment"></i> swayed a Moment</span></p>`;

function turnHtml(game: string, turn: Turn): Content {
  const { kind, spot } = turn;
  const what =
    kind === "held" ? "" : kind === "moment" ? locator(turn) : `${locator(turn)} · ${(spot as Passage).author}`;
  return html`<li class="${kind}">${
    what &&
    html`<a href="/${places.spot(game, spot)}"><span class="label">${what}</span> <bdi>${spot.leaf.chapter.title}</bdi></a>`
  }<p dir="auto">${turn.words()}</p></li>`;
}

export function* claimPages(book: Book, lives: Life[]): Generator<Page> {
  const t = book.t as Open;
  const passages = t.passages.next - 1;
  const claims = new Map(t.state.claims.map((claim) => [claim.id, claim]));
  const standing = (life: Life) => {
    const claim = claims.get(life.id);
    const narrator = book.passages.get(life.source ?? 0)?.author;
    const held = typeof claim?.owner === "number" && `held by ${nameAt(t.table, claim.owner)}`;
    return `${narrator ? `Narrated by ${narrator}` : life.origin}; ${held || (claim?.gone ? PARTINGS[claim.gone] : "floating")}`;
  };
  const purse = ({ id }: Life) => coinsOn(t.table, id) > 0 && coins(coinsOn(t.table, id));

  const entry = (life: Life) => {
    const returns = life.turns.filter(isReturn).filter((turn, at, all) => turn.spot !== all[at - 1]?.spot);
    const locators = returns
      .slice(0, MOST_LOCATORS)
      .map((turn, at) => html`${at > 0 && ", "}<a href="/${places.spot(book.id, turn.spot)}">${locator(turn)}</a>`);
    const rest = returns.length - locators.length;
    return html`<li><h2><a dir="auto" href="/${life.path}">${life.name}</a></h2>${purse(life)}<p><em>${standing(life)}.</em> ${
      returns.length > 0 &&
      html`Came back in ${locators}${rest > 0 && html`, and <a href="/${life.path}">${rest} more</a>`}.`
    }</p>${thread(life, passages)}</li>\n`;
  };
  const filed = lives.map((life) => ({ life, under: bare(life.name) }));
  filed.sort((a, b) => Number(a.under > b.under) - Number(a.under < b.under));
  yield* paged({ path: claimsPath(book.id), title: "Index of Claims", kind: "list" }, filed, 60, (some) => [
    heading("Index of Claims", "", "What one player wrote, another made their own, and the story would not let go"),
    some.length > 0
      ? html`${legend}<ul class="claims">${some.map(({ life }) => entry(life))}</ul>`
      : html`<p class="standing">Nothing has been claimed yet.</p>`,
  ]);

  for (const life of lives) {
    const count = life.turns.filter(isReturn).length;
    yield* paged({ path: life.path, title: life.name, kind: "claim" }, life.turns, 60, (turns, first) => [
      heading(
        life.name,
        `A Claim${count > 0 ? ` that came back ${["once", "twice"][count - 1] ?? `${count} times`}` : ""}`,
        [standing(life), " ", purse(life)],
      ),
      first && [thread(life, passages), legend],
      html`<ol class="excerpts life">${turns.map((turn) => turnHtml(book.id, turn))}</ol>`,
    ]);
  }
}
