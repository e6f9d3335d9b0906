// Puts the running Nightpost into a club, in place of the one that it carries.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Club } from "../../club/club.ts";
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
import { verifyGame } from "../verify.ts";

const CRON_LINE = /^ *- cron:.*\n/gm;

export async function upgrade({ dir }: Club): Promise<string> {
  if (!carriesNightpost(dir) && existsSync(join(dir, "package.json"))) {
    throw new Fault("This club is run from source, and carries no Nightpost to replace.", "Upgrade it with git.");
  }
  const version = ownVersion();
  const changed = await commitFiles(dir, `Upgrade to Nightpost ${version}`, (): Files => {
    if (carriesNightpost(dir) && carriesThisNightpost(dir)) return {};
    checkFit(dir, version);
    const files = carriedFiles();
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

function checkFit(dir: string, version: string): void {
  const lock = JSON.parse(readText(join(dir, "package-lock.json")) ?? "{}");
  const theirs: string = lock.packages?.["node_modules/nightpost"]?.version ?? "0";
  if (theirs.localeCompare(version, "en", { numeric: true }) > 0) {
    throw new Fault(
      `The club carries Nightpost ${theirs}, which is newer than this ${version}.`,
      "Nothing was changed.",
    );
  }
  try {
    for (const id of gameIds(dir)) verifyGame(dir, id);
  } catch (error) {
    throw new Fault("Nothing was changed, because this Nightpost cannot read every game.", describeError(error));
  }
}
