// The table's general types and declarers, as Annalise has them.
import type * as Table from "../index.ts";
import { eventsOf, ordersOf } from "../index.ts";
import type { Hidden, State } from "./state.ts";

export interface Annalise {
  state: State;
  hidden: Hidden;
}

export type Open = Table.Open<Annalise>;
export type Seated = Table.Seated<Annalise>;
export type Knowing = Table.Knowing<Annalise>;
export type Acting = Table.Acting<Annalise>;
export type Ask = Table.Ask<Annalise>;

export const order = ordersOf<Annalise>();
export const { event, sealedEvent, on } = eventsOf<Annalise>();
