// The contract between the table and a rule set: what rules are handed, and what they declare. Each refers to the other.
import type { ZodMiniType } from "zod/mini";
import type { Event, Seat } from "./log/entry.ts";
import type { Matter, Timeline } from "./log/matters.ts";
import type { Folds, PassageIndex, SealedTable, Setup, Table } from "./log/state.ts";
import type { Refusal, Verdict } from "./playing/verdict.ts";
import type { Command } from "./reading/grammar/command.ts";
import type { Named } from "./reading/names.ts";

/** The two states that a rule set brings. Both are plain JSON. */
export interface Kinds {
  state: unknown;
  hidden: unknown;
}

/** All that is public. Whatever is made from this alone cannot leak. */
export interface Open<R extends Kinds = Kinds> {
  readonly rules: RuleSet;
  readonly setup: Setup;
  readonly table: Table;
  readonly state: R["state"];
  readonly passages: PassageIndex;
}

export interface Seated<R extends Kinds = Kinds> extends Open<R> {
  readonly seat: Seat;
}

/** With the sealed state of every seat. Show a seat only its own part. Without the key, it is as the game started. */
export interface Knowing<R extends Kinds = Kinds> extends Seated<R> {
  readonly hidden: R["hidden"];
  readonly sealed: SealedTable;
}

/** A step in progress. Each event takes effect as it is given, so the next line of a rule sees its result. */
export interface Acting<R extends Kinds = Kinds> extends Knowing<R> {
  /** The number that this entry will have. */
  readonly entry: number;
  readonly now: string;
  /** The newest entry that the letter being answered had covered. */
  readonly seen: number;
  readonly timeline: Timeline;
  /** The passage that this reply publishes, if it does. */
  readonly prose: { passage: number; text: string } | undefined;
  /** The orders of this reply, and those carried out so far. Both are empty once the reply is over. */
  readonly commands: readonly Command[];
  readonly done: readonly Command[];
  /** An address that the sender has been asked to `confirm`. */
  readonly newAddress: string | undefined;
  emit(event: Event): void;
  seal(readers: Seat[], event: Event): void;
  move(from: string, to: string, count: number): void;
  /** A public, provable draw: a face from 1 up for each count of sides. Final. The next event that `shows` a draw names it. */
  draw(sides: number[]): number[];
  /** An unpublished choice from 0 to `count - 1`. Final. */
  pickHidden(count: number): number;
  /** Marks this step as one that showed something hidden. */
  showsHidden(): void;
  /** A new opaque id. */
  mint(kind: string): string;
  /** Adds a sentence to the sender's receipt. */
  note(text: string): void;
}

export interface Field<T = unknown, R extends Kinds = Kinds> {
  kind: "text" | "number" | "choice" | "name" | "names" | "counts";
  /** What to put there, such as "the Claim's name". */
  label: string;
  optional?: true;
  /** The detail may repeat. */
  many?: true;
  /** Its texts are short, so commas between brackets make a list of them. */
  lists?: true;
  /** Its text is a Secret. */
  private?: true;
  /** The detail may stand anywhere in the reply. */
  roams?: true;
  choices?: readonly string[];
  among?(t: Knowing<R>): Named<unknown>[];
  /** `typed` has one string for each time that the word was given. */
  read(typed: string[], t: Knowing<R>): T | Refusal;
}

/** A reply that would be accepted now, once its blanks are filled. */
export interface Offer {
  label: string;
  text: string;
  /** Other words by which it may be picked. */
  also?: string;
  /** It is what yes, or no, means, whatever its order usually is. */
  says?: "yes" | "no";
  /** What sending it would mean. */
  note?: string;
}

export type Details<R extends Kinds> = Record<string, Field<unknown, R>>;
export type Read<D> = { [K in keyof D]: D[K] extends { read(...args: never): infer T } ? Exclude<T, Refusal> : never };

/** How people say an order in their own words. */
export interface Spoken<R extends Kinds = Kinds> {
  /** Whenever it is open. A sentence is tried less its "OK, I'd like to", and the first group is the value. With `i`, write no capitals. */
  anywhere?: RegExp[];
  /** Whether what was heard can be meant so. */
  only?(value: string, t: Knowing<R>): boolean;
  /** Looser words, which mean it only in answer to a letter that asked for it. */
  asked?: RegExp;
  /** It is what yes, or no, means to such a letter. */
  says?: "yes" | "no";
  /** Its value, from an answer to such a letter, with the words that are left for a blank. */
  answer?(said: string, t: Knowing<R>): { value: string; rest?: string } | undefined;
  /** What else can be told from the words, once they are known to mean this order. */
  more?(said: string, t: Knowing<R>): Partial<Pick<Command, "value" | "details">> | undefined;
  /** What its counts may be of, under all the words that people use for them. */
  among?(t: Knowing<R>): Named<unknown>[];
  /** Whether story alone may bring it, in answer to a letter whose first ready reply is story and this. */
  follows?(t: Knowing<R>): boolean;
  /** The details whose blanks may go unfilled. "" is the order itself, where prose alone does as much. */
  spares?: string[];
  /** No `undo` could mend a wrong guess, so its writer is asked first. */
  confirmed?: true;
  /** How to mend a wrong guess, if not by `undo`. */
  mend?: string;
}

