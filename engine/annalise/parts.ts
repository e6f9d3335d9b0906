// The parts of the state that an event names. A missing one means a damaged file.
import type { Seat } from "../index.ts";
import { must } from "../index.ts";
import type { Die, Ref } from "./shapes.ts";
import type { State } from "./state.ts";
export const find = <T extends { id: string }>(all: T[], { id }: Ref) =>
  must(
    all.findLast((one) => one.id === id),
    id,
  );
export const place = (s: State, seat: Seat) => must(s.seats[seat], "seat");
export const scene = (s: State) => must(s.scene, "scene");
export const moment = (s: State) => must(s.moment, "Moment");
export const outcome = (s: State, label: string) =>
  must(
    moment(s).outcomes.find((one) => one.label === label),
    label,
  );

export function turnDice(s: State, dice: Die[]): void {
  for (const { label, value } of dice) outcome(s, label).value = value;
}

/** Hands the scene's word to the other of guide and active player. */
export function wrote(s: State, seat: Seat): void {
  if (!s.scene?.framed || seat === s.scene.last || (seat !== s.scene.active && seat !== s.scene.guide)) return;
  s.scene.last = seat;
  s.scene.beats += 1;
}

export const sixSided = (faces: number[]) => ({ sides: faces.map(() => 6), faces });
