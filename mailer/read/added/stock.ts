// The line that a phone or an app writes about itself: a word for "sent", and the name of a product.
import { type Line, trimmed } from "../lines.ts";

const BRAND =
  /\b(?:i(?:phone|pad|pod|os)|android|outlook|blackberry|galaxy|samsung|huawei|xiaomi|xperia|htc|nokia|yahoo|aol|gmx|web\.de|(?:air|aqua ?|blue|fast|g|proton ?|k-9 |libero |zoho )mail|mail\.(?:ru|com)|thunderbird)/i;
const PRODUCT = new RegExp(
  `${BRAND.source}(?![a-z])|\\bi(?:phone|pad)|\\b(?:pixel|windows|mail(?:box| app)|tuta(?:nota)?|spark|superhuman|(?:smart|cell ?)phone|phone|tablet|mobil(?:e|telefon|gerät)?)(?![a-z])|手机|[آأ]يفون`,
  "i",
);
const SENT_FIRST =
  /^[(<[]{0,2}(?:sent (?:from|via|with|using|by|frå|úr)|get outlook|envoyé|envia(?:d[oa]|t)|inviato|gesendet|verzonden|verstuurd|gestuur|sendt|skickat|wysłan[eo]|lähetetty|saadetud|nosūtīts|išsiųsta|od[eo]sl[aá]n|poslan?[ot]|trimis|dërguar|anfonwyd|seolta|(?:được |đã )?gửi từ|dikirim|terkirim|dihantar|ipinadala|imetumwa|отправлено|надіслано|відправлено|изпратено|послато|στάλθηκε|εστάλη|נשלח|[أت]ُ?رسل|م\p{M}?رسل|تم الإرسال|ارسال|ส่งจาก|obtenir|obtener|obter|baixar|télécharger|scarica|ottieni|hämta|hent|pobierz|发自|获取|来自)/iu;
/** Any make of phone: its name is all capitalised words, with no full stop. */
const MODEL = /^Sent from my(?: [\p{Lu}\d][\p{L}\d®™&-]*){1,5}$/u;
const SENT_LAST =
  /^(?:von mein|diese nachricht|outlook f).*(?:gesendet|herunterladen|beziehen)\.?$|(?:傳送|から送信|보냄|gönderildi|küldve|bidalia|भेजा गया)\.?$/i;
const KEYED = /^(?:[-•] )?\p{L}[\p{L} -]{0,24}:(?: |$)/u;

const wordsOf = ({ bare, mark }: Line) =>
  mark || bare.length > 400 ? "" : bare.replace(/[<(]?https?:\S*|[[\]]/g, "").trim();

export const namesBrand = (line: Line) => BRAND.test(wordsOf(line));

function isStock(line: Line): boolean {
  const words = wordsOf(line);
  if (words.length > 90) return false;
  // The product is named at once: "Sent from my desk, not my phone" was typed.
  const named = SENT_FIRST.test(words) && PRODUCT.test(words.split(",", 1)[0]?.split(" ", 7).join(" ") ?? "");
  return named || MODEL.test(words) || (SENT_LAST.test(words) && PRODUCT.test(words));
}

/** Stock lines go from the top and the bottom, and from above closing orders. Amid prose they are the story's. */
export function withoutStock(lines: Line[]): Line[] {
  const isProse = (line: Line) => line.bare && !isStock(line) && !KEYED.test(line.bare) && /[ .!?]/.test(line.bare);
  const [first, last] = [lines.findIndex((line) => line.bare), lines.findLastIndex(isProse)];
  const kept = trimmed(lines.filter((line, at) => !((at === first || at > last) && isStock(line))));
  const cut = kept.length < trimmed(lines).length;
  return cut && /^(?:--|—|_+)$/.test(kept.at(-1)?.bare ?? "") ? trimmed(kept.slice(0, -1)) : kept;
}

/** In a script whose word for "sent" is not known: a short last line, no sentence, with a brand in Latin letters. */
export function foreignStockAt(lines: Line[]): number {
  const last = lines.at(-1);
  if (!last || lines.length < 2 || last.bare.length > 45 || !namesBrand(last)) return -1;
  return /(?![\p{Script=Latin}])\p{L}/u.test(last.bare) && !/[.!?。…:"”]/.test(last.bare) ? lines.length - 1 : -1;
}
