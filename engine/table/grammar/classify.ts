// What a line is, judged by itself and its neighbours.
import type { Order } from "../order.ts";
import { folded } from "../phrases.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { asWord, type Line } from "./line.ts";
import { nearMiss } from "./near-miss.ts";

export interface Hints {
  /** Players and characters, whose lines of dialogue are no slips of the pen. */
  names?: () => string[];
  /** The orders that the sender is being asked for. */
  expected?: () => string[];
  /** The sender has said `anyway`, so a line that only looks like an order is prose. */
  lenient?: boolean;
}

export const isSecret = (order: Order) => Boolean(order.private || order.anonymous);

/** `Vampire: "Come in."` is dialogue, since that order takes no value. */
export function keyedOrder(line: Line, { orders }: Vocabulary): Order | undefined {
  const order = orders.get(line.key ?? "");
  return order && (order.value || /^(|yes|true|null|~|""|''|\{\}|\[\])$/i.test(line.rest)) ? order : undefined;
}

export function bareOrder(line: Line, { orders }: Vocabulary): Order | undefined {
  const word = line.text.length < 30 ? /^[*_`]*([^.!*_`]+)[.!*_`]*$/.exec(line.text)?.[1] : undefined;
  const order = orders.get(asWord(word?.trim() ?? ""));
  return order && (!order.value || order.value.optional) ? order : undefined;
}

/** Mail programs wrap between 70 and 78 columns, so a longer line above shows that nothing was wrapped. */
export function isWrapped(line: Line, above: Line | undefined): boolean {
  const width = above?.raw.trimEnd().length ?? 0;
  return width <= 78 && width + 1 + line.text.length >= 70 && !line.bulleted && !/[.!?]["']?$/.test(above?.text ?? "");
}

/** The order or detail that a keyed line was probably meant to be. */
export function slipFor(line: Line, vocabulary: Vocabulary, details: string[], hints: Hints): string | undefined {
  const key = line.key;
  if (!key || key.length > 24) return undefined;
  const orders = [...vocabulary.orders.values()];
  const privates = [
    ...orders.filter((order) => order.private).map((order) => order.word),
    ...details.filter((word) => vocabulary.details.get(word)?.private),
  ];
  // "My second secret:" must never be published, whatever else is true of the line.
  const parts = key.split(/[^a-z]+/);
  const secret = parts.length <= 4 ? parts.map((part) => nearMiss(part, privates)).find(Boolean) : undefined;
  if (secret) return secret;
  const word = nearMiss(key, [
    ...orders.filter((order) => order.value || !line.rest).map((order) => order.word),
    ...details,
  ]);
  if (!word || hints.names?.().some((name) => ` ${folded(name)} `.includes(` ${folded(key)} `))) return undefined;
  const dialogue = line.rest.startsWith('"') && /^\p{Lu}/u.test(line.label);
  return hints.lenient || (dialogue && key !== `${word}s`) ? undefined : word;
}
