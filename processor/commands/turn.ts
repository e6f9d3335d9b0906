// `nightpost turn`.
import { awaitsMailbox, NO_MAILBOX, openClub } from "../club/club.ts";
import { usesServer } from "../club/settings.ts";
import { complain, progress, report, tell } from "../terminal.ts";

export async function takeTurn({
  serverOnly,
  ...options
}: {
  serverOnly?: boolean;
  now?: number;
  site: boolean;
}): Promise<void> {
  const club = openClub(".");
  if (awaitsMailbox(club)) tell(`Nothing to do. ${NO_MAILBOX.join(" ")}`);
  else if (serverOnly && club.settings.mail === "folder") tell("Nothing to do. This club has no mail server.");
  else if (serverOnly && !usesServer(club.settings))
    complain("nightpost.yaml names no mail server. Restore it from git history.");
  else report(await (await import("../turn/index.ts")).turn(".", { ...options, progress }));
}
