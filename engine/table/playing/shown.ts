// What the letter that a reply answers had asked and offered.

import { asksOf } from "../asks/asks.ts";
import { promptFor } from "../asks/prompt.ts";
import { CONFIRM, REJOIN, readyFor } from "../asks/ready.ts";
import type { Game } from "../log/game.ts";
import { isBehind } from "../log/matters.ts";
import { playerAt } from "../log/state.ts";
import type { Shown } from "../understanding/answers.ts";
import type { Reply } from "./reply.ts";

/** A letter that is more entries old than this is answered as if it had asked nothing. */
const STALE = 60;
/** A snapshot lags at least this far, so going back costs little. */
const NEAR = 10;

export function shownTo(game: Game, { seat, answering, newAddress, offered = [] }: Reply, exact: boolean): Shown {
  const now = game.seenBy(seat);
  if (answering.refusal) {
    const asked = asksOf(now).find((ask) => ask.seat === seat)?.id;
    const offers = offered.filter(({ ask }) => ask === undefined || ask === asked);
    // With one gone stale, it is not known which of the rest had which number.
    return offers.length < offered.length ? { offers: [] } : { offers, ask: promptFor(now)?.ask };
  }
  if (newAddress) return { offers: [CONFIRM] };
  if (playerAt(game.table, seat).left) return { offers: [REJOIN] };
  const upTo = answering.seen + 1;
  if (game.log.length - upTo > STALE) return { offers: [] };
  if (game.log.length - upTo > NEAR && !exact)
    return isBehind({ timeline: game.folds.timeline, seen: answering.seen })
      ? { offers: [] }
      : readyFor(now, answering);
  const { folds, passages } = upTo < game.log.length ? game.replay({ upTo }) : game;
  return readyFor({ ...now, ...folds, passages }, answering);
}
