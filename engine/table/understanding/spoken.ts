// An order in plain words: "I'd love to claim the lamp!". Each order declares how it is said.

import type { Knowing, Order } from "../contract.ts";
import { standsBare } from "../orders/order.ts";
import { verdictOn } from "../playing/carry-out.ts";
import { Refusal } from "../playing/verdict.ts";
import type { Command } from "../reading/grammar/command.ts";
import { vocabularyOf } from "../reading/vocabulary.ts";
import { blank, folded } from "../words/phrases.ts";
import { asValue } from "./filling.ts";
import { matchOf, mayMatch, mentioned } from "./gist.ts";

const LEAD =
  /^(?:(?:ok(?:ay)?|oh|ooh+|right(?: ho)?|so|well|then|hm+|um+|yes|yeah|yep|a+nd|also|actually|sure|alright|hey(?: guys| all)?|omg|ngl|idk|i think|i guess|i reckon|i'?m afraid|maybe)\b[,!.]* +)*(?:(?:please|do(?= make| carry)|let'?s|let me|lemme|go ahead and|time to|(?:might|may) as well|(?:can|could|may|might|shall|would) (?:i|we|you)|(?:i|we)(?:'?d| would| should) (?:really |also )?(?:like|love)(?: to)?|i want(?! to)|pls|(?:i|we)(?:'?ll| will| shall| can| should| must| have to| gotta| want to| wanna| need to|'?m going to|'?m gonna|'?m| am)?|need to|gonna|just) +){0,3}/i;

/** Less its "OK, I'd like to" and its last full stop. */
export const plainly = (text: string) =>
  text
    .replaceAll("’", "'")
    .replace(/\s+/g, " ")
    .trim()
    .replace(LEAD, "")
    .replace(/[\s.!?]+$/, "");

const NEGATED = /\b(?:not|never|no|don'?t|won'?t|can'?t|isn'?t|shouldn'?t|without)\b(?: \S+){0,2} ?$/i;

/** Whether the words before this place deny what stands at it. */
export const isDenied = (text: string, at: number) =>
  NEGATED.test(
    text
      .slice(0, at)
      .split(/[,.;!]/)
      .at(-1) ?? "",
  );

export const commandFor = ({ id, word }: Order, value = "", details: Command["details"] = {}): Command => ({
  id,
  word,
  value,
  details,
});

/** The value as the order would take it, if it would. */
function valueFor(t: Knowing, { value: field }: Order, words: string): string | undefined {
  if (/^something$/i.test(words.trim())) return undefined;
  const value = asValue(words).replace(/^["“'](.*?)[.,!]?["”']$/, "$1");
  if (!field) return "";
  if (!(field.read([value], t) instanceof Refusal)) return value;
  const among = field.among?.(t);
  return among && (mentioned(value, among) ?? (among.length === 1 && !value ? among[0]?.name : undefined));
}

function heardAs(t: Knowing, order: Order, said: string): Command | undefined {
  const { anywhere = [], more } = order.spoken ?? {};
  const heard = anywhere
    .filter((pattern) => mayMatch(pattern, said))
    .map((pattern) => matchOf(pattern, said))
    .find((match) => match && !isDenied(said, match.index));
  if (heard) {
    const given = more?.(said, t);
    const value = valueFor(t, order, given?.value ?? heard.group ?? "");
    return value === undefined || order.spoken?.only?.(value, t) === false
      ? undefined
      : commandFor(order, value, given?.details);
  }
  // Its own word will do where what follows can only be its value. Free text would fit anything.
  if (order.fits || order.directsProse) return undefined;
  if (
    standsBare(order) &&
    folded(said)
      .replace(/ the | it$/, " ")
      .trim() === folded(order.word)
  )
    return commandFor(order);
  if (order.aside && order.value && said.toLowerCase() === order.word)
    return commandFor(order, blank(order.value.label));
  const rest = said.toLowerCase().startsWith(`${order.word} `) && said.slice(order.word.length + 1);
  const fits = rest && order.value && order.value.kind !== "text" && !(order.value.read([rest], t) instanceof Refusal);
  return fits ? commandFor(order, rest) : undefined;
}

/** The open order that a sentence says, if it says one. */
export function spokenOrder(t: Knowing, sentence: string, among: (order: Order) => boolean): Command | undefined {
  const said = plainly(sentence);
  for (const order of vocabularyOf(t.rules).orders.values()) {
    const open = among(order) && !order.private && !(verdictOn(t, order) instanceof Refusal);
    const command = open && heardAs(t, order, said);
    if (command) return command;
  }
  return undefined;
}
