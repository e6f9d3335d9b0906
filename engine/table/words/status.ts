import { waitingOn } from "../asks/asks.ts";
import type { Open } from "../contract.ts";
import { nameAt } from "../log/state.ts";

/** The public state, as `status --json` prints it. */
export function statusOf(t: Open) {
  const { players, ...view } = t.rules.view(t);
  return {
    game: t.setup.game,
    title: t.setup.title,
    rules: t.rules.id,
    ...view,
    finished: t.table.finished,
    paused: t.table.paused,
    passages: t.passages.count,
    waitingOn: waitingOn(t).map((seat) => nameAt(t.table, seat)),
    players: t.table.players.map(({ name, joined, away, left }, seat) => ({
      name,
      character: null,
      ...players[seat],
      joined,
      away: away !== null,
      left,
    })),
  };
}
