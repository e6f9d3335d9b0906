// What a refused letter gets back: the cause, a corrected reply, and its prose kept safe.
import type { Knowing } from "./context.ts";
import { correctionsOf } from "./corrections.ts";
import type { Command } from "./grammar/command.ts";
import { secretIn, withoutKeys } from "./guards.ts";
import { type Fault, type Letter, restate } from "./letter.ts";
import type { Order } from "./order.ts";
import { whisper } from "./orders/talk.ts";
import { BEGUN_BLANK, shortened } from "./phrases.ts";
import { LONGEST_REPLY, type Refused, type Reply } from "./reply.ts";
import { vocabularyOf } from "./vocabulary.ts";

export function holdsSecret(t: Knowing, order: Order, command: Command): boolean {
  if (order.private || order.sealsText?.(t, command)) return true;
  return Object.keys(command.details).some((word) => order.details?.[word]?.private);
}

/** `done` are the orders that stand all the same, and `prose` is what was not delivered. */
export function refusedOf(
  t: Knowing,
  reply: Reply,
  letter: Letter,
  fault: Fault,
  done: readonly Command[],
  prose: string,
): Refused {
  const { code, why } = fault.refusal;
  const left = letter.commands.filter((command) => !done.includes(command) && command.word !== "anyway");
  const whispered = left.find((command) => command.word === whisper.word);
  const to = whispered && whisper.value?.read([whispered.value], t);
  const whisperer = typeof to === "number" ? to : whispered ? undefined : letter.answering.whisperer;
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
  const text = letter.mistake && !letter.usedKept ? reply.text : restate({ ...letter, prose }, done);
  const keeps = code !== "too-long" && (prose ? !BEGUN_BLANK.test(prose) : warned || letter.mistake);
  return {
    code,
    line: withoutKeys(shortened(fault.line, 1000)),
    why,
    corrections: correctionsOf(t, letter, fault, left, Boolean(prose && keeps && !stopped)),
    prose: withoutKeys(prose),
    ...(keeps && { kept: { text: withoutKeys(text), answering: letter.answering, stopped, warned } }),
    answering: {
      topic: t.rules.topic(t),
      refusal: true,
      ...(letter.answering.invitation && { invitation: true }),
      ...(secret && { private: true }),
      ...(whisperer !== undefined && { whisperer }),
    },
  };
}
