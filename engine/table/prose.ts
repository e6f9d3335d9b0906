// A letter's prose: whom it is for, and putting it there.
import type { Draft } from "./draft.ts";
import type { Seat } from "./events.ts";
import { guard, stop, withoutKeys } from "./guards.ts";
import type { Letter } from "./letter.ts";
import { amend } from "./orders/safety.ts";
import { talk, whisper } from "./orders/talk.ts";
import type { Receipt } from "./reply.ts";
import { playerAt } from "./state.ts";
import { must, Refusal, refuse } from "./verdict.ts";

export type Audience = NonNullable<Receipt["prose"]>;

/** Where the prose is to go, or why it may not. The orders that direct it are checked in their turn. */
export function audienceOf(t: Draft, letter: Letter): Audience | Refusal | undefined {
  const [director, second] = letter.commands.filter((command) => letter.orderOf(command).directsProse);
  if (second) return refuse("two-audiences", "A letter's prose can go to one place only. Send a letter for each.");
  if (!letter.prose) return undefined;
  const audience = director ? directed(t, letter, director.word, director.value) : undirected(t, letter);
  if (audience instanceof Refusal || audience.as === "whisper") return audience;
  const reveals = letter.commands.some((command) => letter.orderOf(command).reveals);
  const secrets = t.rules.secrets(t).filter((secret) => !(reveals && secret.own));
  return guard(letter.prose, secrets, { published: audience.as !== "talk", anyway: letter.anyway }) ?? audience;
}

function directed(t: Draft, letter: Letter, word: string, typed: string): Audience | Refusal {
  const value = must((word === whisper.word ? whisper : amend).value, "value").read([typed], t);
  if (value instanceof Refusal) return value;
  if (word === whisper.word) return { as: "whisper", to: value as Seat };
  return letter.answering.private && !letter.anyway ? fromPrivate() : { as: "amendment", passage: value as number };
}

const fromPrivate = () => stop("you wrote it in answer to a private letter");

function undirected(t: Draft, { answering, anyway, commands, orderOf }: Letter): Audience | Refusal {
  if (answering.whisperer !== undefined) {
    const { name, left } = playerAt(t.table, answering.whisperer);
    return left ? refuse("has-left", `${name} has left the game.`) : { as: "whisper", to: answering.whisperer };
  }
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
    t.seal([seat, audience.to], { type: "Whispered", seat, to: audience.to, text });
    t.showsHidden();
  } else if (audience.as === "amendment") {
    t.emit({ type: "PassageAmended", passage: audience.passage, seat, text });
  } else {
    t.rules.beforeProse?.(t);
    t.emit({ type: "PassageWritten", passage: audience.passage, seat, text });
  }
}
