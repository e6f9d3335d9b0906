// Declaring an event. The declaration also makes events of its type, and knows one when it sees it.
import * as z from "zod/mini";
import type { EventType, Follower, Kinds, Knowing, Open, Shown, Told } from "../contract.ts";
import type { Event, Sealed } from "./entry.ts";
import { is } from "./shapes.ts";
import type { Folds } from "./state.ts";

type Shape = Record<string, z.ZodMiniType>;
type Fields<S extends Shape> = keyof S extends never ? object : z.infer<z.ZodMiniObject<S, z.core.$strict>>;
type Made<T extends string, S extends Shape> = { type: T } & Fields<S>;

export interface Known<E extends Event> {
  type: string;
  is(event: Event): event is E;
}

type Declared<T extends string, S extends Shape, E extends Event> = EventType &
  Known<E> &
  ((...fields: keyof S extends never ? [] : [Fields<S>]) => Made<T, S>);

export type EventOf<D> = D extends Known<infer E> ? E : never;

interface Behaviour<E, State, Context> {
  /** Changes `state`, a private copy, to follow the event. It applies no rules and keeps no part of the event. */
  fold?(state: State, event: E): void;
  /** Events carry the names that their words need. */
  tell?(event: E, t: Context): string | Told | undefined;
  shows?(event: E, state: State): Shown | undefined;
  flaw?(event: E, state: State): string | false | undefined;
  offstage?: true;
}

/** Gives a declarer of events that fold into this part of a game's state. */
function declarer<State, Context, Seal>(part: keyof Folds, sealed: boolean) {
  return <const T extends string, S extends Shape>(
    type: T,
    shape: S,
    given: Behaviour<Made<T, S> & Seal, State, Context> = {},
  ) => {
    type E = Made<T, S> & Seal;
    const fits = (event: Event): event is E => event.type === type;
    const stateIn = (folds: Folds) => folds[part] as State;
    const more = { ...(sealed && { readers: is.list(is.seat) }), ...(given.shows && { draw: is.optional(is.count) }) };
    let schema: z.ZodMiniType | undefined;
    const declared: EventType & Known<E> = {
      type,
      sealed,
      offstage: Boolean(given.offstage),
      is: fits,
      // Made when it is first needed, since a turn meets few of a game's events.
      schema: () => (schema ??= z.strictObject({ type: is.text, ...shape, ...more })),
      fold: (folds, event) => void (fits(event) && given.fold?.(stateIn(folds), event)),
      tell(event, t) {
        const told = fits(event) ? given.tell?.(event, t as Context) : undefined;
        return typeof told === "string" ? { kind: sealed ? "secret" : "step", text: told } : told;
      },
      shows: given.shows && ((event, folds) => (fits(event) ? given.shows?.(event, stateIn(folds)) : undefined)),
      flaw: (event, folds) => (fits(event) && given.flaw?.(event, stateIn(folds))) || undefined,
    };
    return Object.assign((fields?: object) => ({ type, ...fields }), declared) as unknown as Declared<T, S, E>;
  };
}

export const tableEvent = declarer<Folds["table"], Open, unknown>("table", false);
export const sealedTableEvent = declarer<Folds["sealed"], Knowing, Sealed>("sealed", true);

/** `const { event, sealedEvent, on } = eventsOf<MyKinds>()` gives declarers that know the rule set's states. */
export const eventsOf = <R extends Kinds>() => ({
  event: declarer<R["state"], Open<R>, unknown>("state", false),
  sealedEvent: declarer<R["hidden"], Knowing<R>, Sealed>("hidden", true),
  on: <E extends Event>(known: Known<E>, fold: (state: R["state"], event: E) => void): Follower => ({
    type: known.type,
    fold: (folds, event) => void (known.is(event) && fold(folds.state, event)),
  }),
});

/** A test for any of these types, by which a `switch` on an event's type is checked. */
export function amongst<D extends Known<Event>>(declared: readonly D[]) {
  const types = new Set(declared.map(({ type }) => type));
  return (event: Event): event is EventOf<D> => types.has(event.type);
}
