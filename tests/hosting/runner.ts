// Carries out a workflow's steps as a runner would. `run` steps are really run; the five actions are imitated.
import { exec } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { git, scratch } from "../support/club.ts";

/** `sha` is the commit at which the run was queued. `before` is called ahead of each step, and may return "skip". */
export async function runWorkflow(file, { github, sha, inputs = {}, env: extra = {}, before = async (_step) => {} }) {
  const workflow = parse(git(github.remote, "show", `${sha}:.github/workflows/${file}`));
  const [job, ...others] = Object.values(workflow.jobs);
  if (others.length > 0) throw new Error("Each job costs a minute.");
  const dir = scratch();
  const summary = join(scratch(), "summary.md");
  const run = { dir, ok: true, log: "", summary: "", site: undefined, skipped: false };
  const repository = { default_branch: "main", has_pages: Boolean(github.state.pages) };
  const context = {
    github: { repository: "ann/club", ref_name: "main", token: "t0ken", event: { repository } },
    secrets: github.state.secrets,
    inputs,
    env: {},
    steps: {},
    cancelled: () => false,
    hashFiles: (path) => (fs.existsSync(join(dir, path)) ? "hash" : ""),
  };
  // These workflows keep to expressions that mean the same in JavaScript.
  const evaluate = (code) => new Function(...Object.keys(context), `return ${code}`)(...Object.values(context));
  const fill = (text) => String(text).replace(/\$\{\{(.*?)\}\}/g, (_, code) => evaluate(code) ?? "");
  const filled = (values = {}) => Object.fromEntries(Object.entries(values).map(([name, text]) => [name, fill(text)]));
  if (job.if && !evaluate(job.if)) return { ...run, skipped: true };
  context.env = filled(workflow.env);

  const actions = {
    checkout({ ref }) {
      git(dir, "init", "--quiet");
      git(dir, "remote", "add", "origin", `file://${github.remote}`);
      git(dir, "fetch", "--quiet", "--depth=1", "origin", `+${ref ?? sha}:refs/remotes/origin/main`);
      git(dir, "checkout", "--quiet", "-B", "main", "origin/main");
    },
    "setup-node"() {},
    "configure-pages": () => ({ base_url: github.site.replace(/\/$/, "") }),
    "upload-pages-artifact"({ path }) {
      context.artifact = join(dir, path);
    },
    "deploy-pages"() {
      // Pages silently drops a second deploy from one commit.
      if (github.state.published !== sha) run.site = context.artifact;
    },
  };

  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(NIGHTPOST_|GITHUB_|npm_(package|lifecycle|config_local))/.test(name),
  );
  const base = {
    ...Object.fromEntries(inherited),
    ...github.env,
    ...extra,
    GITHUB_STEP_SUMMARY: summary,
    npm_config_prefer_offline: "true",
  };
  for (const step of job.steps) {
    const result = { outcome: "skipped", outputs: {} };
    context.steps[step.id] = result;
    const wanted = fill(step.if ?? true) === "true" && (run.ok || step.if?.includes("cancelled()"));
    if (!wanted || (await before(step)) === "skip") continue;
    result.outcome = "success";
    if (step.uses) {
      result.outputs = actions[/^actions\/(.*)@/.exec(step.uses)[1]](filled(step.with));
      continue;
    }
    const options = { cwd: dir, shell: "bash", env: { ...base, ...context.env, ...filled(step.env) } };
    await new Promise((done) =>
      exec(`set -e\n${fill(step.run)}`, options, (error, out, err) => {
        run.log += out + err;
        if (error) [run.ok, result.outcome] = [false, "failure"];
        done();
      }),
    );
  }
  if (file === "site.yml" && run.ok) github.set({ published: sha });
  return { ...run, summary: fs.existsSync(summary) ? fs.readFileSync(summary, "utf8") : "" };
}
