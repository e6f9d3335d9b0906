// Story or table talk? A linear model, trained by scripts/train.ts.

import type { Open } from "../contract.ts";
import { bucketOf, type Cast, featuresOf, scaleOf } from "./features.ts";
import { BIAS, WEIGHTS } from "./weights.ts";

/** The log odds that a text is talk. */
export type Judge = (text: string) => number;

let lines: string[] | undefined;

function weightOf(feature: string): number {
  lines ??= WEIGHTS.split("\n");
  const line = lines[bucketOf(feature)] ?? "";
  const at = line.indexOf(` ${feature}\t`);
  return at < 0 ? 0 : Number.parseInt(line.slice(at + feature.length + 2), 10) / 10;
}

const NO_NAME = /^(?:the|of|an?|and|old|little|will|may|my|no|mr|mrs|dr)$/;

const wordsOf = (names: string[]) =>
  new Set(names.flatMap((name) => name.toLowerCase().match(/\p{L}{2,}/gu) ?? []).filter((word) => !NO_NAME.test(word)));

export function judgeFor(t: Open): Judge {
  let cast: Cast | undefined;
  const known = new Map<string, number>();
  const oddsOf = (text: string) => {
    cast ??= {
      players: wordsOf(t.table.players.map(({ name }) => name)),
      characters: wordsOf(t.rules.view(t).players.flatMap(({ character }) => character ?? [])),
    };
    const features = featuresOf(text, cast);
    let sum = 0;
    for (const feature of features) sum += weightOf(feature);
    return BIAS + sum * scaleOf(features.size);
  };
  return (text) => {
    const odds = known.get(text) ?? oddsOf(text);
    known.set(text, odds);
    return odds;
  };
}
