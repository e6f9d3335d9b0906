// The newspaper's margin: the row of answers, and who is who.
import { isYes } from "../../../engine/al-amarja/attempts/deck.ts";
import { answersOf } from "../../../engine/al-amarja/attempts/row.ts";
import { inPlay, living, type Owner } from "../../../engine/al-amarja/characters/sheet.ts";
import type { Open } from "../../../engine/al-amarja/kinds.ts";
import { coinsOn } from "../../../engine/table/log/state.ts";
import { type Content, html } from "../../../engine/table/words/html.ts";
import { listed, plural, shortened } from "../../../engine/table/words/phrases.ts";
import { places } from "../../book/places.ts";
import { coins } from "../../pages/figures.ts";

const MOST_FIGURES = 8;

const troubles = ({ consequences }: Owner) =>
  consequences.length > 0 && html` <em>Suffering: ${shortened(listed(consequences.map(({ text }) => text)), 160)}</em>`;

export function margin(game: string, t: Open, when: string): Content {
  const answers = answersOf(t).map(
    ({ answer, prompt, price, tokens }) =>
      html`<li${isYes(answer) && html` class="yes"`}><span class="reply">${answer}</span> <span class="label">${
        price > 0 ? plural(price, "token") : "free"
      }</span> <span class="gloss">${prompt} ${tokens > 0 && html`<span class="on-it">${coins(tokens)} on it</span>`}</span></li>`,
  );
  const cast = living(t).map((one) => {
    const pool = coinsOn(t.table, one.id);
    return html`<li><a dir="auto" href="/${places.character(game, one.id)}">${one.name}</a> ${pool > 0 && coins(pool)}<span class="gloss">${shortened(one.traits[0]?.name ?? "", 120)}${troubles(one)}</span></li>`;
  });
  const figures = inPlay(t)
    .filter(({ kind }) => kind !== "scene")
    .slice(-MOST_FIGURES)
    .map((one) => {
      const traits = one.traits.map(({ name }) => name ?? "a hidden trait").join("; ");
      return html`<li><span class="name" dir="auto">${one.name}</span> <span class="gloss">${shortened(traits, 120)}${troubles(one)}</span></li>`;
    });
  const column = (title: string, items: Content[]) =>
    items.length > 0 && html`<section><h2>${title}</h2><ul class="who">${items}</ul></section>`;
  return html`<section><h2>The answers</h2><p class="label">${when}</p><ol class="answers">${answers}</ol></section>${column("The cast", cast)}${column("In the news", figures)}`;
}
