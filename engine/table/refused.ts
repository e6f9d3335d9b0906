// What a refused letter gets back: the cause, a corrected reply, and its prose kept safe.
import { verdictOn } from "./carry-out.ts";
import type { Knowing } from "./context.ts";
import { type Command, formatCommand } from "./grammar/command.ts";
import { secretIn, withoutKeys } from "./guards.ts";
import { type Fault, type Letter, restate } from "./letter.ts";
import { blankForm, type Order } from "./order.ts";
import { whisper } from "./orders/talk.ts";
import { BLANK, shortened } from "./phrases.ts";
import { promptFor } from "./prompt.ts";
import type { Refused, Reply } from "./reply.ts";
import { Refusal } from "./verdict.ts";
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
  const strayed = vocabularyOf(t.rules).details.get(fault.line.split(":")[0]?.toLowerCase() ?? "")?.private;
  const sounded = [...vocabularyOf(t.rules).orders.values()].some(
    (order) => order.private && order.sounds?.test(prose),
  );
  const secret =
    Boolean(whispered || strayed || sounded || (prose && letter.answering.private)) ||
    left.some((command) => holdsSecret(t, letter.orderOf(command), command)) ||
    secretIn(`${reply.text.slice(0, 100_000)}\n${prose}`, t.rules.secrets(t)) !== undefined;

  // A letter that was only misread is kept as typed, so that `anyway` can publish the doubtful line too.
  const text = letter.mistake && !letter.usedKept ? reply.text : restate({ ...letter, prose }, done);
  const keeps = code !== "too-long" && (prose ? !BLANK.test(prose) : warned || letter.mistake);
  return {
    code,
    line: withoutKeys(shortened(fault.line, 1000)),
    why,
    corrections: correct(t, letter, fault, left, Boolean(prose && keeps && !stopped)),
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

function correct(
  t: Knowing,
  letter: Letter,
  { refusal, command }: Fault,
  left: Command[],
  carried: boolean,
): Refused["corrections"] {
  const sending = (instead: string | undefined) =>
    withoutKeys(left.flatMap((one) => (one === command ? (instead ?? []) : formatCommand(one))).join("\n\n"));
  const asked = promptFor(t)?.replies ?? [];
  const all: Refused["corrections"] = [];
  const add = (label: string, text: string | undefined) => text && all.push({ label, text });
  // The kept prose stands in for any that an offer would ask for.
  const withKeptProse = (offer: string) => (carried ? offer.replace(/^\[write [^\]]*\]\n\n/, "") : offer);

  if (refusal.code === "stopped") {
    if (refusal.mend) add("Send it as an order", [sending(undefined), refusal.mend].join("\n\n").trim());
    else add(command ? "Send the other orders" : "Send the orders without the prose", sending(undefined));
    add("Send it as it is", "anyway");
  } else if (command) {
    const order = letter.orderOf(command);
    const open = !(verdictOn(t, order) instanceof Refusal) && refusal.code !== "out-of-date";
    // An order's example would be sent as it stands, and might name a real passage or player.
    const form = order.value && !order.value.optional ? blankForm(order) : undefined;
    const instead = refusal.mend ?? (open ? (order.offers?.(t)[0]?.text ?? form) : undefined);
    if (instead) add("Send this instead", sending(withKeptProse(instead)));
    const bare = sending(undefined) || (letter.prose ? "anyway" : undefined);
    if (!order.directsProse) add(`Send it without \`${command.word}\``, bare);
  } else if (left.length <= 20) {
    add("Send this instead", sending(undefined));
  }
  const afresh = asked.map(({ label, text }) => ({ label, text: withKeptProse(text) }));
  return [...all, ...afresh.slice(0, all.length > 0 ? 1 : 3)].slice(0, 3);
}
