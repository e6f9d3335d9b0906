// `nightpost login` writes .env: on a new machine, after it was lost, or when the mailbox's password has changed.
import { awaitsMailbox, type Club, NO_MAILBOX } from "../../club/club.ts";
import { setInEnvFile } from "../../club/env-file.ts";
import { usesServer } from "../../club/settings.ts";
import { Fault } from "../../fault.ts";
import { catchUp } from "../../hosting/commit.ts";
import { repositoryOf } from "../../hosting/gh.ts";
import { asking, intro, outro } from "../../hosting/questions/ask.ts";
import { askKey, opensClub } from "../../hosting/questions/key.ts";
import { askLogin } from "../../hosting/questions/mailbox.ts";
import { atTerminal } from "../../terminal.ts";

export async function login(club: Club): Promise<void> {
  const { dir, settings, env } = club;
  if (awaitsMailbox(club)) throw new Fault(...NO_MAILBOX);
  if (!atTerminal())
    throw new Fault("`login` asks questions, and needs a terminal.", "Or put the new value in .env yourself.");
  intro(`Logging in to ${settings.name}`);
  // The key may have been changed from elsewhere.
  await catchUp(dir);
  const { address, imap, smtp, oauth } = settings;
  const secrets = await asking("Stopped. Nothing was changed.", async () => ({
    ...(!opensClub(dir, env.NIGHTPOST_KEY) && { NIGHTPOST_KEY: await askKey(dir) }),
    ...(usesServer(settings) && (await askLogin({ address, imap, smtp, oauth }, { env }))),
  }));
  setInEnvFile(dir, secrets);
  const onGitHub = (await repositoryOf(dir)) ? " If anything in it is new, `nightpost github` gives it to GitHub." : "";
  outro(`.env is in order.${onGitHub}`);
}
