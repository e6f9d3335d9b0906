// Prose that is returned to its writer alone, with the reply that was probably meant.

import { waitsOf } from "../asks/asks.ts";
import { openOrders, promptFor } from "../asks/prompt.ts";
import type { Knowing, Order } from "../contract.ts";
import { hostOf, nameAt } from "../log/state.ts";
import { whisper } from "../orders/talk.ts";
import { Refusal, refuse } from "../playing/verdict.ts";
import { formatCommands } from "../reading/grammar/command.ts";
import { readLine } from "../reading/grammar/line.ts";
import { stop } from "../reading/guards.ts";
import { orderWithId, vocabularyOf } from "../reading/vocabulary.ts";
import { BLANK, blank, folded, shortened, wordCount } from "../words/phrases.ts";
import { CHATTY, DEFERS } from "./courtesy.ts";
import { formOf, isSealed } from "./filling.ts";
import { matchOf } from "./gist.ts";
import type { Paragraph } from "./paragraphs.ts";
import { MARKED } from "./paragraphs.ts";
import type { Mistake, Understood } from "./understood.ts";

export const returned = (why: string, line: string, mend?: string, sealed?: boolean): Mistake => ({
  refusal: refuse("stopped", why, mend),
  line: shortened(line.trim()),
  private: sealed,
});

