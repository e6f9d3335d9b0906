// How long a reply waits under `nightpost watch`: from reaching Dovecot's Maildir until the server takes its answer.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { composeReply, TestClub } from "../tests/support/club.ts";
import { startMailServer } from "../tests/support/dovecot.ts";
import { median, RUNS, within } from "./measure.ts";

/** The least that any program could do: wait in IDLE, fetch the message, and send a line back. */
const BARE = `
  import { ImapFlow } from "imapflow";
  import { createTransport } from "nodemailer";
  const [address, imap, smtp] = process.argv.slice(1);
  const login = (url) => ({ host: "127.0.0.1", port: Number(new URL(url).port), secure: true, auth: { user: address, pass: process.env.NIGHTPOST_PASSWORD } });
  const client = new ImapFlow({ ...login(imap), logger: false, autoIdleDelay: 10 });
  await client.connect();
  await client.mailboxOpen("INBOX");
  client.on("exists", async () => {
    await client.fetchOne("*", { source: true });
    await createTransport(login(smtp)).sendMail({ from: address, to: "ann.player@example.net", text: "Read." });
  });
`;

/** Long enough for a process to start, or to finish its turn and its site. */
const SETTLE = 3000;

export async function* watchRows({ command }) {
  const server = await startMailServer();
  try {
    const club = await TestClub.create({ server, remote: true });
    await club.newGame();
    const letter = await club.newest("Ann");

    async function medianWait(child) {
      const waits = [];
      try {
        for (let round = 0; round < RUNS; round++) {
          await sleep(SETTLE);
          const raw = await composeReply(letter, letter.to, `ooc: knock ${round}`);
          const answered = new Promise((done) => (server.onLetter = (to) => to === letter.to && done(true)));
          const began = performance.now();
          server.deliver(raw);
          if (!(await Promise.race([answered, sleep(60_000, false, { ref: false })])))
            throw new Error("A reply went unanswered.");
          waits.push(performance.now() - began);
        }
      } finally {
        if (child.kill()) await once(child, "exit");
      }
      return median(waits);
    }

    const ours = await medianWait(
      spawn(process.execPath, [command, "watch"], { cwd: club.dir, env: { ...process.env, ...club.env } }),
    );
    const args = ["--input-type=module", "--eval", BARE, server.address, server.imap, server.smtp];
    const baseline = await medianWait(
      spawn(process.execPath, args, { cwd: import.meta.dirname, env: { ...process.env, ...server.env } }),
    );
    yield within("Answering a reply under `watch`", ours, 2000);
    yield { work: "The same", ours, baseline, baselineName: "bare IDLE and one line back" };
  } finally {
    await server.close();
  }
}
