// When an ask is due a reminder or runs out. The clocks themselves are mail state, and are handed in.

import type { Ask, Open } from "../contract.ts";
import type { Chance } from "../log/chance.ts";
import { Draft } from "../log/draft.ts";
import type { Entry, Seat } from "../log/entry.ts";
import type { Game } from "../log/game.ts";
import { allSeats, isPresent, playerAt, type Setup } from "../log/state.ts";
import { CameBack } from "../orders/events.ts";
import { settle } from "../playing/settle.ts";
import { must } from "../playing/verdict.ts";
import { waitsOf } from "./asks.ts";
import { Defaulted, FellOverdue } from "./events.ts";

export const DEFAULT_PACE = "3d";
const UNITS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** "3d", "36 hours" or "1 week" in milliseconds. */
export function parsePace(typed: string): number | undefined {
  const match = /^(\d+(?:\.\d+)?) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)$/i.exec(typed.trim());
  return (match && Number(match[1]) * (UNITS[match[2]?.[0]?.toLowerCase() ?? ""] ?? 0)) || undefined;
}

export const paceOf = (setup: Setup) => must(parsePace(setup.settings.pace ?? DEFAULT_PACE), "pace");

/** The asks that have a clock. A pause stops them all. */
export function timedAsks(t: Open): Ask[] {
  const timed = (ask: Ask) => isPresent(t.table, ask.seat) && playerAt(t.table, ask.seat).overdue !== ask.id;
  return t.table.paused ? [] : waitsOf(t).filter(timed);
}

/** What comes next for an ask after so many reminders, and how long after the last letter about it was sent. */
export function nextStep(setup: Setup, ask: Ask, reminded: number): { step: "remind" | "expire"; after: number } {
  const pace = paceOf(setup);
  if (ask.pass) return { step: "expire", after: (pace * 2) / 3 };
  return { step: reminded < (ask.reminders ?? 2) ? "remind" : "expire", after: pace };
}

function deadline(game: Game, chance: Chance, now: string, step: (t: Draft) => void): Entry | undefined {
  const t = new Draft(game, chance, now);
  step(t);
  if (t.size > 0) settle(t);
  const entry = t.toEntry({ at: now });
  if (entry) game.append(entry);
  return entry;
}

/** An ask has run out: the silent player passes, gets the default, or may now be skipped. */
export function expire(game: Game, chance: Chance, now: string, late: { seat: Seat; id: string }): Entry | undefined {
  return deadline(game, chance, now, (t) => {
    const ask = timedAsks(t).find(({ seat, id }) => seat === late.seat && id === late.id);
    if (!ask) return;
    const { seat } = ask;
    const fallback = ask.pass ? { what: "pass", step: ask.pass } : ask.fallback;
    t.seat = seat;
    t.emit(fallback ? Defaulted({ seat, what: fallback.what }) : FellOverdue({ seat, ask: ask.id }));
    fallback?.step(t);
  });
}

function absences(t: Open): { seat: Seat; ends: number }[] {
  return allSeats(t.table).flatMap((seat) => {
    const until = playerAt(t.table, seat).away?.until;
    return until && !t.table.finished ? [{ seat, ends: Date.parse(until) }] : [];
  });
}

/** When the next absence ends, in milliseconds. Infinity if none will. */
export const nextReturn = (t: Open) => Math.min(...absences(t).map(({ ends }) => ends));

export function welcomeBack(game: Game, chance: Chance, now: string): Entry | undefined {
  return deadline(game, chance, now, (t) => {
    for (const { seat, ends } of absences(t)) if (ends <= Date.parse(now)) t.emit(CameBack({ seat }));
  });
}
