import type { Acting, Kinds, Knowing, Seated } from "../context.ts";
import type { Refusal, Verdict } from "../playing/verdict.ts";
import type { Field } from "../reading/fields.ts";
import type { Command } from "../reading/grammar/command.ts";
import { blank } from "../words/phrases.ts";

/** A reply that would be accepted now, once its blanks are filled. */
export interface Offer {
  label: string;
  text: string;
  /** What sending it would mean. */
  note?: string;
}

type Details<R extends Kinds> = Record<string, Field<unknown, R>>;
export type Read<D> = { [K in keyof D]: D[K] extends { read(...args: never): infer T } ? Exclude<T, Refusal> : never };

/** An order, declared once. The parser, refusals, letters, help, the composer and the reference all read this. */
export interface Order<R extends Kinds = Kinds, V = unknown, D extends Details<R> = Details<R>> {
  word: string;
  /** Absent for an order that takes no value. */
  value?: Field<V, R>;
  details?: D;
  help: string;
  example: string;
  /** Its text is a Secret: never quoted outside a private letter. */
  private?: true;
  /** Whether, as typed this time, its text will be sealed rather than published. */
  sealsText?(t: Knowing<R>, command: Command): boolean;
  /** It is an entry of its own, with no seat or time. */
  anonymous?: true;
  /** Its text goes to the players, but not to the site. */
  unpublished?: true;
  /** It is no move in the story, so it works after the end and never picks up kept prose. */
  aside?: true;
  /** It starts a scene, so the letter's prose follows it. */
  opens?: true;
  /** It directs the letter's prose somewhere else than the end of the story. */
  directsProse?: true;
  /** It publishes the sender's own Secret, so the letter's prose may say it too. */
  reveals?: true;
  /** Sending it twice does no more than sending it once, so the same reply again is no repeat. */
  repeatable?: true;
  /** It is not easily taken back, so its bare word is never guessed at among prose. */
  grave?: true;
  /** Several may be held at once. Otherwise a newer one replaces the older. */
  stacks?: true;
  /** Prose that was surely meant as this order. The first group is its value. */
  sounds?: RegExp;
  /** Whether it is now open, refused or held, whatever its value. */
  when?(t: Seated<R>): Verdict;
  /** What can be checked before it is held. */
  early?(t: Knowing<R>, value: V, details: Read<D>): Refusal | void;
  /** Gives events through `t`, or a verdict. It must not draw and then refuse. */
  decide(t: Acting<R>, value: V, details: Read<D>): Verdict | void;
  /** Called only when the order is open or held. The best come first. */
  offers?(t: Seated<R>): Offer[];
}

/** `const order = ordersOf<MyKinds>()` gives a declarer that infers each order's value and details. */
export function ordersOf<R extends Kinds>() {
  return <V = undefined, D extends Details<R> = Record<never, never>>(order: Order<R, V, D>) =>
    order as unknown as Order<R>;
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
