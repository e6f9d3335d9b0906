// Puts a club on GitHub. Every step can be taken again, so the same command mends a set-up or renews its secrets.

import { basename } from "node:path";
import { listed } from "../../engine/table/words/phrases.ts";
import { type Club, keyOf, siteOf } from "../club/club.ts";
import { mailboxOf } from "../club/mailbox.ts";
import { changeSettings, SETTINGS_FILE } from "../club/settings.ts";
import { shellWord } from "../commands/hosting/schedule.ts";
import { Fault } from "../fault.ts";
import { git, reasonOf, tryGit } from "../store/git/git.ts";
import { Post } from "../store/mail/post.ts";
import { catchUp, commitFiles } from "./commit.ts";
import { gh, ghApi, ghPath, type Pages, repositoryOf, reviveTurns, secretsOf, tryGh } from "./gh.ts";

export interface Repository {
  /** `OWNER/NAME`. */
  name: string;
  visibility: "public" | "private";
}

export const REPOSITORY_NAME = /^[\w-]+\/[\w.-]+$/;

export const usualName = (owner: string, { dir }: Club) => `${owner}/${basename(dir).replace(/[^\w.-]+/g, "-")}`;

export function checkFitForGitHub(club: Club): void {
  keyOf(club);
  if (mailboxOf(club).kind === "folder") {
    throw new Fault(
      "GitHub cannot take turns for a club whose mail is a folder.",
      `Name a mail server in ${SETTINGS_FILE}.`,
    );
  }
}

export async function publish(
  club: Club,
  { name, visibility }: Repository,
  say: (done: string) => void,
): Promise<void> {
  const { dir } = club;
  if (!(await repositoryOf(dir))) {
    if (await git(dir, "remote"))
      throw new Fault("This club has a git remote, and it is not on GitHub.", "See `git remote -v`.");
    await gh(["repo", "create", name, `--${visibility}`, "--source", dir, "--remote", "origin"]);
    say(`Made https://github.com/${name}`);
  }

  // Turns taken here push too, and never stop to ask for a password.
  const helper = `!${shellWord(ghPath() ?? "gh")} auth git-credential`;
  await git(dir, "config", "--replace-all", "credential.https://github.com.helper", helper, "auth git-credential$");

  // A key that is out of date here must not replace the right one there.
  await catchUp(dir);
  Post.open(dir, keyOf(club));
  const secrets = secretsOf(club);
  for (const [secret, value] of secrets) await gh(["secret", "set", secret, "--repo", name], value);
  say(`Set ${listed(secrets.map(([secret]) => secret))}.`);

  const pushed = await tryGit(dir, "push", "--quiet", "--set-upstream", "origin", "HEAD");
  if (!pushed.ok) {
    throw new Fault(
      `The push was refused (${reasonOf(pushed)}).`,
      "Pushing workflows needs `gh auth refresh --scopes workflow`. Then run `nightpost github` again.",
    );
  }
  say("Pushed the club. GitHub takes its turns from now on.");

  const revived = await reviveTurns(name);
  if (revived) say(revived);

  const site = await turnOnPages(name);
  if (!site) {
    say(
      "GitHub would not turn on Pages, which for a private repository takes a paid plan. Play goes on without a site.",
    );
    return;
  }
  if (!siteOf(club))
    await commitFiles(dir, "Name the site", () => ({ [SETTINGS_FILE]: changeSettings(dir, { site }) }));
  say(`Turned on Pages. The story will be at ${site}`);
}

/** The site's address, or nothing if the account's plan has no Pages for this repository. */
async function turnOnPages(name: string): Promise<string | undefined> {
  const path = `repos/${name}/pages`;
  const pages = await ghApi<Pages>(path);
  if (pages?.build_type === "workflow") return pages.html_url;
  const changed = await tryGh(["api", path, "--method", pages ? "PUT" : "POST", "--raw-field", "build_type=workflow"]);
  if (changed.ok) return (pages ?? (JSON.parse(changed.out) as Pages)).html_url;
  if (/\bplan\b/i.test(changed.error)) return undefined;
  throw new Fault(
    `GitHub takes the club's turns, but would not turn on Pages (${reasonOf(changed)}).`,
    `Run \`nightpost github\` again, or choose GitHub Actions as the source at https://github.com/${name}/settings/pages`,
  );
}

/** The same steps, for a host without `gh`. A repository that `exists` is not made again. */
export function stepsByHand(club: Club, name: string, exists: boolean): string[] {
  const [owner = "", repository] = name.split("/");
  const settings = `https://github.com/${name}/settings`;
  const secrets = listed(secretsOf(club).map(([secret]) => secret));
  const unnamed = !siteOf(club);
  const steps = [
    !exists && ["Make an empty repository:", `https://github.com/new?name=${repository}`],
    [`Add ${secrets} as secrets, with their values from .env:`, `${settings}/secrets/actions/new`],
    ["Under Source, choose GitHub Actions:", `${settings}/pages`],
    unnamed && [`Add this line to ${SETTINGS_FILE}:`, `site: https://${owner.toLowerCase()}.github.io/${repository}/`],
    [
      "In the club's folder, push:",
      unnamed && 'git commit -am "Name the site"',
      !exists && `git remote add origin https://github.com/${name}.git`,
      "git push -u origin HEAD",
    ],
  ].filter((step) => step !== false);
  return steps.flatMap(([what, ...how], at) => [
    `${at + 1}. ${what}`,
    ...how.flatMap((line) => (line ? `     ${line}` : [])),
  ]);
}
