// The club's git checkout. A change is stored whole and pushed, or it leaves no trace, even if the process is killed.

import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { LOCAL } from "../../club/club.ts";
import { Fault } from "../../fault.ts";
import { type Files, writeText } from "../../text-file.ts";
import { git, reasonOf, tryGit } from "./git.ts";
import { Journal, type Unfinished } from "./journal.ts";

/** About 25 turns' worth of git objects. */
const MOST_LOOSE = 200;

const replacedFault = () =>
  new Fault(
    "The remote's history has been replaced, as a purge does, and this checkout must not bring the old one back.",
    "Clone the club afresh, copy .env and any work of your own into it, and delete this folder.",
  );

export class Checkout {
  private readonly journal: Journal;
  private remote: { name: string; branch: string } | undefined;

  constructor(private readonly dir: string) {
    this.journal = new Journal(dir);
    // Git would otherwise find, and commit to, a repository that the club's folder merely lies in.
    if (!existsSync(join(dir, ".git")))
      throw new Fault("The club's folder is not a git repository.", "Run `git init` in it, and commit its files.");
  }

  /** Finishes with whatever a killed run left, and brings the checkout level with its remote. */
  async update(): Promise<void> {
    const unfinished = this.journal.read();
    if (unfinished && !unfinished.base) await tryGit(this.dir, "rebase", "--abort");
    this.remote = await this.findRemote();
    const theirs = await this.fetch();
    if (unfinished) await this.discard(unfinished, theirs);
    if (!theirs) return;

    const [ahead, behind] = (await git(this.dir, "rev-list", "--left-right", "--count", `HEAD...${theirs}`))
      .split("\t")
      .map(Number);
    if (behind === 0) return;
    // No turn keeps a commit that it could not push, so one that the remote lacks has been taken off it.
    const replaced =
      ahead !== 0 && (await git(this.dir, "log", "--format=%an", `${theirs}..HEAD`)).split("\n").includes("Nightpost");
    if (replaced && !(await this.holds(`${theirs}@{1}`, "HEAD"))) throw replacedFault();
    const changed = async (...range: string[]) =>
      (await git(this.dir, "diff", "--name-only", "--no-renames", ...range)).split("\n").filter(Boolean);
    const [files, edited] = await Promise.all([changed(`HEAD${replaced ? ".." : "..."}${theirs}`), changed("HEAD")]);
    const clash = files.find((file) => edited.includes(file));
    if (clash) {
      throw new Fault(
        `${clash} has changes here that are not committed, and has changed on the remote too.`,
        "Nothing was touched. Run `git stash`, `git pull --rebase` and `git stash pop`, and commit what you want to keep.",
      );
    }
    this.journal.begin({ files });
    const move = replaced ? ["reset", "--keep"] : ahead === 0 ? ["merge", "--ff-only"] : ["rebase", "--autostash"];
    const moved = await tryGit(this.dir, ...move, "--quiet", theirs);
    if (!moved.ok && ahead !== 0) await tryGit(this.dir, "rebase", "--abort");
    this.journal.end();
    if (!moved.ok)
      throw new Fault(
        `Changes in this checkout clash with the remote's (${reasonOf(moved)}).`,
        replaced ? replacedFault().mend : "Run `git pull`, and settle them.",
      );
    if (replaced) await this.forget();
  }

  /** Makes the newest commit's files the whole of the history, here and on the remote. */
  async restartHistory(message: string): Promise<void> {
    const old = await git(this.dir, "rev-parse", "HEAD");
    const root = await git(this.dir, "commit-tree", "-m", message, "HEAD^{tree}");
    if (this.remote) {
      const { name, branch } = this.remote;
      const pushed = await tryGit(
        this.dir,
        "push",
        "--quiet",
        `--force-with-lease=${branch}:${old}`,
        name,
        `${root}:refs/heads/${branch}`,
      );
      if (!pushed.ok)
        throw new Fault(
          `The remote would not take the new history (${reasonOf(pushed)}).`,
          "If the branch is protected, allow force pushes to it. Then run this again.",
        );
    }
    await git(this.dir, "reset", "--quiet", "--soft", root);
    await this.forget();
  }

  /** Drops what only the old history held, and what was cached from it. */
  private async forget(): Promise<void> {
    await git(this.dir, "update-ref", "-d", "ORIG_HEAD");
    await git(this.dir, "reflog", "expire", "--expire=now", "--all");
    await git(this.dir, "gc", "--quiet", "--prune=now");
    rmSync(join(this.dir, LOCAL, "cache"), { recursive: true, force: true });
  }

