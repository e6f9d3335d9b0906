// The frame round all work that changes a club: lock, update, work, push, and only then send.

import { openTransport } from "../../mailer/transports/index.ts";
import type { Transport } from "../../mailer/transports/transport.ts";
import { type Env, openClub } from "../club/club.ts";
import { checkMailbox, keepToken, mailboxOf } from "../club/mailbox.ts";
import { Fault } from "../fault.ts";
import { Checkout } from "../store/git/checkout.ts";
import { withLock } from "../store/git/lock.ts";
import { type Due, lettersDue, lettersOwed, nextSending } from "./letters/outbox.ts";
import type { Worded } from "./letters/sending.ts";
import { mend } from "./mending.ts";
import { Run } from "./run.ts";
import { newSummary, type Summary } from "./summary.ts";

export interface TransactionOptions {
  env?: Env;
  /** Pretends that it is this time, in milliseconds. */
  now?: number;
  progress?(step: string): void;
}

export interface Work {
  /** The commit's message. Nothing sealed may be in it. */
  message: string;
  /** Does the work on a fresh run, perhaps more than once, and says whether it calls for a commit in any case. */
  run(run: Run, transport: Transport): Promise<boolean>;
  /** Called once the work is safe. */
  stored?(): void;
}

const MOST_RACES = 6;

export async function transact(dir: string, options: TransactionOptions, work: Work): Promise<Summary> {
  const { dir: root } = openClub(dir, options.env);
  const transaction = new Transaction(root, options);
  try {
    return await withLock(root, () => transaction.run(work));
  } finally {
    await transaction.transport?.close();
  }
}

class Transaction {
  transport: Transport | undefined;
  private readonly checkout: Checkout;

  constructor(
    private readonly dir: string,
    private readonly options: TransactionOptions,
  ) {
    this.checkout = new Checkout(dir);
  }

  async run(work: Work): Promise<Summary> {
    for (let races = 0; races < MOST_RACES; races++) {
      const run = await this.freshRun(newSummary());
      checkMailbox(run.club, run.post);
      this.transport ??= await openTransport(mailboxOf(run.club, run.post));
      // Letters that another run has just pushed are that run's to send.
      const theirs = new Set(races > 0 ? lettersOwed(run).map(({ owed }) => owed.key) : []);
      const mended = await mend(run);
      const wanted = (await work.run(run, this.transport)) || mended;
      if (!(await this.enactSafety(run, work.message))) continue;
      const due = await this.claim(run, theirs);
      let letters: Worded[] = [];
      const word = async () => {
        if (due.length === 0) return;
        const [{ wordLetters }] = await Promise.all([import("./letters/sending.ts"), this.transport?.prepare()]);
        letters = await wordLetters(run, due);
      };
      if (keepToken(run.club, run.post) || wanted || run.post.changed(run.games.keys())) {
        if (!(await this.checkout.store(run.changes(), work.message, word))) continue;
        run.summary.committed = true;
      }
      work.stored?.();
      const last = letters.length > 0 ? await this.send(run, this.transport, letters) : run;
      if (run.summary.committed) await this.checkout.pack(this.options.progress);
      return this.close(last);
    }
    throw new Fault("Other runs kept pushing first.", "Nothing is lost. Run it again.");
  }

  /** Lines, Veils and strikes get a commit with no signed move in it. False if another run pushed first. */
  private async enactSafety(run: Run, message: string): Promise<boolean> {
    const ids = [...run.post.games].flatMap(([id, { safety }]) => (safety.length > 0 && run.has(id) ? id : []));
    if (ids.length === 0) return true;
    const signed = [...run.games.values()].some(({ file }) => file.changed);
    if (signed && !(await this.checkout.store(run.changes(), message))) return false;
    const { enactSafety } = await import("./letters/news.ts");
    for (const id of ids) {
      const game = await run.open(id);
      if (game) enactSafety(run, game);
    }
    return true;
  }

  private async freshRun(summary: Summary): Promise<Run> {
    await this.checkout.update();
    return new Run(openClub(this.dir, this.options.env), summary, this.options.now, this.options.progress);
  }

  /** Counting the try changes the mail state, so even a repeated letter goes only after a push. */
  private async claim(run: Run, except: Set<string>): Promise<Due[]> {
    const due: Due[] = [];
    for (const letter of lettersDue(run)) {
      if (except.has(letter.owed.key) || !(await run.open(letter.id))) continue;
      letter.owed.tries += 1;
      due.push(letter);
    }
    return due;
  }

  private async send(first: Run, transport: Transport, letters: Worded[]): Promise<Run> {
    const { recordSent, sendLetters, wordLetters } = await import("./letters/sending.ts");
    let run = first;
    // Sending can itself owe a letter: the one that tells the host of a dead address.
    for (let due = letters; due.length > 0; ) {
      const sent = await sendLetters(run, transport, due);
      if (sent.length === 0) break;
      for (let races = 0; ; races++) {
        const before = new Set(lettersOwed(run).map(({ owed }) => owed.key));
        await recordSent(run, sent);
        keepToken(run.club, run.post);
        due = await wordLetters(run, await this.claim(run, before));
        if (await this.checkout.store(run.changes(), "Record the letters sent")) break;
        if (races === MOST_RACES) throw new Fault("Other runs kept pushing first.", "Some letters may be sent twice.");
        run = await this.freshRun(run.summary);
      }
    }
    return run;
  }

  private close(run: Run): Summary {
    const dues = [...run.post.games].flatMap(([id, { due }]) => (due !== null && run.has(id) ? due : []));
    return Object.assign(run.summary, {
      unsent: lettersOwed(run).length,
      nextDue: Math.min(nextSending(run), ...dues),
    });
  }
}
