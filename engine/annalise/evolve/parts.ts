// The parts of the state that an event names. A missing one means a corrupt file.
import type { Seat } from "../../table/log/events.ts";
import { must } from "../../table/playing/verdict.ts";
import type { Ref } from "../events.ts";
import type { Moment, State } from "../state.ts";

export const find = <T extends { id: string }>(all: T[], { id }: Ref) =>
  must(
    all.findLast((one) => one.id === id),
    id,
  );
export const place = (s: State, seat: Seat) => must(s.seats[seat], "seat");
export const scene = (s: State) => must(s.scene, "scene");
export const outcome = (m: Moment, label: string) =>
  must(
    m.outcomes.find((one) => one.label === label),
    label,
  );

export function wrote(s: State, seat: Seat): void {
  if (!s.scene?.framed || seat === s.scene.last || (seat !== s.scene.active && seat !== s.scene.guide)) return;
  s.scene.last = seat;
  s.scene.beats += 1;
}