/** An order, declared once. The parser, refusals, letters, help, the composer and the reference all read this. */
export interface Order<R extends Kinds = Kinds, V = unknown, D extends Details<R> = Details<R>> {
  /** What rules and stored games know it by. It never changes, though its word may. */
  id: string;
  word: string;
  /** Absent for an order that takes no value. */
  value?: Field<V, R>;
  details?: D;
  help: string;
  example: string;
  /** Its text is a Secret: never quoted outside a private letter. */
  private?: true;
  /** Whether, as typed this time, its text will be sealed rather than published. */
  sealsText?(t: Knowing<R>, command: Command): boolean;
  /** It is an entry of its own, with no seat or time. */
  anonymous?: true;
  /** Its text goes to the players, but not to the site. */
  unpublished?: true;
  /** It is no move in the story, so it works after the end and never picks up kept prose. */
  aside?: true;
  /** It starts a scene, so the reply's prose follows it. */
  opens?: true;
  /** It directs the reply's prose somewhere else than the end of the story. */
  directsProse?: true;
  /** It publishes the sender's own Secret, so the reply's prose may say it too. */
  reveals?: true;
  /** Sending it twice does no more than sending it once, so the same reply again is no repeat. */
  repeatable?: true;
  /** It is not easily taken back, so its bare word is never guessed at among prose. */
  grave?: true;
  /** Several may be held at once. Otherwise a newer one replaces the older. */
  stacks?: true;
  /** Its word is ordinary in prose, so it is the order only with a value that fits this, and has no near misses. */
  fits?: RegExp;
  spoken?: Spoken<R>;
  /** Whether it is now open, refused or held, whatever its value. */
  when?(t: Seated<R>): Verdict;
  /** What can be checked before it is held. */
  early?(t: Knowing<R>, value: V, details: Read<D>): Refusal | void;
  /** Gives events through `t`, or a verdict. It must not draw and then refuse. */
  decide(t: Acting<R>, value: V, details: Read<D>): Verdict | void;
  /** Called only when the order is open or held. The best come first. */
  offers?(t: Seated<R>): Offer[];
}

/** What an event is to a reader. A `secret` goes only in a private letter, and `safety` in a letter of its own. */
export type Told =
  | { kind: "chapter"; part: string; title: string }
  /** `text` is Markdown. An amended passage is told as it now stands, and a struck one not at all. */
  | { kind: "passage"; number: number; seat: Seat; text: string; amended: boolean }
  | { kind: "talk" | "whisper"; seat: Seat; text: string }
  | { kind: "step" | "secret" | "safety"; text: string };

/** The dice or the card that an event shows, as the draw that gave them. */
export interface Shown {
  sides: number[];
  faces: number[];
}

/** Folds events of one type. */
export interface Follower {
  type: string;
  fold(folds: Folds, event: Event): void;
}

/** An event, declared once: its shape, its fold and its words. */
export interface EventType extends Follower {
  sealed: boolean;
  /** It is about the running of the table, and is no part of the story. */
  offstage: boolean;
  schema(): ZodMiniType;
  /** A sealed event is told with the context of one of its readers. */
  tell(event: Event, t: Open | Knowing): Told | undefined;
  /** Both see the state just before the event. `flaw` says why it cannot have happened there, if it cannot. */
  shows?(event: Event, folds: Folds): Shown | undefined;
  flaw(event: Event, folds: Folds): string | undefined;
}

