// Changes the club's key, and every secret that the old one opened. The new key is on disk before it is used, so a
// killed run can be run again.
import { seatsTaken } from "../../engine/table/log/state.ts";
import { checkStrength, type Env, openClub } from "../club/club.ts";
import { setInEnvFile } from "../club/env-file.ts";
import { keepToken } from "../club/mailbox.ts";
import { Fault } from "../fault.ts";
import { Checkout } from "../store/git/checkout.ts";
import { withLock } from "../store/git/lock.ts";
import { Post } from "../store/mail/post.ts";
import { newKey } from "../store/seal.ts";
import { oweNews } from "../turn/letters/news.ts";
import { addNotice, oweAfresh, oweRoutine } from "../turn/letters/queue.ts";
import { mend } from "../turn/mending.ts";
import { type OpenGame, Run } from "../turn/run.ts";
import { newSummary } from "../turn/summary.ts";

const NOTICE =
  "The club has a new key. Answer this letter or a later one: a reply to an older one waits for you to confirm it.";

/** Every player gets a letter with a new reply key, so that nobody need confirm anything. */
function renew(run: Run, game: OpenGame, key: string): void {
  game.file.rekey(key);
  for (const owed of game.mail.owed.splice(0)) oweAfresh(run, game, owed, owed);
  const { table } = game.file.game;
  if (table.finished) game.mail.entries = game.file.log.length;
  for (const seat of table.finished ? [] : seatsTaken(table)) {
    addNotice(game, seat, NOTICE);
    oweRoutine(run, game, seat);
  }
  oweNews(run, game);
}

export async function rekey(folder: string, env?: Env): Promise<void> {
  const club = openClub(folder, env);
  const { dir } = club;
  const checkout = new Checkout(dir);
  const next = club.env.NIGHTPOST_NEW_KEY?.trim() ?? newKey();
  checkStrength(next, "NIGHTPOST_NEW_KEY");
  await withLock(dir, async () => {
    await checkout.update();
    if (!Post.opens(dir, next)) {
      const run = new Run(club, newSummary(), undefined);
      await mend(run);
      for (const id of run.post.games.keys()) if (run.has(id)) await run.open(id);
      const [problem] = run.summary.problems;
      if (problem) throw new Fault("The key is unchanged.", problem);
      keepToken(club, run.post);
      run.post.rekey(next);
      for (const game of run.games.values()) renew(run, game, next);
      setInEnvFile(dir, { NIGHTPOST_NEW_KEY: next });
      if (!(await checkout.store(run.changes(), "Change the key")))
        throw new Fault("A turn pushed first, so the key is unchanged.", "Run it again.");
    }
    setInEnvFile(dir, { NIGHTPOST_KEY: next, NIGHTPOST_NEW_KEY: undefined });
  });
}
