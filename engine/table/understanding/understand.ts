// A reply as the rules will take it: parsed, joined with anything kept from a refusal, and checked as a whole.

import { asksOf } from "../asks/asks.ts";
import type { Knowing } from "../contract.ts";
import { nameAt } from "../log/state.ts";
import { LONGEST_REPLY, MOST_ORDERS, type Reply } from "../playing/reply.ts";
import { must, refuse } from "../playing/verdict.ts";
import { type Command, formatCommands } from "../reading/grammar/command.ts";
import { readLine } from "../reading/grammar/line.ts";
import { parseReply } from "../reading/grammar/parse.ts";
import { secretIn, stop } from "../reading/guards.ts";
import { vocabularyOf } from "../reading/vocabulary.ts";
import { BEGUN_BLANK, shortened } from "../words/phrases.ts";
import { isOnlyGreeting } from "./courtesy.ts";
import { doubtAbout } from "./doubts.ts";
import type { Judge } from "./judge.ts";
import { judgeFor } from "./judge.ts";
import { withKept } from "./kept.ts";
import { sortParagraphs, textOf } from "./paragraphs.ts";
import type { Recall } from "./plain-words.ts";
import { withPlainWords } from "./plain-words.ts";
import type { Mistake, Understood } from "./understood.ts";

/** `shown` gives what the letter being answered asked and offered. */
export function understand(t: Knowing, reply: Reply, shown: Recall): Understood {
  const judge = judgeFor(t);
  const understood = sorted(t, withAnyKept(t, reply, shown, judge), judge);
  for (const command of understood.commands) if (understood.orderOf(command).anonymous) unsign(t, understood, command);
  t.rules.arrange?.(understood.commands);
  return understood;
}

const says = ({ commands }: Understood, id: string) => commands.some((command) => command.id === id);

/** Its writer has said where the prose is to go, so nothing in it is guessed at. */
const isDirected = (one: Understood) =>
  one.answering.whisperer !== undefined || one.commands.some((command) => one.orderOf(command).directsProse);

/** Parts story from talk, or finds a reason to ask first. */
function sorted(t: Knowing, understood: Understood, judge: Judge): Understood {
  const { prose, commands, answering } = understood;
  const guessed = !prose && says(understood, "story") ? t.sealed.postboxes[t.seat]?.guessed : undefined;
  if (guessed && guessed.entry <= answering.seen)
    return { ...understood, prose: guessed.text, answering: { ...answering, invitation: false } };
  if (!prose || isDirected(understood) || understood.mistake || understood.doubt || understood.sorted)
    return understood;
  const moves = commands.filter((one) => !understood.orderOf(one).aside);
  // `anyway` is for what was stopped, and not for an apology that came with it.
  const lean = says(understood, "anyway")
    ? 5
    : moves.some((one) => understood.orderOf(one).opens)
      ? 3
      : moves.length > 0
        ? 1.5
        : 0;
  const paragraphs = sortParagraphs(prose, judge, nameAt(t.table, t.seat), lean);
  const doubt = understood.anyway ? undefined : doubtAbout(t, understood, paragraphs);
  if (says(understood, "story")) return { ...understood, doubt: doubt?.private ? doubt : undefined };
  if (doubt) return { ...understood, doubt };
  const [story, talk] = [textOf(paragraphs, "story"), textOf(paragraphs, "talk")];
  const greeted = paragraphs.some(({ kind }) => kind === "greeting");
  const hello =
    answering.invitation &&
    commands.every((one) => understood.orderOf(one).aside && !understood.orderOf(one).anonymous);
  if (says(understood, "anyway") && (!story || understood.kept !== "used")) return understood;
  const alone = !story && !talk && (commands.length === 0 || hello);
  if (alone)
    return answering.private || (/^\p{L}+[!?]$/u.test(prose) && !/^(?:hi|thanks|cheers)/i.test(prose))
      ? understood
      : { ...understood, prose: "", talk: prose };
  // Talk that may hold something private stays prose, and is stopped as prose would be.
  if (talk && (answering.private || understood.proseBelow)) return understood;
  return {
    ...understood,
    prose: story,
    talk,
    greeted: greeted || understood.greeted,
    ...(!story && { proseBelow: undefined }),
  };
}

/** A sign-off directly under a Line would continue it, and so name its sender to everyone. */
function unsign(t: Knowing, { typed }: Understood, command: Command): void {
  const below = (typed.get(command) ?? "").split("\n").slice(1).slice(-4);
  const tails = below.map((_, at) =>
    below
      .slice(at)
      .map((line) => readLine(line).tidy)
      .join(" "),
  );
  const tail = tails.find(
    (words) => command.value.endsWith(` ${words}`) && isOnlyGreeting(words, nameAt(t.table, t.seat)),
  );
  if (tail) command.value = command.value.slice(0, -tail.length - 1);
}

