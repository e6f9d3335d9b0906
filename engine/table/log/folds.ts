import type { RuleSet } from "../rule-set.ts";
import type { Event, Sealed, SealedTableEvent, TableEvent } from "./events.ts";
import { startTimeline, type Timeline } from "./matters.ts";
import {
  evolveSealedTable,
  evolveTable,
  type SealedTable,
  type Setup,
  startSealedTable,
  startTable,
  type Table,
} from "./state.ts";

/** A game's whole state, as plain JSON: the public fold (`table`, `state`) and the sealed one. */
export interface Folds {
  table: Table;
  state: unknown;
  sealed: SealedTable;
  hidden: unknown;
  timeline: Timeline;
}

export const startFolds = (rules: RuleSet, setup: Setup): Folds => ({
  table: startTable(setup),
  state: rules.start(setup),
  sealed: startSealedTable(setup),
  hidden: rules.startHidden(setup),
  timeline: startTimeline(),
});

export function foldPublic(rules: RuleSet, folds: Folds, event: Event): void {
  evolveTable(folds.table, event as TableEvent);
  rules.evolve(folds.state, event);
}

export function foldSealed(rules: RuleSet, folds: Folds, event: Sealed): void {
  evolveSealedTable(folds.sealed, event as Sealed<SealedTableEvent>);
  rules.evolveHidden(folds.hidden, event);
}
