// Answers given as people talk. One that can mean only what was asked for is taken; any other is offered as an order.

import { waitsOf } from "../asks/asks.ts";
import { promptFor } from "../asks/prompt.ts";
import type { Knowing, Order } from "../contract.ts";
import { nameAt } from "../log/state.ts";
import { blankForm, standsBare } from "../orders/order.ts";
import { verdictOn } from "../playing/carry-out.ts";
import { Refusal, refuse } from "../playing/verdict.ts";
import { folded, shortened } from "../words/phrases.ts";
import type { Count } from "./fields.ts";
import { bareWord } from "./grammar/classify.ts";
import { type Command, formatCommand } from "./grammar/command.ts";
import { readLine } from "./grammar/line.ts";
import { gistOf } from "./greetings.ts";
import { stop } from "./guards.ts";
import type { Mistake, Understood } from "./understood.ts";
import { orderWithId, vocabularyOf } from "./vocabulary.ts";

const LONGEST = 160;

/** The orders that would answer what the game is waiting on this seat for, best first. */
function awaited(t: Knowing): Order[] {
  const ask = waitsOf(t).find(({ seat }) => seat === t.seat);
  return ask?.orders.map((id) => orderWithId(t.rules, id)) ?? [];
}

/** "Pass, thanks" from a player who was asked to pass, or "A1 5, C1 3" from one who was asked for counts. */
export function plainAnswer(t: Knowing, text: string): Command | undefined {
  if (text.length > LONGEST) return undefined;
  const gist = gistOf(text, nameAt(t.table, t.seat));
  const value = gist.split(/,?\s*\n\s*/).join(", ");
  const fits = (order: Order) => {
    if (standsBare(order)) return bareWord(readLine(gist)) === order.word;
    const counts = order.value?.kind === "counts" && (order.value.read([value], t) as Count<unknown>[] | Refusal);
    return Array.isArray(counts) && counts.length > 1 && counts.every(({ count }) => count !== undefined);
  };
  const order = awaited(t).find(fits);
  return order && { id: order.id, word: order.word, value: standsBare(order) ? "" : value, details: {} };
}

export function spokenMistake(t: Knowing, understood: Understood): Mistake | undefined {
  if (!understood.prose || understood.commands.some((command) => understood.orderOf(command).directsProse))
    return undefined;
  const prose = understood.prose.replace(/’/g, "'");
  const { invitation, whisperer } = understood.answering;
  if (understood.commands.length > 0) {
    const moves = understood.commands.some((command) => !understood.orderOf(command).aside);
    return spokenOrder(t, prose, undefined) ?? (moves || whisperer !== undefined ? undefined : unlabelled(t, prose));
  }
  const gist = gistOf(prose, nameAt(t.table, t.seat)) || prose;
  const line = gist.length < LONGEST && !gist.includes("\n") ? gist : undefined;
  if (whisperer !== undefined) return spokenOrder(t, prose, line);
  // Any answer to an invitation accepts it, so "I'll join" needs no mending.
  const joins = invitation && /\bjoin\b/i.test(line ?? "");
  if (joins) return gist.split(" ").length > 4 ? unlabelled(t, gist) : undefined;
  return (
    spokenOrder(t, prose, line) ??
    pointedAt(t, prose, gist) ??
    (invitation ? declined(prose) : undefined) ??
    unlabelled(t, gist)
  );
}

const INTENT =
  /^(?:i(?:'ll|'m|'d like to| will| am| want to| would like to)? )?([a-z-]+)(?: the(?= scene)| it(?=[.!]?$))?( .*?)?[.!]?$/i;

/** "I claim the lamp" is an order in all but form. `line` is the whole letter, if that is one short line. */
function spokenOrder(t: Knowing, prose: string, line: string | undefined): Mistake | undefined {
  const [, word = "", rest = ""] = INTENT.exec(line ?? "") ?? [];
  for (const order of vocabularyOf(t.rules).orders.values()) {
    const heard = order.sounds?.exec((order.private ? prose : line) ?? "");
    if (!heard && order.word !== word.toLowerCase()) continue;
    const value = heard ? (heard[1] ?? "").replace(/\s+/g, " ") : rest.trim();
    // Free text would fit anything: "I push the door open" is prose.
    const fits =
      heard ||
      line?.toLowerCase() === order.word ||
      (order.value ? order.value.kind !== "text" && !(order.value.read([value], t) instanceof Refusal) : !value);
    if (!fits || verdictOn(t, order) instanceof Refusal) continue;
    const spelled = value ? formatCommand({ word: order.word, value, details: {} }) : blankForm(order);
    const why = `This reads like the order \`${order.word}\`, so it was not published. An order is its word and a colon, at the start of a line.`;
    return { refusal: refuse("stopped", why, spelled), line: shortened(heard?.[0] ?? prose) };
  }
  return undefined;
}

const POINTING =
  /^(?:(?:reply|option|number|answer|no) ?)?[1-5]$|^(?:the )?(?:first|second|third|last) (?:one|reply|option)$/;

/** "Reply 2", or its label. It is never carried out, since the letter that its writer saw may have had other replies. */
function pointedAt(t: Knowing, prose: string, gist: string): Mistake | undefined {
  if (prose.length > LONGEST) return undefined;
  const said = [prose, gist].map((words) => folded(words).replace(/^reply \d /, ""));
  const named = promptFor(t)?.replies.find(({ label }) => said.includes(folded(label)));
  if (!named && !POINTING.test(folded(gist))) return undefined;
  const why = "This seems to pick a ready reply, so it was not published. Send the reply's own text.";
  return { refusal: refuse("stopped", why, named?.text), line: prose, picks: true };
}

const DECLINING = /^(?:no(?: thanks| thank you|$)|(?:sorry )?(?:count me out|not for me|not this time))/;

function declined(prose: string): Mistake | undefined {
  if (prose.length > LONGEST || !DECLINING.test(folded(prose))) return undefined;
  const why = "This reads as if you would rather not play. Send `leave`, and no more letters will come.";
  return { refusal: refuse("stopped", why, "leave"), line: prose };
}

/** Someone who is asked for a Secret, and sends only prose, has most likely sent the Secret. */
function unlabelled(t: Knowing, prose: string): Mistake | undefined {
  const [order] = awaited(t);
  if (!order?.private) return undefined;
  const parts = prose.split(/\n\s*\n|\n(?=\W{0,3}[\p{Lu}\d])/u).map((part) => readLine(part.trim()).text);
  const mend = parts.length <= 4 ? parts.map((value) => `${order.word}: ${value}`).join("\n") : undefined;
  const { code, why } = stop(`you were asked for \`${order.word}\`, which is private, and this may be your answer`);
  return { refusal: refuse(code, why, mend), line: shortened(prose), private: true };
}
