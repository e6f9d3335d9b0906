// The table's general types, as Al Amarja Today has them.
import type { Ask as AnyAsk } from "../table/asks/asks.ts";
import type * as Context from "../table/context.ts";
import { ordersOf } from "../table/orders/order.ts";
import type { Event, SealedEvent } from "./events.ts";
import type { Hidden, State } from "./state.ts";

export interface AlAmarja {
  state: State;
  hidden: Hidden;
  event: Event;
  sealedEvent: SealedEvent;
}

export type Open = Context.Open<AlAmarja>;
export type Seated = Context.Seated<AlAmarja>;
export type Knowing = Context.Knowing<AlAmarja>;
export type Acting = Context.Acting<AlAmarja>;
export type Ask = AnyAsk<AlAmarja>;

export const order = ordersOf<AlAmarja>();
