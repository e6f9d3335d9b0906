// One reply, from its text to its entries. It applies whole, or not at all past its last final step.

import { waitsOf } from "../asks/asks.ts";
import { OrderReleased } from "../asks/events.ts";
import { REJOIN } from "../asks/ready.ts";
import type { Chance } from "../log/chance.ts";
import { Draft } from "../log/draft.ts";
import type { Entry } from "../log/entry.ts";
import { PassageWritten, Undone } from "../log/events.ts";
import type { Game } from "../log/game.ts";
import { type HeldOrder, playerAt, seatsTaken } from "../log/state.ts";
import { CameBack, Joined, Rejoined, Talked } from "../orders/events.ts";
import { type Command, formatCommand } from "../reading/grammar/command.ts";
import { guard, secretIn, withoutKeys } from "../reading/guards.ts";
import { commandOf } from "../reading/vocabulary.ts";
import { mistakeIn, understand } from "../understanding/understand.ts";
import type { Mistake, Understood } from "../understanding/understood.ts";
import { BEGUN_BLANK, shortened } from "../words/phrases.ts";
import { sceneIn } from "./acting.ts";
import { attempt, mistakeOf } from "./attempt.ts";
import { noteGuesses, talkToSend } from "./guesses.ts";
import { type Audience, audienceOf, deliver, repeatedPassage } from "./prose.ts";
import { refusedOf } from "./refused.ts";
import { MOST_ORDERS, type Receipt, type Reply } from "./reply.ts";
import { settle } from "./settle.ts";
import { shownTo } from "./shown.ts";
import { undoable } from "./undo.ts";
import { Refusal, refuse } from "./verdict.ts";

export interface Played {
  receipt: Receipt;
  /** What the reply did under its writer's name, if anything. */
  entry: Entry | undefined;
  /** An entry for each anonymous order. These stand even if the rest of the reply is refused. */
  safety: Entry[];
  /** Playing it twice would do no more than playing it once. */
  repeatable: boolean;
  /** It holds an order, or a try at one. */
  ordered: boolean;
}

/** Decides a reply and appends its entries to the game. */
export function play(game: Game, chance: Chance, reply: Reply): Played {
  const played = rehearse(game, chance, reply);
  for (const entry of [played.entry ?? [], played.safety].flat()) game.append(entry);
  return played;
}

/** Decides a reply and changes nothing. */
export const rehearse = (game: Game, chance: Chance, reply: Reply): Played => new Play(game, chance, reply).run();

const KEPT_NOTES = {
  replaced:
    "This prose took the place of what was kept from your refused reply. The letter that returned it has a copy.",
  "passed over":
    "The prose of your refused reply did not go with this one, and is still kept. To send it, answer the letter that returned it.",
};

class Play {
  private readonly understood: Understood;
  private readonly receipt: Receipt = { orders: [], notes: [], requests: [] };
  /** The anonymous orders that have been carried out. */
  private readonly anonymous: Command[] = [];
  private readonly safety: Entry[] = [];
  /** It took a step that `undo` cannot take back. */
  private drew = false;

  constructor(
    private readonly game: Game,
    private readonly chance: Chance,
    private readonly reply: Reply,
  ) {
    this.understood = understand(game.seenBy(reply.seat), reply, (exact) => shownTo(game, reply, exact));
  }

  run(): Played {
    const { game, understood, receipt, reply, safety } = this;
    const absence = this.absence();
    const unsafe = absence ? undefined : this.carryOutAnonymous();
    const before = receipt.orders.length;
    // A letter of anonymous orders alone must leave no other trace of its sender.
    const signs =
      Boolean(understood.prose || talkToSend(understood)) ||
      understood.commands.some((command) => !understood.orderOf(command).anonymous);
    const mistake = absence ?? mistakeIn(understood) ?? unsafe;
    let signed = mistake ?? (signs ? this.draftSigned() : undefined);
    if (signed && "refusal" in signed) {
      receipt.orders.length = before;
      Object.assign(receipt, { prose: undefined, repeats: undefined, requests: [] });
      receipt.refused = refusedOf(this.draft(), reply, understood, signed, this.anonymous, unsent(understood));
      if (understood.kept !== "passed over") receipt.kept = understood.kept;
      signed = signs ? this.draftReturn() : undefined;
    } else {
      receipt.kept = understood.kept;
      noteGuesses(receipt, understood, { final: this.drew, finished: game.table.finished });
      if (understood.greeted) receipt.notes.push("Your greeting or sign-off was left out of the story.");
      if (understood.kept === "passed over" && reply.kept?.stopped)
        receipt.notes.push("The words that were returned to you are still kept, and nobody has seen them.");
      else if (understood.kept && understood.kept !== "used") receipt.notes.push(KEPT_NOTES[understood.kept]);
    }
    receipt.notes.unshift(...(signed?.notes ?? []));
    const repeatable =
      !understood.prose &&
      !understood.talk &&
      understood.commands.every((command) => understood.orderOf(command).repeatable);
    return {
      receipt,
      entry: signed?.toEntry({ seat: reply.seat, at: reply.at, scene: sceneIn(game) }),
      safety,
      repeatable,
      ordered: understood.commands.length > (understood.plain?.length ?? 0),
    };
  }

