// The floor: look for mail and, with "send", send four letters. Nothing else.
import { ImapFlow } from "imapflow";

const [imap, smtp, user, sends] = process.argv.slice(2);
const login = (url) => ({
  host: new URL(url).hostname,
  port: Number(new URL(url).port),
  secure: true,
  auth: { user, pass: process.env.NIGHTPOST_PASSWORD },
});

const client = new ImapFlow({ ...login(imap), logger: false });
await client.connect();
await client.mailboxOpen("INBOX");
await client.search({ seen: false });
await client.logout();

if (sends) {
  const transport = (await import("nodemailer")).createTransport({ ...login(smtp), pool: true, maxConnections: 1 });
  const text = "The tide came in. ".repeat(100);
  for (const name of ["a", "b", "c", "d"]) {
    await transport.sendMail({
      from: user,
      to: `${name}@example.net`,
      subject: "Your move",
      text,
      html: `<p>${text}</p>`,
    });
  }
  transport.close();
}
