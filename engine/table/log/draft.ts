import { klona } from "klona/json";
import type { Acting } from "../contract.ts";
import type { Command } from "../reading/grammar/command.ts";
import { type Chance, facesOf } from "./chance.ts";
import type { Entry, Event, Origin, Sealed, Seat } from "./entry.ts";
import { Drawn, Moved } from "./events.ts";
import { fold, typeOf } from "./folds.ts";
import type { Game } from "./game.ts";
import type { Passages } from "./passages.ts";
import type { Folds } from "./state.ts";

/** A point in a draft that it can be wound back to. */
export interface Checkpoint {
  events: number;
  sealed: number;
  finals: number;
  done: number;
  notes: number;
}

/** An entry in the making, over a copy of the state. The game itself changes only when the entry is appended. */
export class Draft implements Acting {
  readonly rules;
  readonly setup;
  readonly entry: number;
  readonly passages: Passages;
  seat: Seat = 0;
  seen: number;
  prose: Acting["prose"];
  newAddress: string | undefined;
  commands: readonly Command[] = [];
  readonly done: Command[] = [];
  readonly notes: string[] = [];
  readonly events: Event[] = [];
  readonly sealedEvents: Sealed[] = [];
  /** How many times it has drawn or shown something hidden. */
  finals = 0;
  private folds: Folds;
  private minted = 0;

  constructor(
    game: Game,
    private readonly chance: Chance,
    readonly now: string,
    private readonly base: { folds: Folds; passages: Passages } = game,
  ) {
    this.rules = game.rules;
    this.setup = game.setup;
    this.entry = game.log.length;
    this.seen = this.entry - 1;
    this.passages = base.passages;
    this.folds = klona(base.folds);
  }

  get table() {
    return this.folds.table;
  }
  get state() {
    return this.folds.state;
  }
  get sealed() {
    return this.folds.sealed;
  }
  get hidden() {
    return this.folds.hidden;
  }
  get timeline() {
    return this.folds.timeline;
  }
  get size() {
    return this.events.length + this.sealedEvents.length;
  }

  emit(given: Event): void {
    const shows = typeOf(this.rules, given)?.shows?.(given, this.folds);
    const event = shows ? { ...given, draw: this.table.draws - 1 } : given;
    this.events.push(event);
    fold(this.rules, this.folds, event);
  }

  seal(readers: Seat[], event: Event): void {
    const sealed = { ...event, readers };
    this.sealedEvents.push(sealed);
    fold(this.rules, this.folds, sealed);
  }

  move(from: string, to: string, count: number): void {
    if (count > 0) this.emit(Moved({ from, to, count }));
  }

  draw(sides: number[]): number[] {
    const draw = this.table.draws;
    const proof = this.chance.proof(draw, sides);
    const faces = facesOf(proof, sides);
    this.emit(Drawn({ draw, sides, faces, proof, commitment: this.chance.commitment(draw + 1) }));
    this.showsHidden();
    return [...faces];
  }

  pickHidden(count: number): number {
    this.showsHidden();
    return (facesOf(this.chance.hidden(`${this.entry}.${this.finals}`), [count])[0] ?? 1) - 1;
  }

  showsHidden(): void {
    this.finals += 1;
  }

  mint(kind: string): string {
    this.minted += 1;
    return `${kind}-${this.entry}${this.minted > 1 ? `.${this.minted}` : ""}`;
  }

  note(text: string): void {
    if (!this.notes.includes(text)) this.notes.push(text);
  }

  checkpoint(): Checkpoint {
    const { events, sealedEvents, finals, done, notes } = this;
    return { events: events.length, sealed: sealedEvents.length, finals, done: done.length, notes: notes.length };
  }

  windBack(to: Checkpoint): void {
    if (to.finals < this.finals) throw new Error("A final step cannot be taken back");
    this.done.length = to.done;
    this.notes.length = to.notes;
    if (this.size === to.events + to.sealed) return;
    this.events.length = to.events;
    this.sealedEvents.length = to.sealed;
    this.folds = klona(this.base.folds);
    for (const event of [...this.events, ...this.sealedEvents]) fold(this.rules, this.folds, event);
  }

  /** With no public events, even who wrote and when is sealed, so an anonymous entry looks like any other. */
  toEntry(origin: Origin): Entry | undefined {
    if (this.size === 0) return undefined;
    const whole = this.finals > 0 ? { ...origin, final: true as const } : origin;
    if (this.events.length === 0) return { events: [], sealed: { ...whole, events: this.sealedEvents } };
    return {
      ...whole,
      events: this.events,
      ...(this.sealedEvents.length > 0 && { sealed: { events: this.sealedEvents } }),
    };
  }
}
