// Finding a scenario: one that comes with Nightpost, or a file of the group's own.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod/mini";
import type { RuleSet } from "../../engine/table/contract.ts";
import { listed } from "../../engine/table/words/phrases.ts";
import { Fault } from "../fault.ts";
import { HOME } from "../package.ts";
import { readYamlFile } from "./yaml-file.ts";

export const SCENARIO_FOLDER = join(HOME, "templates", "scenarios");

/** What the built-in files say of themselves, whichever rule set they are for. */
const Label = z.object({
  rules: z.string(),
  title: z.string(),
  summary: z.string(),
  credit: z.string(),
  "content-note": z.string(),
});

export const scenarioNames = () =>
  readdirSync(SCENARIO_FOLDER)
    .flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? [])
    .sort();

const pathOf = (name: string) => join(SCENARIO_FOLDER, `${name}.yaml`);
export const labelOf = (name: string) => readYamlFile(pathOf(name), Label).value;

/** `wanted` is a built-in scenario's name, or else a path from `dir`. */
export function readScenario(rules: RuleSet, wanted: string, dir = "."): { scenario: unknown; title?: string } {
  if (!rules.scenario) throw new Fault(`${rules.title} has no scenarios.`, "Leave out --scenario.");
  const names = scenarioNames();
  const name = names.find((one) => one === wanted.toLowerCase());
  const path = name ? pathOf(name) : resolve(dir, wanted);
  const meantFor = name ? labelOf(name).rules : rules.id;
  if (meantFor !== rules.id) throw new Fault(`${name} is not for ${rules.title}.`, `Use --rules ${meantFor}.`);
  if (!existsSync(path) || statSync(path).isDirectory()) {
    const own = names.filter((one) => labelOf(one).rules === rules.id);
    throw new Fault(
      `There is no scenario or file called "${wanted}".`,
      `Choose ${listed([...own, "a YAML file"], "or")}.`,
    );
  }
  const scenario = readYamlFile(path, rules.scenario, wanted).value;
  return { scenario, title: z.object({ title: z.string() }).safeParse(scenario).data?.title };
}
