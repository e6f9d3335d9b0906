// Who tells a story, and where it stands.
import { waitingOn } from "../../engine/table/asks/asks.ts";
import type { Open } from "../../engine/table/contract.ts";
import { nameAt } from "../../engine/table/log/state.ts";
import { listed } from "../../engine/table/words/phrases.ts";

export const playersOf = (t: Open) => t.table.players.map(({ name }) => name);

export const byline = (t: Open) => `Told in letters by ${listed(playersOf(t))}`;

export function standingOf(t: Open): string {
  if (t.table.finished) return "The story is told.";
  if (t.table.paused) return "The game is paused.";
  const names = waitingOn(t).map((seat) => nameAt(t.table, seat));
  return names.length === 1 ? `It is ${names[0]}’s move.` : `Waiting for ${listed(names) || "the table"}.`;
}
