import type { Ask, Open } from "../contract.ts";
import type { Seat } from "../log/entry.ts";
import { hostOf, isPresent, nameAt, playerAt, seatsTaken } from "../log/state.ts";
import { listed } from "../words/phrases.ts";

/** Everything asked of anyone, what holds up play coming first. */
export function asksOf(t: Open): Ask[] {
  const playing = t.table.finished ? [] : t.rules.quorate(t) ? t.rules.asks(t) : stalled(t);
  const waits = playing.filter((ask) => !ask.idle);
  return [...waits, ...amendments(t), ...skips(t, waits), ...playing.filter((ask) => ask.idle)];
}

export const waitsOf = (t: Open) => asksOf(t).filter((ask) => !ask.idle);

export const waitingOn = (t: Open): Seat[] => [...new Set(waitsOf(t).map((ask) => ask.seat))].sort((a, b) => a - b);

export const overdueSeats = (t: Open, waits = waitsOf(t)): Seat[] =>
  waits.filter((ask) => playerAt(t.table, ask.seat).overdue === ask.id).map((ask) => ask.seat);

/** Even with too few to play, the game waits on somebody by name. */
function stalled(t: Open): Ask[] {
  const away = seatsTaken(t.table).filter((seat) => !isPresent(t.table, seat));
  const host = hostOf(t.setup, t.table);
  const mend: Ask = {
    id: "mend",
    seat: host,
    headline: "too few players",
    question: "Too few players are here to go on. Will you hand a seat to someone new, or finish the game?",
    orders: ["seat", "finish"],
    // With nobody due back, it has a clock, so that a silent host too can be skipped.
    ...(away.some((seat) => playerAt(t.table, seat).away?.until) && { idle: true }),
  };
  const question = "The game cannot go on until you or another player comes back. Are you ready to?";
  const back = away.map(
    (seat): Ask => ({ id: "back", seat, headline: "the game waits for you", question, orders: ["back"] }),
  );
  return playerAt(t.table, host).left ? back : [...back, mend];
}

/** A struck passage that its author has since undone needs no rewriting. */
export const toAmend = (t: Open) => t.table.struck.filter(({ passage }) => t.passages.mark(passage)?.gone !== "undone");

function amendments(t: Open): Ask[] {
  return toAmend(t).map(({ passage, author }) => ({
    id: `amend-${passage}`,
    seat: author,
    headline: `rewrite passage ${passage}`,
    question: `Someone at the table struck your passage ${passage}. No reason is owed, and no blame is meant. Would you write it another way?`,
    orders: ["amend"],
    idle: true,
  }));
}

function skips(t: Open, waits: Ask[]): Ask[] {
  const late = overdueSeats(t, waits).filter((seat) => isPresent(t.table, seat));
  if (late.length === 0) return [];
  const who = listed(late.map((seat) => nameAt(t.table, seat)));
  return seatsTaken(t.table)
    .filter((seat) => !late.includes(seat))
    .map((seat) => ({
      id: `skip-${late.join("-")}`,
      seat,
      headline: `go on without ${who}?`,
      question: `The game has waited a long while for ${who}. Shall it go on without them until they write?`,
      orders: ["skip", "pause"],
      idle: true,
    }));
}

/** They have sent `pass: always`, or `pass: scene` in this one. */
export function passStands(t: Open, seat: Seat): boolean {
  const { passes } = playerAt(t.table, seat);
  return Boolean(passes && (passes === "always" || passes === t.rules.scene(t)));
}
