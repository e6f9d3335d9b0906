// All that a rule set may import. The package gives it as `nightpost/rules`.
export { passStands } from "./table/asks/asks.ts";
export type {
  Acting,
  Ask,
  Field,
  Kinds,
  Knowing,
  Offer,
  Open,
  Opening,
  Order,
  PublicNumber,
  Read,
  RuleSet,
  Seated,
  Secret,
  Section,
  Setting,
  Sheet,
  Spoken,
  Told,
} from "./table/contract.ts";
export { defineRuleSet, filled } from "./table/define.ts";
export { type EventOf, eventsOf } from "./table/log/declare.ts";
export type { Event, Seat } from "./table/log/entry.ts";
export { ChapterBegun, ChapterNamed, Finished, PassageWritten } from "./table/log/events.ts";
export { endedSince, isBehind, type Matter, OUT_OF_DATE, outOfDate, wasShown } from "./table/log/matters.ts";
export { type Fits, is } from "./table/log/shapes.ts";
export {
  allSeats,
  coinsOn,
  hostOf,
  isPresent,
  nameAt,
  playerAt,
  type Setup,
  SUPPLY,
  seatsPresent,
  seatsTaken,
} from "./table/log/state.ts";
export { lines, ordersOf } from "./table/orders/order.ts";
export { anotherPlayer } from "./table/orders/seats.ts";
export { saysAnyway, setPile, stillToCome } from "./table/playing/acting.ts";
export { Held, hold, ignore, must, Refusal, refuse, type Verdict } from "./table/playing/verdict.ts";
export {
  type Count,
  choice,
  counts,
  listable,
  many,
  name,
  names,
  number,
  optional,
  roaming,
  secretly,
  text,
} from "./table/reading/fields.ts";
export type { Command } from "./table/reading/grammar/command.ts";
export { guard, secretIn } from "./table/reading/guards.ts";
export { loosely, type Named, resolve } from "./table/reading/names.ts";
export { orderWithId } from "./table/reading/vocabulary.ts";
export { mentioned } from "./table/understanding/gist.ts";
export { because, blank, folded, listed, plural, quoted, sentence } from "./table/words/phrases.ts";
