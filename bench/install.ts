// What a scheduled run costs: a shallow clone, the workflow's own install with an empty npm cache, and one turn.
import fs from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { scratch } from "../tests/support/club.ts";
import { BenchClub } from "./clubs.ts";
import { run, within } from "./measure.ts";

const megabytesIn = (dir) =>
  fs.readdirSync(dir, { recursive: true }).reduce((sum, file) => sum + fs.lstatSync(join(dir, file)).size, 0) / 2 ** 20;

export async function* installRows({ server, command }) {
  const club = await BenchClub.create(server, command);
  await club.reply();
  for (const [workflow, work, expected] of [
    ["turn", "one turn", /Read 1 reply/],
    ["site", "the site", /Built the site/],
  ]) {
    const began = performance.now();
    const clone = club.club.clone("--depth=1");
    const [{ steps }] = Object.values(parse(clone.read(`.github/workflows/${workflow}.yml`)).jobs);
    const script = steps.flatMap((step) => (/^(Install|Take|Build)/.test(step.name ?? "") ? step.run : [])).join("\n");
    const env = { ...clone.env, npm_config_cache: scratch(), SITE_URL: "https://example.org/club" };
    const { out } = await run("sh", ["-ec", script], { cwd: clone.dir, env });
    if (!expected.test(out)) throw new Error(`The ${workflow} workflow printed: ${out}`);
    const size = megabytesIn(join(clone.dir, "node_modules")).toFixed(0);
    yield within(`Cloning a club, installing ${size} MB, and ${work}`, (performance.now() - began) / 1000, 30, "s");
  }
}
