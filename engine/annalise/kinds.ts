// The table's general types, as Annalise has them.
import type { Ask as AnyAsk } from "../table/asks/asks.ts";
import type * as Context from "../table/context.ts";
import { ordersOf } from "../table/orders/order.ts";
import type { Event, SealedEvent } from "./events.ts";
import type { Hidden, State } from "./state.ts";

export interface Annalise {
  state: State;
  hidden: Hidden;
  event: Event;
  sealedEvent: SealedEvent;
}

export type Open = Context.Open<Annalise>;
export type Seated = Context.Seated<Annalise>;
export type Knowing = Context.Knowing<Annalise>;
export type Acting = Context.Acting<Annalise>;
export type Ask = AnyAsk<Annalise>;

export const order = ordersOf<Annalise>();
