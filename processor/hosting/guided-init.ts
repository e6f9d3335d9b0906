// `nightpost init` on a terminal. Nothing is written until the mailbox has been seen to work.
import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { basename, join, relative } from "node:path";
import { type Club, keyOf, openClub } from "../club.ts";
import { describeError, Fault } from "../fault.ts";
import { checkPlace, initClub } from "../init.ts";
import type { WrittenSettings } from "../settings.ts";
import { writeText } from "../text-file.ts";
import { asking, askText, choose, intro, log, outro, show } from "./ask.ts";
import { askMailbox } from "./ask-mailbox.ts";
import { newClubFiles } from "./carried.ts";
import { setUpGitHub } from "./guided-github.ts";
import { SCHEDULES, shellWord } from "./schedule.ts";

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

async function keepKey(club: Club): Promise<void> {
  const key = keyOf(club);
  // Two clubs may have folders of one name, and neither key may replace the other.
  const mark = createHash("sha256").update(key).digest("hex").slice(0, 6);
  const copy = join(homedir(), ".config", "nightpost", `${basename(club.dir)}-${mark}.key`);
  const how = await choose("The club's key is in .env. Without it no game can go on, so keep a copy. Where?", {
    file: `In ${copy}`,
    show: "In my password manager: show it to me",
    none: "I will copy .env myself",
  });
  if (how === "file") writeText(copy, `NIGHTPOST_KEY=${key}\n`, 0o600);
  if (how === "show") show("The club's key", [`NIGHTPOST_KEY=${key}`]);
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
