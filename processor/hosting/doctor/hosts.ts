// Where the club is kept, run and published.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { listed } from "../../../engine/table/words/phrases.ts";
import { type Club, siteOf, withSlash } from "../../club/club.ts";
import { SETTINGS_FILE } from "../../club/settings.ts";
import { Checkout } from "../../store/git/checkout.ts";
import { reasonOf, tryGit } from "../../store/git/git.ts";
import { TURN_WORKFLOW } from "../carried.ts";
import { ghApi, ghUser, type Pages, repositoryOf, secretsOf } from "../gh.ts";
import { about, type Finding } from "./findings.ts";

export async function* checkGit({ dir }: Club): AsyncIterable<Finding> {
  const { ok, note, fault, failed } = about("Git");
  let remote: Awaited<ReturnType<Checkout["findRemote"]>>;
  try {
    remote = await new Checkout(dir).findRemote();
  } catch (error) {
    yield failed(error);
    return;
  }
  if ((await tryGit(dir, "ls-files", ".env")).out) {
    yield fault(
      ".env is in git, so whoever can read the repository has the key and the password.",
      "Run `git rm --cached .env` and commit. Then change the password and run `nightpost rekey`.",
    );
  }
  if (!remote) {
    yield note("There is no remote, so this folder is the only copy. `nightpost github` makes one.");
    return;
  }
  const theirs = `${remote.name}/${remote.branch}`;
  if ((await tryGit(dir, "diff", "--name-only", "--merge-base", theirs, "--", SETTINGS_FILE)).out)
    yield note(`Turns taken elsewhere will not see your changes to ${SETTINGS_FILE} until you commit and push them.`);
  const reached = await tryGit(dir, "ls-remote", "--heads", remote.name);
  if (!reached.ok) {
    yield fault(
      `The remote cannot be reached (${reasonOf(reached)}).`,
      "Check `git remote -v`, and that git can log in without asking.",
    );
    return;
  }
  // To a branch that does not exist, so that being behind does not count as a refusal.
  const pushed = await tryGit(dir, "push", "--dry-run", "--no-verify", remote.name, "HEAD:refs/heads/nightpost-doctor");
  yield pushed.ok
    ? ok("The remote can be read and pushed to.")
    : fault(
        `The remote takes no push from here (${reasonOf(pushed)}).`,
        "Give this machine's login write access. No letter goes out until then.",
      );
}

export async function* checkGitHub(club: Club): AsyncIterable<Finding> {
  const name = await repositoryOf(club.dir);
  if (!name) return;
  if (!(await ghUser())) {
    yield about("GitHub").note("Its secrets, schedule and Pages were not checked. Install gh and run `gh auth login`.");
    return;
  }
  if (existsSync(join(club.dir, TURN_WORKFLOW))) yield* checkActions(club, name);

  const { ok, note, fault } = about("Pages");
  const pages = await ghApi<Pages>(`repos/${name}/pages`);
  const site = siteOf(club);
  if (!pages && !site) yield note("It is off, so there is no site. `nightpost github` turns it on.");
  else if (!pages) yield note("It is off. Unless the site is published elsewhere, run `nightpost github`.");
  else if (pages.build_type !== "workflow") {
    yield fault(
      "It publishes a branch, not the built site.",
      "Run `nightpost github`, which sets its source to GitHub Actions.",
    );
  } else if (site !== withSlash(pages.html_url)) {
    yield fault("Letters do not link to the site.", `Set \`site: ${pages.html_url}\` in ${SETTINGS_FILE}.`);
  } else yield ok("It is on, and letters link to it.");
}

async function* checkActions(club: Club, name: string): AsyncIterable<Finding> {
  const { ok, note, fault } = about("Actions");
  const path = `repos/${name}/actions`;
  const enable = `Run \`nightpost github\`, or \`gh workflow enable turn.yml --repo ${name}\`.`;
  const workflow = await ghApi<{ state: string }>(`${path}/workflows/turn.yml`);
  if (workflow?.state === "disabled_manually") {
    yield note("The Turn workflow was switched off by hand, so turns must be taken elsewhere.");
    return;
  }
  if (!workflow) yield fault("GitHub does not have the Turn workflow.", "Run `nightpost github`, which pushes it.");
  else if (workflow.state !== "active")
    yield fault("GitHub has switched the schedule off, as it does in a fork or after 60 quiet days.", enable);

  const held = await ghApi<{ secrets: { name: string }[] }>(`${path}/secrets`);
  const missing = secretsOf(club).flatMap(([secret]) =>
    held?.secrets.some((one) => one.name === secret) ? [] : secret,
  );
  if (!held) yield note("This login may not list the repository's secrets, so they were not checked.");
  else if (missing.length > 0)
    yield fault(`The repository lacks ${listed(missing)}.`, "Run `nightpost github`, which sets its secrets.");

  type Runs = { workflow_runs: { conclusion: string; html_url: string }[] };
  const [last] =
    (await ghApi<Runs>(`${path}/workflows/turn.yml/runs?status=completed&per_page=1`))?.workflow_runs ?? [];
  if (last?.conclusion === "failure") {
    yield fault(
      `The last turn there failed: ${last.html_url}`,
      "If the key or the password has changed, run `nightpost github`.",
    );
  } else if (workflow?.state === "active" && missing.length === 0)
    yield ok("Turns are scheduled, and have their secrets.");
}

export async function* checkSite(club: Club): AsyncIterable<Finding> {
  const site = siteOf(club);
  if (!site) return;
  const { ok, fault } = about("Site");
  const response = await fetch(site, { method: "HEAD", signal: AbortSignal.timeout(15_000) }).catch(() => undefined);
  yield response?.ok
    ? ok(`${site} answers.`)
    : fault(
        `${site} ${response ? `answers with error ${response.status}` : "does not answer"}.`,
        `Check \`site\` in ${SETTINGS_FILE}. On Pages, look at the last run of the Site workflow: the first takes a few minutes.`,
      );
}