const STRIKING =
  /\b(?:strike|remove|delete|take (?:out|down)|cut|get rid of|x-?card)\b[^.]{0,20}?(?:passage|post|#|number) ?#?(\d+)|\bpassage (\d+)\b.*\b(?:upset|too (?:much|far)|uncomfortable|removed?|deleted?|struck|taken (?:out|down))\b/i;
const VEILING =
  /\b(?:keep|have|leave) (.+?) (?:off[- ](?:the )?(?:page|screen|stage|camera))|\b(?:fade to black (?:on|for|with)|veil(?: on)?) ([^,.!?]+)/i;
const LINING = [
  /\b(?:(?:can|could) we (?:please |maybe )?(?:not|avoid|skip(?! to| ahead)|steer clear of|stay away from|leave out)|(?:i'?d|i would) (?:really )?(?:rather|prefer) (?:(?:that |if )?we (?:didn'?t|not|avoid(?:ed)?)|not to (?=have|read|see))|please (?:no(?: more)?|avoid|don'?t (?=include|describe|have|put))|let'?s (?:please )?(?:not (?=do|have|include)|avoid)) ?(?:do(?:ing)? |have |include |describe |put |read(?: about)? |see |go (?:into|near) )?(?:any(?:thing| more)?(?: with| about| involving)? )?([^,.!?]+)/i,
  /\b(?:i'?m|i am) (?:really |just )?(?:not (?:really |very )?(?:ok(?:ay)?|comfortable|up for|good)|uncomfortable)(?: with| about| reading)? ([^,.!?]+)/i,
  /\bi (?:really |just )?can'?t (?:handle|cope with|deal with|stomach) ([^,.!?]+)(?=.*\b(?:story|game|please|sorry)\b)/i,
  /(?:^|[,.] )no (?:more )?([^,.!?]+?),? (?:please|pls)\b/i,
  /\b(?:keep|leave) ([^,.!?]+?) out of (?:the|this|our) (?:story|game)/i,
  /([^,.!?]+?) (?:is|are) (?:a (?:hard )?(?:no|line|limit|trigger)|off[- ]limits|(?:a bit )?too close to home|triggering)\b|([^,.!?]+?) (?:really )?(?:upsets? me|(?:makes?|is making|made) me (?:really |a bit )?uncomfortable)/i,
];

/** Talk is signed, and a boundary need not be. */
function boundary({ text, odds }: Paragraph): Mistake | undefined {
  if (odds < -2 || text.length > 600 || /^\W*["“]/.test(text)) return undefined;
  const plain = text.replaceAll("’", "'").replace(/\s+/g, " ");
  const about = (pattern: RegExp) =>
    matchOf(pattern, plain)
      ?.group?.replace(/ (?:please|pls|in (?:this|the) \w+)\b.*/i, "")
      .trim();
  const topic = LINING.map(about).find(Boolean);
  // Without a word of asking, "I am not comfortable with him" may be a character's thought.
  const asks = odds > 0 || /\b(?:please|pls|can we|could we)\b/i.test(plain);
  const [word, value] =
    [
      ["strike", about(STRIKING)],
      ["veil", odds > 0 && about(VEILING)],
      ["line", asks && topic],
    ].find(([, found]) => found) ?? [];
  const why = `This reads like a boundary, so nobody has seen it. As \`${word}\`, it reaches the table without your name.`;
  return value ? returned(why, text, `${word}: ${value}`) : undefined;
}

const WHO = "(?<who>[\\p{L}' -]{1,30}?)";
const ADDRESSED = [
  `(?:whisper(?:ed|ing)?|private(?:ly)?|pm|dm|psst|secretly|note|aside|just|only)[ ,]+(?:to|for) ${WHO}(?: only)?`,
  `(?:whisper|private(?:ly)?|pm|dm) ${WHO}`,
  `(?:to |for )?${WHO}(?:'s eyes)?[ -]only`,
  `(?<who>)(?:private(?:ly)?|whisper(?:ed)?|confidential|between us)`,
].map(
  (label) => new RegExp(`(?:^[*_ ]*[([]*|[([])${label}[*_]* ?(?:[:\\])]|[–—-] )[*_:\\s]*(?<words>[\\s\\S]*)`, "imu"),
);
const HUSHED =
  /\b(?:(?:just|only) for you\b|note to self|between (?:us|you and me|ourselves)\b|keep (?:this|that|it) (?:quiet|secret|to yourself)|don['’]?t tell (?!me\b|him\b|her\b)\w|^\w+ only,|for your eyes|meant for \w+ only)/i;
const FOR_THE_HAT =
  /^\W*(?:(?:secrets? |one |these are )?(?:for|into|in) the hat|secreto|segreto|segredo|geheim(?:nis)?|sekret|hemlighet|секрет|тайна|秘密)\W*[:：)\]–—-]\s*([\s\S]+)/imu;

function confidence(t: Knowing, { text, odds }: Paragraph): Mistake | undefined {
  const sealer = [...vocabularyOf(t.rules).orders.values()].find((order) => order.private);
  const secret =
    FOR_THE_HAT.exec(text)?.[1] ?? sealer?.spoken?.anywhere?.map((one) => one.exec(text)?.[1]).find(Boolean);
  const open = secret && sealer && openOrders(t).includes(sealer);
  if (secret && (open || FOR_THE_HAT.test(text)))
    return returned(stop("this looks like a Secret").why, text, open ? asSecrets(sealer, secret) : undefined, true);

  const aside =
    HUSHED.test(text) &&
    (odds > -1.5 || /^\W*(?:note to self|\w+, (?:just|only)|\w+ only,)/i.test(text)) &&
    !/["“]/.test(text);
  const { who = aside ? (/^(\w+)(?: only)?,/.exec(text)?.[1] ?? "") : undefined, words = text } =
    (/[:\])–—]|- /.test(text) ? ADDRESSED : [])
      .map((label) => label.exec(text.replaceAll("’", "'"))?.groups)
      .find(Boolean) ?? {};
  if (who === undefined) return undefined;
  const gm = /^(?:the )?(?:gm|dm|host|guide|ref|narrator)$/i.test(who);
  const seat = gm ? hostOf(t.setup, t.table) : whisper.value?.read([who], t);
  // "Staff only: the sign is new" names nobody at the table.
  if (seat instanceof Refusal && who && !aside && !/^\W*(?:to|private|pm|dm)\b|[([]whisper/i.test(text))
    return undefined;
  const to = typeof seat === "number" && !/guide/i.test(who) ? nameAt(t.table, seat) : blank("the player");
  const mend = `${words.trim().replace(/^([^([]*)[)\]]+$/, "$1")}\n\n${whisper.word}: ${to}`;
  return returned(stop("this looks as if it is for one reader").why, text, mend, true);
}

function asSecrets(order: Order, text: string): string | undefined {
  const parts = text
    .trim()
    .split(/\n\s*\n|\n(?=\W{0,3}[\p{Lu}\d])/u)
    .map((part) => readLine(part.trim()).text);
  const secrets = parts.filter((part) => !part.endsWith("?"));
  return parts.length <= 4 ? secrets.map((value) => `${order.word}: ${value}`).join("\n") : undefined;
}

/** Someone who owes a Secret, and sends prose where it would stand, has most likely sent the Secret. */
function owedSecret(t: Knowing, understood: Understood, paragraphs: Paragraph[]): Mistake | undefined {
  const { commands, orderOf, proseAfter } = understood;
  const moves = commands.some((command) => !orderOf(command).aside);
  const [asked] = waitsOf(t).find(({ seat }) => seat === t.seat)?.orders ?? [];
  const owed = () => (proseAfter ? openOrders(t).find((one) => one.private) : undefined);
  const order = moves ? owed() : asked ? orderWithId(t.rules, asked) : undefined;
  if (!order?.private || (moves && commands.some(({ id }) => id === order.id))) return undefined;
  const isChat = ({ kind, text, odds }: Paragraph) =>
    kind === "greeting" || (odds > 3 && (CHATTY.test(text) || DEFERS.test(text) || odds > 50));
  const doubtful = paragraphs.filter((one) => !isChat(one) && (!moves || proseAfter?.includes(one.text.trim())));
  const text = doubtful.map((one) => one.text).join("");
  const because = moves
    ? `you still owe a \`${order.word}\`, and this stands where one would`
    : `you were asked for \`${order.word}\`, which is private, and this may be your answer`;
  return text ? returned(stop(because).why, text, asSecrets(order, text), true) : undefined;
}

/** Someone who is asked to fill in a form with a sealed part, and describes it all in a paragraph, may have told that too. */
function owedForm(t: Knowing, { commands, orderOf }: Understood, paragraphs: Paragraph[]): Mistake | undefined {
  const [offer] = commands.every((one) => orderOf(one).aside) ? (promptFor(t)?.replies ?? []) : [];
  const form = offer ? formOf(t, offer).commands : [];
  const [first] = form;
  if (!first || !BLANK.test(first.value) || orderOf(first).private || !form.some((one) => isSealed(orderOf(one), one)))
    return undefined;
  const isChat = ({ kind, text, odds }: Paragraph) =>
    kind === "greeting" ||
    odds === MARKED ||
    (odds > 0 && (wordCount(text) <= 6 || (odds > 4 && !/\b(?:character|secret|s?he|name)\b/i.test(text))));
  const text = paragraphs.flatMap((one) => (isChat(one) ? [] : one.text)).join("");
  const why =
    "Nobody has seen this, in case part of it is secret. Send the number 1, and then a line for each blank below.";
  return text
    ? { ...returned(why, text, undefined, true), offers: [{ label: offer?.label ?? "", text: formatCommands(form) }] }
    : undefined;
}

export const CORRECTING =
  /\b(?:one|secret|trait|last|first|second|hidden)\b.{0,30}\b(?:should (?:be|say|have|read)|meant to (?:say|be|read)|supposed to (?:say|be))|\b(?:change|swap|fix|correct) (?:my|the) (?:\w+ )?(?:one|secret|trait)\b.{0,12}\bto\b|\b(?:last|first|second) one is\b|\bmy secret (?:is|was) (?:that|really|actually|i)\b/i;

/** New words for something sealed are as private as the old. */
function correction(t: Knowing, { text, odds }: Paragraph): Mistake | undefined {
  const remark = odds > -1.5 || /^\W*(?:p\.?s|oops|sorry|edit)\b/i.test(text);
  if (!remark || !CORRECTING.test(text) || t.rules.secrets(t).length === 0) return undefined;
  const why =
    "This may be about something sealed, so nobody has seen any of your reply. Sealed words cannot be changed this way, though `undo` may take back the reply that sent them. Send the rest again without this.";
  return returned(why, text, undefined, true);
}

const NO_ORDER =
  /^(?:p+-?s|nb|btw|fyi|edit|note|re|ic|also|ok|so|and|but|then|later|meanwhile|question|update|sorry|https?|\w+day|me|you|him|her|them|us)$/;
const DICE = /^[+-]?\d*d\d+\b|^[+-]?\d+(?:\s*[/+-]\s*\d+)?$/i;
const STATS = /^(?:init(?:iative)?|roll|hp|ac|xp|attack|damage|dice|check|save|perception|stealth)$/;
const FOREIGN =
  /^(?:personaje|personnage|personaggio|personagem|charakter|figur|reclam\w+|anspruch|monedas|munzen|monete|moedas|consecuencia|konsequenz|conseguenza|tirada|wurf\w*|escena|szene|scena|susurr\w+|flustern|ausente|abwesend|logro|erfolg|vulnerabili\w+)$/;

/** A line set out as an order, with a word that this game does not have. */
function unknownOrder(t: Knowing, { text }: Paragraph): Mistake | undefined {
  const names = ` ${folded([...t.table.players, ...t.rules.sheets(t)].map(({ name }) => name).join(" "))} `;
  const lines = text.trim().split("\n").map(readLine);
  const line = lines.find(({ key = "", label, rest }, at) => {
    const word = folded(key);
    if (!/^\p{L}[\p{L}-]{1,20}$/u.test(key) || !rest || NO_ORDER.test(key) || names.includes(` ${word} `)) return false;
    if (FOREIGN.test(word) || (STATS.test(word) && /\d/.test(rest))) return true;
    const apart = lines.length === 1 || lines.slice(0, at + 1).every((one) => one.key);
    return (
      label === label.toLowerCase() &&
      label !== label.toUpperCase() &&
      apart &&
      (DICE.test(rest) || !/^["']|[.!?]$|(?:\S+ ){5}/.test(rest))
    );
  });
  const why = `\`${line?.label}\` is not an order in ${t.rules.title}. Say what you mean in plain English, or send \`help\` for the orders. If the line is part of your story, answer \`anyway\`.`;
  return line && returned(why, line.raw);
}

/** Words that are for one reader, or are a boundary, whatever else the reply is. */
export function confidenceIn(t: Knowing, paragraphs: Paragraph[]): Mistake | undefined {
  return (
    firstIn(paragraphs, (one) => confidence(t, one)) ??
    firstIn(paragraphs, (one) => correction(t, one)) ??
    firstIn(paragraphs, boundary)
  );
}

const firstIn = (paragraphs: Paragraph[], find: (one: Paragraph) => Mistake | undefined) =>
  paragraphs.reduce<Mistake | undefined>((found, one) => found ?? find(one), undefined);

/** The first doubt about this prose. What may be private comes before all else. */
export function doubtAbout(t: Knowing, understood: Understood, paragraphs: Paragraph[]): Mistake | undefined {
  const colons = (one: Paragraph) =>
    one.text.includes(":") && !understood.commands.some(({ id }) => id === "anyway") ? unknownOrder(t, one) : undefined;
  return (
    confidenceIn(t, paragraphs) ??
    owedSecret(t, understood, paragraphs) ??
    owedForm(t, understood, paragraphs) ??
    firstIn(paragraphs, colons)
  );
}
