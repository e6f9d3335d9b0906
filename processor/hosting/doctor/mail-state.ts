// What the mail state says is amiss.
import { plural } from "../../../engine/table/words/phrases.ts";
import { type Club, keyOf } from "../../club/club.ts";
import { checkMailbox } from "../../club/mailbox.ts";
import { GameFile } from "../../store/games/game-file.ts";
import { Journal } from "../../store/git/journal.ts";
import type { Post } from "../../store/mail/post.ts";
import { gameIds } from "../../store/paths.ts";
import { orphansOf, rewind } from "../../turn/mending.ts";
import { about, type Finding } from "./findings.ts";

const TURN_MENDS = "The next turn mends it: run `nightpost turn`.";

/** A damaged game has a finding of its own. */
function readable(dir: string, id: string) {
  try {
    return GameFile.open(dir, id).game;
  } catch {
    return undefined;
  }
}

export async function* checkMailState(club: Club, post: Post): AsyncIterable<Finding> {
  const { note, fault, failed } = about("Mail state");
  const { dir } = club;
  try {
    checkMailbox(club, post);
    for (const { id } of await orphansOf(dir, keyOf(club), post.games))
      yield fault(`It does not know the game ${id}, as after an earlier post.yaml is restored.`, TURN_MENDS);
    for (const [id, { seats, finished, entries }] of post.games) {
      if (finished) continue;
      if (!gameIds(dir).includes(id)) {
        yield note(`The game ${id} is unfinished and its folder is gone, so its replies wait.`);
        continue;
      }
      const game = readable(dir, id);
      if (!game) continue;
      if (game.log.length < entries)
        yield fault(`The game ${id} has lost its last entries.`, "Restore its files from git history.");
      for (const [seat, { name, left }] of game.table.players.entries()) {
        if (seats[seat]?.dead && !left)
          yield fault(
            `In ${id}, letters to ${name} are being returned.`,
            `The host can mend the address with \`seat: ${name}\`.`,
          );
        if (seats[seat]?.pulse.stopped)
          yield note(`In ${id}, ${name}'s replies seem to be automatic, and are set aside until one holds an order.`);
      }
    }
  } catch (error) {
    yield failed(error);
  }
  if (rewind(post.club, post.games.values(), Date.now()))
    yield fault(
      "A turn was taken with its clock ahead of this machine's, so deadlines are stopped.",
      `Set whichever clock is wrong. ${TURN_MENDS}`,
    );
  if (new Journal(dir).read()) yield note(`A turn was cut short here, or is under way. ${TURN_MENDS}`);
  if ((post.club.barredUntil ?? 0) > Date.now())
    yield fault(
      "The provider has returned letters, as the account is past its sending limit.",
      "They will go again. Lower `send-limit` to below the provider's.",
    );
  const withheld = Object.keys(post.club.withheld ?? {});
  if (withheld.length > 0)
    yield fault(
      `The mail server will not hand over ${plural(withheld.length, "item")} (folder and UID: ${withheld.slice(0, 5).join(", ")}).`,
      "Find it in the mailbox's own web page. If it is a player's, ask them to send it again. Then delete it.",
    );
}
