// What a mail program adds under the writer's words. A sign-off that someone typed is story, and stays.
import { type Line, trimmed } from "./lines.ts";

const PRODUCT =
  /\b(?:i(?:phone|pad|pod|os)|android|outlook|blackberry|galaxy|samsung|huawei|xperia|pixel|htc|nokia|windows|yahoo|aol|gmx|web\.de|(?:air|blue|fast|g|proton ?|k-9 )mail|mail\.(?:ru|com)|mail(?:box| app)|thunderbird|tuta(?:nota)?|spark|superhuman|(?:smart|cell ?)phone|phone|tablet|mobil(?:e|telefon|gerät)?)(?![a-z])/i;
const SENT_FIRST =
  /^[(<[]{0,2}(?:sent (?:from|via|with|using|by)|get outlook|envoyé|enviad[oa]|inviato|gesendet|verzonden|verstuurd|sendt|skickat|wysłan[eo]|lähetetty|odesláno|trimis|отправлено|надіслано|obtenir|obtener|obter|télécharger|scarica|ottieni|hämta|hent|pobierz|发自|获取)/i;
/** Any make of phone: its name is all capitalised words, with no full stop. */
const MODEL = /^Sent from my(?: [\p{Lu}\d][\p{L}\d®™&-]*){1,5}$/u;
const SENT_LAST =
  /^(?:von mein|diese nachricht|outlook f).*(?:gesendet|herunterladen|beziehen)\.?$|(?:傳送|から送信|보냄|gönderildi|küldve)$/i;

const KEYED = /^(?:[-•] )?\p{L}[\p{L} -]{0,24}:(?: |$)/u;
const CONTACT = /^(?:\S+ ){0,2}(?:<?https?:\/\/\S+|www\.\S+|\+?\(?\d[\d ().-]{8,})$/;

function isStock({ bare, mark }: Line): boolean {
  if (mark || bare.length > 400) return false;
  const words = bare.replace(/[<(]?https?:\S*|[[\]]/g, "").trim();
  if (words.length > 90) return false;
  // The product is named at once: "Sent from my desk, not my phone" was typed.
  const named = SENT_FIRST.test(words) && PRODUCT.test(words.split(",", 1)[0]?.split(" ", 7).join(" ") ?? "");
  return named || MODEL.test(words) || (SENT_LAST.test(words) && PRODUCT.test(words));
}

/** Stock lines go from the top and the bottom, and from above closing orders. Amid prose they are the story's. */
function withoutStock(lines: Line[]): Line[] {
  const isProse = (line: Line) => line.bare && !isStock(line) && !KEYED.test(line.bare) && /[ .!?]/.test(line.bare);
  const [first, last] = [lines.findIndex((line) => line.bare), lines.findLastIndex(isProse)];
  const kept = lines.filter((line, at) => !((at === first || at > last) && isStock(line)));
  const end = trimmed(kept);
  return kept.length < lines.length && /^(?:--|—|_+)$/.test(end.at(-1)?.bare ?? "") ? end.slice(0, -1) : kept;
}

/** A bare `--` may be a scene break. It starts a signature only if a few short lines with contact details follow. */
function cardAt(lines: Line[]): number {
  const at = lines.findLastIndex(({ text }) => /^(?:--|_{2,})$/.test(text.trim()));
  const card = lines.slice(at + 1).filter(({ bare }) => bare);
  const short = card.length <= 8 && card.every(({ bare }) => bare.length < 80 && !/^\p{Ll}+: |[.!?]["”]$/u.test(bare));
  return lines[at + 1]?.bare && short && card.some(({ bare }) => CONTACT.test(bare)) ? at : -1;
}

const plain = (text: string) =>
  text
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[*[\]]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** The last paragraph with such a line, since the story above may have one that starts the same. */
function declaredAt(lines: Line[], signature: string): number {
  const start = plain(signature);
  const starts = ({ bare }: Line) => {
    const words = plain(bare);
    return words.startsWith(start) && !/^\p{L}{2}$/u.test(words.slice(start.length - 1, start.length + 1));
  };
  const last = start ? lines.findLastIndex(starts) : -1;
  const paragraph = lines.findLastIndex(({ bare }, at) => at < last && !bare);
  return last < 0 ? -1 : lines.findIndex((line, at) => at > paragraph && starts(line));
}

/** The writer's words, and whether what was cut could be more of them: it is long, or has a line like an order. */
export function unsigned(lines: Line[], signature = ""): { lines: Line[]; doubt: boolean } {
  const dashes = lines.findIndex(({ text }) => /^--[ \u00a0]$/.test(text));
  const cuts = [dashes, declaredAt(lines, signature), cardAt(lines)].filter((at) => at >= 0);
  const end = Math.min(lines.length, ...cuts);
  const cut = lines.slice(end).filter(({ bare }) => bare);
  const doubt = cut.length > 8 || cut.some(({ bare }) => bare.length > 120 || /^\p{Ll}{3,}: \p{L}/u.test(bare));
  return { lines: trimmed(withoutStock(lines.slice(0, end))), doubt };
}
