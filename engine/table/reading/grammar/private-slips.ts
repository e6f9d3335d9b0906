// Lines that were surely meant to be sealed, and are not quite the order or the detail that seals them.
import distance from "damerau-levenshtein";
import type { Order } from "../../contract.ts";
import type { Placed } from "./layout.ts";
import { nearMiss } from "./near-miss.ts";
import { misworded, needsColon, partsOf, type Slip } from "./slip-messages.ts";

export const privateDetailOf = (order: Order | undefined) =>
  Object.entries(order?.details ?? {}).find(([, field]) => field.private)?.[0];

/** "It was no secret: he drank" is a sentence of the story, whereas a label has no past tense and no "my". */
const NARRATED = /^(?!.*\b(?:my|i)\b).*\b(?:was|were|had|kept|knew|told|held|hid) .*\w$/i;

export class PrivateSlips {
  constructor(
    readonly words: string[],
    private readonly isName: (key: string) => boolean,
  ) {}

  /** "My second secret:" must never be published, whatever else is true of the line, and `anyway` cannot do it. */
  labelled({ key, label, rest }: Placed, open: Order | undefined): Slip | undefined {
    const parts = partsOf(key);
    const own = privateDetailOf(open);
    const named = parts.map((part) => nearMiss(part, this.words)).find(Boolean);
    const word = named ? (own ?? named) : own && parts.includes(partsOf(own)[0] ?? "") && own;
    if (!word || (!open && parts.at(-1) === word && NARRATED.test(label))) return undefined;
    return misworded(label, word, rest, "If the line is part of your story, word it without the colon.");
  }

  /** "trait: Afraid of gulls (hidden)", under an order that has a private detail. */
  tagged({ key, text, rest }: Placed, open: Order | undefined): Slip | undefined {
    const own = privateDetailOf(open);
    const tag = /[([]([a-z]+)[)\]]\.?$/i.exec(text.slice(-30));
    const says = tag && this.words.some((word) => partsOf(word)[0] === tag[1]?.toLowerCase());
    return own && says && key !== own
      ? needsColon(own, (key ? rest : text).slice(0, -tag[0].length).trim())
      : undefined;
  }

  /** A Secret spelt by ear, sent with no colon, or told in a sentence. */
  spoken(line: Placed): Slip | undefined {
    const { key = "", text } = line;
    for (const word of this.words) {
      const near = key[0] === word[0] && Math.abs(key.length - word.length) <= 2 && distance(key, word).steps <= 2;
      if (near && !this.isName(key)) return needsColon(word, line.rest);
      const compound = word.includes("-");
      const [, whose, first = "", rest] = (compound ? TWO_WORDS : ONE_WORD).exec(text) ?? [];
      if (line.wrapped || nearMiss(first.toLowerCase().replace(" ", "-"), [word]) !== word) continue;
      const told = rest && /^(?:is|are),? (?:that (.+)|(I\b.+))/.exec(rest);
      if (told) return needsColon(word, told[1] ?? told[2]);
      if (whose && whose.toLowerCase() !== "my") continue;
      if (compound && rest && !whose) return needsColon(word, rest.replace(/^[-–—=;] /, ""));
      // "Secret passages ran under the house" is prose, and so is "Secret." by itself.
      if (rest ? /^(?:["']|[Ii]\b|My\b|\d+[.)] )/.test(rest) : line.next && !/[.,]/.test(text))
        return needsColon(word, rest);
    }
    return undefined;
  }
}

const starting = (words: string) =>
  new RegExp(`^[#*_\` ]*(?:(my|his|her|their) (?:first |second |other )?)?(${words})[*_\`.,;]*(?: (.*))?$`, "i");
const ONE_WORD = starting("[a-z]+");
const TWO_WORDS = starting("[a-z]+[ -][a-z]+");
