// What each letter had shown. A reply names the newest entry that its letter covered, and the table knows when each
// matter came up, so an answer never lands on one that its writer had not seen.

import { type Refusal, refuse } from "../playing/verdict.ts";
import type { Seat } from "./entry.ts";

/** Something on the table that an order can be about without naming it: a Moment, a compel, a phase. */
export interface Matter {
  /** Matters of one kind take each other's place. */
  kind: string;
  /** Null while there is none of this kind, if its orders can still come too late. */
  id: string | number | null;
  /** The orders that would act on it now. */
  orders?: string[];
  /** Only this seat's orders would. */
  seat?: Seat;
  /** Its orders may be sent before it is seen, so they are late only if they could mean an earlier one. */
  ahead?: boolean;
  /** Tells a late writer what has changed. */
  news?: string;
}

/** When matters came and went, by entry. It follows from the public state, and is never stored in the log. */
export interface Timeline {
  /** For each open matter. */
  since: Record<string, number>;
  /** For each kind, when one last closed. */
  ended: Record<string, number>;
  /** When any last opened or closed, and when an entry was last undone. */
  changed: number;
  undone: number;
}

/** A reply's place in time. */
interface Reader {
  readonly timeline: Timeline;
  readonly seen: number;
}

export const startTimeline = (): Timeline => ({ since: {}, ended: {}, changed: 0, undone: 0 });

const keyOf = ({ kind, id }: Matter) => `${kind} ${id}`;

export function followMatters(timeline: Timeline, matters: Matter[], entry: number): void {
  const open = matters.filter(({ id }) => id !== null).map(keyOf);
  for (const key in timeline.since) {
    if (open.includes(key)) continue;
    delete timeline.since[key];
    timeline.changed = timeline.ended[key.slice(0, key.indexOf(" "))] = entry;
  }
  for (const key of open) if (!(key in timeline.since)) timeline.changed = timeline.since[key] = entry;
}

/** One that the reply has itself brought about counts as shown. */
export const wasShown = (t: Reader, matter: Matter) => (t.timeline.since[keyOf(matter)] ?? 0) <= t.seen;

export const endedSince = (t: Reader, kind: string) => (t.timeline.ended[kind] ?? 0) > t.seen;

export const isBehind = (t: Reader) => t.timeline.changed > t.seen;

export function isLateFor(t: Reader, matter: Matter): boolean {
  if (matter.id !== null && !(keyOf(matter) in t.timeline.since)) return false;
  if (endedSince(t, matter.kind)) return true;
  return !wasShown(t, matter) && (!matter.ahead || t.timeline.undone > t.seen);
}

export const OUT_OF_DATE = "out-of-date";

export const outOfDate = (news = "The game has moved on"): Refusal =>
  refuse(OUT_OF_DATE, `${news} since the letter that you answered, so your answer may not be what you want now.`);
