// What any rule set may need in the middle of an order.
import type { Acting } from "./context.ts";
import { coinsOn, SUPPLY } from "./state.ts";

/** The orders of this letter that are still to come, after the one in hand. */
export const stillToCome = (t: Acting) => t.letter.filter((command) => !t.done.includes(command)).slice(1);

export const saysAnyway = (t: Acting) => t.letter.some(({ word }) => word === "anyway");

/** Brings a pile to this count, from the supply or back to it. */
export function setPile(t: Acting, pile: string, count: number): void {
  const has = coinsOn(t.table, pile);
  t.move(SUPPLY, pile, count - has);
  t.move(pile, SUPPLY, has - count);
}
