// post.yaml: the mail state. Each game's part is sealed by itself, so a turn rewrites only the lines that it changed.

import { join } from "node:path";
import { stringify } from "yaml";
import * as z from "zod/mini";
import type { Cursors } from "../../../mailer/transports/transport.ts";
import { Fault } from "../../fault.ts";
import { readText } from "../../text-file.ts";
import { parseAs } from "../games/format.ts";
import { POST_FILE } from "../paths.ts";
import { keyedHash, newKey, seal, unseal } from "../seal.ts";
import { ClubMail, GameMail } from "./mail-state.ts";
import { clubFromFormat1, gameFromFormat1 } from "./post-format-1.ts";

const FORMAT = 2;
const Stored = z.looseObject({ format: z.number(), club: z.string(), games: z.record(z.string(), z.string()) });

type Parts = (string | number | Uint8Array)[];

const hashOf = (secret: string, parts: Parts) => `h${keyedHash(secret, ...parts).toString("hex", 0, 10)}`;

export class Post {
  /** Each part as it was last read or written, by its place. */
  private readonly parts = new Map<string, { json: string; sealed?: string }>();
  readonly games = new Map<string, GameMail>();

  private constructor(
    private key: string,
    readonly club: ClubMail,
  ) {}

  static create(key: string, cursors: Cursors, now: number): Post {
    return new Post(key, {
      secret: newKey(),
      retired: [],
      cursors,
      games: [],
      sent: {},
      today: { day: 0, counts: {} },
      committed: now,
    });
  }

  static open(dir: string, key: string): Post {
    const damaged = () =>
      new Fault(
        `${POST_FILE} is missing or damaged.`,
        `Restore it from git history: \`git checkout HEAD -- ${POST_FILE}\`, or the newest commit in which it is whole. The next turn catches it up with the games.`,
      );
    const stored = parseAs(Stored, readText(join(dir, POST_FILE), POST_FILE) ?? "");
    if (!stored) throw damaged();
    if (stored.format > FORMAT) throw new Fault(`${POST_FILE} is from a newer Nightpost.`, "Upgrade the club.");
    const opened = unseal(key, "post", stored.club);
    const games = Object.entries(stored.games).map(([id, sealed]) => ({
      id,
      sealed,
      mail: unseal(key, `post ${id}`, sealed),
    }));
    if (!opened && !games.some(({ mail }) => mail))
      throw new Fault(
        `NIGHTPOST_KEY is not this club's key: it does not open ${POST_FILE}.`,
        "Set the key that `init` or the last `rekey` made.",
      );
    const old = stored.format === 1;
    const checked = <T>(schema: z.ZodMiniType<T>, part: unknown, migrate: (part: unknown) => unknown): T => {
      try {
        return schema.parse(old ? migrate(part) : part);
      } catch {
        throw damaged();
      }
    };
    const club = checked(ClubMail, opened, clubFromFormat1);
    // With a game's line lost, as in a bad merge, its players would be taken for strangers.
    if (!club.games.every((id) => id in stored.games)) throw damaged();
    const post = new Post(key, club);
    // A part of an older format is sealed afresh when the file is next written.
    const read = (place: string, value: unknown, sealed: string) =>
      post.parts.set(place, { json: JSON.stringify(value), sealed: old ? undefined : sealed });
    read("post", post.club, stored.club);
    for (const { id, sealed, mail } of games) {
      post.games.set(id, checked(GameMail, mail, gameFromFormat1));
      read(`post ${id}`, post.games.get(id), sealed);
    }
    return post;
  }

  static opens(dir: string, key: string): boolean {
    try {
      return Boolean(Post.open(dir, key));
    } catch {
      return false;
    }
  }

  /** A short keyed hash, by which something can be known again without being kept. */
  hash(...parts: Parts): string {
    return hashOf(this.club.secret, parts);
  }

  /** The same, and what it would have been before each `rekey`. */
  hashes(...parts: Parts): [string, ...string[]] {
    return [this.hash(...parts), ...this.club.retired.map((secret) => hashOf(secret, parts))];
  }

  /** Whether any game's mail state differs from what is stored. */
  changed(ids: Iterable<string>): boolean {
    return [...ids].some((id) => this.parts.get(`post ${id}`)?.json !== JSON.stringify(this.games.get(id)));
  }

  /** Whoever had the old key could read the old secret, so that goes too. */
  rekey(key: string): void {
    this.club.retired.unshift(this.club.secret);
    this.club.secret = newKey();
    this.key = key;
    this.parts.clear();
  }

  format(): string {
    const games = Object.fromEntries([...this.games].map(([id, mail]) => [id, this.sealed(`post ${id}`, mail)]));
    const stored = { format: FORMAT, club: this.sealed("post", this.club), games };
    return `# The mail state, sealed. Only Nightpost edits this file.\n${stringify(stored, { lineWidth: 0 })}`;
  }

  private sealed(place: string, value: unknown): string {
    const json = JSON.stringify(value);
    const old = this.parts.get(place);
    const sealed = (old?.json === json && old.sealed) || seal(this.key, place, value);
    this.parts.set(place, { json, sealed });
    return sealed;
  }
}
