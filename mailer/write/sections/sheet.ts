// The table as it stands: sheets, the board, Lines and Veils.

import { phraseOf } from "../../../engine/table/asks/events.ts";
import type { Section, Sheet } from "../../../engine/table/contract.ts";
import { nameAt } from "../../../engine/table/log/state.ts";
import { orderWithId } from "../../../engine/table/reading/vocabulary.ts";
import { listed } from "../../../engine/table/words/phrases.ts";
import type { Context } from "../context.ts";
import { type Block, caption, heading, row } from "../layout/blocks.ts";

export const sections = (all: Section[]): Block[] =>
  all.flatMap(({ title, rows }) => (rows.length > 0 ? [caption(title), ...rows.map(row)] : []));

export function limits({ game }: Context): Block[] {
  const rows = (wanted: string) =>
    game.folds.sealed.limits
      .flatMap(({ kind, text }) => (kind === wanted ? text : []))
      .sort()
      .map((label) => ({ label }));
  return sections([
    { title: "Lines: never in the story", rows: rows("line") },
    { title: "Veils: only off the page", rows: rows("veil") },
  ]);
}

function sheetOf({ game, seat }: Context, sheet: Sheet): Block[] {
  const players = listed(sheet.seats.map((one) => nameAt(game.table, one)));
  const title = sheet.seats.includes(seat) ? `Your sheet: ${sheet.name}` : `${sheet.name}${players && ` (${players})`}`;
  const rows = sections(sheet.sections);
  return rows.length > 0 ? [heading(title), ...rows] : [];
}

export function sheets(context: Context, whose: "own" | "others"): Block[] {
  const wanted = context.game.rules
    .sheets(context.game)
    .filter(({ seats }) => seats.includes(context.seat) === (whose === "own"));
  return wanted.flatMap((sheet) => sheetOf(context, sheet));
}

/** Only their words are named, since a held order's text may be a Secret. */
export function sentAhead({ game, seat }: Context): Block[] {
  const mine = game.folds.sealed.held.filter((held) => held.seat === seat);
  const rows = mine.map(({ order, until }) => ({
    label: orderWithId(game.rules, order).word,
    text: `held until ${phraseOf(game, until)}`,
  }));
  return sections([{ title: "Orders that you sent ahead", rows }]);
}
