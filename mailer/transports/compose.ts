import MailComposer from "nodemailer/lib/mail-composer";
import type { Outgoing } from "./transport.ts";

/** A letter as the bytes that travel, and the envelope that they travel in. */
export async function compose(mail: Outgoing) {
  const message = new MailComposer({
    ...mail,
    disableFileAccess: true,
    disableUrlAccess: true,
    newline: "windows",
  }).compile();
  return { envelope: message.getEnvelope(), raw: await message.build() };
}
