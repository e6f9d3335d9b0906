// `init` and `new`, which ask on a terminal for what their flags left out, and never ask anywhere else.
import { join } from "node:path";
import { addressOf, type Club, openClub } from "../club/club.ts";
import type { NewGame } from "../club/new-game.ts";
import { USUAL_RULES, usesServer, type WrittenSettings } from "../club/settings.ts";
import { Fault } from "../fault.ts";
import { withPreset } from "../hosting/presets.ts";
import { atTerminal, report } from "../terminal.ts";

export async function init(
  dir: string,
  { clientId, ...given }: WrittenSettings & { clientId?: string },
): Promise<void> {
  const complete =
    given.mail === "folder" || (given.address && given.imap && given.smtp && process.env.NIGHTPOST_PASSWORD);
  if (!complete && atTerminal())
    return (await import("../hosting/questions/new-club.ts")).guidedInit(dir, given, clientId);

  const settings = withPreset(given, clientId);
  if (settings.oauth && !clientId)
    throw new Fault("This provider takes only OAuth2.", "Give --client-id, or run `init` on a terminal.");
  // An address with no servers must not quietly become a club whose letters go to a folder.
  if (settings.address && !settings.mail && !usesServer(settings)) settings.mail = "server";
  const [{ initClub }, { newClubFiles }] = await Promise.all([
    import("../club/create.ts"),
    import("../hosting/carried.ts"),
  ]);
  await initClub(dir, { settings, files: newClubFiles() });
  console.log(`Made a club in ${dir}. Its key is in ${join(dir, ".env")}: keep a copy somewhere safe.`);
  console.log(
    usesServer(settings)
      ? "In that folder, `nightpost new` starts a game, and `nightpost github` or `nightpost watch` keeps it going."
      : "In that folder, `nightpost new` starts a game. Letters go to post/out, and `nightpost turn` reads post/in.",
  );
}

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
