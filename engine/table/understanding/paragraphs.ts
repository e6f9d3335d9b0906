// Sorts prose into story and table talk, a paragraph at a time.
import { CHATTY, isOnlyGreeting, sentencesOf, signOffIn, withoutAsides } from "./courtesy.ts";
import type { Judge } from "./judge.ts";

export interface Paragraph {
  /** With the empty lines that follow it. */
  text: string;
  /** A greeting or a sign-off goes nowhere. */
  kind: "story" | "talk" | "greeting";
  /** The log odds that it is talk, by itself. */
  odds: number;
}

/** How much surer the model must be of talk that has story on one side of it, and on both. */
const [BESIDE, BETWEEN] = [0.7, 3.5];
/** And how sure of a sentence, to part it from its paragraph. */
const SURE = 2;
export const MARKED = 99;

/** A long reply is judged at its two ends. Between them, only marked asides are talk. */
const ENDS = 12;

/** "Sorry for the wait! The door opens." as two. */
function parted(text: string, judge: Judge): string[] {
  const sentences = sentencesOf(text);
  const isChat = (some: string) =>
    some.length < 160 &&
    (CHATTY.test(some) || /^(?:can|do|should|is) (?:i|we|that)\b.*\?\s*$/i.test(some)) &&
    !/["“”*_]/.test(some) &&
    judge(some) > SURE;
  for (const size of [1, 2].filter((one) => one < sentences.length)) {
    const [head, rest] = [sentences.slice(0, size).join(""), sentences.slice(size).join("")];
    if (isChat(head) && judge(rest) < -SURE && !isChat(sentences[size] ?? "")) return [`${head.trim()}\n\n`, rest];
    const [most, tail] = [sentences.slice(0, -size).join(""), sentences.slice(-size).join("")];
    if (isChat(tail) && judge(sentences.at(-size) ?? "") > 0 && judge(most) < -SURE)
      return [`${most.trim()}\n\n`, tail];
  }
  return [text];
}

/** `lean` is how much surer of talk it must be, where there is reason to expect story. */
export function sortParagraphs(prose: string, judge: Judge, sender: string, lean = 0): Paragraph[] {
  const blocks = prose.replace(/\n{20,}/g, "\n\n").split(/(?<=\n)(?<=\n[ \t]*\n)(?=[ \t]*\S)/);
  const all = blocks.flatMap((block, at): Paragraph[] => {
    const { rest, asides } = withoutAsides(block.trimEnd());
    const marked = asides.map((text): Paragraph => ({ text: `${text}\n\n`, kind: "talk", odds: MARKED }));
    const text = rest === block.trimEnd() ? block : rest && `${rest}\n\n`;
    const fromEnd = blocks.length - 1 - at;
    if (!text) return marked;
    if (Math.min(at, fromEnd) >= ENDS) return [{ text, kind: "story", odds: -MARKED }, ...marked];
    if ((at === 0 || fromEnd < 3) && /\p{L}/u.test(text) && isOnlyGreeting(text, sender))
      return [{ text, kind: "greeting", odds: 0 }, ...marked];
    const signOff = fromEnd === 0 ? signOffIn(text, sender) : "";
    const judged = parted(signOff ? text.slice(0, -signOff.length) : text, judge).map((part): Paragraph => {
      const odds = /[\p{L}\p{Extended_Pictographic}]/u.test(part) ? judge(part) : -MARKED;
      return { text: part, kind: odds > 0 ? "talk" : "story", odds };
    });
    return [...judged, ...marked, ...(signOff ? [{ text: signOff, kind: "greeting", odds: 0 } as const] : [])];
  });

  const isStory = ({ odds }: Paragraph) => odds < -1;
  const [first, last] = [all.findIndex(isStory), all.findLastIndex(isStory)];
  // Likewise, a doubtful paragraph with nothing but talk round it is talk.
  const chatter = first < 0 && all.some(({ odds }) => odds > SURE && odds < MARKED);
  return all.map((one, at) => {
    if (one.kind === "greeting") return one;
    const needed = chatter ? -1 : first < 0 ? lean : Math.max(lean, first < at && at < last ? BETWEEN : BESIDE);
    return { ...one, kind: one.odds > needed ? "talk" : "story" };
  });
}

export const textOf = (paragraphs: Paragraph[], kind: Paragraph["kind"]) =>
  paragraphs
    .flatMap((one) => (one.kind === kind ? one.text : []))
    .join("")
    .trimEnd();
