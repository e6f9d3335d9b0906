// Messages whose words are locked in a form that only some mail programs can open.
import type { Email } from "postal-mime";

const ENCRYPTED =
  "Your message is encrypted, so it could not be read. Turn off encryption for the club, and send it again.";
const SIGNED =
  "Your message is signed in a form that cannot be read (opaque S/MIME). Turn off signing, or choose to send signed messages as clear text, and send it again.";
const RICH_TEXT =
  "Your message came as winmail.dat, which is Outlook's Rich Text and cannot be read. Choose HTML or Plain Text under Format Text, and send it again.";

/** Why no words were found in a message, if its form is the cause. `armoured` says that its text was a PGP message. */
export function whyUnreadable({ attachments, headers }: Email, armoured: boolean): string | undefined {
  const types = [
    ...headers.flatMap(({ key, value }) => (key === "content-type" ? value : [])),
    ...attachments.map(({ mimeType, filename }) => `${mimeType} ${filename}`),
  ].join(" ");
  if (armoured || /(?:multipart\/|pgp-)encrypted|enveloped-data|\.rpmsg\b/i.test(types)) return ENCRYPTED;
  if (/pkcs7-mime|\.p7m\b/i.test(types)) return SIGNED;
  return /ms-tnef|winmail\.dat/i.test(types) ? RICH_TEXT : undefined;
}
