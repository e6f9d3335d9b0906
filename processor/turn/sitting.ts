// The frame round all work that changes a club: lock, update, work, push, and only then send.

import { openTransport } from "../../mailer/transports/index.ts";
import type { Transport } from "../../mailer/transports/transport.ts";
import { type Env, openClub } from "../club.ts";
import { Fault } from "../fault.ts";
import { checkMailbox, keepToken, mailboxOf } from "../mailbox.ts";
import { Checkout } from "../store/checkout.ts";
import { withLock } from "../store/lock.ts";
import { type Account, newAccount } from "./account.ts";
import { Desk } from "./desk.ts";
import { mend } from "./mending.ts";
import { type Due, lettersDue, lettersOwed, nextSending } from "./outbox.ts";
import type { Worded } from "./sending.ts";

export interface SittingOptions {
  env?: Env;
  /** Pretends that it is this time, in milliseconds. */
  now?: number;
  progress?(step: string): void;
}

export interface Work {
  /** The commit's message. Nothing sealed may be in it. */
  message: string;
  /** Does the work on a fresh desk, perhaps more than once, and says whether it calls for a commit in any case. */
  run(desk: Desk, transport: Transport): Promise<boolean>;
  /** Called once the work is safe. */
  stored?(): void;
}

const MOST_RACES = 6;

export async function sit(dir: string, options: SittingOptions, work: Work): Promise<Account> {
  const { dir: root } = openClub(dir, options.env);
  const sitting = new Sitting(root, options);
  try {
    return await withLock(root, () => sitting.run(work));
  } finally {
    await sitting.transport?.close();
  }
}

class Sitting {
  transport: Transport | undefined;
  private readonly checkout: Checkout;

  constructor(
    private readonly dir: string,
    private readonly options: SittingOptions,
  ) {
    this.checkout = new Checkout(dir);
  }

  async run(work: Work): Promise<Account> {
    for (let races = 0; races < MOST_RACES; races++) {
      const desk = await this.freshDesk(newAccount());
      checkMailbox(desk.club, desk.post);
      this.transport ??= await openTransport(mailboxOf(desk.club, desk.post));
      // Letters that another run has just pushed are that run's to send.
      const theirs = new Set(races > 0 ? lettersOwed(desk).map(({ owed }) => owed.key) : []);
      const mended = await mend(desk);
      const wanted = (await work.run(desk, this.transport)) || mended;
      if (!(await this.enactSafety(desk, work.message))) continue;
      const due = await this.claim(desk, theirs);
      let letters: Worded[] = [];
      const word = async () => {
        if (due.length === 0) return;
        const [{ wordLetters }] = await Promise.all([import("./sending.ts"), this.transport?.prepare()]);
        letters = await wordLetters(desk, due);
      };
      if (keepToken(desk.club, desk.post) || wanted || desk.post.changed(desk.games.keys())) {
        if (!(await this.checkout.store(desk.changes(), work.message, word))) continue;
        desk.account.committed = true;
      }
      work.stored?.();
      const last = letters.length > 0 ? await this.send(desk, this.transport, letters) : desk;
      if (desk.account.committed) await this.checkout.pack(this.options.progress);
      return this.close(last);
    }
    throw new Fault("Other runs kept pushing first.", "Nothing is lost. Run it again.");
  }

  /** Lines, Veils and strikes get a commit with no signed move in it. False if another run pushed first. */
  private async enactSafety(desk: Desk, message: string): Promise<boolean> {
    const ids = [...desk.post.games].flatMap(([id, { safety }]) => (safety.length > 0 && desk.has(id) ? id : []));
    if (ids.length === 0) return true;
    const signed = [...desk.games.values()].some(({ file }) => file.changed);
    if (signed && !(await this.checkout.store(desk.changes(), message))) return false;
    const { enactSafety } = await import("./news.ts");
    for (const id of ids) {
      const game = await desk.open(id);
      if (game) enactSafety(desk, game);
    }
    return true;
  }

  private async freshDesk(account: Account): Promise<Desk> {
    await this.checkout.update();
    return new Desk(openClub(this.dir, this.options.env), account, this.options.now, this.options.progress);
  }

  /** Counting the try changes the mail state, so even a repeated letter goes only after a push. */
  private async claim(desk: Desk, except: Set<string>): Promise<Due[]> {
    const due: Due[] = [];
    for (const letter of lettersDue(desk)) {
      if (except.has(letter.owed.key) || !(await desk.open(letter.id))) continue;
      letter.owed.tries += 1;
      due.push(letter);
    }
    return due;
  }

  private async send(first: Desk, transport: Transport, letters: Worded[]): Promise<Desk> {
    const { recordSent, sendLetters, wordLetters } = await import("./sending.ts");
    let desk = first;
    // Sending can itself owe a letter: the one that tells the host of a dead address.
    for (let due = letters; due.length > 0; ) {
      const sent = await sendLetters(desk, transport, due);
      if (sent.length === 0) break;
      for (let races = 0; ; races++) {
        const before = new Set(lettersOwed(desk).map(({ owed }) => owed.key));
        await recordSent(desk, sent);
        keepToken(desk.club, desk.post);
        due = await wordLetters(desk, await this.claim(desk, before));
        if (await this.checkout.store(desk.changes(), "Record the letters sent")) break;
        if (races === MOST_RACES) throw new Fault("Other runs kept pushing first.", "Some letters may be sent twice.");
        desk = await this.freshDesk(desk.account);
      }
    }
    return desk;
  }

  private close(desk: Desk): Account {
    const dues = [...desk.post.games].flatMap(([id, { due }]) => (due !== null && desk.has(id) ? due : []));
    return Object.assign(desk.account, {
      unsent: lettersOwed(desk).length,
      nextDue: Math.min(nextSending(desk), ...dues),
    });
  }
}
