// Writes the JSON Schema of each rule set's scenario files: npx tsx scripts/scenario-schemas.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod/mini";
import { ruleSets } from "../engine/rule-sets.ts";
import { SCENARIO_FOLDER } from "../processor/club/scenarios.ts";

export const schemas = ruleSets.flatMap(({ id, title, scenario }) =>
  scenario
    ? {
        path: join(SCENARIO_FOLDER, `${id}.schema.json`),
        schema: { title: `A scenario for ${title}`, ...z.toJSONSchema(scenario, { io: "input", target: "draft-7" }) },
      }
    : [],
);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { path, schema } of schemas) writeFileSync(path, `${JSON.stringify(schema, null, 2)}\n`);
}
