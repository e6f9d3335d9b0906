// Lines that were surely meant as an order or a detail, and are not quite one. Each is refused, never published.
import type { Order } from "../../contract.ts";
import { folded } from "../../words/phrases.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { bareWord, type Hints, isHeader, isSecret, mayBeSentence } from "./classify.ts";
import { lineAbove, lineBelow, type Placed } from "./layout.ts";
import { asWord } from "./line.ts";
import { nearMiss } from "./near-miss.ts";
import { PrivateSlips } from "./private-slips.ts";
import { misworded, needsColon, partsOf, type Slip, UNLESS } from "./slip-messages.ts";

/** A word, and then a mark that is next to the colon on a keyboard, or does its job in handwriting. */
const MISPUNCTUATED = /^[*_`]*((?:my )?[a-z-]{2,20})[*_`]*(?: ?([;=]) ?| ([-–—]{1,2}) )(.+)$/i;

/** What follows the first word: "Ben" in "whisper to Ben". */
const objectIn = (words: string) => words.replace(/^\S+ (?:to )?/i, "");

const takes = (order: Order | undefined, word = "") => Object.hasOwn(order?.details ?? {}, word);

/** It would do harm to take this order for prose. */
const isDiscreet = (order: Order) => Boolean(order.anonymous || order.unpublished || order.directsProse);

