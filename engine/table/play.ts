// One reply, from its text to its entries. It applies whole, or not at all past its last final step.
import { waitsOf } from "./asks.ts";
import { attempt, faultOf } from "./attempt.ts";
import type { Chance } from "./chance.ts";
import { Draft } from "./draft.ts";
import type { Entry, HeldOrder, Sealed, SealedTableEvent, TableEvent } from "./events.ts";
import type { Game } from "./game.ts";
import { type Command, formatCommand } from "./grammar/command.ts";
import { secretIn } from "./guards.ts";
import { type Fault, faultIn, type Letter, readLetter } from "./letter.ts";
import { shortened } from "./phrases.ts";
import { type Audience, audienceOf, deliver } from "./prose.ts";
import { refusedOf } from "./refused.ts";
import type { Receipt, Reply } from "./reply.ts";
import { settle } from "./settle.ts";
import { playerAt } from "./state.ts";
import { undoable } from "./undo.ts";
import { Refusal, refuse } from "./verdict.ts";

export interface Played {
  receipt: Receipt;
  /** None, one, or more when the letter held anonymous orders. */
  entries: Entry[];
}

/** Decides a reply and appends its entries to the game. */
export function play(game: Game, chance: Chance, reply: Reply): Played {
  const played = rehearse(game, chance, reply);
  for (const entry of played.entries) game.append(entry);
  return played;
}

/** Decides a reply and changes nothing. */
export const rehearse = (game: Game, chance: Chance, reply: Reply): Played => new Play(game, chance, reply).run();

class Play {
  private readonly letter: Letter;
  private readonly receipt: Receipt = { orders: [], notes: [], requests: [] };
  private readonly anonymous: Command[];

  constructor(
    private readonly game: Game,
    private readonly chance: Chance,
    private readonly reply: Reply,
  ) {
    this.letter = readLetter(game.seenBy(reply.seat), reply);
    this.anonymous = this.letter.commands.filter((command) => this.letter.orderOf(command).anonymous);
  }

  run(): Played {
    const { game, letter, receipt, reply } = this;
    const gone = playerAt(game.table, reply.seat).left;
    const fault = gone
      ? { refusal: refuse("left", "You have left this game. The host can seat you again."), line: "" }
      : faultIn(game.seenBy(reply.seat), letter);
    if (fault) return this.refuse(fault);

    const unsigned = this.draftAnonymous();
    if ("refusal" in unsigned) return this.refuse(unsigned);
    // A letter of anonymous orders alone must leave no other trace of its sender.
    const signed = letter.prose || letter.commands.length > this.anonymous.length ? this.draftSigned() : undefined;
    if (signed && "refusal" in signed) return this.refuse(signed);

    const entries = [signed?.toEntry({ seat: reply.seat, at: reply.at }), ...unsigned.map((t) => t.toEntry({}))];
    receipt.notes.push(...[signed, ...unsigned].flatMap((t) => t?.notes ?? []));
    if (letter.courteous) receipt.notes.push("Your greeting or sign-off was left out of the story.");
    if (letter.prose && reply.answering.refusal && reply.kept && !reply.kept.stopped && !letter.usedKept)
      receipt.notes.push("This prose took the place of any that was kept from your refused reply.");
    if (letter.usedKept) receipt.usedKept = true;
    return { receipt, entries: entries.filter((entry) => entry !== undefined) };
  }

  private refuse(fault: Fault): Played {
    const refused = refusedOf(this.game.seenBy(this.reply.seat), this.reply, this.letter, fault, [], this.letter.prose);
    return { receipt: { orders: [], notes: [], requests: [], refused }, entries: [] };
  }

  private draft(base?: ReturnType<Game["replay"]>): Draft {
    const t = new Draft(this.game, this.chance, this.reply.at, base);
    t.seat = this.reply.seat;
    t.answered = this.reply.answering.topic;
    t.letter = this.letter.commands;
    t.newAddress = this.reply.newAddress;
    return t;
  }

  private draftAnonymous(): Draft[] | Fault {
    const drafts: Draft[] = [];
    for (const command of this.anonymous) {
      const t = this.draft();
      const fault = attempt(t, this.letter, command, this.receipt);
      if (fault) return fault;
      drafts.push(t);
    }
    return drafts;
  }

