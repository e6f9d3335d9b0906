// Stored events are a contract. Each is brought up to today's shape, and checked, as it is read.
import type { RuleSet } from "../contract.ts";
import type { Event } from "./entry.ts";
import { typeOf } from "./folds.ts";

/** The version of the table's own events, which is also the format of a game's file. */
export const FORMAT = 2;

/** The table's version and the rule set's. An entry of format 1 has none. */
export type Versions = [table: number, rules: number];

export type Unchecked = Event & Record<string, unknown>;

/** Why an entry's events cannot be read. It names types and keys, and never a value, which may be sealed. */
export class Misshapen extends Error {}

const phraseId = (rules: RuleSet, words: unknown) =>
  words === "they pass" ? "pass" : (Object.keys(rules.phrases).find((id) => rules.phrases[id] === words) ?? words);

/** Format 1 stored orders by their words, which became their ids, and phrases in English. */
function fromFormat1(rules: RuleSet, event: Unchecked): Unchecked {
  if (event.type === "Defaulted") return { ...event, what: phraseId(rules, event.what) };
  if (event.type === "OrderLapsed") {
    const { word, ...rest } = event;
    return { ...rest, order: word };
  }
  if (event.type !== "OrderHeld") return event;
  const { command: { word, ...typed } = { word: undefined }, answered, until, ...held } = Object(event.held);
  return { ...event, held: { ...held, until: phraseId(rules, until), order: word, ...typed, seen: answered } };
}

/** In format 1 a draw was used by the next event that could show one. */
function withDrawsNamed(rules: RuleSet, events: Unchecked[]): Unchecked[] {
  let unnamed: unknown;
  return events.map((event) => {
    if (event.type === "Drawn") unnamed = event.draw;
    if (unnamed === undefined || !typeOf(rules, event)?.shows) return event;
    const named = { ...event, draw: unnamed };
    unnamed = undefined;
    return named;
  });
}

export function readEvents<E extends Unchecked>(
  rules: RuleSet,
  stored: E[],
  sealed: boolean,
  [table, version]: Versions = [1, 1],
): E[] {
  if (table > FORMAT || version > rules.version) throw new Misshapen("it is from a newer Nightpost");
  let events: Unchecked[] =
    table === 1
      ? withDrawsNamed(
          rules,
          stored.map((event) => fromFormat1(rules, event)),
        )
      : stored;
  for (let from = version; from < rules.version; from++) {
    const migrate = rules.migrations[from];
    if (migrate) events = events.map((event) => ({ ...migrate(event) }));
  }
  const isSound = (event: Unchecked): event is E => {
    const declared = typeOf(rules, event);
    const name = sealed ? "a sealed event" : `the event ${event.type.slice(0, 40)}`;
    if (declared?.sealed !== sealed) throw new Misshapen(`${name} is not one that ${rules.title} has`);
    const [issue] = declared.schema().safeParse(event).error?.issues ?? [];
    if (!issue) return true;
    const key = [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])].join(".");
    throw new Misshapen(`${name} is misshapen${sealed ? "" : ` at \`${key.slice(0, 60)}\``}`);
  };
  return events.filter(isSound);
}
