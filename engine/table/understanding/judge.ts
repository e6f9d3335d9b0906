// Story or table talk? A linear model, trained by scripts/train.ts.
import type { Open } from "../contract.ts";
import { type Cast, featuresOf, scaleOf } from "./features.ts";
import { BIAS, WEIGHTS } from "./weights.ts";

/** The log odds that a text is talk. */
export type Judge = (text: string) => number;

let weights: Map<string, number> | undefined;

function load(): Map<string, number> {
  const loaded = new Map<string, number>();
  for (const line of WEIGHTS.split("\n")) {
    const [tenths, ...features] = line.split(" ");
    for (const feature of features) loaded.set(feature, Number(tenths) / 10);
  }
  return loaded;
}

const NO_NAME = /^(?:the|of|an?|and|old|little|will|may|my|no|mr|mrs|dr)$/;

const wordsOf = (names: string[]) =>
  new Set(names.flatMap((name) => name.toLowerCase().match(/\p{L}{2,}/gu) ?? []).filter((word) => !NO_NAME.test(word)));

export function judgeFor(t: Open): Judge {
  let cast: Cast | undefined;
  return (text) => {
    weights ??= load();
    cast ??= {
      players: wordsOf(t.table.players.map(({ name }) => name)),
      characters: wordsOf(t.rules.view(t).players.flatMap(({ character }) => character ?? [])),
    };
    const features = featuresOf(text, cast);
    let sum = 0;
    for (const feature of features) sum += weights.get(feature) ?? 0;
    return BIAS + sum * scaleOf(features.size);
  };
}
