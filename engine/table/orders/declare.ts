import type { Kinds, Open, Seated } from "../context.ts";
import type { Seat } from "../events.ts";
import { name } from "../fields.ts";
import type { Named } from "../names.ts";
import { ordersOf } from "../order.ts";

export const order = ordersOf<Kinds>();

/** Every seat, by its player's name or its character's. */
export function seatNames(t: Open): Named<Seat>[] {
  const { players } = t.rules.view(t);
  return t.table.players.map(({ name }, seat) => ({ thing: seat, name, also: [players[seat]?.character ?? name] }));
}

const otherSeats = (t: Seated) => seatNames(t).filter(({ thing }) => thing !== t.seat && !t.table.players[thing]?.left);

export const anotherPlayer = <R extends Kinds>() => name<Seat, R>("another player", otherSeats);
