import distance from "damerau-levenshtein";

/** The word that `typed` is most likely a slip for, if any. */
export function nearMiss(typed: string, words: Iterable<string>): string | undefined {
  if (typed.length > 24) return undefined;
  let best: { word: string; steps: number } | undefined;
  for (const word of words) {
    const allowed = word.length >= 8 ? 2 : word.length >= 4 ? 1 : 0;
    if (Math.abs(word.length - typed.length) > Math.max(allowed, 1)) continue;
    const steps = typed === `${word}s` ? 0 : distance(typed, word).steps;
    if (steps <= allowed && steps < (best?.steps ?? 3)) best = { word, steps };
  }
  return best?.word;
}
