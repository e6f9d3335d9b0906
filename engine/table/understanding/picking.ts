// Which ready reply a player means: by its number, by its gist, or by yes or no.

import type { Knowing, Offer, Order } from "../contract.ts";
import { orderWithId } from "../reading/vocabulary.ts";
import { folded, wordCount } from "../words/phrases.ts";
import { blanksIn, type Form, formOf, takesProse } from "./filling.ts";
import { bestFit, isAllOf, matchOf, numberIn, tellingWords } from "./gist.ts";
import { isDenied } from "./spoken.ts";

export type Ready = Offer & Form & { orders: Order[] };

export function readied(t: Knowing, offer: Offer): Ready {
  const form = formOf(t, offer);
  return { ...offer, ...form, orders: form.commands.map(({ id }) => orderWithId(t.rules, id)) };
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const NUMBERED =
  /^(?:(?:ok(?:ay)?|oh|um+|hm+|yes|yeah|right|just|please|kindly|i think|i(?:'?ll| will| shall|'?d)?|have|gimme|we'?ll|let'?s|go(?:ing)? (?:with|for)|take|pick|choose|do|like|want|make it|it'?s|use|send|with)[,!]? )*(?:(?<noun>reply|option|opt|number|choice|no\.?|nr\.?|#) ?#?(?<named>\d|one|two|three)|(?<bare>\d|one|two|three)|(?:the )?(?<nth>first|second|third|last|top|middle|1st|2nd|3rd)(?<thing> (?:one|reply|option|choice|possibility))?)(?![\w'/]|[.:]\d)(?<mark>[ \t]*[\n.,:;!)–—-]+)?\s*/i;

/** "Reply 2", counted from 0, and what follows it. "Two men enter" and "3 hours pass" pick nothing. */
export function numbered(text: string, offers: Ready[]): { at: number; rest: string; bare: boolean } | undefined {
  const match = NUMBERED.exec(text.replaceAll("’", "'"));
  const { noun, named, bare, nth, thing, mark } = match?.groups ?? {};
  if (!match || (/^no$/i.test(noun ?? "") && !/\d/.test(named ?? ""))) return undefined;
  const rest = text
    .slice(match[0].length)
    .replace(
      /^(?:please|pls|for me|it is|then|is (?:fine|good|ok)|will do|of the \w+|sounds \w+|thanks|thank you)\b[\s,.!]*/i,
      "",
    );
  const places: Record<string, number> = { top: 0, middle: 1, last: offers.length - 1 };
  const word = nth?.toLowerCase() ?? "";
  const at = nth
    ? (places[word] ?? (/^\d/.test(word) ? Number(word[0]) - 1 : ORDINALS.indexOf(word)))
    : numberIn(named ?? bare ?? "") - 1;
  const offer = offers[at];
  const wantsWords = offer && (takesProse(offer) || blanksIn(offer).length > 0);
  const digit = /\d/.test(bare ?? "");
  const counts =
    /^(?:\w+s|of|men|women|people|children|[ap]m|o'?clock|more|on|to|for|in|and|coins?)\b/i.test(rest) &&
    !/^(?:his|its|s?hes|this|theres)\b/i.test(rest);
  const plain =
    !rest ||
    (offer && !wantsWords && !counts && (digit || thing) && wordCount(rest) <= 2) ||
    noun ||
    (thing && (mark || rest.length < text.length - match[0].length)) ||
    (bare && !digit && mark?.includes(",") && wantsWords) ||
    (digit && (mark ? !/^\d[.)] .*\n\d[.)] /.test(text) : wantsWords && !counts));
  return plain ? { at, rest, bare: Boolean(bare) } : undefined;
}

