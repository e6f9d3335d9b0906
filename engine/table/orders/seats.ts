import type { Kinds, Open, Seated } from "../contract.ts";
import type { Seat } from "../log/entry.ts";
import { playerAt } from "../log/state.ts";
import { refuse } from "../playing/verdict.ts";
import { name } from "../reading/fields.ts";
import type { Named } from "../reading/names.ts";
import { folded } from "../words/phrases.ts";
import { ordersOf } from "./order.ts";

export const order = ordersOf<Kinds>();

/** Every seat, by its player's name or its character's. */
export function seatNames(t: Open): Named<Seat>[] {
  const { players } = t.rules.view(t);
  return t.table.players.map(({ name }, seat) => ({ thing: seat, name, also: [players[seat]?.character ?? name] }));
}

/** Those who cannot be named are among them, or "Ann" would be taken for "Lady Ann" once Ann had gone. */
function otherSeats(t: Seated): Named<Seat>[] {
  const gone = (name: string) => refuse("has-left", `${name} has left the game.`);
  const seated = seatNames(t).map((one) => {
    const own = one.thing === t.seat ? refuse("unknown-name", "That is you. Name another player.") : undefined;
    return { ...one, barred: playerAt(t.table, one.thing).left ? gone(one.name) : own };
  });
  const former = t.table.players.flatMap(({ formerly = [] }, seat) =>
    formerly.map(({ name }) => ({ thing: seat, name, barred: gone(name) })),
  );
  const all = refuse("unknown-name", "It takes one player's name. To tell everyone, use `ooc:`.");
  const others = [...former, ...["all", "everyone"].map((name) => ({ thing: t.seat, name, barred: all }))];
  return [...seated, ...others.filter(({ name }) => !seated.some((one) => folded(one.name) === folded(name)))];
}

export const anotherPlayer = <R extends Kinds>() => name<Seat, R>("another player", otherSeats);
