// Checks a game from its first entry, with no short cut: its files, every event and every draw. It needs no key.
import { audit } from "../../engine/table/log/audit.ts";
import { plural } from "../../engine/table/words/phrases.ts";
import type { Club } from "../club/club.ts";
import { describeError, Fault } from "../fault.ts";
import { sha256 } from "../store/games/chance.ts";
import { GameFile } from "../store/games/game-file.ts";
import { RESTORE } from "../store/games/volumes.ts";
import { gameIds, gamePath } from "../store/paths.ts";
import { complain, progress } from "../terminal.ts";

type Checked = Pick<Club, "dir" | "env">;

/** Throws a Fault that says what is wrong. With the key, the sealed events are checked too. */
export function verifiedGame({ dir, env }: Checked, id: string): GameFile {
  const key = env.NIGHTPOST_KEY?.trim();
  const file = GameFile.open(dir, id, {
    key: key && GameFile.isOf(dir, id, key) ? key : undefined,
    whole: true,
    progress,
  });
  if (!file.game.table.commitment) throw new Fault(`${gamePath(id)} has no entries.`, RESTORE);
  const flaw = audit(file.game, sha256);
  if (flaw) {
    const { path } = file.log.volumeOf(flaw.entry);
    throw new Fault(`${path}, entry ${flaw.entry}: ${flaw.why}.`, "Compare the file with its git history.");
  }
  file.log.checkChain();
  return file;
}

export function verifyGame(club: Checked, id: string): string {
  const { log, passages, table } = verifiedGame(club, id).game;
  const entries = `${log.length} ${log.length === 1 ? "entry" : "entries"}`;
  return `${id}: ${entries}, ${plural(passages.next - 1, "passage")} and ${plural(table.draws, "draw")} check out.`;
}

export function verifyClub(club: Club): void {
  const ids = gameIds(club.dir);
  if (ids.length === 0) console.log("There are no games to check.");
  for (const id of ids) {
    try {
      console.log(verifyGame(club, id));
    } catch (error) {
      complain(describeError(error));
    }
  }
}
