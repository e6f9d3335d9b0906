import type { Entry, Seat } from "../log/entry.ts";
import { DiceRenewed, PassageStruck, Undone } from "../log/events.ts";
import type { Game } from "../log/game.ts";
import { formerHolder } from "../log/state.ts";
import { Joined } from "../orders/events.ts";
import { type Refusal, refuse } from "./verdict.ts";

const only = (entry: Entry, ...kinds: { type: string }[]) =>
  entry.events.every((event) => kinds.some(({ type }) => type === event.type));

/** The entry that this seat's `undo` would cancel. */
export function undoable(game: Game, seat: Seat): number | Refusal {
  for (let at = game.log.length - 1; at > 0; at--) {
    if (game.undone.has(at)) continue;
    const entry = game.entry(at);
    const origin = entry.events.length > 0 ? entry : entry.sealed;
    if (entry.events.length > 0 && !entry.sealed && only(entry, Undone, Joined) && !only(entry, Joined)) continue;
    if (origin?.seat === seat) {
      if (formerHolder(game.table, seat, at)) break;
      return origin.final
        ? refuse("final", "Your last letter rolled dice or showed something hidden, so it cannot be taken back.")
        : at;
    }
    // Talk, held orders and strikes are no moves, and to count them would give them away.
    if (!only(entry, PassageStruck, DiceRenewed))
      return refuse("acted-since", "Play has moved on since your last letter, so it stands.");
  }
  return refuse("nothing-to-undo", "You have no letter to take back.");
}
