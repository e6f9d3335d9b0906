// Coins, dice, numerals and dates, as every page draws them.
import type { Section } from "../../engine/table/contract.ts";
import { type Content, html } from "../../engine/table/words/html.ts";

const MOST_DRAWN = 12;

/** The number is always written too, so the drawing is only for the eye. */
export const coins = (count: number) =>
  html`<span class="coins"><i style="--n:${Math.min(count, MOST_DRAWN)}"></i>${count}</span>`;

export const die = (face: number) => html`<span class="die d${face}" role="img" aria-label="Die: ${face}"></span>`;

export const row = (label: Content, text: Content, figure: Content) =>
  html`<li><span><span class="name" dir="auto">${label}</span> ${
    text && html`<span class="gloss" dir="auto">${text}</span>`
  }</span> ${figure}</li>`;

export const sections = (all: Section[]) =>
  all.map(
    ({ title, rows }) =>
      html`<section><h2>${title}</h2><ul class="rows">${rows.map((one) =>
        row(one.label, one.text, [one.coins !== undefined && coins(one.coins), one.die !== undefined && die(one.die)]),
      )}</ul></section>`,
  );

const NUMERALS = Object.entries({ C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 });

/** Past 99, Roman numerals stop being a pleasure. */
export function roman(number: number): string {
  if (number > 99) return String(number);
  const [numeral, worth] = NUMERALS.find(([, value]) => value <= number) ?? ["", 0];
  return worth ? numeral + roman(number - worth) : "";
}

/** In UTC, so that a page is the same wherever it is built. */
const DAYS = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

export const dayOf = (time: string) => DAYS.format(new Date(time));
