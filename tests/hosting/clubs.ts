import { onTestFinished } from "vitest";
import { TestClub } from "../support/club.ts";
import { startMailServer } from "../support/dovecot.ts";
import { standInGitHub } from "./github.ts";

export async function mailServer(options?) {
  const server = await startMailServer(options);
  onTestFinished(() => server.close());
  return server;
}

/** A club on Dovecot whose `gh` is the stand-in. */
export async function clubNearGitHub(options?) {
  const [server, github] = await Promise.all([mailServer(options), standInGitHub()]);
  const club = await TestClub.create({ server });
  Object.assign(club.env, github.env);
  return { server, github, club };
}

export async function clubOnGitHub(options?) {
  const made = await clubNearGitHub(options);
  await made.club.must(["github", "--yes", "--visibility", "public"]);
  made.club.remote = made.github.remote;
  return made;
}
