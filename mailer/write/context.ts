import { waitingOn } from "../../engine/table/asks/asks.ts";
import { promptFor } from "../../engine/table/asks/prompt.ts";
import type { Seat } from "../../engine/table/log/entry.ts";
import type { Game } from "../../engine/table/log/game.ts";
import { nameAt } from "../../engine/table/log/state.ts";
import { listed } from "../../engine/table/words/phrases.ts";
import { type Block, link } from "./layout/blocks.ts";

/** What every template writes from. */
export interface Context {
  game: Game;
  seat: Seat;
  /** The site's address, ending in a slash, if the club has one. */
  site: string | undefined;
  /** Where a reply goes, and a subject that carries its key. */
  reply: { to: string; subject: string };
  /** A link that opens a reply with this text in it, unless that would be too long. */
  mailto(text: string): string | undefined;
  /** The terms that the reader knows. Each that this letter explains is added. */
  explained: Set<string>;
}

/** A letter's headline begins its subject, and stands under the game's title. */
export interface Wording {
  headline: string;
  blocks: Block[];
}

/** The entries from `from` up to but not including `to`. */
export interface Range {
  from: number;
  to: number;
}

export const siteLink = ({ site }: Context, label: string, path: string) => (site ? [link(label, site + path)] : []);

export function whoseMove({ game, seat }: Context): string {
  const ask = promptFor(game.seenBy(seat))?.ask;
  if (ask && !ask.idle) return `Your move: ${ask.headline}`;
  if (game.table.finished) return "The end";
  const names = waitingOn(game).map((other) => nameAt(game.table, other));
  if (names.length === 0) return "Nobody's move";
  return names.length > 3 ? `Waiting for ${names.length} players` : `Waiting for ${listed(names)}`;
}
