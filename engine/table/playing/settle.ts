// After each letter or deadline, the one loop that does all that needs nobody's word.

import { passStands } from "../asks/asks.ts";
import { OrderLapsed, OrderReleased } from "../asks/events.ts";
import type { Ask } from "../contract.ts";
import type { Draft } from "../log/draft.ts";
import { type HeldOrder, isPresent } from "../log/state.ts";
import { commandOf, orderWithId } from "../reading/vocabulary.ts";
import { carryOut } from "./carry-out.ts";
import { Held, Refusal } from "./verdict.ts";

const MOST_STEPS = 10_000;

export function settle(t: Draft): void {
  const notes = t.notes.length;
  t.prose = undefined;
  t.commands = [];
  t.done.length = 0;
  for (let steps = 0; !t.table.finished && t.rules.quorate(t) && step(t); steps++) {
    if (steps > MOST_STEPS) throw new Error("The rules never come to rest");
  }
  // Notes made on the way may concern another seat's held order.
  t.notes.length = notes;
}

function step(t: Draft): boolean {
  const before = t.size;
  for (const held of t.sealed.held) {
    fire(t, held);
    if (t.size > before) return true;
  }
  t.rules.advance(t);
  if (t.size > before) return true;
  for (const ask of t.rules.asks(t)) {
    const answer = ask.sole ?? (passesUnasked(t, ask) ? ask.pass : undefined);
    if (!answer) continue;
    t.seat = ask.seat;
    answer(t);
    return true;
  }
  return false;
}

function passesUnasked(t: Draft, ask: Ask): boolean {
  return !isPresent(t.table, ask.seat) || Boolean(ask.audience && passStands(t, ask.seat));
}

function fire(t: Draft, held: HeldOrder): void {
  const { id, seat, ask, order } = held;
  t.seat = seat;
  t.seen = held.seen;
  const start = t.checkpoint();
  const verdict = carryOut(t, orderWithId(t.rules, order), commandOf(t.rules, held));
  if (verdict instanceof Held && verdict.ask === ask) return;
  if (verdict instanceof Refusal || verdict instanceof Held) {
    t.windBack(start);
    const why = verdict instanceof Refusal ? verdict.why : undefined;
    t.seal([seat], OrderLapsed({ id, order, why }));
  } else {
    t.seal([seat], OrderReleased({ id }));
  }
}
