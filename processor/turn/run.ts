// What one attempt at a turn works on: the mail state, and only those games that it has had to open.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { must } from "../../engine/table/playing/verdict.ts";
import { type Club, keyOf } from "../club/club.ts";
import { describeError, Fault } from "../fault.ts";
import type { GameFile } from "../store/games/game-file.ts";
import { type GameMail, newGameMail } from "../store/mail/mail-state.ts";
import { Post } from "../store/mail/post.ts";
import { gamePath, POST_FILE } from "../store/paths.ts";
import type { Summary } from "./summary.ts";

export interface OpenGame {
  id: string;
  file: GameFile;
  mail: GameMail;
}

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

export class Run {
  readonly post: Post;
  readonly games = new Map<string, OpenGame>();
  private readonly broken = new Set<string>();
  /** When the attempt began. Deadlines are judged as of then. */
  readonly now: number;

  constructor(
    readonly club: Club,
    readonly summary: Summary,
    /** The time that `--now` gave, if it did. */
    readonly fixedTime: number | undefined,
    readonly progress?: (step: string) => void,
  ) {
    this.post = Post.open(club.dir, keyOf(club));
    this.now = this.time();
  }

  time(): number {
    return this.fixedTime ?? Date.now();
  }

  /** False for a game whose folder the host has removed, which is left alone. */
  has(id: string): boolean {
    return this.games.has(id) || existsSync(join(this.club.dir, gamePath(id), ".."));
  }

  /** Nothing if the game is damaged, which is reported once. */
  async open(id: string): Promise<OpenGame | undefined> {
    if (this.games.has(id) || this.broken.has(id)) return this.games.get(id);
    try {
      if (!this.has(id))
        throw new Fault(`The folder games/${id} is gone.`, "Put it back under that name, or delete the mail for it.");
      const { GameFile } = await import("../store/games/game-file.ts");
      const file = GameFile.open(this.club.dir, id, { key: keyOf(this.club), progress: this.progress });
      const mail = must(this.post.games.get(id), "mail state");
      if (file.log.length < mail.entries)
        throw new Fault(`${gamePath(id)} has lost its last entries.`, "Restore the file from git history.");
      this.games.set(id, { id, file, mail });
    } catch (error) {
      this.broken.add(id);
      this.report(`The game ${id} and its mail must wait.`, error);
    }
    return this.games.get(id);
  }

  /** Takes a game into the mail state, with the next number. */
  add(file: GameFile): OpenGame {
    const game = { id: file.id, file, mail: newGameMail(this.post.club.games.push(file.id) - 1) };
    this.post.games.set(game.id, game.mail);
    this.games.set(game.id, game);
    return game;
  }

  report(what: string, error: unknown): void {
    this.problem(`${what} ${describeError(error)}`.trim());
  }

  problem(text: string): void {
    if (!this.summary.problems.includes(text)) this.summary.problems.push(text);
  }

  remark(text: string): void {
    if (!this.summary.remarks.includes(text)) this.summary.remarks.push(text);
  }

  /** Counts one towards a daily cap, and gives the day's total. */
  count(...what: (string | number)[]): number {
    const { club } = this.post;
    const day = Math.floor(this.now / DAY);
    if (club.today.day !== day) club.today = { day, counts: {} };
    const name = what.join(" ");
    club.today.counts[name] = (club.today.counts[name] ?? 0) + 1;
    return club.today.counts[name];
  }

  /** The files to commit. */
  changes(): Record<string, string> {
    this.post.club.committed = this.now;
    return Object.assign(
      { [POST_FILE]: this.post.format() },
      ...[...this.games.values()].map(({ file }) => file.changes()),
    );
  }
}
