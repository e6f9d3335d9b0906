// Sends letters one after another over a single connection.
import SMTPConnection from "nodemailer/lib/smtp-connection";
import XOAuth2 from "nodemailer/lib/xoauth2";
import { compose } from "./compose.ts";
import { connectionFault, type LibraryError } from "./faults.ts";
import type { Login } from "./login.ts";
import { judgeRefusal } from "./smtp-refusal.ts";
import type { Delivery, Outgoing } from "./transport.ts";

export class Sender {
  private connection: SMTPConnection | undefined;

  constructor(private readonly login: Login) {}

  async send(mail: Outgoing): Promise<Delivery> {
    const connection = await this.open();
    try {
      const { envelope, raw } = await compose(mail);
      await step(connection, (done) => connection.send(envelope, raw, done));
      return { outcome: "sent" };
    } catch (error) {
      // A refused letter leaves its transaction open.
      await step(connection, (done) => connection.reset(done)).catch(() => connection.close());
      return judgeRefusal(this.login, error as LibraryError);
    }
  }

  /** Connects and logs in, unless that is done already. */
  async open(): Promise<SMTPConnection> {
    if (this.connection && !this.connection.destroyed) return this.connection;
    const { host, port, secure } = this.login;
    const credentials = await this.login.credentials();
    const auth =
      "pass" in credentials
        ? credentials
        : { type: "OAUTH2", user: credentials.user, oauth2: new XOAuth2(credentials) };
    const connection = new SMTPConnection({
      host,
      port,
      secure,
      requireTLS: true,
      tls: { rejectUnauthorized: true },
      connectionTimeout: 30_000,
      greetingTimeout: 16_000,
      socketTimeout: 120_000,
    });
    // Between letters there is nobody to tell: the next one finds the connection gone and makes another.
    connection.on("error", () => {});
    try {
      await step(connection, (done) => connection.connect(done));
      if (connection.allowsAuth) await step(connection, (done) => connection.login(auth, done));
    } catch (error) {
      connection.close();
      throw connectionFault(this.login, error);
    }
    this.connection = connection;
    return connection;
  }

  async close() {
    const { connection } = this;
    if (connection && !connection.destroyed) await step(connection, () => connection.quit()).catch(() => {});
  }
}

/** One exchange, which fails through its callback, through an error event, or by the connection ending. */
function step(connection: SMTPConnection, begin: (done: (error?: Error | null) => void) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    // The callback, which knows more, may come just after the event.
    const ended = () => setImmediate(done, new Error("The connection ended."));
    function done(error?: Error | null) {
      connection.off("error", done).off("end", ended);
      if (error) reject(error);
      else resolve();
    }
    connection.on("error", done).on("end", ended);
    begin(done);
  });
}