function withAnyKept(t: Knowing, reply: Reply, shown: Recall, judge: Judge): Understood {
  const vocabulary = vocabularyOf(t.rules);
  const orderOf = (command: Command) => must(vocabulary.orders.get(command.word), "order");
  const parse = (text: string, lenient: boolean) =>
    // With its colon, an aside in brackets would be taken for an order that lacks a line of its own.
    parseReply(text.replace(/(?<=[([]ooc):(?![)\]])/gi, ""), vocabulary, {
      lenient,
      names: () => [...t.table.players, ...t.rules.sheets(t)].map(({ name }) => name),
      expected: () => asksOf(t).flatMap((ask) => (ask.seat === t.seat ? ask.orders : [])),
    });

  const tooLong = reply.text.length > LONGEST_REPLY;
  let parsed = parse(tooLong ? "" : reply.text, false);
  if (tooLong) {
    const why = `A letter may hold ${LONGEST_REPLY / 1024} KB of new text. Please send it in parts.`;
    parsed.mistake = { refusal: refuse("too-long", why), line: shortened(reply.text, 80) };
  }
  const anyway = parsed.commands.some(({ id }) => id === "anyway");
  if (anyway && parsed.mistake) parsed = parse(reply.text, true);
  const typed: Understood = { ...parsed, answering: reply.answering, anyway, orderOf };
  // "redy", from a player who was offered `ready`.
  const slip =
    typed.mistake?.refusal.code === "near-miss" && /^[\w-]+$/.test(reply.text.trim()) ? typed.commands[0] : undefined;
  if (slip && !orderOf(slip).grave && shown(false).offers.some(({ text }) => text.split("\n").includes(slip.word)))
    Object.assign(typed, { mistake: undefined, plain: [slip] });
  const exact =
    !typed.prose || typed.mistake || typed.proseBelow || anyway || isDirected(typed) || says(typed, "story");
  // "Vulnerability: 9" on one line and "Secret: 4" on the next are counts, though they look like orders.
  const tally = typed.mistake && /^(?:[\w ]{1,30}: ?\d+(?:[,\s]+|$)){2,8}$/.test(reply.text);
  const counted = tally
    ? withPlainWords(
        t,
        { ...typed, ...parse("", false), mistake: undefined, prose: reply.text.replaceAll(":", " ") },
        shown,
        judge,
      )
    : undefined;
  const own = counted?.plain?.length ? counted : exact ? typed : withPlainWords(t, typed, shown, judge);
  return reply.kept ? withKept(own, reply.kept, parse, nameAt(t.table, t.seat), judge) : own;
}

/** The same letter as text that reads back alike, less the orders in `without`. */
export function restate(understood: Understood, without: readonly Command[]): string {
  return `${understood.prose}\n\n${formatCommands(understood.commands.filter((command) => !without.includes(command)))}`;
}

/** What is wrong with a letter before any order in it is tried. */
export function mistakeIn(understood: Understood): Mistake | undefined {
  const whole = (code: string, why: string, line = "") => ({ refusal: refuse(code, why), line });
  if (understood.mistake) return understood.mistake;
  if (understood.doubt && !understood.proseBelow) return understood.doubt;
  if (understood.commands.length > MOST_ORDERS) {
    return whole("too-many", `A letter may hold ${MOST_ORDERS} orders, and this has ${understood.commands.length}.`);
  }
  if (!understood.prose && !understood.talk && understood.commands.length === 0) {
    return whole("empty", "Nothing new was found in your reply. Write above the quoted letter, and send it again.");
  }
  if (!understood.prose && says(understood, "story"))
    return whole(
      "nothing-kept",
      "Nothing of yours was taken for table talk in the letter that you answered. Put `story` under the prose that it is for.",
      "story",
    );
  if (!understood.prose && !understood.talk && understood.commands.every(({ id }) => id === "anyway")) {
    return whole(
      "nothing-kept",
      "No prose of yours is waiting. Put `anyway` under the prose that it is for.",
      "anyway",
    );
  }
  const typed = understood.commands.map((command) => understood.typed.get(command) ?? "");
  const gap = [understood.prose, understood.talk ?? "", ...typed]
    .map((text) => BEGUN_BLANK.exec(text)?.[0])
    .find(Boolean);
  if (gap) return whole("blank", "This is a blank. Put your own words in its place, brackets and all.", gap);
  return understood.anyway ? undefined : (belowSecret(understood) ?? aboutLimit(understood));
}

/** Prose is signed, so if it repeats a Line, it tells who drew it. */
function aboutLimit({ prose: story, talk = "", commands, orderOf }: Understood): Mistake | undefined {
  const prose = `${story}\n\n${talk}`.trim();
  const limits = commands.filter((one) => orderOf(one).anonymous && orderOf(one).value?.kind === "text");
  const limit = limits.find(({ value }) => secretIn(prose, [{ text: value }]));
  const because = `your prose repeats your \`${limit?.word}\`, and would show who sent it`;
  return limit && { refusal: stop(because), line: shortened(prose) };
}

function belowSecret({ proseBelow, prose }: Understood): Mistake | undefined {
  if (!proseBelow) return undefined;
  return { refusal: stop(`your prose stands below \`${proseBelow}\`, and may be more of it`), line: shortened(prose) };
}
