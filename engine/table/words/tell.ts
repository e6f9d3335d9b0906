// Events in words, for letters and the site alike.
import type { Knowing, Open } from "../context.ts";
import type { Entry, Event, Sealed, SealedTableEvent, Seat, TableEvent } from "../log/events.ts";
import type { Game } from "../log/game.ts";
import { nameAt, namedAt } from "../log/state.ts";
import { lastDay } from "../reading/dates.ts";
import { secretIn } from "../reading/guards.ts";
import { because, sentence } from "./phrases.ts";

export type Told =
  | { kind: "chapter"; part: string; title: string }
  /** `text` is Markdown. An amended passage is told as it now stands, and a struck one not at all. */
  | { kind: "passage"; number: number; seat: Seat; text: string; amended: boolean }
  | { kind: "talk"; seat: Seat; text: string }
  | { kind: "whisper"; seat: Seat; text: string }
  /** A `secret` goes only in a private letter. `safety` is a Line, a Veil or a strike, which has a letter of its own. */
  | { kind: "step" | "secret" | "safety"; text: string };

/** A public event as a sentence. Nothing for passages, chapters and bookkeeping. */
export function tellEvent(given: Event, t: Open): string | undefined {
  const event = given as TableEvent;
  const who = (seat: Seat) => nameAt(t.table, seat);
  switch (event.type) {
    case "Joined":
      return `${who(event.seat)} joins the table.`;
    case "PassageStruck":
      return `Someone struck passage ${event.passage}. It has left the story, and its author is asked to write it another way.`;
    case "Undone":
      return `${who(event.seat)} takes back their last letter.`;
    case "WentAway":
      return `${who(event.seat)} is away until ${event.until ? lastDay(event.until) : "they write"}, and play goes on without them.`;
    case "CameBack":
      return `${who(event.seat)} is back.`;
    case "Left":
      return `${who(event.seat)} has left the game.`;
    case "Rejoined":
      return `${who(event.seat)} returns to the table.`;
    case "DiceRenewed":
      return "The host has changed the club's key, so the dice still to come are promised afresh.";
    case "Paused":
      return `${who(event.seat)} pauses the game. No clock runs until someone sends \`resume\`.`;
    case "Resumed":
      return `${who(event.seat)} resumes the game, and every clock starts afresh.`;
    case "FellOverdue":
      return `${who(event.seat)} has not answered, and may now be skipped.`;
    case "Defaulted":
      return `${who(event.seat)} did not answer in time, so ${event.what}.`;
    case "SeatGiven":
      return event.name === event.was
        ? `The host invites ${event.name} afresh.`
        : `${event.name} takes over ${event.was}'s seat.`;
    case "Corrected":
      return `The host corrects ${event.what} from ${event.was} to ${event.value}${because(event.why)}`;
    case "Finished":
      return event.seat === undefined ? "The story is told." : `${who(event.seat)} ends the game.`;
    default:
      return t.rules.tell(given, t);
  }
}

function tellPublic(given: Event, entry: Entry, t: Open): Told | undefined {
  const event = given as TableEvent;
  if (event.type === "ChapterBegun") {
    const events = entry.events as TableEvent[];
    const next = events.slice(events.indexOf(event) + 1).find(({ type }) => type.startsWith("Chapter"));
    return { kind: "chapter", part: event.part, title: next?.type === "ChapterNamed" ? next.title : event.title };
  }
  if (event.type === "PassageWritten" || event.type === "PassageAmended") {
    const passage = t.passages.get(event.passage);
    return passage && { kind: "passage", ...passage, amended: event.type === "PassageAmended" };
  }
  const text = tellEvent(given, t);
  return text === undefined ? undefined : { kind: event.type === "PassageStruck" ? "safety" : "step", text };
}

function tellSealed(given: Sealed, t: Knowing): Told | undefined {
  const event = given as Sealed<SealedTableEvent>;
  switch (event.type) {
    case "Talked":
      return { kind: "talk", seat: event.seat, text: event.text };
    case "Whispered":
      return event.seat === t.seat ? undefined : { kind: "whisper", seat: event.seat, text: event.text };
    case "LimitSet":
      return { kind: "safety", text: `Someone ${tellLimit(event)}` };
    case "OrderLapsed": {
      const why = secretIn(event.why, t.rules.secrets(t)) ? "It no longer fits." : event.why;
      return { kind: "step", text: `The \`${event.word}\` that you sent ahead has lapsed. ${why}` };
    }
    default: {
      const text = t.rules.tellSealed(given, t);
      return text === undefined ? undefined : { kind: "secret", text };
    }
  }
}

const tellLimit = ({ kind, text }: { kind: "line" | "veil"; text: string }) =>
  kind === "line"
    ? `drew a Line, so this stays out of the story: ${sentence(text)}`
    : `raised a Veil, so this happens only off the page: ${sentence(text)}`;

/** What one seat may be told of an entry, or with no seat, what anyone may. An undone entry tells only of its own undoing. */
export function tellEntry(game: Game, number: number, seat?: Seat): Told[] {
  const entry = game.entry(number);
  const undone = game.undone.has(number);
  const { rules, setup, passages, state } = game;
  const then = { rules, setup, passages, state, table: namedAt(game.table, number) };
  const open = entry.events.flatMap((event) =>
    undone && event.type !== "Undone" ? [] : (tellPublic(event, entry, then) ?? []),
  );
  if (seat === undefined || undone) return open;
  const mine = (entry.sealed?.events ?? []).filter((event) => event.readers.includes(seat));
  return [...open, ...mine.flatMap((event) => tellSealed(event, game.seenBy(seat)) ?? [])];
}
