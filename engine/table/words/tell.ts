// Events in words, for letters and the site alike.
import type { Open, Told } from "../contract.ts";
import type { Entry, Event, Seat } from "../log/entry.ts";
import { ChapterBegun, ChapterNamed, Undone } from "../log/events.ts";
import { typeOf } from "../log/folds.ts";
import type { Game } from "../log/game.ts";
import { namedAt } from "../log/state.ts";

/** A public event as a sentence. Nothing for passages, chapters and bookkeeping. */
export function tellEvent(event: Event, t: Open): string | undefined {
  const told = typeOf(t.rules, event)?.tell(event, t);
  return told?.kind === "step" || told?.kind === "safety" ? told.text : undefined;
}

function tellPublic(event: Event, { events }: Entry, t: Open): Told | undefined {
  if (!ChapterBegun.is(event)) return typeOf(t.rules, event)?.tell(event, t);
  const next = events.slice(events.indexOf(event) + 1).find((one) => ChapterBegun.is(one) || ChapterNamed.is(one));
  return { kind: "chapter", part: event.part, title: next && ChapterNamed.is(next) ? next.title : event.title };
}

/** What one seat may be told of an entry, or with no seat, what anyone may. An undone entry tells only of its own undoing. */
export function tellEntry(game: Game, number: number, seat?: Seat): Told[] {
  const entry = game.entry(number);
  const undone = game.undone.has(number);
  const { rules, setup, passages, state } = game;
  const then = { rules, setup, passages, state, table: namedAt(game.table, number) };
  const open = entry.events.flatMap((event) =>
    undone && !Undone.is(event) ? [] : (tellPublic(event, entry, then) ?? []),
  );
  if (seat === undefined || undone) return open;
  const mine = (entry.sealed?.events ?? []).filter((event) => event.readers.includes(seat));
  return [...open, ...mine.flatMap((event) => typeOf(rules, event)?.tell(event, game.seenBy(seat)) ?? [])];
}
