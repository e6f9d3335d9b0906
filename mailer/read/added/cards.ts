// The writer's own name at the end of a reply: on a contact card, or in a sign-off under an order.

import { isRule, type Line, lineOf, paragraphStart, previousWords } from "../lines.ts";
import type { OrderLines } from "../order-lines.ts";
import { hasAddress, wraps } from "../quote/heads.ts";

export interface Writer {
  /** What the seat and the From line call them. */
  names: string[];
  orders: OrderLines;
}

const MOST_LINES = 10;
const CONTACT = /(?:^|[\s<(])(?:https?:\/\/\S|www\.\S)|(?<![\w-])(?!\d{4}-\d\d-\d\d)\+?\(?\d(?:[ ().-]{0,2}\d){8}/;
const CLOSING =
  /^(?:(?:(?:with|much|lots of|all my) )?love|(?:(?:all the|very) )?best(?: wishes)?|(?:(?:best|kind|kindest|warm|warmest) )?regards|(?:many )?thanks(?: all| again| everyone)?|thank you|thx|ta|cheers|yours(?: \p{Ll}+)?|sincerely|warmly|hugs|take care|(?:talk|speak|see you) soon|bye|[xo]*x[xo]*|bises|bisous|amitiés|cordialement|merci|(?:liebe |viele |beste )?grü(?:ß|ss)e|gru(?:ß|ss)|lg|danke|saludos|besos|un abrazo|abraços|gracias|ciao|saluti|groet(?:jes|en)|mvh)(?![\p{L}'’])[\s,.!]*/iu;
const ANY_NAME = /^(?:\p{Lu}[\p{L}'’.-]* ?){1,3}$/u;
/** Dashes, kisses and smiles round a name. */
const TRIMMINGS = /^[-–—~ ]+|(?: [xo]+| ?[:;]-?[)D]|[^\p{L}\p{N}])+$/gu;

export const hasContact = ({ bare }: Line) => bare.length < 200 && (CONTACT.test(bare) || hasAddress(bare));

function isWriter(words: string, { names }: Writer): boolean {
  const name = words.slice(0, 80).replace(TRIMMINGS, "").toLowerCase();
  const forms = names.flatMap((one) => [one, one.split(" ", 1)[0]]);
  return name !== "" && forms.some((one) => one?.toLowerCase() === name);
}

/** "Ann", or "Ann Quill | Ward Sister". A first name and a comma may begin a sentence. */
export const isNameLine = ({ bare }: Line, writer: Writer) =>
  isWriter(bare, writer) || isWriter(/^[^\s,|(]+ [^,|(·•]+(?=[,|(·•])/.exec(bare.slice(0, 80))?.[0] ?? "", writer);

/** Short, and no sentence. "Ltd." and "Ph.D." end in a full stop too, but not after a word in lower case. */
export const isCardLine = (line: Line) =>
  !line.mark &&
  (hasContact(line) || line.bare.length < 80) &&
  !/(?:^| )\p{Ll}\S*[.!?…]\W*$|[!?]$|[.,]["”]$/u.test(line.bare);

/** The numbers of the last few lines with words, as far up as they pass the test. */
function tailOf(lines: Line[], test: (line: Line) => boolean): number[] {
  const tail: number[] = [];
  for (let at = lines.length - 1; tail.length < MOST_LINES; at = previousWords(lines, at)) {
    const line = lines[at];
    if (!line || !test(line)) break;
    tail.unshift(at);
  }
  return tail;
}

/**
 * Where a contact card starts, or -1. It is a few short lines under the writer's name, or under a rule if they say how
 * to reach someone: a bare `--` may be a scene break.
 */
export function cardAt(lines: Line[], writer: Writer): number {
  const tail = tailOf(lines, (line) => isCardLine(line) && !writer.orders.has(line));
  const start = tail.find((at) => {
    const [first, ...rest] = lines.slice(at);
    if (!first || isAwaited(lines, at, writer)) return false;
    const reachable = rest.some(hasContact);
    if (/^(?:--|—|_{2,})$/.test(first.bare)) return reachable && Boolean(rest[0]?.bare);
    if (!isNameLine(first, writer)) return false;
    // Under a first name alone may stand a verse, or a terse move.
    const titled =
      first.bare.includes(" ") && Boolean(rest[0]?.bare) && rest.every(({ bare }) => !/^\p{Ll}/u.test(bare));
    return reachable || hasContact(first) || titled;
  });
  if (start === undefined) return -1;
  const above = previousWords(lines, start);
  return isRule(lines[above]) || isClosing(lines[above]?.bare ?? "") ? above : start;
}

const isClosing = (words: string) => CLOSING.test(words) && words.replace(CLOSING, "").replace(TRIMMINGS, "") === "";

/** Whether the lines above lead on to this one, as `to:` does, or a sentence that was wrapped. */
function isAwaited(lines: Line[], at: number, { orders }: Writer): boolean {
  const upper = lines[at - 1]?.bare ?? "";
  const first = lines[paragraphStart(lines, at)];
  const listed = upper !== "" && orders.has(first) && /[:：]$/.test(first?.bare ?? "");
  const unfinished = /(?:\b(?:with|to|of|for|by|from|and|is|am|than|about)|&)$/.test(upper);
  const led = /[:：]$/.test(lines[previousWords(lines, at)]?.bare ?? "");
  return led || listed || unfinished || wraps(upper, lines[at]?.bare ?? "", 68);
}

/** "Love, Ann" is sure. "Cheers" or "Ann" alone could be more of a value. */
function signOffIn(words: string, writer: Writer): "sure" | "likely" | undefined {
  const closing = CLOSING.exec(words)?.[0] ?? "";
  const name = words.slice(closing.length).replace(TRIMMINGS, "");
  if (closing && (isWriter(name, writer) || (/[,\n]/.test(closing) && ANY_NAME.test(name)))) return "sure";
  if (closing ? name === "" : isWriter(words, writer)) return "likely";
  // In any language, a closing is a few words and a comma.
  const [, signed = ""] = /^\p{Lu}[^\s,.]*(?: [^\s,.]+){0,3},\s(.+[^.!?])$/u.exec(words) ?? [];
  return isWriter(signed, writer) ? "likely" : undefined;
}

/** Whether the last order in this line's paragraph is a plain one. */
function endsOrder(lines: Line[], at: number, { orders }: Writer): boolean {
  const found = lines.slice(paragraphStart(lines, at), at + 1).filter(orders.has);
  const last = found.findLast(({ bare }) => !/^(?:From|To)\b/.test(bare));
  return last !== undefined && orders.isPlain(last);
}

/** The same lines, with a sign-off that runs on from an order's last sentence put on a line of its own. */
export function withSignOffApart(lines: Line[], writer: Writer): Line[] {
  const text = lines.at(-1)?.text.trimEnd() ?? "";
  const words = /(?<=[.!?]) ([^.!?]{3,50})$/.exec(text.slice(-52))?.[1] ?? "";
  const signed = CLOSING.test(words) && isWriter(words.replace(CLOSING, ""), writer);
  if (!signed || !endsOrder(lines, lines.length - 1, writer)) return lines;
  return [...lines.slice(0, -1), lineOf(text.slice(0, -words.length - 1)), lineOf(words)];
}

/** Where a sign-off starts that follows an order, or -1. After prose it may be a character's, and is left. */
export function signOffAt(lines: Line[], writer: Writer): number {
  const { orders } = writer;
  const tail = tailOf(lines, (line) => line.bare.length < 50 && !line.mark && !orders.has(line)).slice(-3);
  const start = tail.find((at) => {
    const above = previousWords(lines, at);
    if (!endsOrder(lines, above, writer) || lines[above]?.bare.endsWith(":")) return false;
    const words = lines.slice(at).flatMap(({ bare }) => bare || []);
    const found = signOffIn(words.join("\n"), writer);
    return found === "sure" || (found === "likely" && !isAwaited(lines, at, writer));
  });
  return start ?? -1;
}
