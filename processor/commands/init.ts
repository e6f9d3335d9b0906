// `nightpost init`. It asks on a terminal for what its flags left out, and never asks anywhere else.
import { join } from "node:path";
import { usesServer, type WrittenSettings } from "../club/settings.ts";
import { Fault } from "../fault.ts";
import { withPreset } from "../hosting/presets.ts";
import { atTerminal } from "../terminal.ts";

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
