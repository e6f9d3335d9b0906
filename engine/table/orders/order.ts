import type { Details, Kinds, Order } from "../contract.ts";
import { blank } from "../words/phrases.ts";

/** `const order = ordersOf<MyKinds>()` gives a declarer that infers each order's value and details. An id is its word unless given. */
export function ordersOf<R extends Kinds>() {
  return <V = undefined, D extends Details<R> = Record<never, never>>(
    order: Omit<Order<R, V, D>, "id"> & { id?: string },
  ) => ({ id: order.word, ...order }) as unknown as Order<R>;
}

/** An order with a blank for each thing that it needs. */
export function blankForm({ word, value, details = {} }: Order): string {
  const needed = Object.entries(details).filter(([, field]) => !field.optional);
  const gaps = needed.map(([detail, { label }]) => `${detail}: ${blank(label)}`);
  return lines(value && !value.optional ? `${word}: ${blank(value.label)}` : word, ...gaps);
}

/** Joins the lines of an offer, leaving out those that do not apply. */
export const lines = (...all: (string | false | undefined)[]) =>
  all.filter((line) => typeof line === "string").join("\n");

export const standsBare = (order: Order) => !order.value || Boolean(order.value.optional);
