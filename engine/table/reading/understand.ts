// A reply as the rules will take it: parsed, joined with anything kept from a refusal, and checked as a whole.

import { asksOf } from "../asks/asks.ts";
import type { Knowing } from "../contract.ts";
import { nameAt } from "../log/state.ts";
import { LONGEST_REPLY, MOST_ORDERS, type Reply } from "../playing/reply.ts";
import { must, refuse } from "../playing/verdict.ts";
import { BEGUN_BLANK, shortened } from "../words/phrases.ts";
import { type Command, formatCommands } from "./grammar/command.ts";
import { readLine } from "./grammar/line.ts";
import { parseReply } from "./grammar/parse.ts";
import { isOnlyGreeting } from "./greetings.ts";
import { secretIn, stop } from "./guards.ts";
import { withKept } from "./kept.ts";
import { plainAnswer, spokenMistake } from "./spoken.ts";
import type { Mistake, Understood } from "./understood.ts";
import { vocabularyOf } from "./vocabulary.ts";

export function understand(t: Knowing, reply: Reply): Understood {
  const understood = withAnyKept(t, reply);
  for (const command of understood.commands) if (understood.orderOf(command).anonymous) unsign(t, understood, command);
  t.rules.arrange?.(understood.commands);
  return understood;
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

function withAnyKept(t: Knowing, reply: Reply): Understood {
  const vocabulary = vocabularyOf(t.rules);
  const orderOf = (command: Command) => must(vocabulary.orders.get(command.word), "order");
  const parse = (text: string, lenient: boolean) =>
    parseReply(text, vocabulary, {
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
  const own = asMeant(t, reply, { ...parsed, answering: reply.answering, anyway, orderOf });
  return reply.kept ? withKept(own, reply.kept, parse, nameAt(t.table, t.seat)) : own;
}

/** Reads past a greeting or a sign-off, unless it is being sent to someone. */
function asMeant(t: Knowing, { text, answering }: Reply, understood: Understood): Understood {
  const { prose, commands, mistake, orderOf } = understood;
  const directed = answering.whisperer !== undefined || commands.some((command) => orderOf(command).directsProse);
  if (directed || understood.anyway || !(prose || mistake)) return understood;
  const silent = { ...understood, prose: "", proseBelow: undefined };
  const answer = plainAnswer(t, text);
  if (answer) return { ...silent, commands: [answer], typed: new Map([[answer, text]]), mistake: undefined };
  const greeting = answering.invitation && commands.every((one) => orderOf(one).aside && !orderOf(one).anonymous);
  const empty = isOnlyGreeting(prose, nameAt(t.table, t.seat));
  const greeted = prose && commands.length > 0 && !greeting && empty;
  return greeted ? { ...silent, greeted: true } : understood;
}

/** The same letter as text that reads back alike, less the orders in `without`. */
export function restate(understood: Understood, without: readonly Command[]): string {
  return `${understood.prose}\n\n${formatCommands(understood.commands.filter((command) => !without.includes(command)))}`;
}

/** What is wrong with a letter before any order in it is tried. */
export function mistakeIn(t: Knowing, understood: Understood): Mistake | undefined {
  const whole = (code: string, why: string, line = "") => ({ refusal: refuse(code, why), line });
  if (understood.mistake) return understood.mistake;
  if (understood.commands.length > MOST_ORDERS) {
    return whole("too-many", `A letter may hold ${MOST_ORDERS} orders, and this has ${understood.commands.length}.`);
  }
  if (!understood.prose && understood.commands.length === 0) {
    return whole("empty", "Nothing new was found in your reply. Write above the quoted letter, and send it again.");
  }
  if (!understood.prose && understood.commands.every(({ id }) => id === "anyway")) {
    return whole(
      "nothing-kept",
      "No prose of yours is waiting. Put `anyway` under the prose that it is for.",
      "anyway",
    );
  }
  const typed = understood.commands.map((command) => understood.typed.get(command) ?? "");
  const gap = [understood.prose, ...typed].map((text) => BEGUN_BLANK.exec(text)?.[0]).find(Boolean);
  if (gap) return whole("blank", "This is a blank. Put your own words in its place, brackets and all.", gap);
  return understood.anyway
    ? undefined
    : (belowSecret(understood) ?? aboutLimit(understood) ?? spokenMistake(t, understood));
}

/** Prose is signed, so if it repeats a Line, it tells who drew it. */
function aboutLimit({ prose, commands, orderOf }: Understood): Mistake | undefined {
  const limits = commands.filter((one) => orderOf(one).anonymous && orderOf(one).value?.kind === "text");
  const limit = limits.find(({ value }) => secretIn(prose, [{ text: value }]));
  const because = `your prose repeats your \`${limit?.word}\`, and would show who sent it`;
  return limit && { refusal: stop(because), line: shortened(prose) };
}

function belowSecret({ proseBelow, prose }: Understood): Mistake | undefined {
  if (!proseBelow) return undefined;
  return { refusal: stop(`your prose stands below \`${proseBelow}\`, and may be more of it`), line: shortened(prose) };
}
