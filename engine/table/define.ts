// A rule set, with defaults for all that a small game does not need.
import type { Kinds, RuleSet, Section } from "./contract.ts";
import { allSeats, seatsPresent } from "./log/state.ts";

type Needed = "id" | "title" | "pitch" | "orders" | "asks";

const none = () => [];

export function defineRuleSet<R extends Kinds = Kinds>(
  given: Pick<RuleSet<R>, Needed> & Partial<RuleSet<R>>,
): RuleSet<R> {
  return {
    version: 1,
    migrations: {},
    credit: "",
    fewestSeats: 2,
    settings: {},
    terms: {},
    phrases: {},
    events: [],
    follows: [],
    start: () => ({}),
    startHidden: () => ({}),
    begin() {},
    advance() {},
    quorate: (t) => seatsPresent(t.table).length >= Math.min(2, t.rules.fewestSeats),
    matters: none,
    scene: (t) => `chapter-${t.table.chapters}`,
    secrets: none,
    privateSheet: none,
    view: (t) => ({
      phase: t.table.finished ? "ended" : "playing",
      players: allSeats(t.table).map(() => ({ character: null })),
    }),
    sheets: none,
    board: none,
    numbers: none,
    ...given,
  };
}

export const filled = (sections: Section[]) => sections.filter(({ rows }) => rows.length > 0);
