// Rewraps the club under a new key. The new key is on disk before it is used, so a killed run can be run again.
import { checkStrength, type Env, keyOf, openClub } from "./club.ts";
import { setInEnvFile } from "./env-file.ts";
import { Fault } from "./fault.ts";
import { Checkout } from "./store/checkout.ts";
import { GameFile } from "./store/game-file.ts";
import { withLock } from "./store/lock.ts";
import { gameIds, POST_FILE } from "./store/paths.ts";
import { Post } from "./store/post.ts";
import { newKey } from "./store/seal.ts";

export async function rekey(folder: string, env?: Env): Promise<void> {
  const club = openClub(folder, env);
  const { dir } = club;
  const checkout = new Checkout(dir);
  const next = club.env.NIGHTPOST_NEW_KEY?.trim() ?? newKey();
  checkStrength(next, "NIGHTPOST_NEW_KEY");
  await withLock(dir, async () => {
    await checkout.update();
    if (!Post.opens(dir, next)) {
      const key = keyOf(club);
      const post = Post.open(dir, key);
      const files = gameIds(dir).flatMap((id) => (post.games.has(id) ? GameFile.open(dir, id, { key }) : []));
      for (const part of [post, ...files]) part.rewrap(next);
      setInEnvFile(dir, { NIGHTPOST_NEW_KEY: next });
      const changes = Object.assign({ [POST_FILE]: post.format() }, ...files.map((file) => file.changes()));
      if (!(await checkout.store(changes, "Change the key")))
        throw new Fault("A turn pushed first, so the key is unchanged.", "Run it again.");
    }
    setInEnvFile(dir, { NIGHTPOST_KEY: next, NIGHTPOST_NEW_KEY: undefined });
  });
}
