// Messages that answer a letter and are no reply to it, though no header says that they are automatic.
import type { Email } from "postal-mime";
import type { Line } from "../lines.ts";
import type { OrderLines } from "../order-lines.ts";

const REACTED = /^(?:\S{1,16} )?.{1,60} reacted (?:to your (?:message|e-?mail):?|via Gmail)$/;
const ABSENT =
  /\b(?:out of (?:the |my )?office|away from (?:the |my )(?:office|desk)|on (?:annual|parental|maternity|paternity|sick) leave|automatic (?:reply|response)|nicht im büro|außer haus|abwesend|absente? du bureau|en congés?|fuera de la oficina|fuori (?:sede|ufficio)|afwezig)/i;
/** A player who says that they are away does not also send the table to a colleague. */
const FORMULAS = [
  /\b(?:limited|no|intermittent|without) access to (?:my )?e-?mail|not be (?:checking|reading|monitoring) (?:my )?e-?mail|(?:kein\w*|eingeschränkt\w*) zugriff|accès limité|acceso limitado/i,
  /\b(?:urgent|immediate assistance|in my absence|dringend|urgence).{0,80}(?:contact|call|wenden|kontakt)|(?:contact|call).{0,80}\burgent/i,
  /\b(?:respond|reply|get back|answer)\b.{0,50}\b(?:(?:on|upon|after) my return|when I return)|nach meiner rückkehr|(?:à|dès) mon retour|a mi regreso|nicht weitergeleitet/i,
  /\bthank(?:s| you) for your (?:e-?mail|message)|vielen dank für ihre (?:e-?mail|nachricht)|merci (?:de|pour) votre/i,
];
/** These are said to the table, or in the story. */
const TYPED = /["“”]|\b(?:without me|skip me|my turn|the game|the scene|sorry|(?:hi|hey) (?:all|everyone|folks))\b/i;

/** Gmail's and RFC 9078's are told by a part's type. Outlook's has only its words. */
function isReaction({ attachments, headers }: Email, lines: Line[]): boolean {
  const written = lines
    .filter(({ bare }) => bare)
    .map(({ bare }) => bare.slice(0, 200).replace(/\]?[(<]http\S*|\[(?=Gmail)/g, ""));
  const worded = written.length <= 3 && written.some((words) => REACTED.test(words.trim()));
  return (
    attachments.some(
      ({ mimeType, disposition }) => /email-reaction/.test(mimeType) || String(disposition) === "reaction",
    ) ||
    headers.some(({ key, value }) => key === "content-disposition" && /^reaction\b/i.test(value)) ||
    (worded && written.every((words) => REACTED.test(words.trim()) || !/\p{L}/u.test(words)))
  );
}

function isAbsence(lines: Line[], orders: OrderLines): boolean {
  const text = lines.map(({ bare }) => bare).join(" ");
  if (text.length > 800 || lines.some(orders.has) || TYPED.test(text)) return false;
  return ABSENT.test(text.slice(0, 200)) && FORMULAS.some((formula) => formula.test(text));
}

/** If the new lines of a message are no reply, what its sender should be told. */
export function whyNoReply(mail: Email, lines: Line[], orders: OrderLines): string | undefined {
  if (isReaction(mail, lines)) return "An emoji reaction is not a reply, so nothing was done with yours.";
  return isAbsence(lines, orders)
    ? "A message from you was taken for an absence note, and passed over. If you wrote it for the table, send it again after `ooc:`."
    : undefined;
}
