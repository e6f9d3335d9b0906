// Checks a game from its first entry, with no key and no short cut: the file, every coin and every draw.
import { facesOf } from "../../engine/table/log/chance.ts";
import type { TableEvent } from "../../engine/table/log/events.ts";
import { plural } from "../../engine/table/words/phrases.ts";
import type { Club } from "../club/club.ts";
import { describeError, Fault } from "../fault.ts";
import { sha256 } from "../store/games/chance.ts";
import { GameFile } from "../store/games/game-file.ts";
import { gameIds, gamePath } from "../store/paths.ts";
import { complain, progress } from "../terminal.ts";

/** Gives what was checked, or throws a Fault that says what is wrong. */
export function verifyGame(dir: string, id: string): string {
  const { game } = GameFile.open(dir, id, { whole: true, progress });
  let [commitment, draws, passages] = ["", 0, 0];
  for (let number = 0; number < game.log.length; number++) {
    const check = (holds: boolean, what: string) => {
      if (!holds)
        throw new Fault(`${gamePath(id)}, entry ${number}: ${what}.`, "Compare the file with its git history.");
    };
    for (const event of game.entry(number).events as TableEvent[]) {
      if (event.type === "Moved")
        check(Number.isInteger(event.count) && event.count > 0, "a count of coins is not a whole number above 0");
      if (event.type === "PassageWritten") check(event.passage === ++passages, "a passage is out of sequence");
      if (event.type === "Undone")
        check(event.entry < number && !game.entry(event.entry).final, "it undoes what cannot be undone");
      if (event.type === "Drawn") {
        check(
          event.draw === draws++ && sha256(event.proof) === commitment,
          "a draw's proof is not the one that was promised",
        );
        check(
          String(facesOf(event.proof, event.sides)) === String(event.faces),
          "a draw's faces do not follow from its proof",
        );
      }
      if (event.type === "GameBegun") check(number === 0, "the game begins twice");
      if ("commitment" in event) commitment = event.commitment;
    }
  }
  if (!commitment) throw new Fault(`${gamePath(id)} has no entries.`, "Restore the file from git history.");
  return `${id}: ${game.log.length} ${game.log.length === 1 ? "entry" : "entries"}, ${plural(passages, "passage")} and ${plural(draws, "draw")} check out.`;
}

export function verifyClub({ dir }: Club): void {
  const ids = gameIds(dir);
  if (ids.length === 0) console.log("There are no games to check.");
  for (const id of ids) {
    try {
      console.log(verifyGame(dir, id));
    } catch (error) {
      complain(describeError(error));
    }
  }
}
