// What a mail program writes above a quote: an attribution ("On …, X wrote:") or a block of headers. Both are known by
// their shape, in any language.
import { REPLY_KEY } from "../../../engine/table/reading/guards.ts";
import { type Line, previousWords } from "../lines.ts";

export interface Head {
  /** Its lines, `to` being the first that is not its own. */
  from: number;
  to: number;
  text: string;
  kind: "attribution" | "headers" | "banner";
  /** Whether it could only be a mail program's. If not, it counts only above quote marks or our own text. */
  sure: boolean;
  /** The writer's last words, where the program ran on from them. */
  before?: string;
}

const LONGEST = 400;
const ADDRESS = /[\p{L}\p{N}]@[\p{L}\p{N}-]+\.\p{L}/u;
/** Years in which there was email. A diary of 1893 has none. */
const YEAR = /(?<!\d)(?:19[89]\d|2[05]\d\d|\d\d?\/\d\d?\/\d\d|\d\d?\.\d\d?\.\d\d|\d\d-\d\d-\d\d)(?!\d)/;
const TIME = /(?<![\d.])\d\d?[:.h]\d\d(?!\d|\.\d)/;
const FIELD = /^(?!\p{Ll})\p{L}[\p{L}\p{M} .-]{0,20}[:：](?!\/\/)/u;
const RULE = /^[-_=—]{3,}$/;
const BANNER = /^[-_=—]{2,} ?[^-_=— ].*[^-_=—][-_=—]{2,}$/;
const ORIGINAL =
  /^(?:(?:original|forwarded|reply) message|message d'origine|urspr.ngliche nachricht|mensa[gj]em? original|oprindelig meddelelse)$/i;
const RUN_ON =
  /(?<=\S)(?:-{2,} ?| +)On (?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\w*, )?(?:\w{3,9} \d\d?,|\d\d? \w{3,9},?) \d{4}/;

export const hasAddress = (text: string) => ADDRESS.test(text);
export const hasKey = (text: string) => text.search(REPLY_KEY) >= 0;
const isDated = (text: string) => YEAR.test(text);
export const isStamped = (text: string) => YEAR.test(text) && TIME.test(text);

/** Whether one line is the wrapped rest of another. */
export function wraps(upper: string, lower: string, width = 60): boolean {
  if (!upper || !lower) return false;
  if (/(?:[<([]|mailto:)$/.test(upper) || /^[>:]/.test(lower)) return true;
  return upper.length + 1 + (lower.split(" ", 1)[0] ?? "").length > width && !/[.!?…:]["'”’]?$/.test(upper);
}

/** Gmail wraps an attribution just before its last `>`, which then looks like a quote mark. */
const wordsOf = (line: Line | undefined) =>
  !line ? "" : /^>(?: ?[\p{L} ]{0,14}:)$/u.test(line.text) ? line.text : line.bare.slice(0, LONGEST + 1);

/** Whether a line is more of the attribution so far. Each has one date and one sender, so a second starts another. */
function continues(text: string, next: string): boolean {
  const [dated, address] = [isDated(text), hasAddress(text)];
  if ((dated && isStamped(next)) || (address && hasAddress(next) && !/[<([:]$/.test(text))) return false;
  const verb = /^[\p{L} ()]{1,20}:$/u.test(next) && (address || isStamped(text));
  const sender = isStamped(text) && hasAddress(next) && !/[.!?]$/.test(text);
  return verb || sender || next.startsWith("<") || wraps(text, next);
}

/** The sentence that starts at a line, however it was wrapped, and the first line after it. */
function sentenceAt(lines: Line[], from: number): [string, number] {
  let text = wordsOf(lines[from]);
  let to = from + 1;
  while (to < from + 5 && !/(?<!mailto)[:：]$/.test(text) && !BANNER.test(text)) {
    const at = !lines[to]?.bare && lines[to + 1]?.bare.startsWith("<") ? to + 1 : to;
    const next = wordsOf(lines[at]);
    if ((lines[at]?.mark !== lines[from]?.mark && !next.startsWith(">")) || !continues(text, next)) break;
    [text, to] = [`${text} ${next}`, at + 1];
  }
  return [text, to];
}

function attributionAt(lines: Line[], from: number): Head | undefined {
  const first = wordsOf(lines[from]);
  const telling = isDated(first) || hasAddress(first);
  const order = /^[\p{L} -]{1,20}: /u.test(first) && !RUN_ON.test(first);
  if (order || (!telling && !/[<(]$/.test(first))) return undefined;
  const [text, to] = sentenceAt(lines, from);
  if (text.length > LONGEST) return undefined;
  const [address, dated] = [hasAddress(text), isDated(text)];
  const closed = /[:：]$/.test(text) || BANNER.test(text);
  // Some forms end in no colon: the date and then the sender, GroupWise's `>>>`, and one that runs on into the quote.
  const unclosed =
    (/^\d{4}[-/]\d\d?[-/]\d\d?,? /.test(text) && /@[^ ]+>$| GMT[+-]\d/.test(text)) ||
    (isStamped(text) && /@[^ ]+[>)] ?(?:[\p{L} ]{1,20}(?:: |\.{3}$)|wrote$|[^>]*>>>$)/u.test(text));
  if (!unclosed && !(closed && (address || dated))) return undefined;
  const sure = unclosed || (address && (dated || /@[^ ]+>/.test(text))) || (BANNER.test(text) && isStamped(text));
  const typed = lines[from]?.text ?? "";
  const before = lines[from]?.mark ? "" : typed.slice(0, Math.max(0, typed.search(RUN_ON)));
  return { kind: "attribution", from, to, text, sure, before: /\p{L}/u.test(before) ? before : undefined };
}

/** The `Label: value` lines from here on, each with its wrapped rest, and the first line after them. */
function fieldsAt(lines: Line[], from: number): [string[], number] {
  const words = (at: number) =>
    lines[at]?.mark === lines[from]?.mark ? (lines[at]?.bare.slice(0, LONGEST) ?? "") : "";
  const doubled = !words(from + 1) && !words(from + 3);
  const fields: string[] = [];
  let to = from;
  for (let at = from, strays = 0; at < from + 16 && strays < 3 && words(at); at += doubled ? 2 : 1) {
    const line = words(at);
    if (FIELD.test(line)) fields.push(line);
    else if (doubled) break;
    else if (strays === 0 && (hasAddress(line) || hasKey(line))) fields.push(`${fields.pop()} ${line}`);
    else {
      strays++;
      continue;
    }
    [to, strays] = [at + 1, 0];
  }
  return [fields, to];
}

const isTelling = (field: string) => hasAddress(field) || hasKey(field);
const labelOf = (field: string) => field.split(/ ?[:：]/, 1)[0];

/** Orders and a story's letters have the same shape, so it takes an address, a key or a time of sending as well. */
function headersAt(lines: Line[], from: number): Head | undefined {
  if (!FIELD.test(lines[from]?.bare ?? "")) return undefined;
  const [fields, to] = fieldsAt(lines, from);
  const [first = "", second = "", third = ""] = fields;
  // An order may stand directly above the real headers, which start with the sender, the date or the subject.
  if (fields.slice(1).some((field) => labelOf(field) === labelOf(first))) return undefined;
  const dateFirst = isStamped(first) && !fields.slice(1).some(isStamped);
  const apart = !lines[from - 1]?.bare;
  const named =
    !isTelling(second) &&
    (isDated(second) || (apart && /^\S+( \S+)?$/.test(first) && isStamped(third) && !fields.some(hasKey)));
  if (!isTelling(first) && !dateFirst && !named && !(/^subject/i.test(first) && isTelling(second))) return undefined;
  const addresses = fields.filter(isTelling).length;
  const stamped = fields.some(isStamped);
  const bold = lines[from]?.text.startsWith("**");
  const enough =
    addresses > 0
      ? fields.length > 1 && (stamped || addresses > 1 || fields.length > (fields.some(isDated) ? 2 : 3))
      : stamped && fields.length > (bold ? 2 : 3);
  return enough ? { kind: "headers", from, to, text: fields.join("\n"), sure: true } : undefined;
}

const FROM = /^(?:From|Von|De|Van|Da|Från|Fra|Od)\b/;

/** Lotus Notes, and programs that lay headers out in a table, write no colons: the sender, a time, then our subject. */
function bareHeadersAt(lines: Line[], from: number): Head | undefined {
  const first = wordsOf(lines[from]);
  if (FIELD.test(first) || !(hasAddress(first) || FROM.test(first))) return undefined;
  const fields: string[] = [];
  for (let at = from; at < from + 24 && fields.length < 12 && lines[at]?.mark === lines[from]?.mark; at++) {
    const words = wordsOf(lines[at]);
    if (!words) continue;
    fields.push(words);
    if (hasKey(words) && fields.length > 2) {
      // The sender is named at once, so "From the cellar" above a real head is no part of it.
      const sender = hasAddress(first) || (first.replace(FROM, "") === "" && hasAddress(fields[1] ?? ""));
      const whole = sender && fields.slice(0, 6).some(isStamped) && fields.filter((one) => FIELD.test(one)).length < 2;
      return whole ? { kind: "headers", from, to: at + 1, text: fields.join("\n"), sure: true } : undefined;
    }
    if (/\p{Ll}{3}[.!?]$|[:：]$/u.test(words) || /^\p{Ll}+: /u.test(words)) break;
  }
  return undefined;
}

/** A story may have "--- Chapter Two ---", so a banner with nothing else to go by must say what it is. */
function bannerAt(lines: Line[], from: number): Head | undefined {
  const text = wordsOf(lines[from]);
  if (!BANNER.test(text)) return undefined;
  const sure = ORIGINAL.test(text.replace(/^\P{L}+|\P{L}+$/gu, ""));
  return sure || / wrote\W+$/.test(text) ? { kind: "banner", from, to: from + 1, text, sure } : undefined;
}

/** A head takes in the rule or banner that is drawn above it. */
function withRule(lines: Line[], head: Head, floor: number): Head {
  let { from } = head;
  for (let at = from - 1; at >= floor && at > head.from - 6; at--) {
    const words = wordsOf(lines[at]);
    if (!words) continue;
    const drawn = RULE.test(words) || BANNER.test(words) || /forwarded message:$/i.test(words);
    if (!(drawn && head.kind === "headers") && !/^_{8,}$/.test(words)) break;
    from = at;
  }
  return { ...head, from };
}

export function headsOf(lines: Line[]): Head[] {
  const heads: Head[] = [];
  // Every head has a digit, an @ or a dash in its first three lines, and most lines need no closer look.
  const hints = lines.map(({ bare }) => /[\d@]|^[-_=—]{2}/.test(bare));
  for (let at = 0; at < lines.length; at++) {
    if (!lines[at]?.bare || !(hints[at] || hints[at + 1] || hints[at + 2])) continue;
    const head = headersAt(lines, at) ?? attributionAt(lines, at) ?? bareHeadersAt(lines, at) ?? bannerAt(lines, at);
    if (!head) continue;
    const last = heads.at(-1);
    if (last?.kind === "banner" && head.kind === "headers" && previousWords(lines, at) < last.to) heads.pop();
    heads.push(head.before ? head : withRule(lines, head, heads.at(-1)?.to ?? 0));
    at = head.to - 1;
  }
  return heads;
}