  private absence(): Mistake | undefined {
    const { game, understood, reply } = this;
    if (!playerAt(game.table, reply.seat).left) return undefined;
    const ids = understood.commands.map(({ id }) => id);
    if (ids.some(rejoins) || (!understood.prose && String(ids) === "leave")) return undefined;
    const refusal = refuse(
      "left",
      "You have left this game. Your seat is still free, and `join` gives it back to you.",
    );
    return { refusal, line: "", offers: [REJOIN] };
  }

  /** A skipped player is away until they write, even if what they write comes too late to be played. */
  private draftReturn(): Draft {
    const t = this.draft();
    if (playerAt(t.table, t.seat).away?.until !== null) return t;
    t.emit(CameBack({ seat: t.seat }));
    t.note("You had been skipped, and are now back in the game.");
    settle(t);
    return t;
  }

  private draft(base?: ReturnType<Game["replay"]>): Draft {
    const t = new Draft(this.game, this.chance, this.reply.at, base);
    t.seat = this.reply.seat;
    t.seen = this.reply.answering.seen;
    t.commands = this.understood.commands;
    t.newAddress = this.reply.newAddress;
    return t;
  }

  /** Each that is plainly meant acts at once, whatever else is wrong with the letter. Gives the first fault. */
  private carryOutAnonymous(): Mistake | undefined {
    const { understood } = this;
    let first: Mistake | undefined;
    for (const command of understood.commands.length > MOST_ORDERS ? [] : understood.commands) {
      if (!understood.orderOf(command).anonymous || BEGUN_BLANK.test(command.value)) continue;
      if (understood.mistake && understood.guessed.has(command)) continue;
      const t = this.draft();
      const mistake = attempt(t, understood, command, this.receipt);
      const entry = t.toEntry({});
      first ??= mistake;
      if (!mistake) this.anonymous.push(command);
      if (!mistake && entry) this.safety.push(entry);
      this.receipt.notes.push(...t.notes);
    }
    return first;
  }

  private draftSigned(): Draft | Mistake {
    const { game, understood, reply } = this;
    const undo = understood.commands.find(({ id }) => id === "undo");
    const target = undo && undoable(game, reply.seat);
    if (undo && target instanceof Refusal) return mistakeOf(understood, undo, target);
    const t = this.draft(typeof target === "number" ? game.replay({ without: target }) : undefined);
    if (typeof target === "number") t.emit(Undone({ seat: t.seat, entry: target }));

    let audience = audienceOf(t, understood);
    if (audience instanceof Refusal) {
      const director =
        audience.code !== "stopped" && understood.commands.find((one) => understood.orderOf(one).directsProse);
      return director
        ? mistakeOf(understood, director, audience)
        : { refusal: audience, line: shortened(understood.prose) };
    }
    const repeats = audience?.as === "passage" && repeatedPassage(t, understood);
    if (repeats) {
      audience = undefined;
      this.receipt.repeats = repeats;
      t.note(
        `Your prose is already passage ${repeats}, so it was not published again. To repeat it on purpose, put \`anyway\` under it.`,
      );
    }
    if (audience?.as === "passage") t.prose = { passage: audience.passage, text: understood.prose };
    const chat = talkToSend(understood);
    const leak = chat && guard(chat, t.rules.secrets(t), { published: false, anyway: understood.anyway });
    if (leak) return { refusal: leak, line: shortened(chat) };
    arrive(t);
    const mistake = this.carryOutAll(t, audience);
    if (mistake && !this.receipt.refused) return mistake;
    if (chat) t.seal(seatsTaken(t.table), Talked({ seat: t.seat, text: withoutKeys(chat), guessed: t.entry }));
    if (!t.table.finished) t.rules.afterReply?.(t);
    const held = t.sealed.held.filter(({ seat }) => seat === reply.seat);
    settle(t);
    this.drew = t.finals > 0;
    for (const one of held) this.noteFired(t, one);
    if (audience?.as === "passage" && understood.commands.length === 0) this.noteUnanswered(t);
    return t;
  }

