// A Moment's outcomes: how many there may be, and what a die on one means.

import type { Named, Seat } from "../../index.ts";
import { must, refuse } from "../../index.ts";
import type { Acting, Open } from "../kinds.ts";
import type { Outcome, OutcomeKind } from "../shapes.ts";
import type { Moment } from "../state.ts";
import { OutcomeAdded } from "./events.ts";

export const GIVE_IN = "GI";
/** Keeps a roll within what one proof can give, however many coins and Holds there are. */
const MOST_STAKES = 40;
export const MOST_HOLDS = 20;

export const momentOf = (t: Open) => must(t.state.moment, "Moment");
export const characterIn = (t: Open, m: Moment) =>
  must(
    t.state.characters.find(({ id }) => id === m.character),
    "character",
  );

export const countOf = (m: Moment, origin: Outcome["origin"], kind?: OutcomeKind) =>
  m.outcomes.filter((outcome) => outcome.origin === origin && (!kind || outcome.kind === kind)).length;

const room = (m: Moment) => Math.min(m.means?.coins ?? 0, MOST_STAKES);

export const mostAchievements = (m: Moment) => (m.pushed && room(m) < 2 ? 0 : Math.ceil(room(m) / 2));

/** Each Achievement is matched, except one that takes an odd last coin. */
export function consequencesOwed(m: Moment): number {
  const achievements = countOf(m, "stake", "achievement");
  return Math.max(0, Math.min(achievements, room(m) - achievements) - countOf(m, "stake", "consequence"));
}

export const unworded = (m: Moment, kind?: OutcomeKind) =>
  m.outcomes.filter((one) => one.text === null && (!kind || one.kind === kind));

/** Achievements first, then Consequences, each in the order made. */
export const inLabelOrder = (outcomes: Outcome[]) =>
  outcomes.toSorted((a, b) => "ACG".indexOf(a.label[0] ?? "") - "ACG".indexOf(b.label[0] ?? ""));

function nextLabel(m: Moment, kind: OutcomeKind): string {
  const letter = kind === "achievement" ? "A" : "C";
  return `${letter}${m.outcomes.filter(({ label }) => label.startsWith(letter)).length + 1}`;
}

export function addOutcome(
  t: Acting,
  kind: OutcomeKind,
  origin: Outcome["origin"],
  author: Seat,
  text: string | null,
  value: number | null = null,
): string {
  const label = origin === "give-in" ? GIVE_IN : nextLabel(momentOf(t), kind);
  t.emit(OutcomeAdded({ outcome: { label, kind, origin, author, text, value } }));
  return label;
}

export const placedOutcomes = (t: Open): Named<Outcome>[] =>
  inLabelOrder(t.state.moment?.outcomes ?? []).map((outcome) => ({
    thing: outcome,
    name: outcome.label,
    also: [outcome.text ?? outcome.label],
  }));

/** An Achievement is gained at 4 or more, and a Consequence happens at 3 or less. */
export const comesToPass = (kind: OutcomeKind, value: number) => (kind === "achievement" ? value >= 4 : value <= 3);

export const inMoment = (t: Open) =>
  t.state.moment
    ? undefined
    : refuse("no-moment", "No Moment is open. The active player opens one with `seize`, or the guide with `push`.");

export const beforeRoll = (t: Open) =>
  momentOf(t).dice ? refuse("rolled", "The dice are already rolled. Only a Claim can add an outcome now.") : undefined;
