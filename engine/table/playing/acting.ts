// What any rule set may need in the middle of an order.
import type { Acting, Open } from "../contract.ts";
import { isLateFor, type Matter } from "../log/matters.ts";
import { coinsOn, SUPPLY } from "../log/state.ts";

/** The orders of this letter that are still to come, after the one in hand. */
export const stillToCome = (t: Acting) => t.commands.filter((command) => !t.done.includes(command)).slice(1);

export const saysAnyway = (t: Acting) => t.commands.some(({ id }) => id === "anyway");

/** The matter that this order would act on, if its writer may have meant another. */
export const missedBy = (t: Acting, order: string): Matter | undefined =>
  t.rules
    .matters(t)
    .find((matter) => matter.orders?.includes(order) && (matter.seat ?? t.seat) === t.seat && isLateFor(t, matter));

/** The scene in play, if the rule set has one among its matters. */
export const sceneIn = (t: Open) =>
  t.rules
    .matters(t)
    .find(({ kind }) => kind === "scene")
    ?.id?.toString();

/** Brings a pile to this count, from the supply or back to it. */
export function setPile(t: Acting, pile: string, count: number): void {
  const has = coinsOn(t.table, pile);
  t.move(SUPPLY, pile, count - has);
  t.move(pile, SUPPLY, has - count);
}
