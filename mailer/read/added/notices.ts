// What a server says about the message that it carries: a disclaimer, a scanner's verdict, a gateway's warning.
// Each is impersonal, and touches several of the same few topics.

import { isRule, type Line, paragraphStart, previousWords } from "../lines.ts";
import type { OrderLines } from "../order-lines.ts";
import { wraps } from "../quote/heads.ts";

/** A story's letter may be confidential too, so one of these must be among the topics. */
const OF_MAIL = [
  /\be-?mails?\b|\be-?post|courriel|correo|electronic|électronique|elettronic|электронн|メール|邮件/i,
  /attachment|attached files?|files transmitted|\banh[aä]ng|pi[èe]ces? jointes?|adjunt|allegat|\banexo|bijlage|вложени|添付|附件/i,
  /\bsenders?\b|absender|exp[ée]diteur|[ée]metteur|remitente|mittente|remetente|afzender|avs[äe]nd|отправител|送信者|发件人/i,
  /\bvir(?:us|en)|antivir|v[íi]rus|malware|phishing|\bspam\b|trackers?\b|вирус|ウイルス|病毒/i,
  /mailing list|unsubscribe|listinfo|you are subscribed/i,
  /^\W*(?:this|the information\b.{0,30}\bthis) (?:communication|transmission)/i,
];
const TOPICS = [
  ...OF_MAIL,
  /\bthis (?:e-?mail|message|mail)|\b(?:diese|ce|este|esta|questo|questa|dit|deze|detta|denne) (?:e-?mail|nachricht|mess?a[gj]|mensa[gj]|courriel|correo|bericht|meddel)/i,
  /confiden[tcz]|privileged|vertraulich|vertrouwelijk|riservat|konfiden|fortrolig|конфиденциальн|機密|保密/i,
  /recipient|addressee|intended (?:only|solely|for)|empfänger|adressat|destinat[aá]|geadresseerde|mottagare|получател|адресат|收件人/i,
  /\bin error|by mistake|irrtümlich|par erreur|por error|per errore|por engano|abusievelijk|по ошибке/i,
  /\bdelete|löschen|vernichten|supprimer|détruire|elimin|cancell|verwijder|удали|削除|删除/i,
  /prohibited|unauthori[sz]ed|liabilit|disclaimer|unbefugt|interdit|prohibid|vietat/i,
  /\bscann(?:ed|er)|\b(?:checked|swept|removed) (?:for|by|\d)|(?:virus|viren)[- ]?fre[ei]|no virus|sans virus|libre de virus|geprüft|vérifié/i,
  /\b(?:avast|avg|mcafee|norton|sophos|symantec|mimecast|mailscanner|kaspersky|eset|proofpoint|barracuda|duckduckgo|simplelogin|google groups)\b/i,
  /\bextern|outside (?:of )?(?:the |your |our )?(?:organi|company|universit|network)|außerhalb|extérieur|don't often get/i,
  /\b(?:click|open|klick|cliqu)\w*\b.{0,30}\b(?:links?|liens?)\b|learn why this is important/i,
  /^\W*(?:caution|warning|achtung|attention|vorsicht|notice)\b/i,
  /consider the environment|before printing/i,
];
/** These say it all in a few words. */
const SHORT =
  /^\W*(?:external(?: e-?mail| sender)?(?:\W+use caution)?\W*$|(?:caution|warning)\W+external (?:e-?mail|sender)\W*$|(?:virus|viren)[- ]?fre[ei]\W.{0,6}www\.|(?:please )?(?:consider|think of) the environment before printing|(?:some people who received this message|you) don.t often get e-?mail from|[\w-]+ mailing list(?: -- \S+@| \S+@))/i;
const PERSONAL = /^[“"‘'«„]|\b(?:I|[Mm]y|me|[Ss]he|[Hh]e|[Ss]orry|[Ii]ch|[Jj]e)\b/;
const HEADING = /^\W*(?:(?:legal |e-?mail |confidentiality |important )?(?:disclaimer|notice|note)|confidential)\W*$/i;
const LONGEST = 3000;

const textOf = (lines: Line[]) => lines.map(({ bare }) => bare).join(" ");

function isNotice(lines: Line[], orders: OrderLines): boolean {
  const text = textOf(lines);
  if (text.length > LONGEST || PERSONAL.test(text)) return false;
  // "to: your inbox" may start a wrapped line of one, but then it is no first line.
  if (lines.some((line, at) => line.mark || (orders.has(line) && !wraps(lines[at - 1]?.bare ?? "", line.bare))))
    return false;
  if (SHORT.test(text)) return true;
  return OF_MAIL.some((topic) => topic.test(text)) && TOPICS.filter((topic) => topic.test(text)).length >= 3;
}

const isTopical = ({ bare }: Line) =>
  bare.length <= LONGEST && (SHORT.test(bare) || TOPICS.some((one) => one.test(bare)));

/** Where the notice starts that ends these lines, or -1. It may stand directly under the writer's last line. */
export function closingNoticeAt(lines: Line[], orders: OrderLines): number {
  const end = lines.findLastIndex((line) => line.bare && !isRule(line)) + 1;
  const top = paragraphStart(lines, end - 1);
  const starts = (line: Line, at: number) => at >= top && at < end && !orders.has(line) && isTopical(line);
  let from = lines.findIndex(starts);
  while (from > top && !orders.has(lines[from - 1]) && wraps(lines[from - 1]?.bare ?? "", lines[from]?.bare ?? ""))
    from--;
  // The wrapped rest of an order is the writer's, whatever it is about.
  const wrapped = from > top && wraps(lines[from - 1]?.bare ?? "", lines[from]?.bare ?? "");
  if (from < 0 || wrapped || !isNotice(lines.slice(from, end), orders)) return -1;
  // "She opens the message:" makes it the story's.
  const above = lines[previousWords(lines, from)];
  if (above && HEADING.test(above.bare)) from = previousWords(lines, from);
  else if (above?.bare.endsWith(":")) return -1;
  const rule = previousWords(lines, from);
  return isRule(lines[rule]) ? rule : from;
}

/** The first line after the notice that opens these lines, or 0. */
export function openingNoticeEnd(lines: Line[], orders: OrderLines): number {
  const from = lines.findIndex((line) => !isRule(line));
  let end = from;
  const goesOn = (line?: Line, upper = "") =>
    line?.bare && !orders.has(line) && (isTopical(line) || wraps(upper, line.bare));
  while (end < from + 12 && goesOn(lines[end], lines[end - 1]?.bare)) end++;
  if (end === from || !isNotice(lines.slice(from, end), orders)) return 0;
  const next = lines.findIndex(({ bare }, at) => at >= end && bare);
  return isRule(lines[next]) ? next + 1 : end;
}
