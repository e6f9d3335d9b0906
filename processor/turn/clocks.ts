// Each seat's clock, which runs for the question in its newest letter.

import { expire, nextReturn, nextStep, timedAsks, welcomeBack } from "../../engine/table/asks/pace.ts";
import type { Seat } from "../../engine/table/log/entry.ts";
import { allSeats } from "../../engine/table/log/state.ts";
import { oweRoutine, seatMail } from "./letters/queue.ts";
import type { OpenGame, Run } from "./run.ts";

const askOf = (game: OpenGame, seat: Seat) => timedAsks(game.file.game).find((ask) => ask.seat === seat);

/** Stops the clocks of asks that are gone, and gives the seats that have a new one. It starts when their letter is sent. */
export function windClocks(game: OpenGame): Seat[] {
  return allSeats(game.file.game.table).filter((seat) => {
    const mine = seatMail(game, seat);
    const ask = askOf(game, seat);
    if (ask?.id === mine.clock?.ask) return false;
    mine.clock = ask ? { ask: ask.id, since: null, reminded: 0 } : null;
    return ask !== undefined;
  });
}

function stepOf(game: OpenGame, seat: Seat) {
  const { clock } = seatMail(game, seat);
  const ask = askOf(game, seat);
  if (!ask || clock?.ask !== ask.id || clock.since === null) return undefined;
  const { step, after } = nextStep(game.file.game.setup, ask, clock.reminded);
  return { step, at: clock.since + after, ask, clock };
}

export function nextDue(game: OpenGame): number | null {
  const played = game.file.game;
  const due = Math.min(nextReturn(played), ...allSeats(played.table).flatMap((seat) => stepOf(game, seat)?.at ?? []));
  return Number.isFinite(due) ? due : null;
}

/** However late the turn, each seat moves one step, and the next is timed from the letter that tells of this one. */
export function meetDeadlines(run: Run, game: OpenGame): void {
  const { game: played, chance } = game.file;
  const now = new Date(run.now).toISOString();
  if (nextReturn(played) <= run.now && welcomeBack(played, chance, now)) run.summary.deadlines += 1;
  for (const seat of allSeats(played.table)) {
    const due = stepOf(game, seat);
    if (!due || due.at > run.now) continue;
    run.summary.deadlines += 1;
    if (due.step === "expire") {
      expire(played, chance, now, due.ask);
    } else {
      Object.assign(due.clock, { since: null, reminded: due.clock.reminded + 1 });
      oweRoutine(run, game, seat, { reminder: due.clock.reminded });
    }
  }
}
