// A club on the folder transport whose players are all here, and whose clock moves only when told.
// `demo` and `try` play through it, so what they show is what the real pipeline does.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import MailComposer from "nodemailer/lib/mail-composer";
import PostalMime, { type Email } from "postal-mime";
import { REPLY_KEY } from "../../engine/table/reading/guards.ts";
import { ticketOf } from "../../mailer/keys.ts";
import { isMailFile } from "../../mailer/transports/folder.ts";
import { type Env, openClub } from "../club/club.ts";
import { initClub } from "../club/create.ts";
import { type NewGame, newGame } from "../club/new-game.ts";
import type { WrittenSettings } from "../club/settings.ts";
import { type BuildOptions, updateSite } from "../club/site.ts";
import { Fault } from "../fault.ts";
import { turn } from "../turn/index.ts";
import type { Summary } from "../turn/summary.ts";

export interface Letter {
  /** Its place in the order of sending, from 0. */
  number: number;
  seat: number;
  /** It holds a Secret or a whisper. */
  private: boolean;
  refusal: boolean;
  mail: Email;
}

/** Reserved for examples, so nothing here could ever reach a real person. */
const seatFor = (name: string, seat: number) =>
  `${name} <${name.toLowerCase().replace(/[^a-z]/g, "") || "player"}.${seat + 1}@example.org>`;

export class Rehearsal {
  readonly letters: Letter[] = [];
  replies = 0;
  /** When a reminder or a deadline next falls due, or Infinity. */
  nextDue = Number.POSITIVE_INFINITY;

  /** `env` stands in for the process's own, so the key and passwords of a real club are never picked up. */
  constructor(
    readonly dir: string,
    public now: number,
    private readonly env: Env = {},
  ) {}

  found(settings: WrittenSettings): Promise<void> {
    return initClub(this.dir, { settings: { ...settings, mail: "folder", "send-limit": "100000" }, env: this.env });
  }

  /** `players` are names alone. */
  async begin(game: NewGame): Promise<Summary> {
    const wanted = { ...game, players: game.players.map(seatFor) };
    return this.collect(await newGame(this.dir, wanted, { env: this.env, now: this.now }));
  }

  /** Answers as a mail program would: the new words, an attribution, and the letter quoted. */
  async reply({ mail }: Letter, text: string): Promise<void> {
    const date = new Date(this.now);
    const attribution = `On ${date.toUTCString()}, ${mail.from?.name} <${mail.from?.address}> wrote:`;
    const number = String(++this.replies).padStart(6, "0");
    const message = new MailComposer({
      from: { name: mail.to?.[0]?.name ?? "", address: mail.to?.[0]?.address ?? "" },
      to: mail.replyTo?.[0]?.address,
      subject: `Re: ${mail.subject}`,
      date,
      messageId: `<reply-${number}@example.org>`,
      inReplyTo: mail.messageId,
      references: `${mail.references ?? ""} ${mail.messageId}`.trim(),
      text: `${text.trimEnd()}\n\n${attribution}\n${mail.text?.trimEnd().replace(/^/gm, "> ")}\n`,
    });
    mkdirSync(this.tray("in"), { recursive: true });
    writeFileSync(join(this.tray("in"), `${number}.eml`), await message.compile().build());
  }

  async turn(): Promise<Summary> {
    return this.collect(await turn(this.dir, { env: this.env, now: this.now, site: false }));
  }

  async build(options: BuildOptions = {}): Promise<void> {
    const { problems } = await updateSite(openClub(this.dir, this.env), options);
    if (problems.length > 0) throw new Fault(problems.join("\n"));
  }

  tray(which: "in" | "out"): string {
    return join(this.dir, "post", which);
  }

  private async collect(summary: Summary): Promise<Summary> {
    this.nextDue = summary.nextDue;
    for (const file of readdirSync(this.tray("out")).filter(isMailFile).sort().slice(this.letters.length)) {
      const mail = await PostalMime.parse(readFileSync(join(this.tray("out"), file)));
      const { seat, answering } = ticketOf(mail.messageId?.match(REPLY_KEY)?.[0] ?? "");
      this.letters.push({
        number: this.letters.length,
        seat,
        private: Boolean(answering.private) || answering.whisperer !== undefined,
        refusal: Boolean(answering.refusal),
        mail,
      });
    }
    if (summary.problems.length > 0) throw new Fault(summary.problems.join("\n"));
    return summary;
  }
}