  /**
   * Writes, commits and pushes. False if someone else pushed first, in which case it is as if nothing was written.
   * `meanwhile` is work to do while git pushes, which may come to nothing.
   */
  async store(changes: Files, message: string, meanwhile?: () => Promise<unknown>): Promise<boolean> {
    const files = Object.keys(changes);
    const unfinished = { files, base: await git(this.dir, "rev-parse", "HEAD") };
    this.journal.begin(unfinished);
    for (const [file, text] of Object.entries(changes)) writeText(join(this.dir, file), text);
    await git(this.dir, "add", "--force", "--", ...files);
    await git(this.dir, "commit", "--quiet", "--no-verify", "--message", message, "--", ...files);

    const [pushed] = await Promise.all([
      this.remote && tryGit(this.dir, "push", "--quiet", this.remote.name, `HEAD:refs/heads/${this.remote.branch}`),
      meanwhile?.(),
    ]);
    if (!pushed || pushed.ok) {
      this.journal.end();
      return true;
    }
    // The remote may have taken the push and only the answer been lost.
    const theirs = await this.fetch().catch(() => undefined);
    if (!(await this.discard(unfinished, theirs))) return true;
    if (theirs && !(await this.holds("HEAD", theirs))) return false;
    throw new Fault(
      `The push was refused (${reasonOf(pushed)}).`,
      "Nothing is lost, and no letter goes out until a push succeeds. Check that this checkout may push to its branch.",
    );
  }

  /** Git by itself would let some 800 turns' copies of a game pile up before it kept only their differences. */
  async pack(progress?: (step: string) => void): Promise<void> {
    const loose = Number.parseInt(await git(this.dir, "count-objects"), 10);
    if (loose <= MOST_LOOSE) return;
    progress?.("Packing git's history");
    await tryGit(this.dir, "gc", "--quiet");
  }

  async findRemote() {
    const [head, remotes] = await Promise.all([
      tryGit(this.dir, "symbolic-ref", "--short", "HEAD"),
      git(this.dir, "remote"),
    ]);
    if (!head.ok)
      throw new Fault("The checkout is not on a branch.", "Switch to the club's branch with `git switch main`.");
    const names = remotes.split("\n").filter(Boolean);
    const name = names.includes("origin") ? "origin" : names[0];
    return name === undefined ? undefined : { name, branch: head.out };
  }

  /** The ref of the remote's branch, unless the remote is still empty. */
  private async fetch(): Promise<string | undefined> {
    if (!this.remote) return undefined;
    const { name, branch } = this.remote;
    const ref = `refs/remotes/${name}/${branch}`;
    const fetched = await tryGit(
      this.dir,
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-auto-gc",
      name,
      `+refs/heads/${branch}:${ref}`,
    );
    if (fetched.ok) return ref;
    if (fetched.error.includes("couldn't find remote ref")) {
      if (!(await git(this.dir, "ls-remote", "--heads", name))) {
        if (!(await tryGit(this.dir, "rev-parse", "--verify", ref)).ok) return undefined;
        // It was deleted and made again, as one is after a purge.
        throw new Fault(
          "The remote is empty, though it once had this club.",
          `If this checkout is the one to fill it from, run \`git push ${name} ${branch}\`.`,
        );
      }
      // A turn here would answer mail that the club's own branch never hears of.
      throw new Fault(
        `The checkout is on ${branch}, a branch that the remote does not have.`,
        `Switch to the club's branch. If this is it, run \`git push -u ${name} ${branch}\`.`,
      );
    }
    throw new Fault(
      `The git remote could not be reached (${reasonOf(fetched)}).`,
      "Nothing was changed. Try again, or check `git remote -v`.",
    );
  }

  private async holds(later: string, earlier: string): Promise<boolean> {
    return (await tryGit(this.dir, "merge-base", "--is-ancestor", earlier, later)).ok;
  }

  /** Takes back an unfinished change, unless its commit is already safe. Says whether a commit was dropped. */
  private async discard({ files, base }: Unfinished, theirs: string | undefined): Promise<boolean> {
    const ours = base && (await git(this.dir, "log", "-1", "--format=%P %an")) === `${base} Nightpost`;
    const drop = Boolean(ours && this.remote && !(theirs && (await this.holds(theirs, "HEAD"))));
    if (drop) await git(this.dir, "reset", "--quiet", "--soft", "HEAD^");
    for (const file of files.flatMap((one) => [one, `${one}.tmp`])) rmSync(join(this.dir, file), { force: true });
    if (files.length > 0) {
      await git(this.dir, "reset", "--quiet", "HEAD", "--", ...files);
      const tracked = await git(this.dir, "ls-files", "--", ...files);
      if (tracked) await git(this.dir, "checkout", "--quiet", "--", ...tracked.split("\n"));
    }
    // Unless the change stands, the files go back to how the host had them.
    if (base && (drop || !ours)) this.journal.restore(files);
    this.journal.end();
    return drop;
  }
}
