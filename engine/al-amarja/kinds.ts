// The table's general types and declarers, as Al Amarja Today has them.
import type * as Table from "../index.ts";
import { eventsOf, ordersOf } from "../index.ts";
import type { Hidden, State } from "./state.ts";

export interface AlAmarja {
  state: State;
  hidden: Hidden;
}

export type Open = Table.Open<AlAmarja>;
export type Seated = Table.Seated<AlAmarja>;
export type Knowing = Table.Knowing<AlAmarja>;
export type Acting = Table.Acting<AlAmarja>;
export type Ask = Table.Ask<AlAmarja>;

export const order = ordersOf<AlAmarja>();
export const { event, sealedEvent, on } = eventsOf<AlAmarja>();
