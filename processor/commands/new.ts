import { addressOf, type Club, openClub } from "../club/club.ts";
import type { NewGame } from "../club/new-game.ts";
import { USUAL_RULES, usesServer } from "../club/settings.ts";
import { Fault } from "../fault.ts";
import { atTerminal, report } from "../terminal.ts";

export async function begin(given: Partial<NewGame>, now?: number): Promise<void> {
  const club = openClub(".");
  const { id, rules, players } = given;
  let wanted: NewGame | undefined;
  if (!(id && rules && players) && atTerminal())
    wanted = await (await import("../hosting/questions/new-game.ts")).askGame(club, given);
  else if (id) wanted = { ...given, id, rules: rules ?? USUAL_RULES, players: players ?? [] };
  else throw new Fault("The game needs a short name.", "Give one, like `nightpost new salt-house`.");
  if (!wanted) return;

  const summary = await (await import("../club/new-game.ts")).newGame(".", wanted, { now });
  report(summary);
  if (summary.sent > 0) console.log(usesServer(club.settings) ? noteToPassOn(club) : "They are in post/out.");
  // GitHub stops a schedule that has been quiet since the last game, and nothing else would start it.
  const { repositoryOf, ghUser, reviveTurns } = await import("../hosting/gh.ts");
  const name = usesServer(club.settings) && (await repositoryOf(club.dir));
  if (!name) return;
  const unchecked = `If GitHub takes the turns, check that it has not switched them off: https://github.com/${name}/actions/workflows/turn.yml`;
  const said = (await ghUser()) ? await reviveTurns(name) : unchecked;
  if (said) console.log(said);
}

const noteToPassOn = (club: Club) => `
A first letter from a new address often lands in spam. Send your players this yourself:

  Your invitation is on its way from ${club.settings.name} (${addressOf(club)}).
  If you don't see it, look in your spam folder and mark it "Not spam".
  Then just reply to it.`;
