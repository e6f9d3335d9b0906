// Lines that were surely meant as an order or a detail, and are not quite one. Each is refused, never published.
import distance from "damerau-levenshtein";
import type { Order } from "../order.ts";
import { folded, quoted } from "../phrases.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { bareWord, type Hints, isHeader, isSecret, mayBeSentence, standsBare } from "./classify.ts";
import { lineAbove, lineBelow, type Placed } from "./layout.ts";
import { asWord } from "./line.ts";
import { nearMiss } from "./near-miss.ts";

export interface Slip {
  /** The order or detail that was meant, and its value. */
  word: string;
  value: string;
  why: string;
}

const UNLESS = "If the line is part of your story, answer `anyway`.";
/** A word, and then a mark that is next to the colon on a keyboard, or does its job in handwriting. */
const MISPUNCTUATED = /^[*_`]*((?:my )?[a-z-]{2,20})[*_`]*(?: ?([;=]) ?| ([-–—]{1,2}) )(.+)$/i;

export class Slips {
  private readonly orders: Order[];
  private readonly privates: string[];
  private readonly valued: string[];
  private readonly bare: string[];
  private names: string[] | undefined;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly hints: Hints,
  ) {
    this.orders = [...vocabulary.orders.values()];
    const wordsOf = (fits: (order: Order) => unknown) => this.orders.filter(fits).map(({ word }) => word);
    const details = [...vocabulary.details].flatMap(([word, field]) => (field.private ? word : []));
    this.privates = [...wordsOf((order) => order.private), ...details];
    this.valued = wordsOf((order) => order.value);
    this.bare = wordsOf(standsBare);
  }

  /** `open` is the order that the line stands under, if any. */
  find(line: Placed, open: Order | undefined): Slip | undefined {
    const secret = this.secret(line);
    if (secret || this.hints.lenient || line.text.startsWith(">")) return secret;
    return this.farSecret(line) ?? this.misspelt(line, open) ?? this.unpunctuated(line, open) ?? this.needless(line);
  }

  /** "My second secret:" must never be published, whatever else is true of the line, and `anyway` cannot do it. */
  private secret({ key, label, rest }: Placed): Slip | undefined {
    const parts = key && key.length <= 24 ? key.split(/[^a-z]+/).filter(Boolean) : [];
    const word = parts.length <= 4 && parts.map((part) => nearMiss(part, this.privates)).find(Boolean);
    if (!word) return undefined;
    const otherwise = "If the line is part of your story, word it without the colon.";
    return { word, value: rest, why: `${quoted(label)} is not an order. Did you mean \`${word}\`? ${otherwise}` };
  }

  /** A Secret spelt by ear, sent with no colon, or run on from another sentence. */
  private farSecret(line: Placed): Slip | undefined {
    const { key = "", text } = line;
    for (const word of this.privates) {
      const slip = (value = "") => ({ word, value, why: this.needsColon(word) });
      const near = key[0] === word[0] && Math.abs(key.length - word.length) <= 2 && distance(key, word).steps <= 2;
      if (near && !this.isName(key)) return slip(line.rest);
      const runOn = text.toLowerCase().indexOf(` ${word}:`);
      if (/[.,;!?]/.test(text[runOn - 1] ?? "")) return slip(text.slice(runOn + word.length + 2).trim());
      const [, first = "", rest] = /^[#*_` ]*(?:my )?([a-z]+)[*_`.,]*(?: (.*))?$/i.exec(text) ?? [];
      if (line.wrapped || nearMiss(first.toLowerCase(), [word]) !== word) continue;
      // "Secret passages ran under the house" is prose, and so is "Secret." by itself.
      if (rest ? /^(?:["']|[Ii]\b|My\b|\d+[.)] )/.test(rest) : line.next && !/[.,]/.test(text)) return slip(rest);
    }
    return undefined;
  }

  private misspelt(line: Placed, open: Order | undefined): Slip | undefined {
    const { key, label, rest } = line;
    if (!key) return this.misspeltBare(line);
    // `Sent:` is no slip for `seat:` in the heading of a letter.
    if (key.length > 24 || (!open && (isHeader(line.previous) || isHeader(lineBelow(line))) && /^\p{Lu}/u.test(label)))
      return undefined;
    const word = nearMiss(key, [...this.valued, ...(rest ? [] : this.bare), ...Object.keys(open?.details ?? {})]);
    const dialogue = rest.startsWith('"') && /^\p{Lu}/u.test(label) && key !== `${word}s`;
    if (!word || dialogue || this.isName(key)) return undefined;
    return { word, value: rest, why: `${quoted(label)} is not an order. Did you mean \`${word}\`? ${UNLESS}` };
  }

  /** "jion" or "endscene", alone in its paragraph. With a capital it may be a title, unless it is the whole letter. */
  private misspeltBare(line: Placed): Slip | undefined {
    const typed = bareWord(line);
    if (!typed || lineAbove(line) || lineBelow(line) || mayBeSentence(line)) return undefined;
    if (/^\p{Lu}/u.test(line.text) && (line.previous || line.next)) return undefined;
    const word = nearMiss(typed, this.bare);
    if (!word || word === typed || this.isName(typed)) return undefined;
    return { word, value: "", why: `${quoted(line.text)} is not an order. Did you mean \`${word}\`? ${UNLESS}` };
  }

  /** `claim; the lamp`, `line - spiders`, and `spend 2` under the order that takes it. */
  private unpunctuated(line: Placed, open: Order | undefined): Slip | undefined {
    if (line.wrapped) return undefined;
    const [, typed = "", mark, , value = ""] = MISPUNCTUATED.exec(line.text) ?? [];
    const word = asWord(typed).replace(/^my-/, "");
    const order = this.vocabulary.orders.get(word);
    // "Hold - she said" is prose, but no Secret, Line or Veil is left to chance.
    const meant = (order?.value || Object.hasOwn(open?.details ?? {}, word)) && (mark || /^[a-z]/.test(typed));
    if (meant || this.privates.includes(word) || (order?.value && isSecret(order)))
      return { word, value, why: this.needsColon(word) };

    const [, first = "", rest = ""] = /^([a-z-]+) (\w+)$/.exec(line.text.toLowerCase()) ?? [];
    const field = open?.details && Object.hasOwn(open.details, first) ? open.details[first] : undefined;
    const fits = field?.kind === "number" ? /^\d+$/.test(rest) : field?.choices?.includes(rest);
    return fits ? { word: first, value: rest, why: this.needsColon(first) } : undefined;
  }

  /** `undo: my last letter`. With a capital on both sides, or quotation marks, it is dialogue. */
  private needless({ key = "", label, rest, wrapped }: Placed): Slip | undefined {
    if (!this.vocabulary.orders.has(key) || wrapped || /^["'*_(]/.test(rest)) return undefined;
    if ((/^\p{Lu}/u.test(label) && !/^\p{Ll}/u.test(rest)) || this.isName(key)) return undefined;
    return { word: key, value: "", why: `\`${key}\` takes nothing after it, so send the word alone. ${UNLESS}` };
  }

  private needsColon(word: string): string {
    return `This looks like \`${word}\`, which needs a line of its own that starts \`${word}:\`. ${UNLESS}`;
  }

  private isName(key: string): boolean {
    this.names ??= this.hints.names?.().map((name) => ` ${folded(name)} `) ?? [];
    return this.names.some((name) => name.includes(` ${folded(key)} `));
  }
}
