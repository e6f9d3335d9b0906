// The one gate that every order passes, whether it comes from a letter or was held.
import { OrderHeld, OrderReleased } from "../asks/events.ts";
import type { Acting, Knowing, Order } from "../contract.ts";
import type { Command } from "../reading/grammar/command.ts";
import { Held, Refusal, refuse, type Verdict } from "./verdict.ts";

function read(t: Knowing, order: Order, command: Command) {
  const typed = order.value?.read([command.value], t);
  // `pass: yes` is the bare order.
  const value =
    typed instanceof Refusal && order.value?.optional && /^(?:yes|true)$/i.test(command.value) ? undefined : typed;
  if (value instanceof Refusal) return value;
  const details: Record<string, unknown> = {};
  for (const [word, field] of Object.entries(order.details ?? {})) {
    const detail = field.read(command.details[word] ?? [], t);
    if (detail instanceof Refusal)
      return refuse(detail.code, detail.why.replace(/^It /, `Its \`${word}:\` line `), detail.mend);
    details[word] = detail;
  }
  return { value, details };
}

export function verdictOn(t: Omit<Knowing, "hidden" | "sealed">, order: Order): Verdict {
  if (t.table.finished && !order.aside) return refuse("finished", "This game has ended.");
  return order.when?.(t);
}

export function carryOut(t: Acting, order: Order, command: Command): Verdict {
  const verdict = verdictOn(t, order);
  if (verdict && !(verdict instanceof Held)) return verdict;
  const given = read(t, order, command);
  if (given instanceof Refusal) return given;
  if (verdict) return order.early?.(t, given.value, given.details) ?? verdict;
  return order.decide(t, given.value, given.details) ?? undefined;
}

export function holdOrder(t: Acting, order: Order, { value, details }: Command, { ask, until }: Held): void {
  const replaced = t.sealed.held.filter((old) => old.seat === t.seat && old.order === order.id && !order.stacks);
  for (const { id } of replaced) t.seal([t.seat], OrderReleased({ id }));
  t.seal(
    [t.seat],
    OrderHeld({
      held: { id: t.mint("held"), seat: t.seat, ask, until, order: order.id, value, details, seen: t.seen },
    }),
  );
}
