// `nightpost purge`: takes a passage's words out of the game's files and out of git history. It can be run again.

import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PassageStruck } from "../../engine/table/log/events.ts";
import type { Game } from "../../engine/table/log/game.ts";
import { nameAt } from "../../engine/table/log/state.ts";
import { must } from "../../engine/table/playing/verdict.ts";
import { listed, plural } from "../../engine/table/words/phrases.ts";
import { type Club, keyOf, LOCAL } from "../club/club.ts";
import { SITE_FOLDER, updateSite } from "../club/site.ts";
import { Fault } from "../fault.ts";
import { catchUp } from "../hosting/commit.ts";
import { asking, askYes } from "../hosting/questions/ask.ts";
import { GameFile } from "../store/games/game-file.ts";
import { planPurge } from "../store/games/purging.ts";
import { Checkout } from "../store/git/checkout.ts";
import { git } from "../store/git/git.ts";
import { withLock } from "../store/git/lock.ts";
import { Post } from "../store/mail/post.ts";
import { POST_FILE } from "../store/paths.ts";
import { atTerminal } from "../terminal.ts";

function describe(game: Game, passage: number): string {
  const mark = game.passages.mark(passage);
  if (!mark)
    throw new Fault(
      `${game.setup.game} has no passage ${passage}.`,
      "Each has its number beside it, in letters and on the site.",
    );
  const { standing, names } = planPurge(game, passage);
  const words = standing
    ? "will be struck, and its words"
    : mark.gone
      ? "has left the story. Its words"
      : "has been rewritten. The new words stay, and the old";
  return [
    `Passage ${passage}, by ${nameAt(game.table, mark.seat)}, ${words} will be removed for good.`,
    names.length > 0 && `So will ${plural(names.length, "name")} taken from them.`,
    "The club's whole git history will become one commit, here and on the remote.",
  ]
    .filter(Boolean)
    .join(" ");
}

export async function purge(club: Club, id: string, typed: string, yes = false): Promise<void> {
  const { dir } = club;
  if (!/^\d{1,7}$/.test(typed))
    throw new Fault("Give the passage by its number, like `nightpost purge salt-house 12`.");
  const passage = Number(typed);
  await catchUp(dir);
  const plan = describe(GameFile.open(dir, id, { key: keyOf(club) }).game, passage);
  if (!yes && !atTerminal())
    throw new Fault(plan, "Nothing was changed. To go ahead, run it on a terminal or add --yes.");
  if (!yes && !(await asking("Nothing was changed.", () => askYes(`${plan} Go ahead?`, false)))) return;

  const checkout = new Checkout(dir);
  await withLock(dir, async () => {
    await checkout.update();
    const file = GameFile.open(dir, id, { key: keyOf(club), whole: true });
    const { standing, edit } = planPurge(file.game, passage);
    const files = file.rewritten(edit, keyOf(club));
    if (standing) {
      // The next turn strikes it as it would for any player, and tells the table.
      const post = Post.open(dir, keyOf(club));
      const struck = PassageStruck({ passage, author: must(file.game.passages.mark(passage), "passage").seat });
      post.games.get(id)?.safety.push({ entry: { events: [struck] }, marks: {} });
      files[POST_FILE] = post.format();
    }
    if (!(await checkout.store(files, "Purge a passage"))) throw new Fault("A turn pushed first.", "Run this again.");
    await checkout.restartHistory("Begin the history again");
  });
  rmSync(join(dir, LOCAL, "cache"), { recursive: true, force: true });
  if (existsSync(join(dir, SITE_FOLDER))) {
    rmSync(join(dir, SITE_FOLDER), { recursive: true });
    await updateSite(club);
  }
  console.log(`Purged passage ${passage} of ${id}. Other checkouts drop the old history at their next turn.`);
  const others = await git(dir, "for-each-ref", "--format=%(refname:short)", "--no-contains", "HEAD");
  if (others)
    console.log(
      `The old history is still in ${listed(others.split("\n"))}. Delete each, here and on the remote, and run this again.`,
    );
}
