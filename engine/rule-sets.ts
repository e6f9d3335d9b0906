import { alAmarja } from "./al-amarja/index.ts";
import { annalise } from "./annalise/index.ts";
import type { RuleSet } from "./table/contract.ts";

/** Every rule set. Adding one is a folder and a line here. */
export const ruleSets: RuleSet[] = [annalise, alAmarja];

export const ruleSetNamed = (id: string) => ruleSets.find((rules) => rules.id === id);
