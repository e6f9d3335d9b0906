// What the page can see and do. One thing happens at a time, and the site is rebuilt after each.
import { join } from "node:path";
import { links } from "../../engine/table/words/links.ts";
import { statusOf } from "../../engine/table/words/status.ts";
import type { NewGame } from "../club/new-game.ts";
import { SITE_FOLDER } from "../club/site.ts";
import { describeError, Fault } from "../fault.ts";
import { GameFile } from "../store/games/game-file.ts";
import { DAY } from "../turn/run.ts";
import { tellSummary } from "../turn/summary.ts";
import { type Letter, Rehearsal } from "./rehearsal.ts";

const GAME = "rehearsal";

export class PostOffice {
  private readonly club: Rehearsal;
  /** What was sent in answer to each letter, by the letter's number. */
  private readonly answers = new Map<number, string[]>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(dir: string) {
    this.club = new Rehearsal(dir, Date.now());
  }

  get siteFolder() {
    return join(this.club.dir, SITE_FOLDER);
  }

  open(site: string, game: Omit<NewGame, "id">) {
    return this.change(async () => {
      await this.club.found({ name: "Nightpost", site });
      return this.club.begin({ ...game, id: GAME, title: "A Rehearsal" });
    });
  }

  letter(number: unknown): Letter {
    const letter = typeof number === "number" ? this.club.letters[number] : undefined;
    if (!letter) throw new Fault("There is no such letter.");
    return letter;
  }

  reply(number: unknown, text: unknown) {
    const letter = this.letter(number);
    if (typeof text !== "string" || !text.trim()) throw new Fault("Write something first, or tap a ready reply.");
    return this.change(async () => {
      await this.club.reply(letter, text);
      this.answers.set(letter.number, [...(this.answers.get(letter.number) ?? []), text]);
      return this.club.turn();
    });
  }

  wait(until: unknown) {
    return this.change(() => {
      const { now, nextDue } = this.club;
      if (until === "deadline" && !Number.isFinite(nextDue)) throw new Fault("No clock is running.");
      this.club.now = until === "deadline" ? Math.max(now, nextDue) : now + DAY;
      return this.club.turn();
    });
  }

  view() {
    const { dir, now, nextDue, letters } = this.club;
    const { game } = GameFile.open(dir, GAME);
    const { players, waitingOn, finished } = statusOf(game);
    return {
      rules: game.rules.title,
      story: links.story(GAME),
      now,
      nextDue: Number.isFinite(nextDue) ? nextDue : null,
      finished,
      seats: players.map(({ name, character }) => ({ name, character, awaited: waitingOn.includes(name) })),
      letters: letters.map(({ mail, ...letter }) => ({
        ...letter,
        subject: mail.subject,
        date: mail.date,
        answers: this.answers.get(letter.number) ?? [],
      })),
    };
  }

  whenIdle(): Promise<unknown> {
    return this.queue;
  }

  /** The letters are shown at once; only a request for the site waits for its build. */
  private change(work: () => ReturnType<Rehearsal["turn"]>) {
    const done = this.queue.then(async () => ({ news: tellSummary(await work()), ...this.view() }));
    const build = () => this.club.build().catch((error) => console.error(describeError(error)));
    this.queue = done.then(build, () => {});
    return done;
  }
}
