// Orders and details typed on the end of another line. Left there, a Secret or a Line would be published.

import type { Field, Order } from "../../contract.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { isSecret, keyedOrder } from "./classify.ts";
import { asWord, type Line } from "./line.ts";

const LABEL = /(?<=^|[ (,;.!?])((?:[a-z]{2,20}[ -])?([a-z]{2,20})):/gi;
/** "I learn his secret: he drinks" is one sentence. */
const DETERMINER = /(?:^| )(?:an?|the|my|your|his|her|its|our|their|this|that|one|no)(?: [a-z-]+)? $|'s $/i;
/** No reply has more orders on one line than this. */
const MOST_PIECES = 12;

/** In "I know where he comes from: Leiden", what follows is nothing that `from:` takes. */
function couldTake(field: Field | undefined, after: string): boolean {
  if (field?.kind === "number") return /\d|\b(?:one|two|three|four|five|six)\b/i.test(after);
  const start = after.trim().slice(0, 3).toLowerCase();
  return field?.choices?.some((choice) => choice.startsWith(start) || after.toLowerCase().includes(choice)) ?? true;
}

/** The line cut before each word that should have begun a line of its own. `open` is the order that it stands under. */
export function piecesOf(line: Line, vocabulary: Vocabulary, open: Order | undefined): string[] {
  const { text, key = "", rest } = line;
  const begun = keyedOrder(line, vocabulary);
  const keyed = Boolean(begun) || vocabulary.details.has(key);
  let order = begun ?? open;
  const field = begun ? begun.value : order?.details?.[key];
  if (text.startsWith(">") || field?.kind === "counts" || (keyed && /^(".*"|'.*')$/.test(rest))) return [text];

  const isRunOn = (word: string, before: string, after: string): boolean => {
    const own = order?.details && Object.hasOwn(order.details, word);
    const other = vocabulary.orders.get(word);
    const hidden = other ? isSecret(other) : vocabulary.details.get(word)?.private;
    if (!own && !hidden && (!other?.value || order?.unpublished || /^ ?"/.test(after))) return false;
    if (own && !couldTake(order?.details?.[word], after)) return false;
    if (own || hidden) return /[.,;!?/(]["']? ?$/.test(before) || (Boolean(order) && !DETERMINER.test(before));
    return (order ? /[.,;!?/(]["']? ?$/ : /[.!?(]["']? ?$/).test(before);
  };

  const cuts = [0];
  for (const { 0: label, 1: two = "", 2: one = "", index } of text.matchAll(LABEL)) {
    const end = index + label.length;
    if (cuts.length > MOST_PIECES) break;
    if (line.key && end <= text.indexOf(":") + 1 && (keyed || !/[.!?(]/.test(text.slice(0, end)))) continue;
    const before = (word: string) => text.slice(Math.max(0, end - word.length - 40), end - word.length - 1);
    const typed = [two, one].find((word) => isRunOn(asWord(word), before(word), text.slice(end, end + 40)));
    if (!typed) continue;
    cuts.push(end - typed.length - 1);
    order = vocabulary.orders.get(asWord(typed)) ?? order;
  }
  return cuts.map((from, at) => {
    const piece = text.slice(from, cuts[at + 1]).trim();
    const closed = text[from - 1] === "(" ? piece.replace(/\){1,2}\.?$/, "") : piece;
    return at < cuts.length - 1 ? closed.replace(/ ?[,;/(]{1,2}$/, "") : closed;
  });
}
