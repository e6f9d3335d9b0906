// Which lines are orders. No guess at what a program added may take one, and a sign-off is known by following one.
import type { RuleSet } from "../../engine/table/contract.ts";
import { vocabularyOf } from "../../engine/table/reading/vocabulary.ts";
import type { Line } from "./lines.ts";

export interface OrderLines {
  /** It starts with an order's or a detail's word and a colon, or is the bare word. */
  has(line: Line | undefined): boolean;
  /** It could hardly be story, as `Again.` or a letter's `From:` could, and leads no prose to someone, as `whisper` does. */
  isPlain(line: Line): boolean;
}

const WORD = /^(?:[-•–] ?|\d\d?[.)] )?[_`]*(\p{L}[\p{L} -]{0,24}?)[_`]* ?(?:[:：]|[.!]?$)/u;

const wordOf = (line: Line | undefined) =>
  (!line?.mark &&
    WORD.exec(line?.bare ?? "")?.[1]
      ?.toLowerCase()
      .replaceAll(" ", "-")) ||
  "";

export function orderLines(ruleSets: readonly RuleSet[]): OrderLines {
  const vocabularies = ruleSets.map(vocabularyOf);
  return {
    has(line) {
      const word = wordOf(line);
      return vocabularies.some(({ orders, details }) => orders.has(word) || details.has(word));
    },
    isPlain(line) {
      const word = wordOf(line);
      const keyed = /[:：]/.test(line.bare);
      return vocabularies.some(({ orders, details }) => {
        const order = orders.get(word);
        if (!order) return keyed && details.has(word) && !/^(?:From|To)\b/.test(line.bare);
        return !order.directsProse && (keyed ? Boolean(order.value) : !/^\p{Lu}.*[.!]$/u.test(line.bare));
      });
    },
  };
}
