// Puts the running Nightpost into a club, in place of the one that it carries.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Club } from "../../club/club.ts";
import { CLUB_FORMAT, changeSettings, SETTINGS_FILE } from "../../club/settings.ts";
import { describeError, Fault } from "../../fault.ts";
import {
  carriedFiles,
  carriesNightpost,
  carriesThisNightpost,
  ownVersion,
  TURN_WORKFLOW,
} from "../../hosting/carried.ts";
import { commitFiles } from "../../hosting/commit.ts";
import { gameIds } from "../../store/paths.ts";
import { type Files, readText } from "../../text-file.ts";
import { verifiedGame } from "../verify.ts";

const CRON_LINE = /^ *- cron:.*\n/gm;

export async function upgrade(club: Club): Promise<string> {
  const { dir } = club;
  if (!carriesNightpost(dir) && existsSync(join(dir, "package.json"))) {
    throw new Fault("This club is run from source, and carries no Nightpost to replace.", "Upgrade it with git.");
  }
  const version = ownVersion();
  const changed = await commitFiles(dir, `Upgrade to Nightpost ${version}`, (): Files => {
    if (carriesNightpost(dir) && carriesThisNightpost(dir)) return {};
    checkVersion(dir, version);
    const files = { ...carriedFiles(), ...upgradedFiles(club) };
    const schedule = readText(join(dir, TURN_WORKFLOW))
      ?.match(CRON_LINE)
      ?.map((line) => `    ${line.trimStart()}`);
    if (schedule) files[TURN_WORKFLOW] = String(files[TURN_WORKFLOW]).replace(CRON_LINE, () => schedule.join(""));
    return files;
  });
  return changed
    ? `The club now carries Nightpost ${version}. Where it runs outside GitHub, run \`npm ci\` and restart \`watch\`.`
    : "The club already carries this Nightpost. To upgrade it, run a newer one here.";
}

function checkVersion(dir: string, version: string): void {
  const lock = JSON.parse(readText(join(dir, "package-lock.json")) ?? "{}");
  const theirs: string = lock.packages?.["node_modules/nightpost"]?.version ?? "0";
  if (theirs.localeCompare(version, "en", { numeric: true }) > 0) {
    throw new Fault(
      `The club carries Nightpost ${theirs}, which is newer than this ${version}.`,
      "Nothing was changed.",
    );
  }
}

/** The settings file names the format, since every command reads it first. An older Nightpost stops there. */
function upgradedFiles(club: Club): Files {
  const settings = club.settings.format !== CLUB_FORMAT && {
    [SETTINGS_FILE]: changeSettings(club.dir, { format: CLUB_FORMAT }),
  };
  try {
    return Object.assign({ ...settings }, ...gameIds(club.dir).map((id) => verifiedGame(club, id).upgraded()));
  } catch (error) {
    throw new Fault("Nothing was changed, because this Nightpost cannot read every game.", describeError(error));
  }
}
