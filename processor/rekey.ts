// Changes the club's key, and every secret that the old one opened. The new key is on disk before it is used, so a
// killed run can be run again.
import { seatsTaken } from "../engine/table/state.ts";
import { checkStrength, type Env, openClub } from "./club.ts";
import { setInEnvFile } from "./env-file.ts";
import { Fault } from "./fault.ts";
import { keepToken } from "./mailbox.ts";
import { Checkout } from "./store/checkout.ts";
import { withLock } from "./store/lock.ts";
import { Post } from "./store/post.ts";
import { newKey } from "./store/seal.ts";
import { newAccount } from "./turn/account.ts";
import { Desk, type OpenGame } from "./turn/desk.ts";
import { mend } from "./turn/mending.ts";
import { oweNews } from "./turn/news.ts";
import { addNotice, oweAfresh, oweRoutine } from "./turn/owing.ts";

const NOTICE =
  "The club has a new key. Answer this letter or a later one: a reply to an older one waits for you to confirm it.";

/** Every player gets a letter with a new reply key, so that nobody need confirm anything. */
function renew(desk: Desk, game: OpenGame, key: string): void {
  game.file.rekey(key);
  for (const owed of game.mail.owed.splice(0)) oweAfresh(desk, game, owed, owed);
  const { table } = game.file.game;
  if (table.finished) game.mail.entries = game.file.log.length;
  for (const seat of table.finished ? [] : seatsTaken(table)) {
    addNotice(game, seat, NOTICE);
    oweRoutine(desk, game, seat);
  }
  oweNews(desk, game);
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
      const desk = new Desk(club, newAccount(), undefined);
      await mend(desk);
      for (const id of desk.post.games.keys()) if (desk.has(id)) await desk.open(id);
      const [problem] = desk.account.problems;
      if (problem) throw new Fault("The key is unchanged.", problem);
      keepToken(club, desk.post);
      desk.post.rekey(next);
      for (const game of desk.games.values()) renew(desk, game, next);
      setInEnvFile(dir, { NIGHTPOST_NEW_KEY: next });
      if (!(await checkout.store(desk.changes(), "Change the key")))
        throw new Fault("A turn pushed first, so the key is unchanged.", "Run it again.");
    }
    setInEnvFile(dir, { NIGHTPOST_KEY: next, NIGHTPOST_NEW_KEY: undefined });
  });
}
