// The part of a reply that is an order or an answer, though it is not written as one.

import type { Knowing, Order } from "../contract.ts";
import { nameAt } from "../log/state.ts";
import { refuse } from "../playing/verdict.ts";
import { type Command, formatCommand, formatCommands } from "../reading/grammar/command.ts";
import { orderWithId } from "../reading/vocabulary.ts";
import { BLANK, listed, shortened, wordCount } from "../words/phrases.ts";
import { type Answer, Answers, type Shown, UNCLEAR } from "./answers.ts";
import { CHATTY, DEFERS, gistOf, sentencesOf, withoutAsides } from "./courtesy.ts";
import { CORRECTING, confidenceIn, doubtAbout, returned } from "./doubts.ts";
import { blanksIn, isSealed, withoutEcho } from "./filling.ts";
import type { Judge } from "./judge.ts";
import { type Paragraph, sortParagraphs, textOf } from "./paragraphs.ts";
import { clausesOf, numbered, polar } from "./picking.ts";
import { commandFor, plainly, spokenOrder } from "./spoken.ts";
import type { Understood } from "./understood.ts";

/** Gives what the letter being answered showed. It takes longer to be `exact` about an old one. */
export type Recall = (exact: boolean) => Shown;

/** Past this, a reply is story, unless it begins with a ready reply's number. */
const LONGEST = 600;
const LONGEST_ORDER = 240;

/** An apology with one of these may be an order too. */
const ABOUT_PLAYING = /\b(?:until|till?|thru|through|game)\b/i;

const AGAIN = "again";

const APOLOGY =
  /^\W*(?:\w+ ){0,2}(?:sorry|soz|sry|apolog\w*|my bad)\b|^(?:just )?(?:missed|(?:only )?just saw|late (?:again|reply)|been (?:busy|swamped))\b/i;

/** A text less the apologies at its two ends, and those. */
function withoutChat(text: string, judge: Judge): { gist: string; chat: string[] } {
  const chat: string[] = [];
  let parts = sentencesOf(text);
  const isChat = (part = "") =>
    !numbered(part, []) && (APOLOGY.test(part) || CHATTY.test(part) || DEFERS.test(part)) && judge(part) > 1.5;
  const isApology = (part = "") => APOLOGY.test(part) && !ABOUT_PLAYING.test(part);
  const isCry = (part = "") => /^(?:oh|ooh+|yay|yess+|woo+|wow|ha|omg|ugh|nice)\b.{0,14}!\s+$/i.test(part);
  while (parts.length > 1 && (isApology(parts[0]) || isCry(parts[0]) || (chat.length > 0 && isChat(parts[0]))))
    chat.push(...parts.splice(0, 1));
  while (parts.length > 1 && isChat(parts.at(-1))) chat.push(...parts.splice(-1));
  parts = clausesOf(parts.join(""));
  if (parts.length > 1 && isApology(parts[0])) chat.push(...parts.splice(0, 1));
  if (parts.length > 1 && APOLOGY.test(parts.at(-1) ?? "") && judge(parts.at(-1) ?? "") > 2)
    chat.push(...parts.splice(-1));
  return { gist: parts.join("").replace(/[\s,]+$/, ""), chat };
}