  private draftSigned(): Draft | Fault {
    const { game, letter, reply } = this;
    const undo = letter.commands.find(({ word }) => word === "undo");
    const target = undo && undoable(game, reply.seat);
    if (undo && target instanceof Refusal) return faultOf(letter, undo, target);
    const t = this.draft(typeof target === "number" ? game.replay({ without: target }) : undefined);
    if (typeof target === "number") t.emit({ type: "Undone", seat: t.seat, entry: target });

    const audience = audienceOf(t, letter);
    if (audience instanceof Refusal) {
      const director = audience.code !== "stopped" && letter.commands.find((one) => letter.orderOf(one).directsProse);
      return director ? faultOf(letter, director, audience) : { refusal: audience, line: shortened(letter.prose) };
    }
    if (audience?.as === "passage") t.prose = { passage: audience.passage, text: letter.prose };
    arrive(t);
    const fault = this.carryOutAll(t, audience);
    if (fault && !this.receipt.refused) return fault;
    if (!t.table.finished) t.rules.afterLetter?.(t);
    const held = t.sealed.held.filter(({ seat }) => seat === reply.seat);
    settle(t);
    for (const one of held) this.noteFired(t, one);
    if (audience?.as === "passage" && letter.commands.length === 0) this.noteUnanswered(t);
    return t;
  }

  /** An order sent ahead may come due within its own letter, and is then no longer held. */
  private noteFired(t: Draft, { id, command }: HeldOrder): void {
    const fired = (t.sealedEvents as Sealed<SealedTableEvent>[]).some(
      (one) => one.type === "OrderReleased" && one.id === id,
    );
    const line = this.receipt.orders.find(({ text, outcome }) => outcome === "held" && text === formatCommand(command));
    if (fired && line) Object.assign(line, { outcome: "done", note: undefined });
  }

  /** Someone who answers in their own words would otherwise think that they had moved. */
  private noteUnanswered(t: Draft): void {
    const { game, reply, receipt } = this;
    const [before, after] = [game, t].map((when) => waitsOf(when).find(({ seat }) => seat === reply.seat));
    if (!after || before?.id !== after.id) return;
    receipt.notes.push(
      "Your prose is in the story, but the game still waits for an order from you. If the prose was meant as one, put `undo` above the order.",
    );
  }

  /** Prose is the first step, unless an order opens a scene for it or sends it elsewhere. */
  private carryOutAll(t: Draft, audience: Audience | undefined): Fault | undefined {
    const { letter, receipt } = this;
    const commands = letter.commands.filter((command) => !this.anonymous.includes(command));
    const steps: (Command | Audience)[] = [...commands];
    const follows = commands.findIndex((command) => letter.orderOf(command).opens);
    // Nothing can be refused after a whisper, which once made cannot be taken back.
    if (audience) steps.splice(audience.as === "passage" ? follows + 1 : steps.length, 0, audience);

    let kept = { at: t.checkpoint(), steps: 0, orders: 0, requests: 0 };
    for (const [done, step] of steps.entries()) {
      const fault = "word" in step ? attempt(t, letter, step, receipt) : this.tell(t, step);
      if (fault && kept.steps === 0) return fault;
      if (fault) {
        t.windBack(kept.at);
        receipt.orders.length = kept.orders;
        receipt.requests.length = kept.requests;
        this.refuseTheRest(t, fault, Boolean(audience && steps.indexOf(audience) < kept.steps));
        return fault;
      }
      if (t.finals > kept.at.finals) {
        kept = {
          at: t.checkpoint(),
          steps: done + 1,
          orders: receipt.orders.length,
          requests: receipt.requests.length,
        };
      }
    }
    return undefined;
  }

  private refuseTheRest(t: Draft, fault: Fault, delivered: boolean): void {
    const { letter, receipt } = this;
    // The prose was let through for a `reveal` that has now not happened.
    const leaks = delivered && !letter.anyway && secretIn(letter.prose, t.rules.secrets(t));
    if (leaks)
      t.events.splice(
        (t.events as TableEvent[]).findIndex(({ type }) => type === "PassageWritten"),
        1,
      );
    if (leaks || !delivered) receipt.prose = undefined;
    const done = [...this.anonymous, ...t.done];
    receipt.refused = refusedOf(t, this.reply, letter, fault, done, receipt.prose ? "" : letter.prose);
    t.note("Your letter stands up to its last roll, draw or reveal, which cannot be taken back.");
  }

  private tell(t: Draft, audience: Audience): undefined {
    deliver(t, this.letter.prose, audience);
    this.receipt.prose = audience;
  }
}

/** Any signed letter but a farewell accepts the invitation, and brings back a player who was skipped. */
function arrive(t: Draft): void {
  const { joined, away } = playerAt(t.table, t.seat);
  if (t.letter.some(({ word }) => word === "leave")) return;
  if (!joined) t.emit({ type: "Joined", seat: t.seat });
  if (away?.until === null) t.emit({ type: "CameBack", seat: t.seat });
}