export class Slips {
  private readonly privates: PrivateSlips;
  private names: string[] | undefined;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly hints: Hints,
  ) {
    this.privates = new PrivateSlips(vocabulary.words.private, (key) => this.isName(key));
  }

  /** `open` is the order that the line stands under, if any. */
  find(line: Placed, open: Order | undefined): Slip | undefined {
    const secret = this.privates.labelled(line, open);
    if (secret || this.hints.lenient || line.text.startsWith(">")) return secret;
    return (
      this.privates.spoken(line) ??
      this.misspelt(line, open) ??
      this.unpunctuated(line, open) ??
      this.needless(line) ??
      (line.wrapped ? undefined : (this.headless(line, open) ?? this.padded(line, open) ?? this.colonless(line)))
    );
  }

  /** A detail that is well formed, but says that it is private. */
  mislabelled(line: Placed, open: Order | undefined): Slip | undefined {
    return this.hints.lenient ? undefined : this.privates.tagged(line, open);
  }

  private misspelt(line: Placed, open: Order | undefined): Slip | undefined {
    const { key, label, rest } = line;
    if (!key) return this.misspeltBare(line);
    // `Sent:` is no slip for `seat:` in the heading of a letter.
    if (key.length > 24 || (!open && (isHeader(line.previous) || isHeader(lineBelow(line))) && /^\p{Lu}/u.test(label)))
      return undefined;
    const word = nearMiss(key, [
      ...this.vocabulary.words.valued,
      ...(rest ? [] : this.vocabulary.words.bare),
      ...Object.keys(open?.details ?? {}),
    ]);
    const dialogue = rest.startsWith('"') && /^\p{Lu}/u.test(label) && key !== `${word}s`;
    // "Fine: I will go." A slip seldom falls on the first letter, and most short words are one step from an order.
    const rhyme = key.length <= 5 && key.length === word?.length && key[0] !== word[0];
    const sentence = rhyme && !open && /^\p{Lu}/u.test(label) && /[.!?]$/.test(rest);
    if (!word || dialogue || sentence || this.isName(key)) return undefined;
    return misworded(label, word, rest);
  }

  /** "jion" or "endscene", alone in its paragraph. With a capital it may be a title, unless it is the whole letter. */
  private misspeltBare(line: Placed): Slip | undefined {
    const typed = bareWord(line);
    if (!typed || lineAbove(line) || lineBelow(line) || mayBeSentence(line)) return undefined;
    if (/^\p{Lu}/u.test(line.text) && (line.previous || line.next)) return undefined;
    const word = nearMiss(typed, this.vocabulary.words.bare);
    if (!word || word === typed || this.isName(typed)) return undefined;
    return misworded(line.text, word, "");
  }

  /** `claim; the lamp`, `line - spiders`, and `spend 2` under the order that takes it. */
  private unpunctuated(line: Placed, open: Order | undefined): Slip | undefined {
    if (line.wrapped) return undefined;
    const [, typed = "", mark, , value = ""] = MISPUNCTUATED.exec(line.text) ?? [];
    const word = asWord(typed).replace(/^my-/, "");
    const order = this.orderCalled(word);
    // "Hold - she said" is prose, but no Secret, Line or Veil is left to chance.
    const meant = (order?.value || takes(open, word)) && (mark || /^[a-z]/.test(typed));
    if (meant || this.privates.words.includes(word) || (order?.value && isSecret(order)))
      return needsColon(word, value);

    const [, first = "", rest = ""] = /^([A-Za-z-]+) (\w+(?: \d+)?)$/.exec(line.text) ?? [];
    const detail = first.toLowerCase();
    const field = takes(open, detail) ? open?.details?.[detail] : undefined;
    const fits = field?.choices
      ? field.choices.includes(rest.toLowerCase())
      : field?.kind !== "text" && /\d$/.test(rest);
    return field && fits ? needsColon(detail, rest) : undefined;
  }

  /** "Name: Lucy" or "Seize the day", above a detail that would have no order without it. */
  private headless(line: Placed, open: Order | undefined): Slip | undefined {
    const below = lineBelow(line);
    if (open || !below?.key || isHeader(below) || isHeader(line)) return undefined;
    const homes = [...this.vocabulary.orders.values()].filter(
      (order) => order.value && [below.key, partsOf(below.key)[0]].some((word) => takes(order, word)),
    );
    const [, first = "", rest = ""] = /^(\S+) (.+)$/.exec(line.text) ?? [];
    const named = homes.find(({ word }) => word === first.toLowerCase());
    if (named) return needsColon(named.word, rest);
    const labelled = partsOf(line.key).length > 0 && !this.isName(line.key ?? "") && !mayBeSentence(line);
    return labelled && homes[0] && homes.length === 1 ? misworded(line.label, homes[0].word, line.rest) : undefined;
  }

  /** "Open trait:", "Lines and veils:", "Whisper to Ben:": the right word, with others. */
  private padded({ key, label, rest }: Placed, open: Order | undefined): Slip | undefined {
    const parts = partsOf(key);
    const word = parts.length > 1 ? nearMiss(parts[0] ?? "", this.vocabulary.words.valued) : undefined;
    const order = word && parts[0]?.startsWith(word) ? this.orderCalled(word) : undefined;
    if (order?.directsProse) return { ...misworded(label, order.word, objectIn(label)), prose: rest };
    if (order && (order.anonymous || /\d$/.test(label))) return misworded(label, order.word, rest);
    const detail = parts.length === 2 && parts.find((part) => part.length > 3 && takes(open, part));
    return detail ? misworded(label, detail, rest) : undefined;
  }

  /** "strike 4", "OOC back on Monday", "whisper to Ben": a paragraph that starts with an order, and is no sentence. */
  private colonless(line: Placed): Slip | undefined {
    const [, first = "", rest = ""] = /^([A-Za-z-]+) (.+)$/.exec(line.text) ?? [];
    const order = this.orderCalled(first.toLowerCase());
    if (
      !order?.value ||
      lineAbove(line) ||
      (order.value.optional && order.aside && rest.includes(" ")) ||
      /^please\b/i.test(rest)
    )
      return undefined;
    const { word, value } = order;
    const object = objectIn(line.text).replace(/\.$/, "");
    if (value.kind === "number") return /^(?:\w+ |#)?\d+$/.test(object) ? needsColon(word, object) : undefined;
    if (order.directsProse) return this.isName(object) ? needsColon(word, object) : undefined;
    const shouted = first === first.toUpperCase() && /\p{Ll}/u.test(rest);
    const terse = !lineBelow(line) && /[\p{L}\p{N}]$/u.test(rest) && rest.length < 50;
    // Among sentences that have capitals, one that has none stands out.
    const small = first === word && /^\p{Lu}/u.test(line.previous?.text ?? "");
    const meant = isDiscreet(order) ? shouted || terse : small && terse;
    return meant ? needsColon(word, rest) : undefined;
  }

  /** `undo: my last letter`. With a capital on both sides, or quotation marks, it is dialogue. */
  private needless({ key = "", label, rest, wrapped }: Placed): Slip | undefined {
    if (!this.orderCalled(key) || wrapped || /^["'*_(]/.test(rest)) return undefined;
    if ((/^\p{Lu}/u.test(label) && !/^\p{Ll}/u.test(rest)) || this.isName(key)) return undefined;
    return { word: key, value: "", why: `\`${key}\` takes nothing after it, so send the word alone. ${UNLESS}` };
  }

  private orderCalled(word: string): Order | undefined {
    const order = this.vocabulary.orders.get(word);
    return order?.fits ? undefined : order;
  }

  private isName(key: string): boolean {
    this.names ??= this.hints.names?.().map((name) => ` ${folded(name)} `) ?? [];
    return this.names.some((name) => name.includes(` ${folded(key)} `));
  }
}
