// Real Dovecot over TLS on loopback, with a relay that files each letter in its recipient's Maildir.
// The relay runs in this process, so start commands asynchronously: spawnSync would block it.
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { SMTPServer } from "smtp-server";
import { findProgram } from "../../scripts/programs.ts";
import { certificate } from "./certificate.ts";
import { dovecotConfig, mailOwner } from "./dovecot-config.ts";
import { imapFront } from "./imap-front.ts";

export interface SmtpFault {
  /** Where the server objects. `drop` keeps the letter and then hangs up without a word. */
  at: "sender" | "recipient" | "data" | "drop";
  /** Such as "451 4.3.0 Try later" or "550 5.1.1 No such user". The address is added, as real servers add it. */
  reply?: string;
  /** Only for this recipient. */
  to?: string;
  /** Only so many times. */
  times?: number;
}

export async function startMailServer({
  address = "club@example.org",
  password = "raven-Quill-7741",
  /** A login of its own for SMTP. */
  smtpLogin = { user: address, password },
  /** Whether mail to club+tag@ reaches the club. */
  plusAddressing = true,
  /** More lines for dovecot.conf. */
  config = "",
} = {}) {
  const folder = fs.mkdtempSync(join(tmpdir(), "nightpost-mail-"));
  fs.chmodSync(folder, 0o755);
  const received: { to: string; raw: Buffer }[] = [];
  let faults: SmtpFault[] = [];
  let filed = 0;

  function maildir(recipient: string, name = "INBOX") {
    const user = recipient.toLowerCase().replace(plusAddressing ? /[+@].*/ : /@.*/, "");
    const home = join(folder, "mail", user);
    const path = name === "INBOX" ? home : join(home, `.${name}`);
    for (const made of [home, path].flatMap((dir) => ["", "cur", "new", "tmp"].map((part) => join(dir, part)))) {
      if (fs.mkdirSync(made, { recursive: true })) fs.chownSync(made, mailOwner.uid, mailOwner.gid);
    }
    return path;
  }

  function file(path: string, raw: string | Uint8Array, read = false, arrived?: Date) {
    const name = `${Math.floor(Date.now() / 1000)}.M${String(++filed).padStart(6, "0")}.test`;
    const draft = join(path, "tmp", name);
    fs.writeFileSync(draft, raw);
    fs.chownSync(draft, mailOwner.uid, mailOwner.gid);
    // The file system's own clock lags a little, and could date a message before something that it followed.
    const time = arrived ?? new Date();
    fs.utimesSync(draft, time, time);
    fs.renameSync(draft, read ? join(path, "cur", `${name}:2,S`) : join(path, "new", name));
  }

  const filesIn = (path: string) =>
    ["cur", "new"].flatMap((part) => fs.readdirSync(join(path, part)).map((name) => join(part, name)));

  function fault(at: SmtpFault["at"], to: string) {
    const found = faults.find((each) => each.at === at && (each.to ?? to) === to && each.times !== 0);
    if (!found) return undefined;
    if (found.times) found.times--;
    const reply = found.reply ?? "451 4.3.0 Try later";
    return Object.assign(new Error(`${reply.slice(4)} <${to}>`), { responseCode: Number(reply.slice(0, 3)) });
  }

  const relay = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onMailFrom: (from, _session, done) => done(fault("sender", from.address)),
    onRcptTo: (to, _session, done) => done(fault("recipient", to.address)),
    async onData(stream, session, done) {
      const raw = await buffer(stream).catch(() => undefined);
      if (!raw) return;
      const to = session.envelope.rcptTo[0].address;
      const refusal = fault("data", to);
      if (refusal) return done(refusal);
      received.push({ to, raw });
      file(maildir(to), raw);
      server.onLetter?.(to, raw);
      if (!fault("drop", to)) return done();
      for (const connection of relay.connections) if (connection.id === session.id) connection._socket.destroy();
    },
  });
  relay.on("error", () => {});
  await once(relay.listen(0, "127.0.0.1"), "listening");

  const [imap, imaps, smtp, smtps] = await freePorts(4);
  const front = await imapFront(imaps);
  for (const [name, pem] of Object.entries(certificate())) fs.writeFileSync(join(folder, `${name}.pem`), pem);
  const configFile = join(folder, "dovecot.conf");
  fs.writeFileSync(
    configFile,
    dovecotConfig(folder, { imap, imaps, smtp, smtps, relay: relay.server.address().port }, config),
  );
  fs.writeFileSync(join(folder, "imap.passwd"), `${address}:{PLAIN}${password}\n`);
  for (const service of ["smtp", "submission"]) {
    fs.writeFileSync(join(folder, `${service}.passwd`), `${smtpLogin.user}:{PLAIN}${smtpLogin.password}\n`);
  }
  maildir(address);

  let dovecot: ReturnType<typeof spawn> | undefined;
  // Its own process group holds every process that it starts.
  const kill = () => dovecot?.exitCode === null && process.kill(-(dovecot.pid as number), "SIGKILL");
  process.on("exit", kill);

  const urls = { imap: `imaps://127.0.0.1:${front.port}`, smtp: `smtps://127.0.0.1:${smtps}` };
  const server = {
    address,
    password,
    ...urls,
    /** The same server by STARTTLS. */
    starttls: { imap: `imap://127.0.0.1:${imap}`, smtp: `smtp://127.0.0.1:${smtp}` },
    /** For any command that is to use this server. */
    env: { NODE_EXTRA_CA_CERTS: join(folder, "cert.pem"), NIGHTPOST_PASSWORD: password },
    /** For `nightpost init DIR`. */
    flags: ["--address", address, "--imap", urls.imap, "--smtp", urls.smtp],
    /** For `openTransport`, once `trustInThisProcess` has been called. */
    mailbox: {
      kind: "server" as const,
      address,
      imap: { url: urls.imap, password },
      smtp: { url: urls.smtp, password },
    },

    /** Puts a message in the club's mailbox. A folder that is not there yet is made. */
    deliver(
      raw: string | Uint8Array,
      { folder = "INBOX", read = false, arrived = undefined as Date | undefined } = {},
    ) {
      file(maildir(address, folder), raw, read, arrived);
    },
    /** Moves all that is in one of the club's folders to another, as a host does with "Not spam". */
    move(from: string, to: string) {
      const [source, target] = [maildir(address, from), maildir(address, to)];
      for (const name of filesIn(source)) fs.renameSync(join(source, name), join(target, name));
    },
    /** The Maildir names in one of the club's folders. One that has been read ends in S. */
    stored: (name = "INBOX") => filesIn(maildir(address, name)),

    /** Every letter that the server has taken, in order. */
    received,
    mailFor: (to: string) =>
      received.filter((each) => each.to.toLowerCase() === to.toLowerCase()).map(({ raw }) => raw),
    /** Called when a letter has been filed, before the sender hears so. */
    onLetter: undefined as ((to: string, raw: Buffer) => void) | undefined,

    failSmtp: (added: SmtpFault) => void faults.push({ ...added }),
    /** Answers NO to matching commands on new connections, such as /FETCH/ or /SEARCH/. */
    refuseImap(commands: RegExp) {
      front.refuses = (command) => commands.test(command);
    },
    rewriteImap(rewrite: (command: string) => string) {
      front.rewrites = rewrite;
    },
    /** A list that fills with the IMAP commands of new connections. */
    recordImap() {
      const commands: string[] = [];
      front.refuses = (command) => commands.push(command) < 0;
      return commands;
    },
    /** Ends every injected fault. */
    mend() {
      faults = [];
      front.refuses = front.rewrites = undefined;
    },

    async start() {
      const started = spawn(findProgram("dovecot"), ["-F", "-c", configFile], {
        detached: true,
        stdio: ["ignore", "ignore", "pipe"],
      });
      dovecot = started;
      let said = "";
      started.stderr.on("data", (text) => (said += text));
      // It opens its ports one after another.
      while (!(await Promise.all([imap, imaps, smtp, smtps].map(answers))).every(Boolean)) {
        if (started.exitCode !== null) throw new Error(`Dovecot did not start: ${said}`);
        await sleep(10);
      }
    },
    /** Stops Dovecot dead, cutting every connection. The mail stays. */
    async stop() {
      if (dovecot && kill()) await once(dovecot, "exit");
      dovecot = undefined;
      front.hangUp();
      while (await answers(smtps)) await sleep(10);
      fs.rmSync(join(folder, "run"), { recursive: true, force: true, maxRetries: 5 });
    },
    async restart() {
      await server.stop();
      await server.start();
    },
    /** Makes Dovecot number every folder afresh, as after a restore from backup. */
    async changeUidValidity() {
      await server.stop();
      const home = maildir(address);
      for (const name of fs.readdirSync(home, { recursive: true }) as string[]) {
        if (/dovecot(-uidlist|\.index|\.list\.index)/.test(name)) fs.rmSync(join(home, name));
      }
      await server.start();
    },
    log: () => fs.readFileSync(join(folder, "dovecot.log"), "utf8"),
    /** Stops everything and removes its files. */
    async close() {
      await server.stop();
      process.off("exit", kill);
      front.close();
      await new Promise((closed) => relay.close(closed));
      fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  await server.start();
  return server;
}

/** Loopback ports on which nothing listens. They lie below those that the system hands out, or it might take one first. */
export async function freePorts(count: number): Promise<number[]> {
  const ports = new Set<number>();
  while (ports.size < count) {
    const port = randomInt(10_000, 32_000);
    const server = createServer().listen(port, "127.0.0.1");
    if (!(await once(server, "listening").catch(() => false))) continue;
    await once(server.close(), "close");
    ports.add(port);
  }
  return [...ports];
}

function answers(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(() => true)
    .catch(() => false)
    .finally(() => socket.destroy());
}
