// A letter's prose: whom it is for, and putting it there.

import type { Draft } from "../log/draft.ts";
import type { Seat } from "../log/entry.ts";
import { PassageAmended, PassageWritten } from "../log/events.ts";
import { formerHolder, nameAt, playerAt } from "../log/state.ts";
import { Whispered } from "../orders/events.ts";
import { amend } from "../orders/safety.ts";
import { talk, whisper } from "../orders/talk.ts";
import { guard, stop, withoutKeys } from "../reading/guards.ts";
import type { Understood } from "../understanding/understood.ts";
import { folded, wordCount } from "../words/phrases.ts";
import { sceneIn } from "./acting.ts";
import type { Receipt } from "./reply.ts";
import { must, Refusal, refuse } from "./verdict.ts";

export type Audience = NonNullable<Receipt["prose"]>;

/** Where the prose is to go, or why it may not. The orders that direct it are checked in their turn. */
export function audienceOf(t: Draft, understood: Understood): Audience | Refusal | undefined {
  const [director, second] = understood.commands.filter((command) => understood.orderOf(command).directsProse);
  if (second) return refuse("two-audiences", "A letter's prose can go to one place only. Send a letter for each.");
  if (!understood.prose) return undefined;
  const audience = director ? directed(t, understood, director.id, director.value) : undirected(t, understood);
  if (audience instanceof Refusal || audience.as === "whisper") return audience;
  const reveals = understood.commands.some((command) => understood.orderOf(command).reveals);
  const secrets = t.rules.secrets(t).filter((secret) => !(reveals && secret.own));
  return guard(understood.prose, secrets, { published: audience.as !== "talk", anyway: understood.anyway }) ?? audience;
}

function directed(t: Draft, understood: Understood, id: string, typed: string): Audience | Refusal {
  const value = must((id === whisper.id ? whisper : amend).value, "value").read([typed], t);
  if (value instanceof Refusal) return value;
  if (id === whisper.id) {
    const named = ` ${folded(nameAt(t.table, value as Seat))} `.includes(` ${folded(typed)} `);
    return whisperTo(t, value as Seat, named ? t.entry : t.seen);
  }
  return understood.answering.private && !understood.anyway
    ? fromPrivate()
    : { as: "amendment", passage: value as number };
}

/** A whisper is to a person: the one who had the seat as far as its writer knew. */
function whisperTo(t: Draft, to: Seat, seen: number): Audience | Refusal {
  const { name, left } = playerAt(t.table, to);
  const gone = formerHolder(t.table, to, seen) ?? (left && name);
  return gone
    ? refuse("has-left", `${gone} has left the game, so your whisper went to nobody.`)
    : { as: "whisper", to };
}

/** Shorter than this, the same words may well be meant again. */
const DISTINCTIVE = 6;
const RECENT = 20;

/** The passage that this prose already is, if its writer has only sent it again. */
export function repeatedPassage(t: Draft, { prose, answering, anyway }: Understood): number | undefined {
  if (anyway) return undefined;
  const words = folded(prose) || prose;
  const count = wordCount(prose);
  const newest = t.passages.newest();
  for (let [number, own] = [newest ?? 0, 0]; number > 0; number--) {
    const mark = must(t.passages.mark(number), "passage");
    const unseen = mark.entry > answering.seen;
    if (!unseen && number <= (newest ?? 0) - RECENT) break;
    if (mark.seat !== t.seat || mark.gone) continue;
    const latest = own++ === 0 && (number === newest || answering.reminder);
    const text = mark.words === count && (unseen || latest || count >= DISTINCTIVE) && t.passages.get(number)?.text;
    if (text && (folded(text) || text) === words) return number;
  }
  return undefined;
}

const fromPrivate = () => stop("you wrote it in answer to a private letter");

function undirected(t: Draft, { answering, anyway, commands, orderOf }: Understood): Audience | Refusal {
  if (answering.whisperer !== undefined) return whisperTo(t, answering.whisperer, answering.seen);
  if (!anyway && answering.private) return fromPrivate();
  const greeting = answering.invitation && !commands.some((command) => orderOf(command).opens);
  return greeting || t.table.finished ? { as: "talk" } : { as: "passage", passage: t.passages.next };
}

export function deliver(t: Draft, prose: string, audience: Audience): void {
  const { seat } = t;
  const text = withoutKeys(prose);
  if (audience.as === "talk") {
    talk(t, text);
  } else if (audience.as === "whisper") {
    t.seal([seat, audience.to], Whispered({ seat, to: audience.to, text }));
    t.showsHidden();
  } else if (audience.as === "amendment") {
    t.emit(PassageAmended({ passage: audience.passage, seat, text }));
  } else {
    t.rules.beforeProse?.(t);
    t.emit(PassageWritten({ passage: audience.passage, seat, scene: sceneIn(t), text }));
  }
}
