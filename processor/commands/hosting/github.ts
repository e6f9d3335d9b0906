import { listed } from "../../../engine/table/words/phrases.ts";
import type { Club } from "../../club/club.ts";
import { Fault } from "../../fault.ts";
import { ghUser, repositoryOf, secretsOf } from "../../hosting/gh.ts";
import {
  checkFitForGitHub,
  publish,
  REPOSITORY_NAME,
  type Repository,
  stepsByHand,
  usualName,
} from "../../hosting/github.ts";
import { askText, askYes, choose, log, show } from "../../hosting/questions/ask.ts";

const NAME_IT = "Write the repository as OWNER/NAME, like ann/night-club.";

export interface GitHubFlags {
  repo?: string;
  visibility?: Repository["visibility"];
  /** The host's consent, given ahead. */
  yes?: boolean;
  /** Whether there is a terminal to ask on. */
  ask: boolean;
}

/** Nothing is done on GitHub without `gh` and the host's consent. Lacking either, the steps are printed. */
export async function setUpGitHub(club: Club, { repo, visibility, yes, ask }: GitHubFlags): Promise<void> {
  checkFitForGitHub(club);
  if (repo && !REPOSITORY_NAME.test(repo)) throw new Fault(NAME_IT);
  const asks = ask && !yes;
  const [user, existing] = await Promise.all([ghUser(), repositoryOf(club.dir)]);
  const usual = user && usualName(user, club);
  const check = (typed: string) => (REPOSITORY_NAME.test(typed) ? undefined : NAME_IT);
  const name = existing ?? repo ?? (asks ? await askText("The repository, as OWNER/NAME", { usual, check }) : usual);

  if (user && name) {
    if (!existing && asks) {
      visibility ??= await choose("Who may read it? Secrets and addresses are sealed either way.", {
        public: "Anyone (public): turns and the site are free",
        private: "Only me (private): turns are free, but a site takes a paid plan",
      });
    }
    const repository = { name, visibility: visibility ?? "private" };
    const secrets = listed(secretsOf(club).map(([secret]) => secret));
    const plan = `${existing ? "Push to" : "Make"} ${name}, give it ${secrets}, and publish the site?`;
    if (yes || (asks && (await askYes(plan)))) return publish(club, repository, log.success);
  }
  const byGh = user
    ? "`nightpost github --yes`"
    : "install gh (https://cli.github.com), run `gh auth login`, and then `nightpost github`";
  show("To put the club on GitHub", [
    ...stepsByHand(club, name ?? usualName("OWNER", club), Boolean(existing)),
    "",
    `Or have it all done: ${byGh}.`,
  ]);
  if (yes) throw new Fault("Nothing was done, because gh is not installed or not signed in.");
  // After `rekey`, a script that took this for success would leave every turn there failing.
  if (existing && !ask) throw new Fault("Nothing was changed on GitHub, since there is no terminal to ask on.");
}
