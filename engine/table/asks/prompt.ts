// What a seat is asked and offered. All of it comes from the public state, so it is safe in any letter.

import type { Ask, Offer, Order, Seated } from "../contract.ts";
import { verdictOn } from "../playing/carry-out.ts";
import { Held } from "../playing/verdict.ts";
import { orderWithId, vocabularyOf } from "../reading/vocabulary.ts";
import { asksOf } from "./asks.ts";

export interface Prompt {
  ask: Ask;
  /** Up to three. */
  replies: Offer[];
}

/** Whether an order would now be carried out or held. */
export function isOpen(t: Seated, order: Order): boolean {
  const verdict = verdictOn(t, order);
  return !verdict || verdict instanceof Held;
}

export const openOrders = (t: Seated) => [...vocabularyOf(t.rules).orders.values()].filter((order) => isOpen(t, order));

/** Every offer that answers an ask, a list for each kind of answer. */
function offersFor(t: Seated, ask: Ask): Offer[][] {
  const ofOrders = ask.orders.map((id) => {
    const order = orderWithId(t.rules, id);
    return (isOpen(t, order) && order.offers?.(t)) || [];
  });
  return [ask.offers ?? [], ...ofOrders].filter((offers) => offers.length > 0);
}

/** A letter's one question and its ready replies: the best of each kind of answer, then the next best. */
export function promptFor(t: Seated): Prompt | undefined {
  const ask = asksOf(t).find(({ seat }) => seat === t.seat);
  if (!ask) return undefined;
  const kinds = offersFor(t, ask);
  const chosen = new Set(
    [0, 1, 2].flatMap((rank) => kinds.flatMap((offers) => offers[rank] ?? [])).slice(0, ask.otherwise ? 2 : 3),
  );
  return {
    ask,
    replies: [...kinds.flat().filter((offer) => chosen.has(offer)), ...(ask.otherwise ? [ask.otherwise] : [])],
  };
}
