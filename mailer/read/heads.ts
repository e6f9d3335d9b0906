// What a mail program writes above a quote: an attribution ("On …, X wrote:") or a block of headers. Both are known by
// their shape, in any language.
import { REPLY_KEY } from "../../engine/table/guards.ts";
import type { Line } from "./lines.ts";

export interface Head {
  /** Its lines, `to` being the first that is not its own. */
  from: number;
  to: number;
  text: string;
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
const RUN_ON =
  /(?<=\S)(?:-{2,} ?| +)On (?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\w*, )?(?:\w{3,9} \d\d?,|\d\d? \w{3,9},?) \d{4}/;

export const hasAddress = (text: string) => ADDRESS.test(text);
export const hasKey = (text: string) => text.search(REPLY_KEY) >= 0;
const isDated = (text: string) => YEAR.test(text);
const isStamped = (text: string) => YEAR.test(text) && TIME.test(text);

/** Whether one line is the wrapped rest of another. */
export function wraps(upper: string, lower: string, width = 60): boolean {
  if (!upper || !lower) return false;
  if (/(?:[<([]|mailto:)$/.test(upper) || /^[>:]/.test(lower)) return true;
  return upper.length + 1 + (lower.split(" ", 1)[0] ?? "").length > width && !/[.!?…:]["'”’]?$/.test(upper);
}

/** Gmail wraps an attribution just before its last `>`, which then looks like a quote mark. */
const wordsOf = (line: Line | undefined) =>
  !line ? "" : /^>(?: ?[\p{L} ]{0,14}:)$/u.test(line.text) ? line.text : line.bare.slice(0, LONGEST + 1);

function attributionAt(lines: Line[], from: number): Head | undefined {
  let text = wordsOf(lines[from]);
  let to = from + 1;
  const continues = () => {
    const next = wordsOf(lines[to]);
    const level = lines[to]?.mark === lines[from]?.mark || next.startsWith(">");
    const second = isStamped(next) || (hasAddress(text) && hasAddress(next) && !/[<([:]$/.test(text));
    const rest = next.startsWith("<") || (hasAddress(text) && /^[\p{L} ()]{1,20}:$/u.test(next));
    return level && !second && (wraps(text, next) || rest);
  };
  if (!isDated(text) && !hasAddress(text) && !hasAddress(wordsOf(lines[to]))) return undefined;
  while (to < from + 4 && !/(?<!mailto)[:：]$/.test(text) && continues()) text += ` ${wordsOf(lines[to++])}`;
  if (text.length > LONGEST || /^[\p{L} -]{1,20}: /u.test(text)) return undefined;
  // The line above an attribution is no part of it just for being long.
  const first = wordsOf(lines[from]);
  if (!isDated(first) && !hasAddress(first) && (!/[<(]$/.test(first) || isDated(text))) return undefined;
  const closed = /[:：]$/.test(text) || BANNER.test(text);
  const [address, dated] = [hasAddress(text), isDated(text)];
  const stampFirst = /^\d{4}[-/]\d\d?[-/]\d\d?,? /.test(text) && (/@[^ ]+>$/.test(text) || / GMT[+-]\d/.test(text));
  if (!stampFirst && !(closed && (address || dated))) return undefined;
  const sure = stampFirst || (address && (dated || /@[^ ]+>/.test(text))) || (BANNER.test(text) && isStamped(text));
  const typed = lines[from]?.text ?? "";
  const runOn = lines[from]?.mark ? -1 : typed.search(RUN_ON);
  const before = runOn > 0 ? typed.slice(0, runOn) : "";
  return { from, to, text, sure, before: /\p{L}/u.test(before) ? before : undefined };
}

/** Orders and a story's letters have the same shape, so it takes an address, a key or a time of sending as well. */
function headersAt(lines: Line[], from: number): Head | undefined {
  const fields: string[] = [];
  let to = from;
  for (let at = from, strays = 0; at < from + 20 && strays < 3 && lines[at]?.mark === lines[from]?.mark; at++) {
    const words = lines[at]?.bare.slice(0, LONGEST) ?? "";
    if (FIELD.test(words)) {
      fields.push(words);
      [to, strays] = [at + 1, 0];
    } else if (fields.length === 0 || (!words && (strays > 0 || to - from === fields.length) && fields.length > 1)) {
      break;
    } else {
      strays++;
      if (words && to === at) {
        if (hasAddress(words) || hasKey(words)) [fields[fields.length - 1], to] = [`${fields.at(-1)} ${words}`, at + 1];
      } else if (words && !lines[at - 1]?.bare) break;
    }
  }
  const [first = "", second = "", third = ""] = fields;
  if (fields.length < 2) return undefined;
  const telling = (field: string) => hasAddress(field) || hasKey(field);
  // It starts with the sender or the date. A bare name is the sender only if the date follows.
  const named = !telling(second) && (isDated(second) || isStamped(third));
  const subject = /^subject/i.test(first) && telling(second);
  if (!telling(first) && !isStamped(first) && !named && !subject) return undefined;
  const addresses = fields.filter(telling).length;
  const stamped = fields.some(isStamped);
  const long = fields.length >= 3;
  const sure = addresses > 0 && (stamped || (long && (addresses > 1 || fields.some(isDated) || fields.length > 3)));
  if (!sure && !(fields.length >= 4 && stamped)) return undefined;
  return { from, to, text: fields.join("\n"), sure: true };
}

/** A story may have "--- Chapter Two ---", so a banner with nothing else to go by must say what it is. */
function bannerAt(lines: Line[], from: number): Head | undefined {
  const text = wordsOf(lines[from]);
  if (!BANNER.test(text)) return undefined;
  const sure =
    /^\W+(?:original|forwarded|reply) message\W+$|^\W+(?:message d'origine|urspr.ngliche nachricht|mensa[gj]em? original|oprindelig meddelelse)\W+$/i;
  return sure.test(text) || / wrote\W+$/.test(text) ? { from, to: from + 1, text, sure: sure.test(text) } : undefined;
}

/** A head takes in the rule or banner that is drawn above it. */
function withRule(lines: Line[], head: Head, floor: number): Head {
  let { from } = head;
  for (let at = from - 1, rules = 0; at >= floor && rules < 2 && at > head.from - 6; at--) {
    const words = wordsOf(lines[at]);
    if (!words) continue;
    const drawn =
      head.text.includes("\n") && (RULE.test(words) || BANNER.test(words) || /forwarded message:$/i.test(words));
    if (!drawn && !/^_{8,}$/.test(words)) break;
    from = at;
    rules++;
  }
  return { ...head, from };
}

export function headsOf(lines: Line[]): Head[] {
  const heads: Head[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!lines[at]?.bare) continue;
    const head = headersAt(lines, at) ?? attributionAt(lines, at) ?? bannerAt(lines, at);
    if (!head) continue;
    // Headers take over the banner above them.
    const last = heads.at(-1);
    const banner = last && BANNER.test(last.text) && head.text.includes("\n") && at - last.to < 3;
    if (banner && lines.slice(last.to, at).every(({ bare }) => !bare)) heads.pop();
    heads.push(head.before ? head : withRule(lines, head, heads.at(-1)?.to ?? 0));
    at = head.to - 1;
  }
  return heads;
}
