// What a line is, judged by itself and its neighbours.
import type { Order } from "../../contract.ts";
import { standsBare } from "../../orders/order.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { lineAbove, lineBelow, type Placed } from "./layout.ts";
import { asWord, type Line } from "./line.ts";

export interface Hints {
  /** Players and characters, whose lines of dialogue are no slips of the pen. */
  names?: () => string[];
  /** The orders that the sender is being asked for. */
  expected?: () => string[];
  /** The sender has said `anyway`, so a line that only looks like an order is prose. */
  lenient?: boolean;
}

export const isSecret = (order: Order) => Boolean(order.private || order.anonymous);

/** `From:` and `To:` also head a letter inside the story. */
export const isHeader = (line: Line | undefined) => line?.key === "from" || line?.key === "to";

/** `Vampire: "Come in."` is dialogue, since that order takes no value. */
export function keyedOrder(line: Line, { orders }: Vocabulary): Order | undefined {
  const order = orders.get(line.key ?? "");
  const nothing = /^(?:|yes|true|null|~|""|''|\{\}|\[\])$/i;
  return order && order.fits?.test(line.rest) !== false && (order.value || nothing.test(line.rest)) ? order : undefined;
}

/** The line's only word or two, less emphasis and a full stop. */
export function bareWord({ text }: Line): string {
  const word = text.length < 30 ? /^[*_`]*([^.!*_`][^.!*`]*?)[.!*_`]*$/.exec(text)?.[1] : undefined;
  return asWord(word?.trim() ?? "");
}

export function bareOrder(line: Line, { orders }: Vocabulary): Order | undefined {
  const order = orders.get(bareWord(line));
  return order && standsBare(order) ? order : undefined;
}

/** "Again." and "*Leave*" may be sentences, whereas "again" and "**leave**" are not. */
export const mayBeSentence = ({ text }: Line) => !/[a-z](?:\*\*|`)?$/i.test(text);

export function isOrderly(line: Line | undefined, vocabulary: Vocabulary): boolean {
  if (!line) return false;
  const detail = vocabulary.details.has(line.key ?? "") && !isHeader(line);
  return detail || line.key === "orders" || Boolean(keyedOrder(line, vocabulary) ?? bareOrder(line, vocabulary));
}

export interface Company {
  /** The last line before this one was part of an order. */
  afterOrder: boolean;
  /** The letter has no prose at all. */
  onlyOrders: boolean;
  asked(): boolean;
}

/** Whether an order's bare word is meant as the order, where it stands. */
export function isMeant(line: Placed, vocabulary: Vocabulary, { afterOrder, onlyOrders, asked }: Company): boolean {
  const [above, below] = [lineAbove(line), lineBelow(line)];
  if (onlyOrders || (above && afterOrder)) return true;
  const sentence = mayBeSentence(line);
  if (below) return isOrderly(below, vocabulary) && !(sentence && !below.key && mayBeSentence(below));
  if (above) return false;
  const amongOrders = afterOrder && (!line.next || isOrderly(line.next, vocabulary));
  return !sentence || amongOrders || (!line.next && asked());
}
