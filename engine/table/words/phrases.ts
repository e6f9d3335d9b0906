// Small pieces of English, and the one way that typed words are compared.

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function listed(items: readonly string[], joint: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

export const quoted = (text: string) => `“${text}”`;

/** A player's text as a sentence of its own, whether or not they closed it. */
export const sentence = (text: string) => (/[.!?…]["”']?$/.test(text) ? text : `${text}.`);

export const shortened = (text: string, most = 200) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

/** Lower-case words with one space between them: case, accents and punctuation never tell two names apart. */
export function folded(text: string): string {
  // Most names are plain words already, and are compared many times.
  if (/^[a-z\d]+(?: [a-z\d]+){0,20}$/i.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replace(/['’‘]/g, "")
    .replace(/[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}]+/gu, " ")
    .trim();
}

/** Scripts in which spaces do not mark off words, or not from their endings. */
export const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** A gap in a ready reply, for the player to type over. */
export const blank = (what: string) => `[write ${what}]`;
/** One that was only partly typed over, too. */
export const BEGUN_BLANK = /\[write\s[^[\]]{0,120}\]?/i;
export const BLANK = /\[write\s[^[\]]{0,120}\]/i;

/** Ends a sentence with a player's reason, if they gave one. */
export const because = (why: string | undefined) => (why ? `: ${sentence(why)}` : ".");

/** Whether two texts are mostly of the same words, as two drafts of one passage are. */
export function areAlike(one: string, other: string, share = 0.6): boolean {
  const [ours, theirs] = [new Set(folded(one).split(" ")), new Set(folded(other).split(" "))];
  return [...ours].filter((word) => theirs.has(word)).length >= share * Math.max(ours.size, theirs.size);
}

export const wordCount = (text: string) => text.split(/\s+/).length;
