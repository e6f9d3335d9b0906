// Finding who is who, and who may send what.

import type { Named, Seat } from "../../index.ts";
import { folded, must, nameAt, refuse, setPile } from "../../index.ts";
import type { Acting, Open, Seated } from "../kinds.ts";
import type { Ref } from "../shapes.ts";
import type { Character, Figure } from "../state.ts";
import { GM } from "../state.ts";

export type Owner = Character | Figure;

export const refTo = ({ id, name }: Ref): Ref => ({ id, name });

export const living = (t: Open) => t.state.characters.filter(({ gone }) => !gone);
export const inPlay = (t: Open) => t.state.figures.filter(({ gone }) => !gone);
export const npcs = (t: Open) => inPlay(t).filter(({ kind }) => kind === "npc");
export const everyone = (t: Open): Owner[] => [...living(t), ...inPlay(t)];

/** A seat's newest character, living or dead. */
export const latestAt = (t: Open, seat: Seat) => t.state.characters.findLast((one) => one.seat === seat);
export const characterAt = (t: Open, seat: Seat) => living(t).find((one) => one.seat === seat);
export const mySheet = (t: Seated) => must(characterAt(t, t.seat), "character");

export const sheetOf = (t: Open, { id }: Ref) =>
  must(
    t.state.characters.find((one) => one.id === id),
    "character",
  );

/** Those of a list, such as the attempts, that belong to this seat's character. */
export const ofSeat = <T extends { character: Ref }>(t: Open, all: T[], seat: Seat) =>
  all.filter(({ character }) => sheetOf(t, character).seat === seat);

/** A character also answers to its player's name. */
export const named = <T extends Owner>(t: Open, owners: T[]): Named<T>[] =>
  owners.map((one) => ({ thing: one, name: one.name, also: "seat" in one ? [nameAt(t.table, one.seat)] : [] }));

export const calledAlike = (a: string, b: string) => folded(a) === folded(b);

export function gmOnly(t: Seated) {
  return t.seat === GM ? undefined : refuse("not-gm", `Only the GM, ${nameAt(t.table, GM)}, may send it.`);
}

export function playerOnly(t: Seated) {
  return t.seat === GM ? refuse("not-a-player", "It is for the players, and you are the GM.") : undefined;
}

export function withCharacter(t: Seated) {
  if (characterAt(t, t.seat)) return undefined;
  return playerOnly(t) ?? refuse("no-character", "You have no living character. Make one with `character`.");
}

/** Empties the pool, and leaves this many on each trait. */
export function resetTokens(t: Acting, owner: Owner, onEachTrait: number): void {
  setPile(t, owner.id, 0);
  for (const { id } of owner.traits) setPile(t, id, onEachTrait);
}
