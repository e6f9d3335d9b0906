// A reply as the rules will take it: parsed, joined with anything kept from a refusal, and checked as a whole.

import { asksOf } from "./asks.ts";
import type { Knowing } from "./context.ts";
import { isOnlyCourtesy } from "./courtesy.ts";
import { type Command, formatCommands } from "./grammar/command.ts";
import { readLine } from "./grammar/line.ts";
import { type Parsed, parseReply } from "./grammar/parse.ts";
import { secretIn, stop } from "./guards.ts";
import { withKept } from "./kept.ts";
import type { Offer, Order } from "./order.ts";
import { BEGUN_BLANK, shortened } from "./phrases.ts";
import { type Answering, type Kept, LONGEST_REPLY, MOST_ORDERS, type Receipt, type Reply } from "./reply.ts";
import { plainAnswer, spokenFault } from "./spoken.ts";
import { nameAt } from "./state.ts";
import { must, type Refusal, refuse } from "./verdict.ts";
import { vocabularyOf } from "./vocabulary.ts";

export interface Letter extends Parsed {
  /** The letter that the prose answered, which settles its audience. */
  answering: Answering;
  /** The writer has asked for what would be stopped to go out all the same. */
  anyway: boolean;
  kept?: Receipt["kept"];
  /** What was kept stays as it is, if this letter is refused. */
  unchanged?: Kept;
  /** Its only prose was a greeting, a sign-off or a word about the mending, which has been left out. */
  courteous?: boolean;
  orderOf(command: Command): Order;
}

export interface Fault {
  refusal: Refusal;
  line: string;
  command?: Command;
  /** The line may be a Secret. */
  private?: boolean;
  /** The line picks one of the ready replies, so all of them are offered again. */
  picks?: true;
  /** The only replies to offer in its place. */
  offers?: Offer[];
}

export function readLetter(t: Knowing, reply: Reply): Letter {
  const letter = parsedLetter(t, reply);
  for (const command of letter.commands) if (letter.orderOf(command).anonymous) unsign(t, letter, command);
  t.rules.arrange?.(letter.commands);
  return letter;
}

/** A sign-off directly under a Line would continue it, and so name its sender to everyone. */
function unsign(t: Knowing, { typed }: Letter, command: Command): void {
  const below = (typed.get(command) ?? "").split("\n").slice(1).slice(-4);
  const tails = below.map((_, at) =>
    below
      .slice(at)
      .map((line) => readLine(line).tidy)
      .join(" "),
  );
  const tail = tails.find(
    (words) => command.value.endsWith(` ${words}`) && isOnlyCourtesy(words, nameAt(t.table, t.seat)),
  );
  if (tail) command.value = command.value.slice(0, -tail.length - 1);
}

function parsedLetter(t: Knowing, reply: Reply): Letter {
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
  const anyway = parsed.commands.some(({ word }) => word === "anyway");
  if (anyway && parsed.mistake) parsed = parse(reply.text, true);
  const own = asMeant(t, reply, { ...parsed, answering: reply.answering, anyway, orderOf });
  return reply.kept ? withKept(own, reply.kept, parse, nameAt(t.table, t.seat)) : own;
}

/** Reads past a greeting or a sign-off, unless it is being sent to someone. */
function asMeant(t: Knowing, { text, answering }: Reply, letter: Letter): Letter {
  const { prose, commands, mistake, orderOf } = letter;
  const directed = answering.whisperer !== undefined || commands.some((command) => orderOf(command).directsProse);
  if (directed || letter.anyway || !(prose || mistake)) return letter;
  const silent = { ...letter, prose: "", proseBelow: undefined };
  const answer = plainAnswer(t, text);
  if (answer) return { ...silent, commands: [answer], typed: new Map([[answer, text]]), mistake: undefined };
  const greeting = answering.invitation && commands.every((one) => orderOf(one).aside && !orderOf(one).anonymous);
  const empty = isOnlyCourtesy(prose, nameAt(t.table, t.seat));
  const courteous = prose && commands.length > 0 && !greeting && empty;
  return courteous ? { ...silent, courteous: true } : letter;
}

/** The same letter as text that reads back alike, less the orders in `without`. */
export function restate(letter: Letter, without: readonly Command[]): string {
  return `${letter.prose}\n\n${formatCommands(letter.commands.filter((command) => !without.includes(command)))}`;
}

/** What is wrong with a letter before any order in it is tried. */
export function faultIn(t: Knowing, letter: Letter): Fault | undefined {
  const whole = (code: string, why: string, line = "") => ({ refusal: refuse(code, why), line });
  if (letter.mistake) return letter.mistake;
  if (letter.commands.length > MOST_ORDERS) {
    return whole("too-many", `A letter may hold ${MOST_ORDERS} orders, and this has ${letter.commands.length}.`);
  }
  if (!letter.prose && letter.commands.length === 0) {
    return whole("empty", "Nothing new was found in your reply. Write above the quoted letter, and send it again.");
  }
  if (!letter.prose && letter.commands.every(({ word }) => word === "anyway")) {
    return whole(
      "nothing-kept",
      "No prose of yours is waiting. Put `anyway` under the prose that it is for.",
      "anyway",
    );
  }
  const typed = letter.commands.map((command) => letter.typed.get(command) ?? "");
  const gap = [letter.prose, ...typed].map((text) => BEGUN_BLANK.exec(text)?.[0]).find(Boolean);
  if (gap) return whole("blank", "This is a blank. Put your own words in its place, brackets and all.", gap);
  return letter.anyway ? undefined : (belowSecret(letter) ?? aboutLimit(letter) ?? spokenFault(t, letter));
}

/** Prose is signed, so if it repeats a Line, it tells who drew it. */
function aboutLimit({ prose, commands, orderOf }: Letter): Fault | undefined {
  const limits = commands.filter((one) => orderOf(one).anonymous && orderOf(one).value?.kind === "text");
  const limit = limits.find(({ value }) => secretIn(prose, [{ text: value }]));
  const because = `your prose repeats your \`${limit?.word}\`, and would show who sent it`;
  return limit && { refusal: stop(because), line: shortened(prose) };
}

function belowSecret({ proseBelow, prose }: Letter): Fault | undefined {
  if (!proseBelow) return undefined;
  return { refusal: stop(`your prose stands below \`${proseBelow}\`, and may be more of it`), line: shortened(prose) };
}
