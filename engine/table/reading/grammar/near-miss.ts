import distance from "damerau-levenshtein";

/** How many of one word's letters the other lacks. Each takes a step to mend, and counting them is far cheaper. */
function foreign(word: string, other: string): number {
  let count = 0;
  for (const letter of word) if (!other.includes(letter)) count++;
  return count;
}

/** The word that `typed` is most likely a slip for, if any. */
export function nearMiss(typed: string, words: Iterable<string>): string | undefined {
  if (typed.length > 24) return undefined;
  let best: { word: string; steps: number } | undefined;
  for (const word of words) {
    if (typed === word || typed === `${word}s`) return word;
    const allowed = word.length >= 8 ? 2 : word.length >= 4 ? 1 : 0;
    if (Math.abs(word.length - typed.length) > allowed || foreign(word, typed) > allowed) continue;
    const { steps } = distance(typed, word);
    if (steps <= allowed && steps < (best?.steps ?? 3)) best = { word, steps };
  }
  return best?.word;
}
