// Putting a player's words into the blanks of a ready reply.

import type { Knowing, Offer, Order } from "../contract.ts";
import { type Command, mapText } from "../reading/grammar/command.ts";
import { parseReply } from "../reading/grammar/parse.ts";
import { orderWithId, vocabularyOf } from "../reading/vocabulary.ts";
import { BLANK, blank, folded, wordCount } from "../words/phrases.ts";

/** A ready reply as it is read. Words go into this and not into its text, so that none can become an order. */
export interface Form {
  prose: string;
  commands: Command[];
}

export const formOf = (t: Knowing, { text }: Offer): Form => {
  const { prose, commands } = parseReply(text, vocabularyOf(t.rules));
  return { prose, commands };
};

const valuesOf = ({ value, details }: Command) => [value, ...Object.values(details).flat()];

/** Those in its orders. */
export const blanksIn = ({ commands }: Form) => commands.flatMap(valuesOf).filter((value) => BLANK.test(value));

export const takesProse = ({ prose }: Form) => BLANK.test(prose);

const LEAD_IN =
  /^(?:(?:ok(?:ay)?|oh|ooh+|hm+|um+|erm+|well|so|right|yay|woo+|nice|easy|ha(?:ha)*|oh no|uh oh)[,.!]+ |(?:ok(?:ay)?|ooh+|hm+|um+) )*(?:and(?= i| what)|i propose(?: that)?|for the bonus,?|what i (?:want|hope)(?: to gain| for)? is(?: to| that)?|my (?:goal|hope) is(?: to| that)?|(?:s?he )?risks that|the risk being that|i hope(?= i | s?he )|hoping(?= i | s?he )|(?:how|what) (?:about|bout)|shall we say|worst case(?: is)?|i should think|(?:for the bonus,? )?let'?s say|(?:the )?(?:bonus|consequence|goal|risk|hope) (?:is|being)(?: that| to)?|what i hope to gain is|hoping (?:to|that|for)|what if|maybe|perhaps|let'?s (?:say|go with)|i(?:'?d| would|'?ll) (?:say|go with)|i think|(?:i(?:'?d like to| want to)? )?add that|(?:what (?:i hope for|could go wrong|goes (?:wrong|well))|(?:the|my|her|his) (?:bonus |other )?(?:consequence|achievement|bonus|risk|danger|hope)) (?:is|could be|would be)(?: that)?|(?:i(?:'?m)?|s?he(?:'?s)?) (?:hop(?:es?|ing)|wants?) (?:to|that|for))?(?:(?<=^|\s)|[\s,–—-]+)(?=\S)/i;

/** "how about she wakes the dog?" is only "she wakes the dog". */
export function asValue(words: string): string {
  const flat = words.replace(/\s+/g, " ").trim();
  const value = flat.replace(LEAD_IN, "").replace(LEAD_IN, "").replace(LEAD_IN, "");
  return (value === flat ? flat : value.replace(/\?$/, "")).replace(/^["“]([^"“”]*)["”]\.?$/, "$1");
}

/** The words for each blank: a paragraph each, or a line each. A scene may run to several paragraphs. */
function piecesOf(words: string, form: Form): string[] {
  const blanks = blanksIn(form).length;
  if (blanks + Number(takesProse(form)) <= 1) return [words];
  if (!words.includes("\n") && blanks > 2 && words.split(/[,;] /).length === blanks) return words.split(/[,;] /);
  const paragraphs = words.split(/\n\s*\n/);
  const lines = (text: string) =>
    text.split("\n").flatMap((line) => line.replace(/^\s*(?:[-*•]|\d[.)]) /, "").trim() || []);
  const all =
    takesProse(form) && paragraphs.length > 1
      ? [paragraphs[0] ?? "", ...paragraphs.slice(1).flatMap(lines)]
      : lines(words);
  const extra = all.length - blanks;
  return takesProse(form) && extra > 1 ? [all.slice(0, extra).join("\n\n"), ...all.slice(extra)] : all;
}

/** The form with these words in its blanks, in order. Blanks that it can do without are dropped. */
export function withWords(
  t: Knowing,
  form: Form,
  words: string,
): Form & { left: string; worded: boolean; unsure: boolean } {
  const pieces = words ? piecesOf(words, form) : [];
  const blanks = blanksIn(form);
  // With a line too many, each may have gone into the blank after its own.
  const lines = words.split(/\n+/).length;
  const unsure =
    blanks.length > 1
      ? lines > blanks.length + Number(takesProse(form))
      : blanks.length > 0 && /\n\s*\d\s*$/.test(words);
  const isScene = /title|headline|name/.test(blanks[0] ?? "") && wordCount(pieces[0] ?? "") > 5;
  const prose = takesProse(form)
    ? pieces.length > blanks.length || isScene
      ? (pieces.shift() ?? "")
      : ""
    : form.prose;
  const fill = (value: string) =>
    BLANK.test(value) && pieces.length > 0 ? value.replace(BLANK, () => asValue(pieces.shift() ?? "")) : value;
  const commands = form.commands.flatMap((blanked) => {
    const order = orderWithId(t.rules, blanked.id);
    const value = fill(blanked.value);
    const command = { ...mapText({ ...blanked, value: "" }, fill), value };
    const spare = ([word, values]: [string, string[]]) =>
      order.spoken?.spares?.includes(word) && values.some((one) => BLANK.test(one));
    if (prose && BLANK.test(value) && order.spoken?.spares?.includes("")) return [];
    return {
      ...command,
      details: Object.fromEntries(Object.entries(command.details).filter((detail) => !spare(detail))),
    };
  });
  return { prose, commands, left: pieces.join("\n"), unsure, worded: words !== "" && blanks.length > 0 };
}

export const isSealed = (order: Order, { details }: Command) =>
  Boolean(order.private) || Object.keys(details).some((word) => order.details?.[word]?.private);

/** A public detail that a sealed one repeats was put in the wrong blank, and becomes a blank again. */
export function withoutEcho(order: Order, command: Command): Command {
  const details = Object.entries(command.details);
  const sealed = folded(details.flatMap(([word, values]) => (order.details?.[word]?.private ? values : [])).join(" "));
  const checked = details.map(([word, values]) => {
    const field = order.details?.[word];
    const echoes = (value: string) =>
      !field?.private && wordCount(value) > 2 && !BLANK.test(value) && sealed.includes(folded(value));
    return [word, values.map((value) => (field && echoes(value) ? blank(field.label) : value))];
  });
  return { ...command, details: Object.fromEntries(checked) };
}
