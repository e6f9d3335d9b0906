// What a refused letter gets back: the cause, a corrected reply, and its prose kept safe.

import type { Acting, Knowing } from "./context.ts";
import { correctionsOf } from "./corrections.ts";
import type { Command } from "./grammar/command.ts";
import { secretIn, withoutKeys } from "./guards.ts";
import { type Fault, type Letter, restate } from "./letter.ts";
import { isBehind, OUT_OF_DATE } from "./matters.ts";
import type { Order } from "./order.ts";
import { whisper } from "./orders/talk.ts";
import { BEGUN_BLANK, shortened } from "./phrases.ts";
import { promptFor } from "./prompt.ts";
import { LONGEST_REPLY, type Refused, type Reply } from "./reply.ts";
import { vocabularyOf } from "./vocabulary.ts";

export function holdsSecret(t: Knowing, order: Order, command: Command): boolean {
  if (order.private || order.sealsText?.(t, command)) return true;
  return Object.keys(command.details).some((word) => order.details?.[word]?.private);
}

/** `done` are the orders that stand all the same, and `prose` is what was not delivered. */
export function refusedOf(
  t: Acting,
  reply: Reply,
  letter: Letter,
  fault: Fault,
  done: readonly Command[],
  prose: string,
): Refused {
  const { code, why } = fault.refusal;
  const { timeline } = t;
  // The part of a letter that stands is told in its refusal.
  const newest = t.done.length > 0 ? t.entry : t.entry - 1;
  const left = letter.commands.filter((command) => !done.includes(command) && command.word !== "anyway");
  const whispered = left.find((command) => command.word === whisper.word);
  const to = whispered && whisper.value?.read([whispered.value], t);
  const hearer = typeof to === "number" ? to : whispered ? undefined : letter.answering.whisperer;
  const whisperer = code === "has-left" ? undefined : hearer;
  // A writer who is behind either gets the new question, or goes on answering the letter that they had.
  const current = code === OUT_OF_DATE || !isBehind({ timeline, seen: reply.answering.seen });
  const question = code === OUT_OF_DATE ? promptFor(t)?.ask.question : undefined;
  const warned = code === "stopped";
  const stopped = (!fault.command && (warned || code === "never-published")) || letter.proseBelow !== undefined;
  const sounded = [...vocabularyOf(t.rules).orders.values()].some(
    (order) => order.private && order.sounds?.test(prose),
  );
  const secret =
    Boolean(whispered || fault.private || sounded || (prose && letter.answering.private)) ||
    left.some((command) => holdsSecret(t, letter.orderOf(command), command)) ||
    secretIn(`${reply.text.slice(0, LONGEST_REPLY)}\n${prose}`, t.rules.secrets(t)) !== undefined;

  // A letter that was only misread is kept as typed, so that `anyway` can publish the doubtful line too.
  const text = letter.mistake && letter.kept !== "used" ? reply.text : restate({ ...letter, prose }, done);
  const keeps = code !== "too-long" && (prose ? !BEGUN_BLANK.test(prose) : warned || letter.mistake);
  const kept = letter.unchanged ?? (keeps && { text: withoutKeys(text), answering: letter.answering, stopped, warned });
  return {
    code,
    line: withoutKeys(shortened(fault.line, 1000)),
    why,
    ...(question && { question }),
    corrections:
      fault.offers ?? correctionsOf(t, letter, fault, left, { carried: Boolean(prose && keeps && !stopped), current }),
    prose: withoutKeys(prose),
    ...(kept && { kept }),
    answering: {
      seen: current ? newest : reply.answering.seen,
      refusal: true,
      ...(letter.answering.invitation && { invitation: true }),
      ...(secret && { private: true }),
      ...(whisperer !== undefined && { whisperer }),
    },
  };
}
