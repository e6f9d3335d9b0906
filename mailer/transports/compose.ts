import MailComposer from "nodemailer/lib/mail-composer";
import type { Outgoing } from "./transport.ts";

/** A letter as the bytes that travel, and the envelope that they travel in. */
export async function compose(mail: Outgoing) {
  const message = new MailComposer({
    ...mail,
    // Quoted-printable triples every byte that is not ASCII, and the library would choose it for Russian in HTML.
    textEncoding: (Buffer.byteLength(mail.text) - mail.text.length) * 4 > mail.text.length ? "base64" : undefined,
    disableFileAccess: true,
    disableUrlAccess: true,
    newline: "windows",
  }).compile();
  return { envelope: message.getEnvelope(), raw: await message.build() };
}