  /** An order sent ahead may come due within its own letter, and is then no longer held. */
  private noteFired(t: Draft, held: HeldOrder): void {
    const fired = t.sealedEvents.some((one) => OrderReleased.is(one) && one.id === held.id);
    const typed = formatCommand(commandOf(t.rules, held));
    const line = this.receipt.orders.find(({ text, outcome }) => outcome === "held" && text === typed);
    if (fired && line) Object.assign(line, { outcome: "done", note: undefined });
  }

  /** Someone who answers in their own words would otherwise think that they had moved. */
  private noteUnanswered(t: Draft): void {
    const { game, reply, receipt } = this;
    const [before, after] = [game, t].map((when) => waitsOf(when).find(({ seat }) => seat === reply.seat));
    if (!after || before?.id !== after.id) return;
    receipt.notes.push(
      "Your prose is in the story, but the game still waits for your answer. If the prose was meant as that, put `undo` above a ready reply.",
    );
  }

  /** Prose is the first step, unless an order opens a scene for it or sends it elsewhere. */
  private carryOutAll(t: Draft, audience: Audience | undefined): Mistake | undefined {
    const { understood, receipt } = this;
    const commands = understood.commands.filter((command) => !this.anonymous.includes(command));
    const steps: (Command | Audience)[] = [...commands];
    const follows = commands.findIndex((command) => understood.orderOf(command).opens);
    // Nothing can be refused after a whisper, which once made cannot be taken back.
    if (audience) steps.splice(audience.as === "passage" ? follows + 1 : steps.length, 0, audience);

    let kept = { at: t.checkpoint(), steps: 0, orders: 0, requests: 0 };
    for (const [done, step] of steps.entries()) {
      const mistake = "word" in step ? attempt(t, understood, step, receipt) : this.tell(t, step);
      if (mistake && kept.steps === 0) return mistake;
      if (mistake) {
        t.windBack(kept.at);
        receipt.orders.length = kept.orders;
        receipt.requests.length = kept.requests;
        this.refuseTheRest(t, mistake, Boolean(audience && steps.indexOf(audience) < kept.steps));
        return mistake;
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

  private refuseTheRest(t: Draft, mistake: Mistake, delivered: boolean): void {
    const { understood, receipt } = this;
    // The prose was let through for a `reveal` that has now not happened.
    const leaks = delivered && !understood.anyway && secretIn(understood.prose, t.rules.secrets(t));
    if (leaks) t.events.splice(t.events.findIndex(PassageWritten.is), 1);
    if (leaks || !delivered) receipt.prose = undefined;
    const done = [...this.anonymous, ...t.done];
    receipt.refused = refusedOf(
      t,
      this.reply,
      understood,
      mistake,
      done,
      receipt.prose || receipt.repeats ? "" : understood.prose,
    );
    t.note("Your letter stands up to its last roll, draw or reveal, which cannot be taken back.");
  }

  private tell(t: Draft, audience: Audience): undefined {
    deliver(t, this.understood.prose, audience);
    this.receipt.prose = audience;
  }
}

/** All that a refusal must give back. */
const unsent = ({ prose, talk }: Understood) => [prose, talk].filter(Boolean).join("\n\n");

const rejoins = (id: string) => id === "join" || id === "back";

/** Any signed letter but a farewell accepts the invitation, and brings back a player who was skipped. */
function arrive(t: Draft): void {
  const { joined, away, left } = playerAt(t.table, t.seat);
  if (t.commands.some(({ id }) => id === "leave")) return;
  if (left) t.emit(Rejoined({ seat: t.seat }));
  if (!joined) t.emit(Joined({ seat: t.seat }));
  if (away?.until === null) t.emit(CameBack({ seat: t.seat }));
}