/** The orders that sentences say, and the sentences that say none. */
function spokenIn(t: Knowing, text: string, judge: Judge, among: (order: Order) => boolean) {
  const commands: Command[] = [];
  const sender = nameAt(t.table, t.seat);
  const others = sentencesOf(text).filter((sentence) => {
    if (sentence.length > LONGEST_ORDER || /^\W*["“]/.test(sentence)) return true;
    // "I am away until Friday" is an order only if it does not read as story.
    const odds = Math.max(judge(text), judge(sentence));
    const termed = (order: Order) =>
      order.word.length > 6 && !order.aside && sentence.toLowerCase().includes(order.word);
    const fits = (order: Order) =>
      among(order) &&
      (termed(order) ||
        odds > (order.aside && !order.grave ? -0.5 : order.aside ? -2 : wordCount(plainly(sentence)) > 8 ? -3 : -12));
    const clauses = clausesOf(sentence);
    const tails = clauses.map((_, at) => clauses.slice(at).join("")).slice(0, odds > 0 ? 3 : 1);
    const [command] = tails.flatMap((tail) => spokenOrder(t, gistOf(tail.trim(), sender), fits) ?? []);
    if (command && !commands.some(({ id }) => id === command.id)) commands.push(command);
    return !command;
  });
  return { commands, left: others.join("").trim() };
}

function answerIn(t: Knowing, own: Understood, paragraphs: Paragraph[], shown: Recall, judge: Judge) {
  const sender = nameAt(t.table, t.seat);
  const words = paragraphs.flatMap(({ kind, text, odds }) => (kind === "greeting" || odds > 50 ? [] : text)).join("");
  // No answer has such a run, and trimming one takes time by its square.
  if (/[\s\p{P}]{100}/u.test(words)) return undefined;
  const asides = withoutAsides(own.prose).asides;
  const { gist, chat } = withoutChat(gistOf(words.trim(), sender) || words.trim(), judge);
  const text = gistOf(gist, sender) || gist;
  if (!text) return undefined;
  const answers = new Answers(
    t,
    shown(/^.{0,24}?\b(?:\d|one|two|three|first|second|third|last)\b/i.test(text)),
    judge,
    own.answering,
  );
  const picked = answers.picked(text);
  // A number says which reply is meant, and not that all below it may go out. A sealed form is checked by its writer.
  const isOpen = typeof picked === "object" && !picked.commands.some((one) => isSealed(own.orderOf(one), one));
  if (isOpen && confidenceIn(t, paragraphs)) return undefined;
  if (
    !picked &&
    own.answering.invitation &&
    !own.answering.refusal &&
    text.length < 80 &&
    polar(text)?.says === "no" &&
    !DEFERS.test(text)
  )
    return { answer: { prose: "", commands: [commandFor(orderWithId(t.rules, "leave"))], left: "" }, talk: "" };
  const { refusal, private: sealed } = own.answering;
  const bare = wordCount(text) <= 6 && polar(text) !== undefined;
  const doubt = !picked && !(refusal && bare) && doubtAbout(t, own, paragraphs);
  const isForm = refusal && blanksIn({ prose: "", commands: answers.firstOrders() }).length > 0;
  // A word about a refusal leaves all as it was, and what that offered is offered again.
  const stands = refusal && (sealed || isForm) && own.commands.length === 0 && shown(false).offers.length > 0;
  const corrects = CORRECTING.test(text);
  const remarks = stands && (corrects || polar(text) !== undefined || judge(text) > 0) && !/\banyway\b/i.test(text);
  if (remarks && !picked && (corrects || (doubt && !isForm))) return { answer: AGAIN, talk: "" } as const;
  if (doubt && !isForm) return undefined;
  const spoken =
    !picked &&
    paragraphs.length < 4 &&
    text.length <= LONGEST &&
    spokenIn(t, text, judge, (order) => !answers.isCued(order, text));
  const isOnlyPass = ({ id, value }: Command) => id === "pass" && !value;
  const said: Answer | undefined =
    spoken && spoken.commands.length > 0 && !(spoken.commands.every(isOnlyPass) && answers.hasCue(text))
      ? { prose: "", ...spoken }
      : undefined;
  // "Tomorrow!" is no answer, and with its "Sorry" the model can tell.
  const defers =
    DEFERS.test(clausesOf(text).at(-1) ?? "") && !answers.hasCue(text) && !text.includes("\n") && judge(words) > 1;
  const answer = picked ?? said ?? (defers ? undefined : answers.guessed(text));
  if (!answer && remarks) return { answer: AGAIN, talk: "" } as const;
  const follower = !answer && !doubt && textOf(paragraphs, "story") && answers.following();
  if (follower)
    return {
      answer: { prose: textOf(paragraphs, "story"), commands: [follower], left: "" },
      talk: textOf(paragraphs, "talk"),
    };
  // "Count me in!" is for the others to read too.
  if (typeof answer === "object" && answer.commands[0]?.id === "join" && !picked)
    return { answer: { ...answer, left: "" }, talk: own.prose };
  return answer && { answer, talk: [...chat, ...asides].map((one) => one.trim()).join(" ") };
}

/** A guess that cannot be mended, or that is not yet whole, goes back to its writer. */
function askedBack(own: Understood, given: Answer): Understood["doubt"] {
  const answer = { ...given, commands: given.commands.map((one) => withoutEcho(own.orderOf(one), one)) };
  const text = formatCommands(answer.commands);
  const orders = answer.commands.map(own.orderOf);
  const sealed = answer.commands.some((command) => isSealed(own.orderOf(command), command));
  const back = (code: string, why: string, label: string) => ({
    refusal: refuse(code, why),
    line: shortened(own.prose),
    private: sealed || answer.unsure,
    offers: [{ label, text }],
  });
  const blanks = blanksIn(answer).map((value) => BLANK.exec(value)?.[0].slice("[write ".length, -1) ?? "");
  if (blanks.length > 0) {
    const how = blanks.length > 1 ? "Answer with those, a line for each, or one at a time." : "Answer with that alone.";
    return back("unfinished", `It still needs ${listed(blanks)}. ${how}`, "Or fill in the blanks here");
  }
  if (answer.commands.some(({ id }) => id === "anyway") && own.answering.private)
    return {
      ...back(
        "unconfirmed",
        "That would publish it, for anyone to read. If you mean to, answer with the word `anyway`.",
        "Publish it",
      ),
      private: true,
    };
  if (answer.picked && own.answering.refusal && !answer.worded) return undefined;
  if (
    sealed ||
    answer.unsure ||
    (own.answering.private &&
      (answer.worded ||
        (!answer.picked &&
          answer.commands.some(
            (one) => one.value && own.orderOf(one).value?.kind === "text" && !own.orderOf(one).aside,
          ))))
  )
    return back(
      "unconfirmed",
      "Check that each part is in its place: all but Secrets and hidden traits will be public. Is this right? Answer yes or no.",
      "Yes, send it",
    );
  const grave = orders.find((order) => order.grave || order.anonymous || order.spoken?.confirmed);
  const offered = answer.picked && !grave?.grave;
  return grave && !offered
    ? back(
        "unconfirmed",
        `This reads like the order \`${grave.word}\`, which is not easily taken back. Do you mean it? Answer yes or no.`,
        "Yes, send it",
      )
    : undefined;
}

export function withPlainWords(t: Knowing, own: Understood, shown: Recall, judge: Judge): Understood {
  const paragraphs = sortParagraphs(own.prose, judge, nameAt(t.table, t.seat));
  const moves = own.commands.some((command) => !own.orderOf(command).aside);
  const found = moves ? undefined : answerIn(t, own, paragraphs, shown, judge);
  if (found?.answer === UNCLEAR) {
    const why = "This seems to pick a ready reply, but it is not clear which. Say “reply” and its number below.";
    return { ...own, doubt: { ...returned(why, own.prose), picks: true } };
  }
  if (found?.answer === AGAIN) {
    const why =
      "Nothing was sent. To change any of it, open a reply below and put it right, or begin again from your last ordinary letter.";
    const doubt = {
      refusal: refuse("unclear", why),
      line: shortened(own.prose),
      private: own.answering.private,
      offers: shown(false).offers,
    };
    return { ...own, prose: "", doubt };
  }
  let answer = found?.answer;
  let talk = found?.talk ?? "";
  if (!answer) {
    // Beside story or other orders, a paragraph at either end may still be an order.
    const ends =
      paragraphs.length > 1 || moves ? [paragraphs[0], paragraphs.findLast(({ kind }) => kind !== "greeting")] : [];
    const unsent = (order: Order) => !own.commands.some(({ id }) => id === order.id);
    const end = ends.find((one) => one && one.odds > -2 && spokenIn(t, one.text, judge, unsent).commands.length > 0);
    if (!end || doubtAbout(t, own, paragraphs)) return own;
    const rest = paragraphs.filter((one) => one !== end);
    answer = { ...spokenIn(t, end.text, judge, unsent), prose: textOf(rest, "story") };
    talk = textOf(rest, "talk");
  }
  const doubt = askedBack(own, answer);
  // What is left over from an answer is seldom story, so it must read clearly as that.
  const isStory =
    answer.left !== "" &&
    judge(answer.left) < (answer.commands.some((one) => own.orderOf(one).opens) ? 2 : -2.5) &&
    answer.left.split(" ").length > 4;
  const fresh = answer.commands.filter(({ id }) => !own.commands.some((typed) => typed.id === id));
  const commands = doubt ? own.commands : [...own.commands, ...fresh];
  return {
    ...own,
    prose: [answer.prose, isStory && answer.left].filter(Boolean).join("\n\n"),
    proseAfter: undefined,
    talk: [talk, !isStory && answer.left].filter(Boolean).join(" "),
    commands,
    typed: new Map([...own.typed, ...answer.commands.map((one) => [one, formatCommand(one)] as const)]),
    anyway: answer.commands.some(({ id }) => id === "anyway"),
    plain: doubt ? [] : fresh,
    sorted: true,
    doubt,
  };
}
