// What one attempt at a turn works on: the mail state, and only those games that it has had to open.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { must } from "../../engine/table/verdict.ts";
import { type Club, keyOf } from "../club.ts";
import { describeError, Fault } from "../fault.ts";
import type { GameFile } from "../store/game-file.ts";
import type { GameMail } from "../store/mail-state.ts";
import { gamePath, POST_FILE } from "../store/paths.ts";
import { Post } from "../store/post.ts";
import type { Account } from "./account.ts";

export interface OpenGame {
  id: string;
  file: GameFile;
  mail: GameMail;
}

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

export class Desk {
  readonly post: Post;
  readonly games = new Map<string, OpenGame>();
  private readonly broken = new Set<string>();
  /** When the attempt began. Deadlines are judged as of then. */
  readonly now: number;

  constructor(
    readonly club: Club,
    readonly account: Account,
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
      const { GameFile } = await import("../store/game-file.ts");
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

  report(what: string, error: unknown): void {
    const problem = `${what} ${describeError(error)}`.trim();
    if (!this.account.problems.includes(problem)) this.account.problems.push(problem);
  }

  /** Counts one against a daily cap, and says whether it was within it. */
  within(most: number, ...what: (string | number)[]): boolean {
    const { club } = this.post;
    const day = Math.floor(this.now / DAY);
    if (club.today.day !== day) club.today = { day, counts: {} };
    const name = what.join(" ");
    club.today.counts[name] = (club.today.counts[name] ?? 0) + 1;
    return club.today.counts[name] <= most;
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
