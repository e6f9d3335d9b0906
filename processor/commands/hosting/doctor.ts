// `nightpost doctor`: tries each thing that a club depends on. It changes nothing, and sends mail only to the club itself.

import { plural } from "../../../engine/table/words/phrases.ts";
import { type Club, keyOf } from "../../club/club.ts";
import { carriesNightpost, carriesThisNightpost } from "../../hosting/carried.ts";
import { about, attempt, type Finding } from "../../hosting/doctor/findings.ts";
import { checkGit, checkGitHub, checkSite } from "../../hosting/doctor/hosts.ts";
import { checkMail } from "../../hosting/doctor/mail.ts";
import { checkMailState } from "../../hosting/doctor/mail-state.ts";
import { Post } from "../../store/mail/post.ts";
import { gameIds } from "../../store/paths.ts";
import { verifyGame } from "../verify.ts";

async function* examine(club: Club, patience: number): AsyncIterable<Finding> {
  const { dir } = club;
  let post: Post | undefined;
  yield await attempt("Key", () => {
    post = Post.open(dir, keyOf(club));
    return "It opens the mail state.";
  });
  if (post) yield* checkMailState(club, post);
  for (const id of gameIds(dir)) yield await attempt("Game", () => verifyGame(club, id));
  if (carriesNightpost(dir) && !carriesThisNightpost(dir)) {
    yield about("Version").note(
      "The club carries a different Nightpost. `nightpost upgrade` puts this one in its place.",
    );
  }
  yield* checkMail(club, post, patience);
  yield* checkGit(club);
  yield* checkGitHub(club);
  yield* checkSite(club);
}

/** `wait` is how many seconds a test letter has to arrive. */
export async function doctor(club: Club, wait: number): Promise<void> {
  let faults = 0;
  for await (const { verdict, about, text } of examine(club, wait * 1000)) {
    console.log(`${verdict.padEnd(5)} ${about}: ${text}`);
    if (verdict === "FAULT") faults++;
  }
  console.log(faults === 0 ? "\nAll is well." : `\n${plural(faults, "fault")} to mend.`);
  if (faults > 0) process.exitCode = 1;
}
