// One order of a letter: checked against the rest of it, carried out or held, and entered on the receipt.

import { phraseOf } from "../asks/events.ts";
import type { Secret } from "../contract.ts";
import type { Draft } from "../log/draft.ts";
import { outOfDate } from "../log/matters.ts";
import { blankForm } from "../orders/order.ts";
import { type Command, formatCommand, mapText } from "../reading/grammar/command.ts";
import { guard, secretIn, withoutKeys } from "../reading/guards.ts";
import type { Mistake, Understood } from "../understanding/understood.ts";
import { blank } from "../words/phrases.ts";
import { missedBy } from "./acting.ts";
import { carryOut, holdOrder } from "./carry-out.ts";
import { holdsSecret } from "./refused.ts";
import type { Receipt } from "./reply.ts";
import { Held, Refusal, refuse } from "./verdict.ts";

/** A whole sentence under a line too short to have been wrapped. */
const SENTENCE_BELOW = /^.{1,50}\n\p{Lu}[^\n:]{15,}[.!?]["”]?$/mu;

export function attempt(t: Draft, understood: Understood, typed: Command, receipt: Receipt): Mistake | undefined {
  const order = understood.orderOf(typed);
  const command = mapText(typed, withoutKeys);
  const secrets = t.rules.secrets(t);
  // Asked first, since carrying an order out may close the very thing that sealed it.
  const sealed = holdsSecret(t, order, command);
  const finals = t.finals;
  const verdict = bar(t, understood, typed, secrets) ?? carryOut(t, order, command);
  if (verdict instanceof Refusal) {
    if (t.finals > finals) throw new Error(`The order "${order.word}" drew and then refused`);
    return mistakeOf(understood, typed, verdict);
  }
  if (verdict instanceof Held) holdOrder(t, order, command, verdict);
  t.done.push(typed);
  if (order.id === "help") receipt.requests.push({ help: command.value });
  if (order.id === "status") receipt.requests.push({ status: true });

  if (!order.private && !order.unpublished && SENTENCE_BELOW.test(understood.typed.get(typed) ?? ""))
    t.note(
      `The sentence directly under \`${order.word}\` was read as more of that order. Prose needs an empty line above it.`,
    );

  const flat = formatCommand(command);
  const text = sealed || secretIn(flat, secrets) ? `${order.word} (its words are sealed)` : flat;
  if (verdict instanceof Held)
    receipt.orders.push({ text, outcome: "held", note: `Held until ${phraseOf(t, verdict.until)}.` });
  else if (verdict) receipt.orders.push({ text, outcome: "ignored", note: verdict.why });
  else receipt.orders.push({ text, outcome: "done" });
  return undefined;
}

/** What the rest of the letter, or the one that it answers, has against an order. */
function bar(t: Draft, understood: Understood, command: Command, secrets: Secret[]): Refusal | undefined {
  const order = understood.orderOf(command);
  // A late `pass` has lost nothing, and says so itself.
  const missed = order.id === "pass" ? undefined : missedBy(t, order.id);
  if (missed) return outOfDate(missed.news);
  if (order.directsProse && !understood.prose) {
    const named = order.value?.read([command.value], t) instanceof Refusal ? blankForm(order) : formatCommand(command);
    const why = "It needs prose in the same letter, on lines of its own.";
    return refuse("no-prose", why, `${blank("your prose")}\n\n${named}`);
  }
  if (order.private || order.sealsText?.(t, command)) return undefined;
  const fields = [
    [order.value, [command.value]] as const,
    ...Object.entries(command.details).map(([word, typed]) => [order.details?.[word], typed] as const),
  ];
  const text = fields.flatMap(([field, typed]) => (field?.kind === "text" && !field.private ? typed : [])).join("\n");
  return text ? guard(text, secrets, { published: !order.unpublished, anyway: understood.anyway }) : undefined;
}

export function mistakeOf(understood: Understood, command: Command, refusal: Refusal): Mistake {
  return { refusal, command, line: understood.typed.get(command) ?? formatCommand(command) };
}
