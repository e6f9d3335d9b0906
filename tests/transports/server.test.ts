import { once } from "node:events";
import { createServer } from "node:net";
import { inspect } from "node:util";
import { SMTPServer } from "smtp-server";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { openTransport } from "../../mailer/transports/index.ts";
import { MailFault } from "../../mailer/transports/transport.ts";
import { lacks } from "../../scripts/programs.ts";
import { trustInThisProcess } from "../support/certificate.ts";
import { startMailServer } from "../support/dovecot.ts";
import { letter, reply, sourcesOf, subjects } from "./mail.ts";

const ago = (hours) => new Date(Date.now() - hours * 3_600_000);

describe.skipIf(lacks("dovecot"))("a mail server", () => {
  let server;
  let distrust;
  beforeEach(async () => {
    distrust = trustInThisProcess();
    server = await startMailServer();
  });
  afterEach(async () => {
    distrust();
    await server.close();
  });

  async function open(changes = {}) {
    const transport = await openTransport({ ...server.mailbox, ...changes });
    onTestFinished(() => transport.close());
    return transport;
  }
  const at = ({ imap, smtp }, password = server.password) => ({
    imap: { url: imap, password },
    smtp: { url: smtp, password },
  });
  const start = async () => (await open()).start();
  const fetch = async (cursors) => (await open()).fetch(JSON.parse(JSON.stringify(cursors)));

  /** The code of the fault, having checked that it gives nothing away. */
  async function fault(work) {
    const error = await work.catch((thrown) => thrown);
    expect(error).toBeInstanceOf(MailFault);
    expect(inspect(error)).not.toMatch(/example\.org|raven|Not now|Try later/);
    return error.code;
  }
  const bothFaults = async (transport) => [await fault(transport.start()), await fault(transport.send(letter()))];

  describe("reading", () => {
    test("new mail comes once, in order of arrival, from the inbox and a junk folder made later, read or not", async () => {
      server.deliver(reply("old"));
      const cursors = await start();
      server.deliver(reply("first"), { read: true, arrived: ago(-0.001) });
      server.deliver(reply("third"), { arrived: ago(-0.003) });
      server.deliver(reply("second"), { folder: "Spam", arrived: ago(-0.002) });
      server.deliver(reply("deleted"), { folder: "Trash" });
      const fetched = await fetch(cursors);
      expect(await sourcesOf(fetched)).toEqual(["first", "second", "third"].map(reply));
      expect(server.stored().filter((name) => name.endsWith("S"))).toHaveLength(1);
      expect(subjects(await fetch(fetched.cursors([])))).toEqual([]);
    });

    test("with no new mail, one command follows the login and the cursors stay as they were", async () => {
      server.deliver(reply("old"), { folder: "Junk" });
      const cursors = await start();
      const commands = server.recordImap();
      expect((await fetch(cursors)).cursors([])).toEqual(cursors);
      expect(commands.filter((command) => /^(LIST|LSUB|STATUS|EXAMINE|SELECT|UID)/.test(command))).toHaveLength(1);
    });

    test("a server without LIST-STATUS is read as well", async () => {
      await server.close();
      server = await startMailServer({ config: "imap_capability = IMAP4rev1" });
      server.deliver(reply("old"));
      const cursors = await start();
      expect(subjects(await fetch(cursors))).toEqual([]);
      server.deliver(reply("new"), { folder: "Junk" });
      expect(subjects(await fetch(cursors))).toEqual(["new"]);
    });

    test("one connection sees what came after its last fetch", async () => {
      const transport = await open();
      const cursors = await transport.start();
      server.deliver(reply("one"));
      const first = await transport.fetch(cursors);
      server.deliver(reply("two"));
      expect(subjects(await transport.fetch(first.cursors([])))).toEqual(["two"]);
    });

    test("a message that waits comes again, alone", async () => {
      const cursors = await start();
      for (const subject of ["one", "two", "three"]) server.deliver(reply(subject));
      const fetched = await fetch(cursors);
      const again = await fetch(fetched.cursors([fetched.arrivals[1]]));
      expect(subjects(again)).toEqual(["two"]);
      expect(subjects(await fetch(again.cursors([])))).toEqual([]);
    });

    test("after renumbering, recent and waiting mail comes again, but nothing from before the club", async () => {
      server.deliver(reply("before the club"), { arrived: ago(100.1) });
      const cursors = await start();
      cursors.started = cursors.folders.INBOX.time = ago(100).getTime();
      server.deliver(reply("long done"), { arrived: ago(99) });
      server.deliver(reply("waits"), { arrived: ago(50) });
      server.deliver(reply("done"), { arrived: ago(10) });
      const fetched = await fetch(cursors);
      server.deliver(reply("unseen"));
      await server.changeUidValidity();
      expect(subjects(await fetch(cursors))).toEqual(["long done", "waits", "done", "unseen"]);
      expect(subjects(await fetch(fetched.cursors([])))).toEqual(["done", "unseen"]);
      const after = await fetch(fetched.cursors([fetched.arrivals[1]]));
      expect(subjects(after)).toEqual(["waits", "done", "unseen"]);
      expect(subjects(await fetch(after.cursors([])))).toEqual([]);
    });

    test("many messages come whole and in the order asked", async () => {
      const cursors = await start();
      const names = Array.from({ length: 120 }, (_, n) => `reply ${n}`);
      for (const name of names) server.deliver(reply(name));
      const fetched = await fetch(cursors);
      expect(await sourcesOf(fetched, fetched.arrivals.toReversed())).toEqual(names.toReversed().map(reply));
    });

    test.each([/FETCH/, /SEARCH/, /EXAMINE/])("a refusal of %s is told, and the mail comes later", async (command) => {
      const cursors = await start();
      server.deliver(reply("new"), { folder: "Junk" });
      server.refuseImap(command);
      const fetched = await fetch(cursors);
      expect(fetched.withheld).toEqual([expect.stringMatching(/^Junk/)]);
      server.mend();
      expect(subjects(await fetch(fetched.cursors([])))).toEqual(["new"]);
    });

    test.each([/EXAMINE/, /^LIST/])(
      "a refusal of %s for the inbox is a fault, not an empty mailbox",
      async (command) => {
        const cursors = await start();
        server.deliver(reply("new"));
        server.refuseImap(command);
        expect(await fault(fetch(cursors))).toBe("refused");
      },
    );

    test("a body that is refused takes no other with it", async () => {
      const cursors = await start();
      for (const subject of ["one", "two"]) server.deliver(reply(subject));
      server.refuseImap(/FETCH 1\b.*PEEK\[\]/);
      expect(await sourcesOf(await fetch(cursors))).toEqual([null, reply("two")]);
    });
  });

  describe("sending", () => {
    test("letters share one connection, past a refusal", async () => {
      server.failSmtp({ at: "recipient", to: "bob@example.org", reply: "550 5.1.1 No such user" });
      const transport = await open();
      const outcomes = [];
      for (const name of ["ann", "bob", "cy"]) outcomes.push(await transport.send(letter(`${name}@example.org`)));
      expect(outcomes).toEqual([{ outcome: "sent" }, { outcome: "dead", code: "550 5.1.1" }, { outcome: "sent" }]);
      expect(server.mailFor("cy@example.org")[0].toString()).toContain("Message-ID: <k3y.1@example.org>");
      expect(server.log().match(/submission-login: Info: Login/g)).toHaveLength(1);
    });

    test("only a refusal of the recipient makes an address dead", async () => {
      const transport = await open();
      for (const [at, answer, outcome] of [
        ["recipient", "450 4.2.0 Greylisted", "deferred"],
        ["data", "451 4.3.0 Try later", "deferred"],
        ["recipient", "550 No such user", "dead"],
        ["recipient", "552 5.2.2 Mailbox full", "deferred"],
        ["recipient", "550 5.7.1 Not allowed", "deferred"],
        ["recipient", "550 Relaying denied", "deferred"],
        ["recipient", "550 Hourly quota exceeded", "deferred"],
        ["data", "554 5.7.1 Looks like spam", "deferred"],
      ]) {
        server.failSmtp({ at, reply: answer, times: 1 });
        expect([answer, (await transport.send(letter())).outcome]).toEqual([answer, outcome]);
      }
      expect((await transport.send(letter("not an address"))).outcome).toBe("dead");
    });

    test.each([
      [{ at: "data", reply: "550 5.4.5 Daily user sending limit exceeded" }, "refused"],
      [{ at: "sender", reply: "553 5.7.1 Not your address" }, "refused"],
      [{ at: "drop" }, "dropped"],
    ])("%o is a fault, and the next letter goes", async (injected, code) => {
      server.failSmtp({ ...injected, times: 1 });
      const transport = await open();
      expect(await fault(transport.send(letter()))).toBe(code);
      expect(await transport.send(letter())).toEqual({ outcome: "sent" });
    });
  });

  describe("connecting", () => {
    test("STARTTLS and a separate SMTP login both work", async () => {
      await server.close();
      server = await startMailServer({ smtpLogin: { user: "post@example.org", password: "another" } });
      const transport = await open({
        imap: { url: server.starttls.imap, password: server.password },
        smtp: { url: server.starttls.smtp.replace("//", "//post@example.org@"), password: "another" },
      });
      const cursors = await transport.start();
      await transport.send(letter(server.address));
      expect(subjects(await transport.fetch(cursors))).toEqual(["Your move"]);
    });

    test("a wrong or missing password", async () => {
      expect(await bothFaults(await open(at(server, "raven-wrong")))).toEqual(["login", "login"]);
      expect(await bothFaults(await open(at(server, "")))).toEqual(["login", "login"]);
    });

    test("a certificate that nobody vouches for", async () => {
      distrust();
      expect(await bothFaults(await open())).toEqual(["certificate", "certificate"]);
      expect(await bothFaults(await open(at(server.starttls)))).toEqual(["certificate", "certificate"]);
    });

    test("TLS asked of a STARTTLS port", async () => {
      const urls = { imap: server.starttls.imap.replace(":", "s:"), smtp: server.starttls.smtp.replace(":", "s:") };
      expect(await bothFaults(await open(at(urls)))).toEqual(["no-tls", "no-tls"]);
    });

    test("a server with no STARTTLS is never told the password", async () => {
      let heard = "";
      const imap = createServer((socket) => {
        socket.write("* OK [CAPABILITY IMAP4rev1 AUTH=PLAIN] Hello\r\n");
        socket.on("data", (line) => {
          heard += line;
          socket.write(`${String(line).split(" ")[0]} OK\r\n`);
        });
      }).listen(0, "127.0.0.1");
      const smtp = new SMTPServer({
        disabledCommands: ["STARTTLS"],
        disableReverseLookup: true,
        onAuth: () => (heard += "AUTH"),
      }).listen(0, "127.0.0.1");
      await Promise.all([once(imap, "listening"), once(smtp, "listening")]);
      onTestFinished(() => void [imap.close(), smtp.close()]);
      const urls = { imap: `imap://127.0.0.1:${imap.address().port}`, smtp: `smtp://127.0.0.1:${smtp.address().port}` };
      expect(await bothFaults(await open(at(urls)))).toEqual(["no-tls", "no-tls"]);
      expect(heard).not.toMatch(/AUTH|LOGIN/);
    });

    test("a server that is down, and then back", async () => {
      const transport = await open();
      await server.stop();
      expect(await bothFaults(transport)).toEqual(["unreachable", "unreachable"]);
      await server.start();
      expect(await transport.send(letter())).toEqual({ outcome: "sent" });
    });
  });
});
