import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { openTransport, tryLogin } from "../../../mailer/transports/index.ts";
import type { Cursors, ServerMailbox, Transport } from "../../../mailer/transports/transport.ts";
import { addressOf, type Club } from "../../club/club.ts";
import { mailboxOf } from "../../club/mailbox.ts";
import { SETTINGS_FILE, usesServer } from "../../club/settings.ts";
import type { Post } from "../../store/mail/post.ts";
import { progress } from "../../terminal.ts";
import { about, attempt, type Finding } from "./findings.ts";

/** Once the plain letter is back, the tagged one has this much longer. */
const STRAGGLER = 15_000;

export async function* checkMail(club: Club, post: Post | undefined, patience: number): AsyncIterable<Finding> {
  if (!usesServer(club.settings)) {
    yield about("Mail").note(
      "No mail server is set, so replies are read from post/in and letters written to post/out.",
    );
    return;
  }
  let transport: Transport | undefined;
  try {
    // Each login may renew the refresh token.
    const mailbox = () => mailboxOf(club, post) as ServerMailbox;
    mailbox();
    let loggedIn = true;
    for (const which of ["imap", "smtp"] as const) {
      const finding = await attempt(which.toUpperCase(), () =>
        tryLogin(mailbox(), which).then(() => "The login works, over TLS."),
      );
      loggedIn &&= finding.verdict === "ok";
      yield finding;
    }
    if (!loggedIn) return;
    transport = await openTransport(mailbox());
    yield* roundTrip(club, transport, patience);
  } catch (error) {
    yield about("Mail").failed(error);
  } finally {
    await transport?.close();
  }
}

async function* roundTrip(club: Club, transport: Transport, patience: number): AsyncIterable<Finding> {
  const trip = about("Round trip");
  const address = addressOf(club);
  const cursors = await transport.start();
  const plain = await probe(club, transport, address, cursors);
  if (plain.refusal) {
    yield trip.fault(
      `The server refused a letter to the club itself (${plain.refusal}).`,
      `Check \`address\` in ${SETTINGS_FILE}.`,
    );
    return;
  }
  const tagged = await probe(club, transport, address.replace("@", "+doctor@"), cursors);
  if (!(await plain.arrives(patience))) {
    yield trip.fault(
      "A letter to the club's address did not reach its mailbox.",
      "Check that the address and the IMAP login are one mailbox, and that no filter deletes its mail. For a slow server, raise --wait.",
    );
    return;
  }
  yield trip.ok("A letter to the club came back.");

  const plus = about("Plus addressing");
  const works = !tagged.refusal && (await tagged.arrives(Math.min(patience, STRAGGLER)));
  const setTo = (value: string) => `Set \`plus-addressing: ${value}\` in ${SETTINGS_FILE}`;
  if (!club.settings["plus-addressing"]) {
    yield works
      ? plus.note(`It works here. ${setTo("yes")}, and a reply will count even if its subject is changed.`)
      : plus.ok("It does not work here, and is rightly off.");
  } else if (works) yield plus.ok("It works, and is on.");
  else
    yield plus.fault(
      "It is on, but a letter to a +tag address did not arrive, so replies will not.",
      `${setTo("no")}.`,
    );
}

/** Sends a letter that is known again by a header of its own, since a bounce would repeat its subject. */
async function probe(club: Club, transport: Transport, to: string, cursors: Cursors) {
  const token = randomBytes(8).toString("hex");
  const sender = { name: club.settings.name, address: addressOf(club) };
  const text = "This is a test from nightpost doctor. You may delete it.";
  const delivery = await transport.send({
    from: sender,
    to: { ...sender, address: to },
    subject: "Nightpost test",
    text,
    html: `<p>${text}</p>`,
    messageId: `<${token}@${sender.address.split("@")[1]}>`,
    references: [],
    date: new Date(),
    headers: { "Auto-Submitted": "auto-generated", "X-Nightpost-Test": token },
  });
  return {
    refusal: delivery.outcome === "sent" ? undefined : delivery.code,
    async arrives(patience: number): Promise<boolean> {
      const until = Date.now() + patience;
      for (let pause = 250; ; pause = Math.min(2 * pause, 4000)) {
        const { arrivals } = await transport.fetch(cursors);
        if (arrivals.some(({ headers }) => Buffer.from(headers).includes(`X-Nightpost-Test: ${token}`))) return true;
        if (Date.now() >= until) return false;
        progress("waiting for a test letter to arrive");
        await sleep(Math.min(pause, until - Date.now()));
      }
    },
  };
}
