// What a refused letter gets back: the cause, a corrected reply, and its prose kept safe.

import { promptFor } from "../asks/prompt.ts";
import { needingNoProse } from "../asks/ready.ts";
import type { Acting, Knowing, Order } from "../contract.ts";
import { isBehind, OUT_OF_DATE } from "../log/matters.ts";
import { whisper } from "../orders/talk.ts";
import type { Command } from "../reading/grammar/command.ts";
import { secretIn, withoutKeys } from "../reading/guards.ts";
import { vocabularyOf } from "../reading/vocabulary.ts";
import { isSealed } from "../understanding/filling.ts";
import { restate } from "../understanding/understand.ts";
import type { Mistake, Understood } from "../understanding/understood.ts";
import { BEGUN_BLANK, shortened } from "../words/phrases.ts";
import { mendsOf } from "./mends.ts";
import { LONGEST_REPLY, type Refused, type Reply } from "./reply.ts";

export function holdsSecret(t: Knowing, order: Order, command: Command): boolean {
  return isSealed(order, command) || Boolean(order.sealsText?.(t, command));
}

/** `done` are the orders that stand all the same, and `prose` is what was not delivered. */
export function refusedOf(
  t: Acting,
  reply: Reply,
  understood: Understood,
  mistake: Mistake,
  done: readonly Command[],
  prose: string,
): Refused {
  const { code, why } = mistake.refusal;
  const { timeline } = t;
  // The part of a letter that stands is told in its refusal.
  const newest = t.done.length > 0 ? t.entry : t.entry - 1;
  const left = understood.commands.filter((command) => !done.includes(command) && command.id !== "anyway");
  const whispered = left.find((command) => command.id === whisper.id);
  const to = whispered && whisper.value?.read([whispered.value], t);
  const hearer = typeof to === "number" ? to : whispered ? undefined : understood.answering.whisperer;
  const whisperer = code === "has-left" ? undefined : hearer;
  // A writer who is behind either gets the new question, or goes on answering the letter that they had.
  const current = code === OUT_OF_DATE || !isBehind({ timeline, seen: reply.answering.seen });
  const question = code === OUT_OF_DATE ? promptFor(t)?.ask.question : undefined;
  const warned = code === "stopped";
  const stopped = (!mistake.command && (warned || code === "never-published")) || understood.proseBelow !== undefined;
  const sounded = [...vocabularyOf(t.rules).orders.values()].some(
    (order) => order.private && order.spoken?.anywhere?.some((pattern) => pattern.test(prose)),
  );
  const secret =
    Boolean(whispered || mistake.private || sounded || (prose && understood.answering.private)) ||
    left.some((command) => holdsSecret(t, understood.orderOf(command), command)) ||
    secretIn(`${reply.text.slice(0, LONGEST_REPLY)}\n${prose}`, t.rules.secrets(t)) !== undefined;

  // A letter that was only misread is kept as typed, so that `anyway` can publish the doubtful line too.
  const text = understood.mistake && understood.kept !== "used" ? reply.text : restate({ ...understood, prose }, done);
  const keeps = code !== "too-long" && (prose ? !BEGUN_BLANK.test(prose) : warned || understood.mistake);
  const kept =
    understood.unchanged ?? (keeps && { text: withoutKeys(text), answering: understood.answering, stopped, warned });
  const mends =
    mistake.offers ?? mendsOf(t, understood, mistake, left, { carried: Boolean(prose && keeps && !stopped), current });
  return {
    code,
    line: withoutKeys(shortened(mistake.line, 1000)),
    why,
    ...(question && { question }),
    corrections: secret ? needingNoProse(t, mends) : mends,
    prose: withoutKeys(prose),
    ...(kept && { kept }),
    answering: {
      seen: current ? newest : reply.answering.seen,
      refusal: true,
      ...(understood.answering.invitation && { invitation: true }),
      ...(secret && { private: true }),
      ...(whisperer !== undefined && { whisperer }),
    },
  };
}
