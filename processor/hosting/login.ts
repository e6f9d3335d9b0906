// `nightpost login`: a new password or OAuth2 refresh token for the club's mailbox.
import type { Club } from "../club.ts";
import { setInEnvFile } from "../env-file.ts";
import { Fault } from "../fault.ts";
import { usesServer } from "../settings.ts";
import { atTerminal } from "../terminal.ts";
import { asking, intro, outro } from "./ask.ts";
import { askLogin } from "./ask-mailbox.ts";
import { repositoryOf } from "./gh.ts";

export async function login({ dir, settings, env }: Club): Promise<void> {
  if (!usesServer(settings)) throw new Fault("This club has no mail server to log in to.");
  if (!atTerminal())
    throw new Fault("`login` asks questions, and needs a terminal.", "Or put the new value in .env yourself.");
  intro(`Logging in as ${settings.address}`);
  const { address, imap, smtp, oauth } = settings;
  setInEnvFile(
    dir,
    await asking("Stopped. Nothing was changed.", () => askLogin({ address, imap, smtp, oauth }, { env })),
  );
  outro(`Saved in .env.${(await repositoryOf(dir)) ? " Give it to GitHub with `nightpost github`." : ""}`);
}
