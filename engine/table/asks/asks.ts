import type { Acting, Kinds, Open, Seated } from "../context.ts";
import type { Seat } from "../log/events.ts";
import { hostOf, isPresent, nameAt, playerAt, seatsTaken } from "../log/state.ts";
import type { Offer } from "../orders/order.ts";
import type { Section } from "../rule-set.ts";
import { listed } from "../words/phrases.ts";

/** Someone whom the game waits for, and what for. Clocks, reminders, `skip` and each letter's question come from it. */
export interface Ask<R extends Kinds = Kinds> {
  /** The same for as long as the same thing is asked; a new id starts a new clock. */
  id: string;
  seat: Seat;
  /** A few words for the subject line, such as "place the dice". */
  headline: string;
  question: string;
  /** The words of the orders that answer it, best first. Their offers become the ready replies. */
  orders: string[];
  /** Answers that belong to no one order. They come before the orders' offers. */
  offers?: Offer[];
  /** An answer that always keeps the last place among the ready replies. */
  otherwise?: Offer;
  /** What helps to answer it. A section with the title of the board's first takes its place. */
  brief?(t: Seated<R>): Section[];
  /** The player sets the scene, so their letter lists the Lines and Veils. */
  guiding?: true;
  /** Only an invitation: it has no clock and holds nobody up. */
  idle?: true;
  /** Makes the ask optional. This is what passing does, whether by `pass`, by silence or by being away. */
  pass?(t: Acting<R>): void;
  /** The ask falls in another player's scene, so a standing pass answers it. */
  audience?: true;
  /** The only possible answer, which the table gives at once. */
  sole?(t: Acting<R>): void;
  /** A mechanical step's harmless default. `what` finishes "Ann did not answer, so …". Without one, `skip` opens. */
  fallback?: { what: string; step(t: Acting<R>): void };
  /** How many reminders come before that, if not two. */
  reminders?: number;
}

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