const YES =
  /^(?:(?:oh|ooh+|well|um+|hm+|ah|hell|god|lmao|lol|haha) +)?(?:y|y+e+s+|yeah?|yep|yup|yea|ya|aye|sure(?: thing)?|ok(?:ay)?|k|fine|alright|absolutely|definitely|of course|agreed|go (?:ahead|for it|on)|do it|let'?s (?:do (?:it|this+)|go+)|sounds good|why not|bring it(?: on)?|(?:that'?s|thats) (?:fine|right|ok)|works for me|(?:fine|ok(?:ay)?|good) (?:by|with) me|i (?:think|guess|suppose) so|good to go|for sure|(?:i )?don'?t see why not|no objections?(?: from me)?|ugh,? fine|send it|certainly|indeed|go on then|(?:i'?m )?happy with (?:that|it|those|them)|all good|please do|correct|👍)(?![\w'])[\s,.!–—-]*/i;
const NO =
  /^(?:(?:oh|well|um+|hm+|ah|hell|god|sorry),? +)?(?:no(?: thanks?(?: you)?| way)?(?! one\b| objection)|i (?:shan'?t|won'?t) bother|nope|nah|naw|not (?:yet|now|really|this (?:time|one|round)|today|for me|right now|quite(?: yet)?|a chance)|i'?d rather not|i don'?t think so|absolutely not|none|nothing(?: yet| for now| so far| really)?(?=$|[,.!]| thanks)|i'?m (?:good|fine|ok)|👎)(?![\w'])[\s,.!–—-]*/i;

export function polar(text: string): { says: "yes" | "no"; rest: string } | undefined {
  const plain = text.replaceAll("’", "'");
  const [no, yes] = [NO.exec(plain), YES.exec(plain)];
  const match = no ?? yes;
  if (!match) return undefined;
  const rest = text.slice(match[0].length);
  const again = polar(rest);
  // "No help comes" is no answer, and "OK, that was lovely" no agreement.
  const weak = /^\W*(?:(?:ok|okay|fine)\W*$|k\b|alright|of course|none|y\b|ya\b)/i.test(match[0]);
  const parted = /[,.!–—\n-]\s*$/.test(match[0]);
  const short = tellingWords(rest).length <= (no ? 0 : 1) && wordCount(rest) <= 4;
  if (
    rest &&
    !again &&
    !short &&
    ((weak && !/^(?:but|i (?:take|accept))\b/i.test(rest)) || (!parted && !weak && (no || wordCount(rest) > 5)))
  )
    return undefined;
  return again && !no && (again.says === "yes" || /^n(?:o|ah)\b/i.test(rest))
    ? again
    : { says: no ? "no" : "yes", rest };
}

/** Where a text says what one of these orders is asked for by. */
export function cueIn(text: string, order: Order): { from: number; denied: boolean } | undefined {
  const plain = text.replaceAll("’", "'");
  const match = order.spoken?.asked && matchOf(order.spoken.asked, plain);
  return match ? { from: match.index, denied: isDenied(plain, match.index) } : undefined;
}

const wordsOf = ({ label, also = "" }: Offer) => `${label} ${also}`;

/** Of several ways to send one order, the one that the text speaks of. */
export const likeliest = (text: string, offers: Ready[]) => bestFit(text, offers, wordsOf);

/** Each keeps the mark that ends it. */
export const clausesOf = (text: string) => text.split(/(?=\S)(?<=[.!?,;]\s+|\s[–—-]\s|\n)/);

/** The clause at either end that only names a ready reply, and the rest. */
export function labelled(text: string, offers: Ready[]): { offer: Ready; rest: string; whole: boolean } | undefined {
  const clauses = clausesOf(text);
  const splits = [
    [text, ""],
    [clauses[0], clauses.slice(1).join("")],
    [clauses.at(-1), clauses.slice(0, -1).join("")],
    /^(.{3,40}?) (?:and|to|so) (.+)/.exec(text)?.slice(1) ?? [],
    /^(.+) ((?:using|with|by being) .{3,30})$/.exec(text)?.slice(1).reverse() ?? [],
  ];
  for (const [clause = "", rest = ""] of splits) {
    const exact = offers.find(({ label }) => folded(label.replace(/ \(.*\)$/, "")) === folded(clause));
    const offer = exact ?? likeliest(clause, offers);
    if (!offer || wordCount(clause) > 12) continue;
    const words = [
      wordsOf(offer),
      ...offer.commands.flatMap(({ word, details }) => [word, ...Object.keys(details)]),
    ].join(" ");
    // A name alone, such as "The lamp.", may be a line of the story.
    const said = tellingWords(clause);
    const telling =
      said.length > 1 || /\bone$/i.test(clause) || !(offers.some(takesProse) || (rest && blanksIn(offer).length === 0));
    if (telling && isAllOf(clause, words))
      return { offer, whole: Boolean(exact), rest: rest.replace(/[\s,;–—-]+$/, "") };
  }
  return undefined;
}
