// The parts of the state that an event names. A missing one means a damaged file.
import { must } from "../index.ts";
import type { Ref } from "./shapes.ts";
import type { State } from "./state.ts";
export const byId = <T extends { id: string }>(all: T[], { id }: { id: string }) =>
  must(
    all.find((one) => one.id === id),
    id,
  );
export const without = <T extends { id: string }>(all: T[], { id }: { id: string }) =>
  all.filter((one) => one.id !== id);
export const ownerOf = (state: State, ref: Ref) => byId([...state.characters, ...state.figures], ref);
export const copies = <T extends object>(all: T[]) => all.map((one) => ({ ...one }));

export function giveFloor(state: State, to: State["floor"]["with"]): void {
  if (state.floor.with !== to) state.floor = { with: to, turn: state.floor.turn + 1 };
  if (to === "players") state.untold = [];
}
