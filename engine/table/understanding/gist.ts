// Comparing what someone said with the names of things, past small words, endings and slips of the thumb.
import distance from "damerau-levenshtein";
import type { Named } from "../reading/names.ts";
import { folded } from "../words/phrases.ts";

const SMALL = new Set(
  "a an the it its them they this that these those one ones i im id ill ive me my we our us you your he she him her his their is are am was be been do does go goes going with for to of on in at from and or but as so just then now please ok okay oh ooh yes yeah fine good great sounds like love want would will can could lets let think guess take pick choose option reply use using sure em thank shall nicely idk lol by being thanks write what probably maybe seems really very bit all do does works suits definitely prefer rather way mine".split(
    " ",
  ),
);

export const tellingWords = (text: string) =>
  folded(text)
    .split(" ")
    .filter((word) => word && !SMALL.has(word));

const stemOf = (word: string) => word.replace(/(?<=.{3})(?:ly|ing|ed|es|s|e)$/, "");

export function isLike(said: string, word: string): boolean {
  const [one, other] = [stemOf(said), stemOf(word)];
  if (one === other || (one.length >= 4 && other.length >= 8 && other.startsWith(one))) return true;
  return (
    Math.min(said.length, word.length) >= 5 &&
    said[0] === word[0] &&
    distance(said, word).steps <= (word.length > 8 ? 2 : 1)
  );
}

/** The one whose words the text fits best, counting each word by how few of the others have it. */
export function bestFit<T>(text: string, all: readonly T[], wordsOf: (one: T) => string): T | undefined {
  const words = all.map((one) => tellingWords(wordsOf(one)));
  const scores = all.map(() => 0);
  for (const said of new Set(tellingWords(text))) {
    const having = words.flatMap((some, at) => (some.some((word) => isLike(said, word)) ? at : []));
    if (having.length < Math.max(2, all.length))
      for (const at of having) scores[at] = (scores[at] ?? 0) + 1 / having.length;
  }
  const best = Math.max(0, ...scores);
  return best > 0 && scores.indexOf(best) === scores.lastIndexOf(best) ? all[scores.indexOf(best)] : undefined;
}

/** The name of the one thing that a text speaks of. One whose name is sealed is never guessed at. */
export const mentioned = (text: string, among: Named<unknown>[] = []) =>
  bestFit(
    text,
    among.filter(({ barred, shownAs }) => !barred && !shownAs),
    ({ name, also = [] }) => [name, ...also].join(" "),
  )?.name;

/** Whether the text has nothing in it but these words and small ones. */
export const isAllOf = (text: string, words: string) =>
  tellingWords(text).every((said) => tellingWords(words).some((word) => isLike(said, word)));

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

export const numberIn = (word: string) => (/^\d{1,3}$/.test(word) ? Number(word) : NUMBERS.indexOf(word.toLowerCase()));

/** "8 on vulnerability and 5 on the secret", as `vulnerability 8, secret 5`. */
export function countsIn(text: string, among: Named<unknown>[]): string | undefined {
  const pieces = text.split(/[,;.\n/]|\s(?:and|but|&)\s/i).flatMap((clause) => {
    const words = folded(clause)
      .replace(/\bone\b(?! (?:on|to|in|for|coin))/g, "")
      .split(" ");
    const numbers = words.flatMap((word, at) => (numberIn(word) >= 0 ? at : []));
    // Each number takes the words after it, or else those before.
    const leads = numbers.length > 1 && !mentioned(words.slice(0, numbers[0]).join(" "), among);
    return numbers.map((at, nth) => {
      const near =
        numbers.length === 1
          ? words
          : leads
            ? words.slice(at, numbers[nth + 1])
            : words.slice((numbers[nth - 1] ?? -1) + 1, at);
      return {
        name: mentioned(near.filter((word) => numberIn(word) < 0).join(" "), among),
        count: numberIn(words[at] ?? ""),
      };
    });
  });
  const named = pieces.filter(({ name }) => name);
  const sound = named.length > 0 && new Set(named.map(({ name }) => name)).size === named.length;
  return sound ? named.map(({ name, count }) => `${name} ${count}`).join(", ") : undefined;
}

/** A test that is far quicker than compiling the pattern: the text has one of the telling words that it spells out. */
export function mayMatch(pattern: RegExp, text: string): boolean {
  const lower = text.toLowerCase();
  const words = pattern.source.replace(/\\.|\[[^\]]*\]|[a-z]\?/g, " ").match(/[a-z]{3,}/g) ?? [];
  // One that begins with the text's first word may match whatever follows.
  if (pattern.source.includes(`:${lower.split(" ", 1)[0]}|`)) return true;
  return words.some((word) => lower.includes(word) && !/^(?:the|for|and|this|that|with|her|his)$/.test(word));
}

const exactly = new Map<RegExp, RegExp>();

/**
 * Where a pattern matches, and its first group that does. Most patterns run once in a turn, and one that ignores case
 * is several times slower to compile, so the text is put in lower case instead.
 */
export function matchOf(pattern: RegExp, text: string): { index: number; group?: string } | undefined {
  const exact = exactly.get(pattern) ?? new RegExp(pattern.source, "d");
  exactly.set(pattern, exact);
  const match = exact.exec(pattern.ignoreCase ? text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase()) : text);
  const group = match?.indices?.slice(1).find(Boolean);
  return match ? { index: match.index, group: group && text.slice(...group) } : undefined;
}
