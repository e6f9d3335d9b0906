import type { Field, Order, RuleSet } from "../contract.ts";
import type { HeldOrder } from "../log/state.ts";
import { tableOrders } from "../orders/index.ts";
import { standsBare } from "../orders/order.ts";
import { must } from "../playing/verdict.ts";
import type { Command } from "./grammar/command.ts";

/** Every word that a game understands: the rule set's orders, the table's, and their details. */
export interface Vocabulary {
  /** By word, and by id. */
  orders: Map<string, Order>;
  ids: Map<string, Order>;
  /** Each detail word, with its field in the first order that takes it. */
  details: Map<string, Field>;
  /** The words of the orders that take a value, of those that may stand bare, and of all that is private. */
  words: Record<"valued" | "bare" | "private", string[]>;
}

const known = new WeakMap<RuleSet, Vocabulary>();

export function vocabularyOf(rules: RuleSet): Vocabulary {
  const vocabulary = known.get(rules) ?? gather([...rules.orders, ...tableOrders]);
  known.set(rules, vocabulary);
  return vocabulary;
}

export const orderWithId = (rules: RuleSet, id: string) => must(vocabularyOf(rules).ids.get(id), `order ${id}`);

/** A held order as it would be typed today. */
export const commandOf = (rules: RuleSet, { order, value, details }: HeldOrder): Command => ({
  id: order,
  word: orderWithId(rules, order).word,
  value,
  details,
});

function gather(all: Order[]): Vocabulary {
  const details = new Map<string, Field>();
  for (const [word, field] of all.flatMap((order) => Object.entries(order.details ?? {}))) {
    if (!details.has(word) || field.roams || field.private) details.set(word, field);
  }
  const orders = new Map<string, Order>();
  for (const order of all) {
    if (orders.has(order.word) || details.has(order.word))
      throw new Error(`The word "${order.word}" is declared twice`);
    orders.set(order.word, order);
  }
  const wordsOf = (fits: (order: Order) => unknown) =>
    all.filter((order) => !order.fits && fits(order)).map(({ word }) => word);
  const words = {
    valued: wordsOf((order) => order.value),
    bare: wordsOf(standsBare),
    private: [...orders, ...details].flatMap(([word, declared]) => (declared.private ? word : [])),
  };
  const ids = new Map(all.map((order) => [order.id, order]));
  if (ids.size < all.length) throw new Error("Two orders have one id");
  return { orders, ids, details, words };
}
