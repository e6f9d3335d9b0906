// Stands in for `gh`. It knows only the calls that Nightpost makes, and keeps GitHub's state in a file.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const home = process.env.STAND_IN_GITHUB;
const state = JSON.parse(readFileSync(join(home, "state.json"), "utf8"));
const args = process.argv.slice(2);
const call = args.join(" ");
const git = (...words) => execFileSync("git", words, { encoding: "utf8" }).trim();

const CALLS = [
  [/^api user$/, () => ({ login: state.user })],
  [
    /^repo create (\S+) --(public|private) --source (.+) --remote origin$/,
    (name, visibility, dir) => {
      if (state.repository) throw new Error("GraphQL: Name already exists on this account");
      state.repository = { name, visibility };
      git("-C", dir, "remote", "add", "origin", `https://github.com/${name}.git`);
      return "";
    },
  ],
  [
    /^secret set (\w+) --repo \S+$/,
    (name) => {
      state.secrets[name] = readFileSync(0, "utf8");
      return "";
    },
  ],
  [/^api repos\/[^/]+\/[^/]+ --jq \.has_pages$/, () => String(Boolean(state.pages))],
  [/^api \S+\/pages$/, () => state.pages],
  [
    /^api \S+\/pages --method (POST|PUT) --raw-field build_type=workflow$/,
    (method) => {
      if (state.pagesError) throw new Error(state.pagesError);
      if (state.repository.visibility === "private")
        throw new Error("Your plan has no Pages for this repository (HTTP 422)");
      if ((method === "PUT") !== Boolean(state.pages)) return undefined;
      state.pages = { html_url: state.site, build_type: "workflow" };
      return method === "PUT" ? "" : state.pages;
    },
  ],
  [/^api \S+\/actions\/secrets$/, () => ({ secrets: Object.keys(state.secrets).map((name) => ({ name })) })],
  [/^api \S+\/workflows\/turn.yml$/, () => state.workflow],
  [/^api \S+\/workflows\/turn.yml\/runs\?/, () => ({ workflow_runs: state.turns })],
  [
    /^workflow enable turn.yml --repo \S+$/,
    () => {
      state.workflow.state = "active";
      return "";
    },
  ],
  [/^run list --workflow site.yml --status success /, () => state.published],
  [
    /^workflow run site.yml --ref (\S+)$/,
    (branch) => {
      state.dispatched.push(git("-C", join(home, "ann/club.git"), "rev-parse", branch));
      return "";
    },
  ],
];

try {
  state.calls.push(call);
  if (!state.user) throw new Error("To get started with GitHub CLI, please run: gh auth login");
  const [pattern, answer] = CALLS.find(([one]) => one.test(call)) ?? [];
  if (!pattern) throw new Error(`The stand-in does not know: gh ${call}`);
  const said = answer(...pattern.exec(call).slice(1));
  if (said === undefined || said === null) throw new Error("gh: Not Found (HTTP 404)");
  console.log(typeof said === "string" ? said : JSON.stringify(said));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
writeFileSync(join(home, "state.json"), JSON.stringify(state));
