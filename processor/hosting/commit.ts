import { Fault } from "../fault.ts";
import { Checkout } from "../store/git/checkout.ts";
import { git } from "../store/git/git.ts";
import { withLock } from "../store/git/lock.ts";
import type { Files } from "../text-file.ts";

/** Brings the checkout level with its remote. */
export const catchUp = (dir: string) => withLock(dir, () => new Checkout(dir).update());

/** Commits and pushes files made from the newest commit. False if `make` found nothing to change. */
export function commitFiles(dir: string, message: string, make: () => Files): Promise<boolean> {
  const checkout = new Checkout(dir);
  return withLock(dir, async () => {
    await checkout.update();
    const files = make();
    const paths = Object.keys(files);
    if (paths.length === 0) return false;
    const edited = await git(dir, "diff", "--name-only", "HEAD", "--", ...paths);
    if (edited) {
      throw new Fault(
        `${edited.split("\n")[0]} has changes that are not committed.`,
        "Commit them, and run this again.",
      );
    }
    if (!(await checkout.store(files, message))) throw new Fault("A turn pushed first.", "Run this again.");
    return true;
  });
}
