// What comes of silence, and of orders sent ahead.
import type { Open } from "../contract.ts";
import { tableEvent as event, sealedTableEvent as sealedEvent } from "../log/declare.ts";
import { is } from "../log/shapes.ts";
import { changePlayer, HeldOrder, nameAt, type SealedTable } from "../log/state.ts";
import { secretIn } from "../reading/guards.ts";

/** The words for a phrase's id. A small game may give the words themselves. */
export const phraseOf = (t: Open, id: string) => (id === "pass" ? "they pass" : (t.rules.phrases[id] ?? id));

export const FellOverdue = event(
  "FellOverdue",
  { seat: is.seat, ask: is.text },
  {
    fold: (table, { seat, ask }) => changePlayer(table, seat, { overdue: ask }),
    tell: ({ seat }, t) => `${nameAt(t.table, seat)} has not answered, and may now be skipped.`,
    offstage: true,
  },
);

export const Defaulted = event(
  "Defaulted",
  { seat: is.seat, what: is.text },
  {
    tell: ({ seat, what }, t) => `${nameAt(t.table, seat)} did not answer in time, so ${phraseOf(t, what)}.`,
    offstage: true,
  },
);

export const OrderHeld = sealedEvent(
  "OrderHeld",
  { held: HeldOrder },
  { fold: (sealed, { held }) => sealed.held.push(held) },
);

function release(sealed: SealedTable, { id }: { id: string }): void {
  sealed.held = sealed.held.filter((held) => held.id !== id);
}

export const OrderReleased = sealedEvent("OrderReleased", { id: is.text }, { fold: release });

/** `why` is the refusal that its sender would have had, which nothing later can work out again. */
export const OrderLapsed = sealedEvent(
  "OrderLapsed",
  { id: is.text, order: is.text, why: is.optional(is.text) },
  {
    fold: release,
    tell({ order, why = "What it was waiting for has gone by." }, t) {
      const word = t.rules.orders.find(({ id }) => id === order)?.word ?? order;
      const reason = secretIn(why, t.rules.secrets(t)) ? "It no longer fits." : why;
      return { kind: "step", text: `The \`${word}\` that you sent ahead has lapsed. ${reason}` };
    },
  },
);

export const askEvents = [FellOverdue, Defaulted, OrderHeld, OrderReleased, OrderLapsed];
