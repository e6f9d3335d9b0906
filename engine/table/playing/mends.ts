// The replies that a refusal offers in place of the one that it refuses.

import { promptFor } from "../asks/prompt.ts";
import type { Knowing, Offer, Order } from "../contract.ts";
import { OUT_OF_DATE } from "../log/matters.ts";
import { blankForm } from "../orders/order.ts";
import { type Command, formatCommand } from "../reading/grammar/command.ts";
import { withoutKeys } from "../reading/guards.ts";
import type { Mistake, Understood } from "../understanding/understood.ts";
import { verdictOn } from "./carry-out.ts";
import type { Mend } from "./reply.ts";
import { Refusal } from "./verdict.ts";

const INSTEAD = "Send this instead";
const PROSE_BLANK = /^\[write [^\]]*\](?:\n\n|$)/;

/** Other ways to send a refused order. Where only a detail was at fault, they keep the words that were typed. */
function alternatives(t: Knowing, order: Order, command: Command, { code, why, mend }: Refusal): Offer[] {
  if (mend) return [{ label: INSTEAD, text: mend }];
  if (verdictOn(t, order) instanceof Refusal || code === OUT_OF_DATE) return [];
  // An order's example would be sent as it stands, and might name a real passage or player.
  const form = order.value && !order.value.optional ? [{ label: INSTEAD, text: blankForm(order) }] : [];
  const offers = order.offers?.(t) ?? [];
  const sound = command.value && Object.keys(order.details ?? {}).some((word) => why.includes(`\`${word}:`));
  const gap = new RegExp(`^${order.word}: \\[write .*$`, "m");
  return (offers.length > 0 ? offers : form).map((offer) =>
    sound ? { ...offer, text: offer.text.replace(gap, () => `${order.word}: ${command.value}`) } : offer,
  );
}

interface Standing {
  /** The refused prose will go with whatever is sent. */
  carried: boolean;
  /** The writer knows how the game stands, so its ready replies mean to them what they mean to it. */
  current: boolean;
}

/** `left` are the orders that were not carried out. */
export function mendsOf(
  t: Knowing,
  understood: Understood,
  mistake: Mistake,
  left: Command[],
  { carried, current }: Standing,
) {
  const { refusal, command } = mistake;
  const sending = (instead?: string) =>
    withoutKeys(left.flatMap((one) => (one === command ? instead || [] : formatCommand(one))).join("\n\n"));
  const lessKeptProse = (text: string) => (carried ? text.replace(PROSE_BLANK, "") : text);
  const mends: Mend[] = [];
  const lastResorts: Mend[] = [];

  if (refusal.code === "stopped") {
    const label = command ? "Send the other orders" : "Send the orders without the prose";
    const asOrder = refusal.mend && { label: "Send it as an order", text: `${sending()}\n\n${refusal.mend}`.trim() };
    mends.push(asOrder || { label, text: sending() });
    if (!mistake.picks)
      lastResorts.push({
        label: mistake.private ? "Publish it, for anyone to read" : "Send it as it is",
        text: "anyway",
      });
  } else if (command) {
    const order = understood.orderOf(command);
    const others = current || refusal.mend ? alternatives(t, order, command, refusal) : [];
    mends.push(...others.map((offer) => ({ ...offer, text: sending(lessKeptProse(offer.text)) })));
    const text = sending() || (understood.prose && "anyway");
    if (!order.directsProse) lastResorts.push({ label: `Send it without \`${command.word}\``, text });
  } else if (left.length <= 20) {
    mends.push({ label: INSTEAD, text: sending() });
  }

  const prompt = current ? promptFor(t) : undefined;
  const afresh = (prompt?.replies ?? []).map((offer) => ({
    ...offer,
    text: lessKeptProse(offer.text),
    ask: prompt?.ask.id,
  }));
  const [best, last] = [mends, lastResorts].map((some) => some.filter(({ text }) => text)) as [Offer[], Offer[]];
  const all: Mend[] =
    best.length > 0
      ? [...best.slice(0, 3 - last.length), ...last, ...afresh.slice(0, 1)]
      : refusal.code === "stopped" || refusal.code === OUT_OF_DATE
        ? [...afresh.slice(0, 3 - last.length), ...last]
        : [...last, ...afresh];
  return all.filter(({ text }, at) => text && all.findIndex((one) => one.text === text) === at).slice(0, 3);
}
