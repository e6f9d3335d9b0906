// `nightpost scenarios`.

import { labelOf, scenarioNames } from "../club/scenarios.ts";

export function printScenarios(json: boolean): void {
  const all = scenarioNames().map((name) => ({ name, ...labelOf(name) }));
  const told = all.map(({ name, rules, title, summary, credit, "content-note": note }) =>
    [`${name}: ${title} (${rules})`, summary, credit, `Content note: ${note}`].join("\n  "),
  );
  const how = "Start one with `nightpost new GAME --scenario NAME`, or give a file of your own.";
  console.log(json ? JSON.stringify(all, null, 2) : [...told, how].join("\n\n"));
}
