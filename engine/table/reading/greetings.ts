// "Hi all," and "Thanks, Ann": what people put round an answer, and do not mean for the story.
import { folded } from "../words/phrases.ts";

const GREETING =
  /^(?:(?:hi|hello|hey) (?:all|everyone|folks)|hi|(?:many )?thanks(?: all| everyone)?|thx|cheers|(?:best|kind) (?:wishes|regards)|regards|x{1,3})$/;
/** By itself, any of these could be a line of the story. */
const FILLER =
  /^(?:please|pls|ok(?:ay)?|oops|sorry|yes|sure|hello|hey|thank you|\p{Extended_Pictographic}[\p{M}\p{Extended_Pictographic}]*)$/u;
const LONGEST = 200;
const MOST_WORDS = 2;

/** A short text less the words at its two ends that pass the test. Quotation marks and emphasis make them story. */
function trimmed(text: string, isFiller: (words: string) => boolean): string {
  if (text.length > LONGEST) return text;
  const words: string[] = text.match(/[^\s,]+[\s,]*/g) ?? [];
  const fits = (some: string) => !/["“”*_()]/.test(some) && isFiller(folded(some));
  for (let size = MOST_WORDS; size > 0; size--) {
    const ends = size > words.length ? [] : [0, words.length - size];
    const at = ends.find((from) => fits(words.slice(from, from + size).join("")));
    if (at === undefined) continue;
    words.splice(at, size);
    size = MOST_WORDS + 1;
  }
  return words.join("").replace(/[\s,]+$/, "");
}

function isGreeting(words: string, sender: string): boolean {
  const name = folded(sender);
  return GREETING.test(words) || words === name || words === name.split(" ")[0];
}

/** Whether there is nothing to it but a greeting, a sign-off and the sender's name. */
export const isOnlyGreeting = (text: string, sender: string) => !trimmed(text, (words) => isGreeting(words, sender));

/** "pass", of "OK, pass. Thanks, Ann". */
export const gistOf = (text: string, sender: string) =>
  trimmed(text, (words) => FILLER.test(words) || isGreeting(words, sender));
