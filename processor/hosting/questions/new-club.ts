// `nightpost init` on a terminal. Nothing is written until the mailbox has been seen to work.
import { join, relative } from "node:path";
import { type Club, openClub } from "../../club/club.ts";
import { checkPlace, initClub } from "../../club/create.ts";
import type { WrittenSettings } from "../../club/settings.ts";
import { setUpGitHub } from "../../commands/hosting/github.ts";
import { SCHEDULES, shellWord } from "../../commands/hosting/schedule.ts";
import { describeError, Fault } from "../../fault.ts";
import { newClubFiles } from "../carried.ts";
import { asking, askText, choose, intro, log, outro, show } from "./ask.ts";
import { keepKey } from "./key.ts";
import { askMailbox } from "./mailbox.ts";

export async function guidedInit(folder: string, given: WrittenSettings, clientId?: string): Promise<void> {
  checkPlace(folder);
  intro("A new Nightpost club");
  const { settings, secrets } = await asking("Stopped. Nothing was made.", async () => {
    const name = given.name ?? (await askText("The club's name, for its letters and its site", { usual: "Nightpost" }));
    const mail =
      given.mail ??
      (given.address && "server") ??
      (await choose("How does its mail travel?", {
        server: "By a real mailbox",
        folder: "Through a folder on this machine, to try things out",
      }));
    return mail === "folder"
      ? { settings: { ...given, name, mail }, secrets: {} }
      : askMailbox({ ...given, name }, clientId);
  });
  await initClub(folder, { settings, secrets, files: newClubFiles() });
  log.success(`Made the club in ${folder}.`);

  const club = openClub(folder);
  const whole = `The club is whole, and its key is in ${join(folder, ".env")}. \`nightpost github\` puts it on GitHub.`;
  if (settings.mail !== "folder") {
    await asking(`Stopped. ${whole}`, async () => {
      await keepKey(club);
      await arrangeTurns(club);
    }).catch((error) => {
      throw new Fault(describeError(error), `\n${whole}`);
    });
  }
  const path = relative(".", club.dir);
  outro(`Invite your players: ${path && `cd ${shellWord(path)} && `}nightpost new`);
}

async function arrangeTurns(club: Club): Promise<void> {
  const where = await choose("Where will turns be taken?", {
    github: "On GitHub Actions: about hourly, with no machine of your own (a grey area in GitHub's terms)",
    systemd: "On this machine, by systemd: replies are answered in seconds",
    cron: "On this machine, by cron: every five minutes",
    hand: "By hand for now, with `nightpost watch` or `nightpost turn`",
  });
  if (where === "github") await setUpGitHub(club, { ask: true });
  else if (where !== "hand") show(`For ${where}`, SCHEDULES[where](club.dir));
}
