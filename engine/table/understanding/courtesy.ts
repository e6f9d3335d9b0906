// What people put round their words: greetings, sign-offs, apologies and asides.
import { folded } from "../words/phrases.ts";

const GREETING =
  /^(?:(?:hi|hiya|hello|hey|dear|morning|evening) (?:all|everyone|folks|guys|gang|friends|team)|hi|hiya|(?:many )?thanks(?: all| everyone)?|thx|cheers|(?:(?:best|kind|warm) )?(?:wishes|regards)|(?:all the )?best|x{1,3}|xoxo)$/;
/** By itself, any of these could be a line of the story. */
const FILLER =
  /^(?:please|pls|plz|(?:wh)?oops|sorry|hello|hey|thank you|ta|lol|haha|tbh|btw|cheerio|love|yours|\p{Extended_Pictographic}[\p{M}\p{Extended_Pictographic}]*)$/u;
/** People sign with a name that is not their seat's. */
const SIGNED =
  /(?<=[.!?\n]\s{0,3})(?:[Tt]hanks|[Cc]heers|(?:Kind |Best )?[Rr]egards|Best(?: wishes)?|Love)[,\s]+\p{Lu}\p{L}*$/u;
const LONGEST = 400;
const MOST_WORDS = 3;

/** A short text less the words at its two ends that pass the test. Quotation marks and emphasis make them story. */
function trimmed(text: string, isFiller: (words: string) => boolean, apart: boolean): string {
  if (text.length > LONGEST) return text;
  const words: string[] = text.match(/[^\s,]+[\s,]*/g) ?? [];
  const fits = (from: number, size: number) => {
    const some = words.slice(from, from + size).join("");
    const beside = size === words.length ? "." : (words[from === 0 ? size - 1 : from - 1] ?? "");
    // "She goes home to Ann" keeps its last word.
    const parted =
      !apart ||
      /[,.!?\n-]/.test(beside.slice(-3)) ||
      /^(?:please|pls|plz|thanks|thank you|thx|lol|tbh|btw)$/.test(folded(some));
    return parted && !/["“”*_()]/.test(some) && isFiller(folded(some));
  };
  for (let size = MOST_WORDS; size > 0; size--) {
    const at = (size > words.length ? [] : [0, words.length - size]).find((from) => fits(from, size));
    if (at === undefined) continue;
    words.splice(at, size);
    size = MOST_WORDS + 1;
  }
  return words.join("").replace(/[\s,-]+$/, "");
}

function isGreeting(words: string, sender: string): boolean {
  const name = folded(sender);
  const bare = words.replace(/^(?:love|yours|thanks|cheers) (?=.)| x{1,3}$/g, "");
  return (
    GREETING.test(words) ||
    bare === name ||
    bare === name.split(" ")[0] ||
    (bare.length === 1 && bare !== "i" && name.startsWith(bare))
  );
}

/** Whether there is nothing to it but a greeting, a sign-off and the sender's name. */
export const isOnlyGreeting = (text: string, sender: string) =>
  !trimmed(text, (words) => isGreeting(words, sender), false);

/** "pass", of "Oops, pass. Thanks, Ann". */
export const gistOf = (text: string, sender: string) =>
  trimmed(
    text.length > LONGEST ? text : text.replace(SIGNED, ""),
    (words) => FILLER.test(words) || isGreeting(words, sender),
    true,
  );

/** The last lines of a paragraph, if they are only its writer signing off. */
export function signOffIn(paragraph: string, sender: string): string {
  const lines = paragraph.split("\n");
  const tails = [2, 1].flatMap((count) => (count < lines.length ? lines.slice(-count).join("\n") : []));
  const ended = (tail: string) => /[.!?…"”*)]\s*$/.test(paragraph.slice(0, -tail.length));
  return tails.find((tail) => ended(tail) && !/\.$/.test(tail) && isOnlyGreeting(tail, sender)) ?? "";
}

/** Words by which a sentence at the edge of a paragraph may be talk, though the rest is not. */
export const CHATTY =
  /\b(?:sorry|soz|apolog\w*|thanks?|hi|hey|hello|late|delay\w*|missed|swamped|busy|back (?:now|again)|here goes|hope th(?:at|is)|over to|your (?:turn|go|move)|lo(?:ve|l)d?|ha(?:ha)+|btw|ps|ooh+|nice|great|brilliant|wow|quick one)\b/i;

/** Its writer is putting the answer off, or asking rather than answering. */
export const DEFERS =
  /\b(?:tomorrow|tmrw|tonight|later|weekend|this (?:evening|week)|soon|shortly|get (?:back )?to (?:you|this|it)|let me think|(?:still )?thinking|not sure|no (?:idea|clue|time|problem|worries|rush)|don'?t (?:know|understand|get)|dunno|confus\w+|what (?:does|do|is|are)|how (?:do|does|many)|mean)\b/i;

const ASIDE =
  /\(\((?<a>[^()]*(?:\([^()]*\)[^()]*)?)\)\)|[([]ooc\b[\s:,–—-]+(?<b>(?:[^()[\]]|\([^()]*\))+)[)\]]|(?:^[ \t]*\/\/+|(?<= )\/\/ |[([{]ooc:?[)\]}]:?|(?<=[.!?"”] )ooc:)(?<c>.*(?:\n(?!\s*[([]ic[)\]]|\/\/).+)*)/gim;

/** A paragraph without the asides that are marked in it, and those asides. */
export function withoutAsides(paragraph: string): { rest: string; asides: string[] } {
  // A mark at the end stands for the whole paragraph.
  const [, whole] = /^([\s\S]+)[([]ooc[)\]]\.?$/i.exec(paragraph) ?? [];
  if (whole) return { rest: "", asides: [whole.trim()] };
  const asides = [...paragraph.matchAll(ASIDE)].map(({ groups }) => (groups?.a ?? groups?.b ?? groups?.c ?? "").trim());
  if (asides.length === 0) return { rest: paragraph, asides };
  return { rest: paragraph.replace(ASIDE, "").replace(/ {2,}/g, " ").trim(), asides: asides.filter(Boolean) };
}

/** Each keeps the space that follows it. */
export const sentencesOf = (text: string) => text.split(/(?=\S)(?<=[.!?…]["”)]?\s+|\n)/u);
