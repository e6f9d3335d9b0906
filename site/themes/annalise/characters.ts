// A character's page: the sheet, the chart of their coins, and how they came to be so.

import { CORE_NAMES, claimsOf, coinsOf } from "../../../engine/annalise/characters/sheet.ts";
import type { Open } from "../../../engine/annalise/kinds.ts";
import type { Character } from "../../../engine/annalise/state.ts";
import type { Sheet } from "../../../engine/table/contract.ts";
import { coinsOn, nameAt } from "../../../engine/table/log/state.ts";
import { type Content, html } from "../../../engine/table/words/html.ts";
import { places } from "../../book/places.ts";
import type { Story } from "../../book/theme.ts";
import { coins, roman, row } from "../../pages/figures.ts";
import { chart, type Sample } from "./chart.ts";
import type { Claims } from "./claims.ts";
import type { Event } from "./events.ts";
import type { Moments } from "./moments.ts";

const ROWS_A_SECTION = 30;

/** A long list is several sections, so that pages can break between them. */
function inSections(title: string, style: string, rows: Content[]): Content[] {
  return Array.from({ length: Math.ceil(rows.length / ROWS_A_SECTION) }, (_, at) => {
    const some = rows.slice(at * ROWS_A_SECTION, (at + 1) * ROWS_A_SECTION);
    return html`<section><h2>${title}${at > 0 && ", continued"}</h2><ul class="${style}">${some}</ul></section>`;
  });
}

const sample = (t: Open, character: Character, label: string): Sample => ({
  label,
  vulnerability: coinsOf(t, character, "vulnerability"),
  secret: coinsOf(t, character, "secret"),
  reserves: coinsOf(t, character, "reserves"),
});

export class Characters {
  /** By character, their coins as each scene began. */
  private readonly samples = new Map<string, Sample[]>();
  /** What a scenario says of each. */
  private readonly descriptions = new Map<string, string>();

  constructor(
    private readonly story: Story,
    private readonly claims: Claims,
    private readonly moments: Moments,
  ) {}

  private get t() {
    return this.story.book.t as Open;
  }

  named(id: string): Character | undefined {
    return this.t.state.characters.find((character) => character.id === id);
  }

  follow(event: Event, t: Open): void {
    if (event.type === "Introduced" && event.description) this.descriptions.set(event.character.id, event.description);
    if (event.type !== "SceneFramed") return;
    for (const character of t.state.characters.filter(({ divided }) => divided)) {
      const samples = this.samples.get(character.id) ?? [];
      samples.push(sample(t, character, roman(t.table.chapters)));
      this.samples.set(character.id, samples);
    }
  }

  page(sheet: Sheet): Content[] {
    const { t } = this;
    const character = this.named(sheet.id);
    if (!character) return [];
    const { traits } = character;
    const samples = this.samples.get(sheet.id);
    const traitRows = traits.map(({ id, name, was, core }) =>
      row(
        was
          ? html`<span class="was">${was}</span> <span class="to" role="img" aria-label="flipped into"></span> ${name}`
          : name,
        `from their ${CORE_NAMES[core]}`,
        coins(coinsOn(t.table, id)),
      ),
    );
    const hints = traits.flatMap(({ name, hint }) => (hint ? row(hint, `dropped with ${name}`, "") : []));
    const held = sheet.seats.flatMap((seat) =>
      claimsOf(t, seat).map(({ id, text }) =>
        row(
          html`<a href="/${this.claims.pathOf(id)}">${text}</a>`,
          sheet.seats.length > 1 && `held by ${nameAt(t.table, seat)}`,
          coins(coinsOn(t.table, id)),
        ),
      ),
    );
    const moments = this.moments.all.flatMap(({ character: { id }, spot, sentence, number }) =>
      id === sheet.id && spot
        ? html`<li><a href="/${places.spot(this.story.book.id, spot)}"><span class="label">Moment ${number}</span> <bdi>${spot.leaf.chapter.title}</bdi></a><p>${sentence}</p></li>`
        : [],
    );
    const description = this.descriptions.get(sheet.id);
    return [
      [
        description && html`<p class="preface" dir="auto">${description}</p>`,
        this.core(character),
        samples && chart([...samples, sample(t, character, t.table.finished ? "End" : "Now")]),
      ],
      ...inSections("Traits", "rows", traitRows),
      ...inSections("Hints of the Secret", "rows", hints),
      ...inSections("Claims in hand", "rows", held),
      ...inSections("Moments", "excerpts", moments),
    ];
  }

  private core(character: Character): Content {
    const { vulnerability, relationship, revealed, holds, gaveIn, divided } = character;
    const part = (name: keyof typeof CORE_NAMES, words: Content) =>
      html`<div class="${name}"><dt>${CORE_NAMES[name]} ${divided && coins(coinsOf(this.t, character, name))}</dt><dd dir="auto">${words}</dd></div>`;
    const other = (title: Content, words: Content) => html`<div><dt>${title}</dt><dd dir="auto">${words}</dd></div>`;
    return html`<dl class="core">${[
      part("vulnerability", vulnerability ?? html`<em>Not yet told.</em>`),
      part(
        "secret",
        revealed ?? html`<em class="sealed">${this.t.table.finished ? "Never told." : "Still under seal."}</em>`,
      ),
      divided && part("reserves", ""),
      (holds > 0 || gaveIn) &&
        other(
          html`The Vampire’s Holds <span class="holds">${coins(holds)}</span>`,
          gaveIn && html`<em>Has Given In.</em>`,
        ),
      relationship && other("Relationship", relationship),
    ]}</dl>`;
  }
}
