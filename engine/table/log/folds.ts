// Every event that a game knows, and folding one.
import { askEvents } from "../asks/events.ts";
import type { EventType, Follower, RuleSet } from "../contract.ts";
import { orderEvents } from "../orders/events.ts";
import { must } from "../playing/verdict.ts";
import type { Event } from "./entry.ts";
import { storyEvents } from "./events.ts";
import { startTimeline } from "./matters.ts";
import { type Folds, type Setup, startSealedTable, startTable } from "./state.ts";

export const tableEvents = [...storyEvents, ...orderEvents, ...askEvents];

type Catalogue = Map<string, { declared: EventType; folders: Follower[] }>;

const catalogues = new WeakMap<RuleSet, Catalogue>();

function catalogueOf(rules: RuleSet): Catalogue {
  const known = catalogues.get(rules);
  if (known) return known;
  const catalogue: Catalogue = new Map();
  for (const declared of [...tableEvents, ...rules.events]) {
    if (catalogue.has(declared.type)) throw new Error(`The event "${declared.type}" is declared twice`);
    catalogue.set(declared.type, {
      declared,
      folders: [declared, ...rules.follows.filter(({ type }) => type === declared.type)],
    });
  }
  catalogues.set(rules, catalogue);
  return catalogue;
}

export const typeOf = (rules: RuleSet, { type }: Event) => catalogueOf(rules).get(type)?.declared;

export const startFolds = (rules: RuleSet, setup: Setup): Folds => ({
  table: startTable(setup),
  state: rules.start(setup),
  timeline: startTimeline(),
  sealed: startSealedTable(setup),
  hidden: rules.startHidden(setup),
});

export function fold(rules: RuleSet, folds: Folds, event: Event): void {
  for (const folder of must(catalogueOf(rules).get(event.type), `declaration of ${event.type}`).folders)
    folder.fold(folds, event);
}
