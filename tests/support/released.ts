import fs from "node:fs";
import { join } from "node:path";
import { EXAMPLE_KEY } from "../../processor/commands/demo.ts";
import { git, scratch, TestClub } from "./club.ts";

/** A working copy of one of the frozen clubs, with only these games if any are named. */
export function releasedClub(name, ...games) {
  const club = new TestClub(scratch());
  const filter = (path) =>
    games.length === 0 || !/games\/./.test(path) || games.some((id) => path.includes(`games/${id}`));
  fs.cpSync(join(import.meta.dirname, "../store", name), club.dir, { recursive: true, filter });
  git(club.dir, "init", "--initial-branch=main");
  git(club.dir, "add", ".");
  git(club.dir, "commit", "--message", "Begin");
  fs.writeFileSync(join(club.dir, ".env"), `NIGHTPOST_KEY=${EXAMPLE_KEY}\n`);
  return club;
}