/** Someone whom the game waits for, and what for. Clocks, reminders, `skip` and each letter's question come from it. */
export interface Ask<R extends Kinds = Kinds> {
  /** The same for as long as the same thing is asked; a new id starts a new clock. */
  id: string;
  seat: Seat;
  scene?: string;
  /** A few words for the subject line, such as "place the dice". */
  headline: string;
  question: string;
  /** The ids of the orders that answer it, best first. Their offers become the ready replies. */
  orders: string[];
  /** Answers that belong to no one order. They come before the orders' offers. */
  offers?: Offer[];
  /** An answer that always keeps the last place among the ready replies. */
  otherwise?: Offer;
  /** What helps to answer it. A section with the title of the board's first takes its place. */
  brief?(t: Seated<R>): Section[];
  /** The player sets the scene, so their letter lists the Lines and Veils. */
  guiding?: true;
  /** Only an invitation: it has no clock and holds nobody up. */
  idle?: true;
  /** Makes the ask optional. This is what passing does, whether by `pass`, by silence or by being away. */
  pass?(t: Acting<R>): void;
  /** The ask falls in another player's scene, so a standing pass answers it. */
  audience?: true;
  /** The only possible answer, which the table gives at once. */
  sole?(t: Acting<R>): void;
  /** A mechanical step's harmless default. `what` is a phrase's id, and finishes "Ann did not answer, so …". Without one, `skip` opens. */
  fallback?: { what: string; step(t: Acting<R>): void };
  /** How many reminders come before that, if not two. */
  reminders?: number;
}

/** A game's rules. docs/rule-sets.md walks through writing one. */
export interface RuleSet<R extends Kinds = Kinds> {
  /** As typed after `--rules`. */
  id: string;
  /** Rises when the shape of a stored event changes. Each migration takes an event from its own version to the next. */
  version: number;
  migrations: Record<number, (event: Event & Record<string, unknown>) => Event>;
  title: string;
  /** What the game is, in a sentence or two, for someone just invited. */
  pitch: string;
  /** Who made the game, and where to get it. */
  credit: string;
  fewestSeats: number;
  settings: Record<string, Setting>;
  /** What a `--scenario` file must hold. Every scalar arrives as a string, and every key as lower-case-with-hyphens. */
  scenario?: ZodMiniType;
  /** The game's own words, each explained when a player first meets it. */
  terms: Record<string, string>;
  /** By id, the words for what an order is held until and for what a default does. The log stores only the id. */
  phrases: Record<string, string>;
  orders: Order<R>[];
  events: EventType[];
  /** Folds the table's own events, such as a passage, into the rule set's state. */
  follows: Follower[];

  start(setup: Setup): R["state"];
  startHidden(setup: Setup): R["hidden"];

  /** Gives the events of entry 0, or refuses the settings. */
  begin(t: Acting<R>, opening: Opening<R>): Refusal | void;
  /** Takes one step that nobody need be asked for, if one is due. The table calls it until it gives no event. */
  advance(t: Acting<R>): void;
  /** Called only when `advance` has nothing to do. */
  asks(t: Open<R>): Ask<R>[];
  /** Whether enough players are present for play to go on. */
  quorate(t: Open<R>): boolean;
  /** What orders can be about without naming it. The table returns one whose writer had not seen that. */
  matters(t: Open<R>): Matter[];
  /** Names the scene that `pass: scene` would cover. */
  scene(t: Open<R>): string;
  /** What a `pass` does when its sender has no optional ask: held for one on its way, or else ignored. */
  passAhead?(t: Seated<R>): Verdict;
  /** Sorts a reply's orders, in place, where the sequence typed should not matter. */
  arrange?(commands: Command[]): void;
  beforeProse?(t: Acting<R>): void;
  afterReply?(t: Acting<R>): void;

  /** Unrevealed Secrets that this seat wrote or has been shown. */
  secrets(t: Knowing<R>): Secret[];
  /** What `status` sends in a private letter. */
  privateSheet(t: Knowing<R>): Section[];
  /** The rule set's part of `status --json`. `players` goes by seat. */
  view(t: Open<R>): { phase: string; players: { character: string | null }[] };
  sheets(t: Open<R>): Sheet[];
  /** What lies in the middle of the table. */
  board(t: Open<R>): Section[];
  /** Every public number that the host may `correct`. */
  numbers(t: Open<R>): PublicNumber<R>[];
}

export interface Setting {
  help: string;
  /** The first is the default. Without them, the value is a player's name. */
  choices?: string[];
}

export interface Opening<R extends Kinds = Kinds> {
  /** What the rule set's `scenario` schema made of the file. */
  scenario?: unknown;
  /** The game that this one follows, opened with the key. */
  sequelOf?: Omit<Knowing<R>, "seat">;
}

export interface Secret {
  text: string;
  /** The seat's own, which an order that `reveals` would publish. */
  own?: boolean;
  /** Not even `anyway` publishes it. */
  never?: boolean;
}

export interface Sheet {
  id: string;
  name: string;
  /** Who plays the character. */
  seats: Seat[];
  sections: Section[];
}

export interface Section {
  title: string;
  rows: { label: string; text?: string; coins?: number; die?: number }[];
}

export type PublicNumber<R extends Kinds = Kinds> =
  | { name: string; pile: string }
  | { name: string; value: number; least: number; most: number; set(t: Acting<R>, value: number): void };
