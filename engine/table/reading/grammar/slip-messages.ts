import { quoted } from "../../words/phrases.ts";

/** A line that is not quite an order or a detail. */
export interface Slip {
  /** The order or detail that was meant, and its value. */
  word: string;
  value: string;
  why: string;
  /** The rest of the line, if that is prose. */
  prose?: string;
}

export const UNLESS = "If the line is part of your story, answer `anyway`.";

export const misworded = (typed: string, word: string, value: string, otherwise = UNLESS): Slip => ({
  word,
  value,
  why: `${quoted(typed)} is not an order. Did you mean \`${word}\`? ${otherwise}`,
});

export const needsColon = (word: string, value = ""): Slip => ({
  word,
  value,
  why: `This looks like \`${word}\`, which needs a line of its own that starts \`${word}:\`. ${UNLESS}`,
});

/** The words before a line's colon, if they are few enough to be a label rather than a sentence. */
export function partsOf(key = ""): string[] {
  const parts = key.length <= 24 ? key.split(/[^a-z]+/).filter(Boolean) : [];
  return parts.length <= 4 ? parts : [];
}
