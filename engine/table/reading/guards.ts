// What must not be published by accident.

import type { Secret } from "../contract.ts";
import { type Refusal, refuse } from "../playing/verdict.ts";
import { folded, UNSPACED } from "../words/phrases.ts";

/** The shape of a reply key. The mailer makes them; here they are only kept out of the story. */
export const REPLY_KEY = /np-[a-z0-9]{20,64}/gi;

const ADDRESS = /[\p{L}\p{N}._%+-](?:@|%40)[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){0,8}\.\p{L}{2}/u;
const DIGITS = /(?<![\w/=-])[+(]?\d(?:[ .()\u00a0-]{0,2}\d){6,14}(?![\w/])/g;

export const withoutKeys = (text: string) => text.replace(REPLY_KEY, "[reply key]");

/** Dates, spans of years and rows of dice are not phone numbers. */
function isPhone(digits: string): boolean {
  const groups = digits.match(/\d+/g) ?? [];
  if (digits.startsWith("+")) return true;
  if (/^(\d{4}[.-]\d\d?[.-]\d\d?|\d\d?[.-]\d\d?[.-]\d{4})( \d\d?(\.\d\d)?)?$/.test(digits)) return false;
  if (groups.every((group) => group.length === 1) || groups.every((group) => /^(1\d|20)\d\d$/.test(group)))
    return false;
  if (/^[1-9]\d{0,2}([ .\u00a0]\d{3})*[ .\u00a0]000$/.test(digits)) return false;
  return groups.join("").length >= 9 || /^\d{3}[.-]\d{4}$/.test(digits);
}

const RUN = 5;
const COMMON = new Set(
  "i me my a an the that this it is am are was were be been have has had to of in on at for with and or but not he she they him her his their who when can never reveal".split(
    " ",
  ),
);
const isTelling = (word: string) => !COMMON.has(word);

const SPACELESS = new RegExp(`${UNSPACED.source}+`, "gu");
const RUN_OF_LETTERS = 8;

/** Runs of a Secret's words that would give it away: five in a row with two that tell, or the whole of a short one. */
function runsOf(secret: string): string[] {
  const words = spaced(secret)
    .replace(/^i can never reveal (that )?/, "")
    .split(" ");
  const runs = words.map((_, at) => words.slice(at, at + RUN)).filter((run) => run.length === RUN);
  const telling = runs.filter((run) => run.filter(isTelling).length >= 2);
  return words[0] ? [words, ...telling].map((run) => ` ${run.join(" ")} `) : [];
}

/** Where spaces do not mark off words, the runs are of characters. */
function unspacedRunsOf(secret: string): string[] {
  const letters = [...unspaced(secret)];
  const starts = letters.slice(0, Math.max(1, letters.length - RUN_OF_LETTERS + 1));
  return starts.map((_, at) => letters.slice(at, at + RUN_OF_LETTERS).join("")).filter((run) => UNSPACED.test(run));
}

/** Folded, with words of one script parted from those of another. */
const spaced = (text: string) => folded(UNSPACED.test(text) ? text.replace(SPACELESS, " $& ") : text);
const unspaced = (text: string) => folded(text).replaceAll(" ", "");

/** The first of these Secrets that the text holds a run of. */
export function secretIn(text: string, secrets: readonly Secret[]): Secret | undefined {
  if (secrets.length === 0) return undefined;
  const words = ` ${spaced(text)} `;
  const letters = UNSPACED.test(text) ? unspaced(text) : "";
  return secrets.find(
    (secret) =>
      runsOf(secret.text).some((run) => words.includes(run)) ||
      (letters !== "" && unspacedRunsOf(secret.text).some((run) => letters.includes(run))),
  );
}

export const stop = (because: string) => refuse("stopped", `Nothing was published, because ${because}.`);

/** Why this text may not go out, if it may not. `anyway` overrules all but a Secret that is never to be published. */
export function guard(
  text: string,
  secrets: Secret[],
  how: { published: boolean; anyway: boolean },
): Refusal | undefined {
  if (
    secretIn(
      text,
      secrets.filter((secret) => secret.never),
    )
  ) {
    return refuse("never-published", "It holds the words of a Secret that can never be published. Put it another way.");
  }
  if (how.anyway) return undefined;
  if (secretIn(text, secrets)) return stop("it holds words from a Secret that has not been revealed");
  if (!how.published) return undefined;
  if (text.search(REPLY_KEY) >= 0) return stop("it holds a reply key, which would let a reader write as you");
  if (ADDRESS.test(text)) return stop("it holds an email address, and the story is public for good");
  if (text.match(DIGITS)?.some(isPhone))
    return stop("it seems to hold a phone number, and the story is public for good");
  return undefined;
}
